"""Oozes, elemental spirits and shapeshifters."""

from collections.abc import Iterator
from typing import ClassVar

from rules.book.abilities import Ability
from rules.book.actions import Action, Aim
from rules.book.armour_class import UNARMOURED_DESCENDING, both_ways
from rules.book.bearer import Bearer, DamageKind, Injury, Nature, Swing, Threat
from rules.book.foes import Foes, HitDice
from rules.book.outcomes import Damage, Inflict, Kill, Prompt, SaveOr, When, Who, scoring_up_to
from rules.book.statuses.afflictions import Dissolved, Paralysed, Rising, Weakened
from rules.book.statuses.moments import HeldOff
from rules.book.statuses.monstrous import Constricted, OutOfElement
from rules.book.time import turns
from rules.engine import Dice, Line, Standing, d
from rules.engine.prose import Link, Phrase

from .common import ANY, CHAOTIC, LYCANTHROPY, NEEDS_MAGIC, NEEDS_SILVER, NEUTRAL, SLEEPLESS, SPLITS, TURNS_TO_MIST
from .monster import HIT_DICE_CORRECTED, SAVE_CORRECTED, Attack, Monster, Sort
from .powers import (
    AlwaysInvisible,
    Can,
    Casts,
    Grips,
    Hugs,
    Immune,
    OnArrival,
    OnKill,
    Power,
    Remark,
    Rider,
    SavesWell,
    Surprises,
    WhenStruck,
    toggle,
    when_the_gm_says,
)

EATEN_ARMOUR = (
    "One hit destroys chain or lighter armour, and two destroy plate. Magic armour lasts a hit more for each plus."
)
EATEN_WEAPON = "A weapon that strikes it is destroyed. A magic one lasts a blow more for each plus."
RUINED_ARMOUR = "Metal armour that it hits is destroyed, unless its wearer saves."
RUINED_WEAPON = "A metal weapon that strikes it is destroyed, unless its wielder saves."
KINDLED = "Anything flammable that it strikes catches fire, unless its owner saves."
WHIRLWIND_RULING = "The base game says that those swept away are all but sure to die. Here they do."
SPLIT_RULING = "Lightning does it no damage, and the halves share its hit points."


def whirlwind(size: str) -> Can:
    weak = Who("of up to 1 hit die", lambda bearer: bearer.hit_dice <= 1)
    action = Action("Whirlwind", [Kill()], Aim.FOES, weak)
    return Can(action, f"anybody {weak.words} in its path is swept away and", deed=f"become a whirlwind {size}")


def out_of_element(where: str) -> Can:
    says = Phrase(f"Against foes who are {where}, its blows do ", OutOfElement.loss, " less damage.")
    return Can(toggle(OutOfElement.title, OutOfElement), says=says)


class OnlyBlades(Power):
    name = "Only edges and points harm it"

    def sentence(self) -> str:
        return "Spells, fire, cold and blunt weapons do nothing to it."

    def resists(self, bearer: Bearer, injury: Injury) -> int:
        cuts = DamageKind.WEAPON in injury.kinds and DamageKind.BLUNT not in injury.kinds
        return injury.amount if cuts or not injury.kinds else 0

    def resists_magic(self, bearer: Bearer) -> int:
        return 1


class ArmouredTail(Power):
    name = "Armoured tail"

    def __init__(self, ac: int) -> None:
        self.better_by = UNARMOURED_DESCENDING - ac

    def sentence(self) -> str:
        return f"Its tail has armour class {both_ways(self.better_by)}. Anybody in its coils can reach nothing else."

    def to_be_hit(self, bearer: Bearer, swing: Swing, attacker: Bearer, armour: int) -> Iterator[Line]:
        if attacker.has(Constricted.id):
            yield self.line(min(armour - self.better_by, 0))


class Unearthly(Monster):
    sort = Sort.UNEARTHLY


class Elemental(Unearthly):
    natures: ClassVar[tuple[Nature, ...]] = (Nature.ENCHANTED, Nature.HUGE, Nature.ELEMENTAL)
    greater_hit_dice, greater_challenge = 12, 13
    greatest_hit_dice, greatest_challenge = 16, 17
    most_hit_dice = greatest_hit_dice


GREATER_ONES = Remark(
    "Greater ones",
    f"Others have {Elemental.greater_hit_dice} hit dice (challenge level {Elemental.greater_challenge}) "
    f"or {Elemental.greatest_hit_dice} (challenge level {Elemental.greatest_challenge}).",
)


