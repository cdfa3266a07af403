"""Giants, and their lesser kin."""

from rules.book.foes import HitDice
from rules.engine import Dice, d

from . import Attack, Monster, Sort
from .powers import Power


class Giant(Monster):
    sort = Sort.GIANT


class CloudGiant(Giant):
    id = "cloud-giant"
    title = "Cloud giant"
    about = "A proud lord of the peaks, with a keen nose for intruders."
    powers = (Power.BOULDERS,)
    hit_dice = HitDice(12, d(4))
    ac = 4
    boulder = Dice("6d6")
    attacks = (Attack("weapon", Dice("6d6")),)
    move = 15
    challenge = 13


class FireGiant(Giant):
    id = "fire-giant"
    title = "Fire giant"
    about = "A soot-black smith of the volcanoes. Fire cannot hurt it."
    powers = (Power.BOULDERS,)
    ruling = "Its boulder deals the same as its weapon, as with every other giant."
    hit_dice = HitDice(11, d(4))
    ac = 4
    boulder = Dice("5d6")
    attacks = (Attack("weapon", Dice("5d6")),)
    move = 12
    challenge = 12


class FrostGiant(Giant):
    id = "frost-giant"
    title = "Frost giant"
    about = "A reaver from the glaciers. Cold cannot hurt it."
    powers = (Power.BOULDERS,)
    hit_dice = HitDice(10, d(4))
    ac = 4
    boulder = Dice("4d6")
    attacks = (Attack("weapon", Dice("4d6")),)
    move = 12
    challenge = 11


class HillGiant(Giant):
    id = "hill-giant"
    title = "Hill giant"
    about = "A dim, greedy lout in hides, easier to trick than to fight."
    powers = (Power.BOULDERS,)
    hit_dice = HitDice(8)
    ac = 4
    boulder = Dice("2d8")
    attacks = (Attack("weapon", Dice("2d8")),)
    move = 12
    challenge = 9


class StoneGiant(Giant):
    id = "stone-giant"
    title = "Stone giant"
    about = "A grey, quiet dweller in caves, which looks like rock when it keeps still."
    powers = (Power.BOULDERS,)
    hit_dice = HitDice(9)
    ac = 0
    boulder = Dice("3d6")
    attacks = (Attack("club", Dice("3d6")),)
    move = 12
    challenge = 10


class StormGiant(Giant):
    id = "storm-giant"
    title = "Storm giant"
    about = "The greatest of giants, who lives alone and commands the weather."
    powers = (Power.BOULDERS,)
    hit_dice = HitDice(15)
    ac = 1
    boulder = Dice("7d6")
    attacks = (Attack("weapon", Dice("7d6")),)
    move = 15
    challenge = 16


class Ogre(Giant):
    id = "ogre"
    title = "Ogre"
    about = "A hulking man-eater, which can be bribed with food or gold but does not stay bribed."
    hit_dice = HitDice(4, 1)
    ac = 5
    attacks = (Attack("weapon", d(10)),)
    move = 9
    challenge = 4


class OgreMage(Giant):
    id = "ogre-mage"
    title = "Ogre mage"
    words = ("oni",)
    about = """
        A cunning ogre that flies and casts spells. Choose them before the fight: it favours darkness, disguise and
        charm.
    """
    powers = (Power.REGENERATES,)
    hit_dice = HitDice(5, 4)
    ac = 4
    regeneration = 1
    attacks = (Attack("weapon", d(12)),)
    move = 12
    fly = 18
    challenge = 7


class Troll(Giant):
    id = "troll"
    title = "Troll"
    about = "A lank, rubbery horror that stays dead only if it is burnt with fire or acid."
    powers = (Power.REGENERATES,)
    hit_dice = HitDice(6, 3)
    ac = 4
    regeneration = 3
    attacks = (Attack("claw", d(4), times=2), Attack("bite", d(8)))
    move = 12
    challenge = 8
