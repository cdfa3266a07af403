"""Scrolls."""

from collections.abc import Sequence
from math import inf
from typing import ClassVar

from rules.engine import Dice, Table, d

from ...abilities import Ability
from ...actions import Aim, Quota
from ...bearer import Bearer, DamageKind, Injury, Nature, Swing, Threat
from ...outcomes import Experience, Inflict, Kill, Lessen, Lift, OneOf, Outcome, SaveOr, Who, being
from ...statuses import Status
from ...statuses.afflictions import Asleep, Blinded, Confused, Cursed, Paralysed, Petrified, Poisoned
from ...time import Term, days, hours, turns
from . import ItemKind, Works
from .common import Device, announced


class Scroll(Device):
    kind = ItemKind.SCROLL
    works = Works.CONSUMED


class SpellScroll(Scroll):
    id = "spell-scroll"
    title = "Spell scroll"
    words = ("scroll of spells", "magic scroll")
    text = """
        Read a spell from it aloud, and you cast it without having prepared it. That spell then fades from the page. You
        must be of a class that has the spell{if thief-scrolls:, or be [a thief who can puzzle it
        out](rule:thief-scrolls)}.
    """
    holds_spells = True


class Protection(Scroll):
    """Its reader has it as a status."""

    term: ClassVar[Term] = hours(1)
    radius = 10

    @classmethod
    def adjective(cls) -> str:
        return cls.title.replace("Scroll of protection", "protected")

    @property
    def outcomes(self) -> Sequence[Outcome]:
        return (Inflict(type(self)), *self.does)


class Circle(Protection):
    """It turns back only so many, of the first of its `bars` that fits."""

    ruling = """
        Among several, it turns back the first in the GM's list of foes that is still standing. Spells and missiles
        still reach you.
    """
    aim = Aim.FRIENDS
    bars: ClassVar[Sequence[Quota]]

    def turns_back(self, attacker: Bearer) -> Quota | None:
        return next((each for each in self.bars if each.who.test(attacker)), None)


class FromDemons(Circle):
    id = "scroll-of-protection-from-demons"
    title = "Scroll of protection from demons"
    text = "For {term}, a circle reaching {radius:foot/feet} from you turns back {demons:demon/demons} each round."
    term = turns(4)
    demons = 1
    bars = (Quota(being(Nature.DEMON), demons),)


class FromDrowning(Protection):
    id = "scroll-of-protection-from-drowning"
    title = "Scroll of protection from drowning"
    text = "For {term}, everybody within {radius:foot/feet} of you can breathe water."
    term = days(1)
    aim = Aim.FRIENDS

    def is_immune(self, to: type[Status] | Threat, source: str) -> bool:
        return to is Threat.DROWNING


class FromElementals(Circle):
    id = "scroll-of-protection-from-elementals"
    title = "Scroll of protection from elementals"
    text = "For {term}, it keeps {elementals:elemental/elementals} from touching you."
    term = turns(4)
    elementals = 1
    bars = (Quota(being(Nature.ELEMENTAL), elementals),)
    aim = Aim.SELF


class FromMagic(Protection):
    id = "scroll-of-protection-from-magic"
    title = "Scroll of protection from magic"
    text = """
        For {term}, no spell passes into or out of a bubble that reaches {radius:foot/feet} from you. It moves with you.
    """
    stops_spells = seals_magic = True
    aim = Aim.FRIENDS

    def resists_magic(self, bearer: Bearer) -> int:
        return 1


class FromMetal(Protection):
    id = "scroll-of-protection-from-metal"
    title = "Scroll of protection from metal"
    text = "For {term}, nothing made of metal can hurt you."
    ruling = "That is any weapon but a club, a staff or a sling. For a trap, the GM says."

    def resists(self, bearer: Bearer, injury: Injury) -> int:
        return 0 if DamageKind.METAL in injury.kinds else injury.amount


class FromPoison(Protection):
    id = "scroll-of-protection-from-poison"
    title = "Scroll of protection from poison"
    text = "Any poison in you stops working, and for {term} no other can harm you."
    term = hours(6)
    does = (Lift(Poisoned),)

    def is_immune(self, to: type[Status] | Threat, source: str) -> bool:
        return to in (Threat.POISON, Poisoned)