class Werebeast(Unearthly):
    natures = (Nature.WEREBEAST,)


class BlackPudding(Unearthly):
    id = "black-pudding"
    title = "Black pudding"
    about = "A heaving black mass whose acid eats wood, metal and flesh."
    ruling = SPLIT_RULING
    hit_dice = HitDice(10)
    ac = 6
    attacks = (Attack("acid touch", Dice("3d8")),)
    powers = (
        Immune(DamageKind.COLD, DamageKind.LIGHTNING),
        SPLITS,
        Rider("Eats armour", ["acid touch"], Prompt(EATEN_ARMOUR), says=EATEN_ARMOUR),
        WhenStruck("Eats weapons", DamageKind.WEAPON, Prompt(EATEN_WEAPON), says=EATEN_WEAPON),
    )
    move = 6
    challenge = 11
    appearing = "1"
    morale = 12


class GelatinousCube(Unearthly):
    id = "gelatinous-cube"
    title = "Gelatinous cube"
    about = "A clear jelly that fills the corridor."
    hit_dice = HitDice(4)
    ac = 8
    attacks = (
        Attack("touch", Dice("2d4"), rider="paralysis", on_hit=SaveOr(Threat.PARALYSIS, Inflict(Paralysed, turns(6)))),
    )
    powers = (Immune(DamageKind.LIGHTNING, DamageKind.COLD),)
    move = 6
    challenge = 5
    appearing = "1"
    morale = 12


class GreyOoze(Unearthly):
    id = "grey-ooze"
    title = "Grey ooze"
    words = ("gray ooze",)
    about = "It looks like wet stone, until it moves."
    hit_dice = HitDice(3)
    ac = 8
    attacks = (Attack("strike", Dice("2d6"), rider="acid"),)
    powers = (
        OnlyBlades(),
        Rider("Acid", ["strike"], Prompt(RUINED_ARMOUR), says=RUINED_ARMOUR),
        WhenStruck("Eats weapons", DamageKind.WEAPON, Prompt(RUINED_WEAPON), says=RUINED_WEAPON),
    )
    move = 1
    challenge = 5
    appearing = "1"
    morale = 12


class OchreJelly(Unearthly):
    id = "ochre-jelly"
    title = "Ochre jelly"
    about = "A yellow slime that seeps under doors and dissolves flesh."
    ruling = SPLIT_RULING
    standing = Standing.CORRECTED
    correction = HIT_DICE_CORRECTED
    hit_dice = HitDice(6)
    printed_hit_dice = HitDice(5)
    ac = 8
    attacks = (Attack("acid strike", Dice("3d4")),)
    powers = (Immune(DamageKind.LIGHTNING), SPLITS, OnKill("Dissolving", Inflict(Dissolved)))
    move = 3
    challenge = 6
    appearing = "1"
    morale = 12


class AirElemental(Elemental):
    id = "air-elemental"
    title = "Air elemental"
    about = "A howling wind with a will, which never touches the ground."
    ruling = WHIRLWIND_RULING
    hit_dice = HitDice(8)
    ac = 2
    attacks = (Attack("strike", Dice("2d8")),)
    powers = (NEEDS_MAGIC, GREATER_ONES, whirlwind("30 feet across and 100 high"))
    move = 0
    fly = 36
    challenge = 9
    appearing = "1"
    morale = 10


class EarthElemental(Elemental):
    id = "earth-elemental"
    title = "Earth elemental"
    about = "A walking heap of rock and clay, which can bring down a castle wall in {breaching} rounds."
    hit_dice = HitDice(8)
    ac = 2
    breaching = Dice("1d4+4")
    attacks = (Attack("fist", Dice("4d8")),)
    powers = (NEEDS_MAGIC, GREATER_ONES, out_of_element("not standing on earth or rock"))
    move = 6
    challenge = 9
    appearing = "1"
    morale = 10


class FireElemental(Elemental):
    id = "fire-elemental"
    title = "Fire elemental"
    about = "A pillar of flame."
    hit_dice = HitDice(8)
    ac = 2
    natures = (*Elemental.natures, Nature.FIERY)
    attacks = (Attack("strike", Dice("3d8")),)
    powers = (NEEDS_MAGIC, GREATER_ONES, Rider("Kindling", ["strike"], Prompt(KINDLED), says=KINDLED))
    move = 12
    challenge = 9
    appearing = "1"
    morale = 10


