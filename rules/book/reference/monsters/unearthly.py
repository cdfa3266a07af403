"""Oozes, elemental spirits and shapeshifters."""

from rules.book.foes import HitDice
from rules.engine import Dice, Standing, d

from . import HIT_DICE_CORRECTED, HUG_RULING, SAVE_CORRECTED, Attack, Monster, Sort
from .powers import Power


class Unearthly(Monster):
    sort = Sort.UNEARTHLY


class Elemental(Unearthly):
    powers = (Power.NEEDS_MAGIC, Power.GREATER_ELEMENTALS)
    greater_hit_dice, greater_challenge = 12, 13
    greatest_hit_dice, greatest_challenge = 16, 17


class BlackPudding(Unearthly):
    id = "black-pudding"
    title = "Black pudding"
    about = "A heaving black mass whose acid eats wood, metal and flesh. Cold cannot hurt it."
    powers = (Power.SPLITS,)
    hit_dice = HitDice(10)
    ac = 6
    attacks = (Attack("acid touch", Dice("3d8")),)
    move = 6
    challenge = 11


class GelatinousCube(Unearthly):
    id = "gelatinous-cube"
    title = "Gelatinous cube"
    about = """
        A clear jelly that fills the corridor. Whoever it hits must [save](rule:saving-throws) or be paralysed. Neither
        lightning nor cold hurts it.
    """
    hit_dice = HitDice(4)
    ac = 8
    attacks = (Attack("touch", Dice("2d4"), rider="paralysis"),)
    move = 6
    challenge = 5


class GreyOoze(Unearthly):
    id = "grey-ooze"
    title = "Grey ooze"
    words = ("gray ooze",)
    about = """
        It looks like wet stone, and its acid ruins metal that touches it. Much that would kill another creature leaves
        it unharmed.
    """
    ruling = "Fire, cold and blunt weapons do nothing to it; blades and lightning work."
    hit_dice = HitDice(3)
    ac = 8
    attacks = (Attack("strike", Dice("2d6"), rider="acid"),)
    move = 1
    challenge = 5


class OchreJelly(Unearthly):
    id = "ochre-jelly"
    title = "Ochre jelly"
    about = "A yellow slime that seeps under doors and dissolves flesh."
    powers = (Power.SPLITS,)
    standing = Standing.CORRECTED
    correction = HIT_DICE_CORRECTED
    hit_dice = HitDice(6)
    printed_hit_dice = HitDice(5)
    ac = 8
    attacks = (Attack("acid strike", Dice("3d4")),)
    move = 3
    challenge = 6


class AirElemental(Elemental):
    id = "air-elemental"
    title = "Air elemental"
    about = "A howling wind with a will, which never touches the ground."
    hit_dice = HitDice(8)
    ac = 2
    attacks = (Attack("strike", Dice("2d8")),)
    move = 0
    fly = 36
    challenge = 9


class EarthElemental(Elemental):
    id = "earth-elemental"
    title = "Earth elemental"
    about = "A walking heap of rock and clay, as hard on walls as on people."
    hit_dice = HitDice(8)
    ac = 2
    attacks = (Attack("fist", Dice("4d8")),)
    move = 6
    challenge = 9


class FireElemental(Elemental):
    id = "fire-elemental"
    title = "Fire elemental"
    about = "A pillar of flame that sets light to whatever it passes."
    hit_dice = HitDice(8)
    ac = 2
    attacks = (Attack("strike", Dice("3d8")),)
    move = 12
    challenge = 9


class WaterElemental(Elemental):
    id = "water-elemental"
    title = "Water elemental"
    about = "A standing wave, sluggish on land and deadly to boats."
    hit_dice = HitDice(8)
    ac = 2
    attacks = (Attack("strike", Dice("3d10")),)
    move = 6
    swim = 18
    challenge = 9


