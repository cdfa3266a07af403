"""Giants, and their lesser kin."""

from rules.book.armour_class import UNARMOURED_DESCENDING, both_ways
from rules.book.bearer import DamageKind, Nature
from rules.book.foes import HitDice
from rules.book.outcomes import Inflict
from rules.book.statuses.monstrous import Felled
from rules.book.time import rounds
from rules.engine import Dice, d

from .common import ANY, CHAOTIC, LAWFUL, NEUTRAL, breath
from .monster import Attack, Monster, Sort
from .powers import AtZero, Casts, Immune, Regenerates


class Giant(Monster):
    sort = Sort.GIANT


class CloudGiant(Giant):
    id = "cloud-giant"
    title = "Cloud giant"
    about = "A proud lord of the peaks, with a keen nose for intruders."
    hit_dice = HitDice(12, d(4))
    ac = 4
    boulder = Dice("6d6")
    attacks = (Attack("weapon", Dice("6d6")),)
    move = 15
    challenge = 13
    alignments = (CHAOTIC, NEUTRAL)
    appearing = "1d8"
    morale = 10


class FireGiant(Giant):
    id = "fire-giant"
    title = "Fire giant"
    about = "A soot-black smith of the volcanoes."
    ruling = "The number appearing and its morale are borrowed from the frost giant."
    hit_dice = HitDice(11, d(4))
    ac = 4
    boulder = Dice("5d6")
    natures = (Nature.FIERY,)
    attacks = (Attack("weapon", Dice("5d6")),)
    powers = (Immune(DamageKind.FIRE),)
    move = 12
    challenge = 12
    alignments = (CHAOTIC, NEUTRAL)
    appearing = "1d8"
    morale = 9


class FrostGiant(Giant):
    id = "frost-giant"
    title = "Frost giant"
    about = "A reaver from the glaciers."
    hit_dice = HitDice(10, d(4))
    ac = 4
    boulder = Dice("4d6")
    attacks = (Attack("weapon", Dice("4d6")),)
    powers = (Immune(DamageKind.COLD),)
    move = 12
    challenge = 11
    alignments = (CHAOTIC,)
    appearing = "1d8"
    morale = 9


class HillGiant(Giant):
    id = "hill-giant"
    title = "Hill giant"
    about = "A dim, greedy lout in hides, easier to trick than to fight."
    hit_dice = HitDice(8)
    ac = 4
    boulder = Dice("2d8")
    attacks = (Attack("weapon", Dice("2d8")),)
    move = 12
    challenge = 9
    alignments = (CHAOTIC,)
    appearing = "1d8"
    morale = 8


class StoneGiant(Giant):
    id = "stone-giant"
    title = "Stone giant"
    about = "A grey, quiet dweller in caves, which looks like rock when it keeps still."
    hit_dice = HitDice(9)
    ac = 0
    boulder = Dice("3d6")
    attacks = (Attack("club", Dice("3d6")),)
    move = 12
    challenge = 10
    alignments = (CHAOTIC, NEUTRAL)
    appearing = "1d8"
    morale = 9


class StormGiant(Giant):
    id = "storm-giant"
    title = "Storm giant"
    about = "The greatest of giants, who lives far from other folk."
    hit_dice = HitDice(15)
    ac = 1
    boulder = Dice("7d6")
    attacks = (Attack("weapon", Dice("7d6")),)
    powers = (Casts({"control-weather": None}),)
    move = 15
    challenge = 16
    alignments = (NEUTRAL, LAWFUL, CHAOTIC)
    appearing = "1d8"
    morale = 10


class Ogre(Giant):
    id = "ogre"
    title = "Ogre"
    about = "A hulking man-eater, which can be bribed with food or gold but does not stay bribed."
    hit_dice = HitDice(4, 1)
    ac = 5
    attacks = (Attack("weapon", d(10)),)
    move = 9
    challenge = 4
    alignments = (CHAOTIC,)
    appearing = "3d6"
    morale = 10


class OgreMage(Giant):
    id = "ogre-mage"
    title = "Ogre mage"
    words = ("oni",)
    about = "A cunning ogre that flies, and can pass for human at will."
    ruling = "Its darkness has a radius of only {darkness:foot/feet}, and is otherwise like the spell's."
    hit_dice = HitDice(5, 4)
    ac = 4
    darkness = 10
    attacks = (Attack("weapon", d(12)),)
    powers = (
        Regenerates(1),
        breath(
            Dice("8d6"),
            DamageKind.COLD,
            "in a cone 60 feet long and 30 wide",
            a_day=1,
            name="Frost",
            deed="loose a blast of frost",
        ),
        Casts({"sleep-spell": 1, "charm-person": 1, "invisibility-spell": None, "darkness-15-foot-radius": None}),
    )
    move = 12
    fly = 18
    challenge = 7
    alignments = (CHAOTIC,)
    appearing = "1d6"
    morale = 7


class Troll(Giant):
    id = "troll"
    title = "Troll"
    about = "A lank, rubbery horror that grows back its limbs, and even its head."
    ruling = "How long it lies there is this book's figure. A torch is fire enough to finish it."
    hit_dice = HitDice(6, 3)
    ac = 4
    attacks = (Attack("claw", d(4), times=2), Attack("bite", d(8)))
    powers = (
        Regenerates(3),
        AtZero("Hard to kill", Inflict(Felled, rounds("1d6+1")), kills=(DamageKind.FIRE, DamageKind.ACID)),
    )
    move = 12
    challenge = 8
    alignments = (CHAOTIC,)
    appearing = "2d6"
    morale = 10


class Titan(Monster):
    id = "titan"
    title = "Titan"
    about = """
        An elder cousin of the gods. The greatest have {most_hit_dice} [hit dice](rule:foes), and armour class
        {best_armour}. It knows {spells} spells of each level up to {top_level} as a magic-user, and as many again
        as a cleric.
    """
    ruling = "The spells listed are those that it favours in a fight, and the GM may cast any other for it."
    sort = Sort.GIANT
    hit_dice = HitDice(17)
    most_hit_dice = 22
    ac = 2
    best_armour = both_ways(UNARMOURED_DESCENDING + 3)
    spells, top_level = 2, 7
    attacks = (Attack("weapon", Dice("7d6")),)
    powers = (
        Casts(
            dict.fromkeys(("power-word-stun", "finger-of-death", "feeblemind", "cure-serious-wounds", "fireball"), 1)
            | dict.fromkeys(("dispel-magic", "hold-person", "mirror-image", "charm-person", "sleep-spell"), 1)
        ),
    )
    move = 21
    challenge = 19
    alignments = ANY
    appearing = "1"
    morale = 10