class WaterElemental(Elemental):
    id = "water-elemental"
    title = "Water elemental"
    about = """
        A standing wave, which stays within {reach:foot/feet} of open water. It can overturn a ship in {capsizing}
        rounds, and wreck one in {wrecking:hour/hours}.
    """
    hit_dice = HitDice(8)
    ac = 2
    reach = 60
    capsizing = Dice("1d4+4")
    wrecking = 1
    attacks = (Attack("strike", Dice("3d10")),)
    powers = (NEEDS_MAGIC, GREATER_ONES, out_of_element("out of the water"))
    move = 6
    swim = 18
    challenge = 9
    appearing = "1"
    morale = 10


class Djinni(Unearthly):
    id = "djinni"
    title = "Djinni"
    words = ("genie",)
    about = """
        A spirit of the air, which can carry {load} lb. It conjures food, goods, and illusions that vanish at a touch.
    """
    ruling = WHIRLWIND_RULING
    hit_dice = HitDice(7, 3)
    ac = 5
    load = 700
    natures = (Nature.ENCHANTED,)
    attacks = (Attack("fist or weapon", Dice("2d8")),)
    powers = (whirlwind("10 feet across"), TURNS_TO_MIST, Casts({"invisibility-spell": None}))
    move = 9
    fly = 24
    challenge = 9
    alignments = ANY
    appearing = "1"
    morale = 12


class Efreeti(Unearthly):
    id = "efreeti"
    title = "Efreeti"
    words = ("ifrit",)
    about = "A spirit of flame, which can carry {load} lb. It serves grudgingly and twists its orders."
    hit_dice = HitDice(10)
    ac = 2
    load = 1_000
    natures = (Nature.ENCHANTED, Nature.FIERY)
    attacks = (Attack("fist or sword", Dice("2d8")),)
    powers = (Casts({"wall-of-fire": None}),)
    move = 9
    fly = 24
    challenge = 12
    alignments = (CHAOTIC,)
    appearing = "1"
    morale = 12


class InvisibleStalker(Unearthly):
    id = "stalker"
    title = "Invisible stalker"
    about = "An unseen hunter from the air, bound to a single errand. You attack it at {combat-modifiers.unseen:+}."
    hit_dice = HitDice(8)
    ac = 3
    natures = (Nature.ENCHANTED,)
    attacks = (Attack("bite", Dice("4d4")),)
    powers = (AlwaysInvisible(),)
    move = 0
    fly = 12
    challenge = 9
    appearing = "1"
    morale = 12


class Salamander(Unearthly):
    id = "salamander"
    title = "Salamander"
    about = """
        A serpent with arms, too hot to touch. Each round it strikes once with its tail and once with a weapon. Both
        burn whoever they hit, and the tail also wraps round its victim and squeezes.
    """
    ruling = """
        The base game gives its tail an armour class of its own. Here it counts only for somebody who is caught in the
        coils.
    """
    hit_dice = HitDice(7)
    ac = 5
    coils = Dice("2d8")
    heat = Damage(d(6), DamageKind.FIRE)
    natures = (Nature.ENCHANTED, Nature.FIERY)
    attacks = (Attack("tail", coils, rider="heat", on_hit=heat), Attack("weapon", d(6), rider="heat", on_hit=heat))
    powers = (Grips("Coils", "tail", Constricted, coils, heat), ArmouredTail(ac=3))
    move = 9
    challenge = 8
    alignments = (CHAOTIC,)
    appearing = "1d4+1"
    morale = 8


class Shadow(Unearthly):
    id = "shadow"
    title = "Shadow"
    about = "A darkness that moves with nobody to cast it. It is not undead, yet a cleric can turn it."
    standing = Standing.CORRECTED
    correction = SAVE_CORRECTED
    hit_dice = HitDice(2, 2)
    printed_save = 14
    ac = 7
    sapped, recovery = 1, turns(9)
    attacks = (Attack("touch", d(4), rider="Strength drain"),)
    powers = (
        Rider(
            "Strength drain",
            ["touch"],
            Inflict(Weakened, recovery, amount=sapped),
            When(scoring_up_to(Ability.STR, 0), Kill(), Inflict(Rising)),
            says=Phrase(
                "Anybody hit by its touch ",
                Link(f"loses {sapped} Strength", Weakened.id),
                f" for {recovery}. With no Strength left, the victim dies and ",
                Inflict(Rising).phrase(),
                ".",
            ),
        ),
        NEEDS_MAGIC,
        SLEEPLESS,
    )
    move = 12
    challenge = 4
    alignments = (CHAOTIC,)
    appearing = "2d10"
    morale = 12