class Djinni(Unearthly):
    id = "djinni"
    title = "Djinni"
    words = ("genie",)
    about = """
        A spirit of the air, which conjures food, goods and illusions. It can become a whirlwind that scatters lesser
        creatures.
    """
    hit_dice = HitDice(7, 3)
    ac = 5
    attacks = (Attack("fist or weapon", Dice("2d8")),)
    move = 9
    fly = 24
    challenge = 9


class Efreeti(Unearthly):
    id = "efreeti"
    title = "Efreeti"
    words = ("ifrit",)
    about = "A spirit of flame, which serves grudgingly and twists its orders. It can raise a wall of fire."
    hit_dice = HitDice(10)
    ac = 2
    attacks = (Attack("fist or sword", Dice("2d8")),)
    move = 9
    fly = 24
    challenge = 12


class InvisibleStalker(Unearthly):
    id = "stalker"
    title = "Invisible stalker"
    about = "An unseen hunter from the air, bound to a single errand. It stays invisible even as it attacks."
    hit_dice = HitDice(8)
    ac = 3
    attacks = (Attack("bite", Dice("4d4")),)
    move = 0
    fly = 12
    challenge = 9


class Salamander(Unearthly):
    id = "salamander"
    title = "Salamander"
    about = """
        A fiery serpent with arms, which holds fast whoever its coils catch. The last die of each attack is its heat.
    """
    hit_dice = HitDice(7)
    ac = 5
    attacks = (Attack("constriction", Dice("2d8+1d6")), Attack("weapon", Dice("1d6+1d6")))
    move = 9
    challenge = 8


class Shadow(Unearthly):
    id = "shadow"
    title = "Shadow"
    about = """
        A darkness that moves with nobody to cast it. It is not undead, yet a cleric can turn it. Each hit takes
        {strength:point/points} of Strength.
    """
    powers = (Power.NEEDS_MAGIC,)
    standing = Standing.CORRECTED
    correction = SAVE_CORRECTED
    hit_dice = HitDice(2, 2)
    printed_save = 14
    ac = 7
    strength = 1
    attacks = (Attack("touch", d(4), rider="Strength drain"),)
    move = 12
    challenge = 4


class Doppelganger(Unearthly):
    id = "doppelganger"
    title = "Doppelganger"
    about = "It takes the face and voice of anybody it has watched. Against magic it saves on {magic_save}."
    powers = (Power.SLEEPLESS,)
    hit_dice = HitDice(4)
    ac = 5
    magic_save = 5
    attacks = (Attack("claw", d(12)),)
    move = 9
    challenge = 5


class Werebear(Unearthly):
    id = "werebear"
    title = "Werebear"
    words = ("lycanthrope",)
    about = "A solitary woodsman who wears a bear's shape at need."
    powers = (Power.HUGS, Power.NEEDS_SILVER, Power.LYCANTHROPY)
    standing = Standing.CORRECTED
    correction = HIT_DICE_CORRECTED
    ruling = HUG_RULING
    hit_dice = HitDice(7, 3)
    printed_hit_dice = HitDice(6)
    ac = 2
    hug = Dice("2d6")
    attacks = (Attack("claw", d(3), times=2), Attack("bite", Dice("2d4")))
    move = 9
    challenge = 8


class Wererat(Unearthly):
    id = "wererat"
    title = "Wererat"
    words = ("lycanthrope",)
    about = "A sly townsman by day and a thing of the sewers by night. Rats come at its call and obey it."
    powers = (Power.NEEDS_SILVER, Power.LYCANTHROPY)
    hit_dice = HitDice(3)
    ac = 6
    attacks = (Attack("bite", d(3)), Attack("weapon", d(6)))
    move = 12
    challenge = 4


class Werewolf(Unearthly):
    id = "werewolf"
    title = "Werewolf"
    words = ("lycanthrope",)
    about = "Somebody's neighbour, until the moon is full."
    powers = (Power.NEEDS_SILVER, Power.LYCANTHROPY)
    hit_dice = HitDice(4)
    ac = 5
    attacks = (Attack("bite", Dice("2d4")),)
    move = 12
    challenge = 5
