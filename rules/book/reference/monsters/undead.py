"""The dead that walk."""

from fractions import Fraction

from rules.book.armour_class import both_ways
from rules.book.foes import HitDice
from rules.engine import Dice, Standing, d

from . import SAVE_CORRECTED, Attack, Monster, Sort
from .powers import Power


class Undead(Monster):
    sort = Sort.UNDEAD

    @property
    def shielded(self) -> str:
        return both_ways(self.better_by + 1)


class Banshee(Undead):
    id = "banshee"
    title = "Banshee"
    about = """
        A wailing ghost. She shrieks {shrieks:time/times} a day, and whoever hears must [save](rule:saving-throws) or
        die within {dying} rounds.
    """
    powers = (Power.NEEDS_SILVER, Power.RESISTS_MAGIC)
    hit_dice = HitDice(7)
    ac = 0
    shrieks = 1
    dying = Dice("2d6")
    resistance = Fraction(49, 100)
    attacks = (Attack("claw", d(8)),)
    move = 6
    challenge = 11


class Ghoul(Undead):
    id = "ghoul"
    title = "Ghoul"
    about = """
        A starved eater of corpses. Whoever it hits must [save](rule:saving-throws) or be paralysed for {paralysis}
        turns.
    """
    powers = (Power.SLEEPLESS,)
    hit_dice = HitDice(2)
    ac = 6
    paralysis = Dice("3d6")
    attacks = (Attack("claw", d(3), times=2, rider="paralysis"), Attack("bite", d(4), rider="paralysis"))
    move = 9
    challenge = 3


class Lich(Undead):
    id = "lich"
    title = "Lich"
    about = """
        A wizard who refused to die, and still has every spell. Its touch paralyses with no save, and the mere sight of
        it terrifies.
    """
    ruling = """
        It casts as a magic-user of a level equal to its hit dice. Whoever first sees it must [save](rule:saving-throws)
        or flee.
    """
    hit_dice = HitDice(12)
    ac = 3
    attacks = (Attack("hand", d(10), rider="paralysis"),)
    move = 6
    challenge = 15


class Mummy(Undead):
    id = "mummy"
    title = "Mummy"
    about = "The bandaged keeper of a tomb. Its blow brings a rot that hinders all healing until the curse is lifted."
    powers = (Power.NEEDS_MAGIC,)
    standing = Standing.CORRECTED
    correction = SAVE_CORRECTED
    hit_dice = HitDice(5, 1)
    printed_save = 11
    ac = 3
    attacks = (Attack("fist", d(12), rider="rot"),)
    move = 6
    challenge = 7


class Skeleton(Undead):
    id = "skeleton"
    title = "Skeleton"
    about = "Bare bones that carry out their last order, and never flee of their own accord."
    powers = (Power.SLEEPLESS, Power.SHIELD)
    hit_dice = HitDice(1)
    ac = 8
    attacks = (Attack("weapon or strike", d(6)),)
    move = 12
    challenge = 1


class Spectre(Undead):
    id = "spectre"
    title = "Spectre"
    words = ("specter",)
    about = "A hateful shape of cold light, which drifts through walls."
    powers = (Power.DRAINS_LEVELS, Power.NEEDS_MAGIC)
    standing = Standing.CORRECTED
    correction = SAVE_CORRECTED
    hit_dice = HitDice(6)
    printed_save = 9
    ac = 2
    levels = 2
    attacks = (Attack("weapon or touch", d(8), rider="level drain"),)
    move = 15
    fly = 30
    challenge = 9


class Vampire(Undead):
    id = "vampire"
    title = "Vampire"
    about = """
        A courteous hunter by night; the oldest have {most_hit_dice} [hit dice](rule:foes). Whoever meets its gaze must
        [save](rule:saving-throws) or be charmed.
    """
    powers = (Power.DRAINS_LEVELS, Power.NEEDS_MAGIC)
    ruling = "The number of levels that it drains is this book's figure, the same as a [spectre's](rule:spectre)."
    hit_dice = HitDice(7)
    ac = 2
    most_hit_dice = 9
    levels = 2
    attacks = (Attack("bite", d(10), rider="level drain"),)
    move = 12
    fly = 18
    challenge = 9


class Wight(Undead):
    id = "wight"
    title = "Wight"
    about = "A withered thing from a barrow, jealous of its grave goods and of the living."
    powers = (Power.DRAINS_LEVELS, Power.NEEDS_SILVER)
    hit_dice = HitDice(3)
    ac = 5
    levels = 1
    attacks = (Attack("claw", Dice("1"), rider="level drain"),)
    move = 9
    challenge = 5


class Wraith(Undead):
    id = "wraith"
    title = "Wraith"
    about = "An empty hood with a chill around it."
    powers = (Power.DRAINS_LEVELS, Power.NEEDS_SILVER)
    hit_dice = HitDice(4)
    ac = 3
    levels = 1
    attacks = (Attack("touch", d(6), rider="level drain"),)
    move = 9
    challenge = 6


class Zombie(Undead):
    id = "zombie"
    title = "Zombie"
    about = "A shuffling corpse, slow and tireless."
    powers = (Power.SLEEPLESS, Power.SHIELD)
    hit_dice = HitDice(2)
    ac = 8
    attacks = (Attack("weapon or strike", d(8)),)
    move = 6
    challenge = 2