class Doppelganger(Unearthly):
    id = "doppelganger"
    title = "Doppelganger"
    about = """
        It takes the face, voice and gear of anybody it has watched, and no [Wizard Lock](rule:wizard-lock) holds
        against it. Against magic it saves on {magic_save}.
    """
    hit_dice = HitDice(4)
    ac = 5
    magic_save = 5
    attacks = (Attack("claw", d(12)),)
    powers = (SLEEPLESS, SavesWell("Warded mind", Threat.MAGIC, Foes.saves[hit_dice.rank] - magic_save))
    move = 9
    challenge = 5
    alignments = (CHAOTIC,)
    appearing = "1d2, or 3d4 at home"
    morale = 10


class Werebear(Werebeast):
    id = "werebear"
    title = "Werebear"
    words = ("lycanthrope",)
    about = "A solitary woodsman who wears a bear's shape at need."
    standing = Standing.CORRECTED
    correction = HIT_DICE_CORRECTED
    hit_dice = HitDice(7, 3)
    printed_hit_dice = HitDice(6)
    ac = 2
    attacks = (Attack("claw", d(3), times=2), Attack("bite", Dice("2d4")))
    powers = (Hugs(Dice("2d8"), natural=18), NEEDS_SILVER, LYCANTHROPY)
    move = 9
    challenge = 8
    alignments = (NEUTRAL, CHAOTIC)
    appearing = "1d4"
    morale = 10


class Wererat(Werebeast):
    id = "wererat"
    title = "Wererat"
    words = ("lycanthrope",)
    about = "A sly townsman by day and a thing of the sewers by night."
    hit_dice = HitDice(3)
    ac = 6
    attacks = (Attack("bite", d(3)), Attack("weapon", d(6)))
    powers = (
        NEEDS_SILVER,
        LYCANTHROPY,
        Surprises(4),
        OnArrival(
            "Rats",
            Prompt("Rats obey it. Add any that it has called to its side."),
            says="They come at its call, and obey it.",
        ),
    )
    move = 12
    challenge = 4
    alignments = (CHAOTIC,)
    appearing = "4d6"
    morale = 8


class Werewolf(Werebeast):
    id = "werewolf"
    title = "Werewolf"
    words = ("lycanthrope",)
    about = "Somebody's neighbour, until the moon is full. Then it goes as a wolf, or as something between."
    hit_dice = HitDice(4)
    ac = 5
    attacks = (Attack("bite", Dice("2d4")),)
    powers = (NEEDS_SILVER, LYCANTHROPY, when_the_gm_says("Wolfsbane", "faced with wolfsbane, it", Inflict(HeldOff)))
    move = 12
    challenge = 5
    alignments = (CHAOTIC,)
    appearing = "1, or 3d6 at home"
    morale = 8


class Wereboar(Werebeast):
    id = "wereboar"
    title = "Wereboar"
    words = ("lycanthrope",)
    about = "A quarrelsome neighbour in either shape."
    hit_dice = HitDice(5)
    ac = 4
    attacks = (Attack("bite", Dice("2d6")),)
    powers = (NEEDS_SILVER, LYCANTHROPY)
    move = 12
    challenge = 6
    alignments = (NEUTRAL, CHAOTIC)
    appearing = "2d4"
    morale = 9


class Weretiger(Werebeast):
    id = "weretiger"
    title = "Weretiger"
    words = ("lycanthrope",)
    about = "A languid stranger who is never there when the tiger is."
    standing = Standing.CORRECTED
    correction = HIT_DICE_CORRECTED
    hit_dice = HitDice(6)
    printed_hit_dice = HitDice(5)
    ac = 3
    attacks = (Attack("claw", d(4), times=2), Attack("bite", d(10)))
    powers = (NEEDS_SILVER, LYCANTHROPY)
    move = 12
    challenge = 7
    alignments = (NEUTRAL, CHAOTIC)
    appearing = "1d6"
    morale = 9


class AerialServant(Unearthly):
    id = "aerial-servant"
    title = "Aerial servant"
    about = "A tireless wind that fetches what [a cleric's spell](rule:aerial-servant-spell) sends it for."
    ruling = "The spell gives its hit dice, armour class, attack and speed. The other figures are this book's."
    hit_dice = HitDice(16)
    ac = 3
    to_hit = 2
    natures = (Nature.ENCHANTED,)
    attacks = (Attack("strike", Dice("4d4")),)
    move = 0
    fly = 72
    challenge = 16
    appearing = "1"
    morale = 12