def _undead(least: int, below: float) -> Who:
    return Who("", lambda bearer: Nature.UNDEAD in bearer.natures and least <= bearer.hit_dice < below)


class FromUndead(Circle):
    id = "scroll-of-protection-from-undead"
    title = "Scroll of protection from undead"
    text = """
        For {term}, a circle reaching {radius:foot/feet} from you turns back as many of the undead each round as the
        table shows. The rest get through.

        {barred}
    """
    ruling = """
        The GM numbers the standing undead that fit each row of the table, in the order that the fight lists them. When
        one attacks, roll that row's dice. It is turned back if you roll its number or more. Their spells and missiles
        still reach you.
    """
    middling, mighty = 4, 6
    bars = (
        Quota(_undead(0, middling), Dice("2d12")),
        Quota(_undead(middling, mighty), Dice("2d6")),
        Quota(_undead(mighty, inf), d(6)),
    )
    labels = (f"Under {middling}", f"{middling} or {mighty - 1}", "More")
    barred = Table(("Hit dice", "Turned back"), [(row, each.number) for row, each in zip(labels, bars, strict=True)])


class FromWerebeasts(Protection):
    id = "scroll-of-protection-from-werebeasts"
    title = "Scroll of protection from werebeasts"
    words = ("lycanthropes", "were-creatures")
    text = "For {term}, no werebeast can come within {radius:foot/feet} of you."
    aim = Aim.FRIENDS

    def keeps_off(self, bearer: Bearer, swing: Swing, attacker: Bearer) -> bool:
        return Nature.WEREBEAST in attacker.natures and not swing.missile


def _curse(name: str, term: Term | None = None) -> Inflict:
    return Inflict(Cursed, term, name=f"a curse of {name}")


_A_WHILE, _GLOOM, _STENCH = turns("3d6"), days("1d6"), days("1d8")
_FORGOTTEN = Dice("1d10*100")
_CURSES: Sequence[tuple[str, Outcome | None]] = (
    (f"You are blind for {_A_WHILE}.", Inflict(Blinded, _A_WHILE)),
    ("You dread one thing. Roll 1d6 for swords, spiders, armour, spells, baths or being underground.", _curse("dread")),
    ("You cannot tell friend from foe.", Inflict(Confused)),
    (f"You are too gloomy to travel for {_GLOOM}.", _curse("gloom", _GLOOM)),
    ("You are pulled into the scroll, and live there as a drawing.", _curse("imprisonment")),
    (f"You see things for {_A_WHILE}, and either gape or attack whoever is near.", _curse("visions", _A_WHILE)),
    ("You die.", Kill()),
    ("You hang an inch above the ground, and cannot get down.", _curse("floating")),
    (f"You lose {_FORGOTTEN} experience points.", Experience(_FORGOTTEN, loses=True)),
    ("You lose a point from one ability, picked at random.", OneOf(*map(Lessen, Ability))),
    ("The scroll sticks to your hand.", _curse("stickiness")),
    (f"You do whatever anybody says for {_A_WHILE}.", _curse("obedience", _A_WHILE)),
    (f"You are paralysed for {_A_WHILE}.", Inflict(Paralysed, _A_WHILE)),
    (f"Everybody else within 20 feet must save or be paralysed for {_A_WHILE}.", None),
    ("You shrink for good. Roll 1d2 for half your height or 6 inches.", _curse("smallness")),
    ("You change shape. Roll 1d6 for a pig, mouse, flamingo, talking parrot, dog or water buffalo.", _curse("beasts")),
    ("You sleep until the curse is lifted.", Inflict(Asleep)),
    (f"You stink for {_STENCH}.", _curse("stench", _STENCH)),
    ("You turn to stone.", Inflict(Petrified)),
    (f"You sneeze for {_A_WHILE}, loudly enough to bring monsters.", _curse("sneezing", _A_WHILE)),
)


class CursedScroll(Scroll):
    id = "cursed-scroll"
    title = "Cursed scroll"
    text = """
        Whoever reads it must [save](rule:saving-throws) or suffer one of these. [Remove Curse](rule:remove-curse) ends
        most of them.

        {table}
    """
    cursed = True
    table = Table((str(d(len(_CURSES))), "Curse"), [(face, words) for face, (words, _) in enumerate(_CURSES, 1)])
    does = (SaveOr(Threat.MAGIC, OneOf(*(announced(*each) for each in _CURSES))),)
