"""Tables to roll on, and how a row becomes an item that somebody can own."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from rules.engine import Campaign, Chance, Dice, Rule, Table, d
from rules.engine.prose import Link, Phrase, counted, percent, series, signed

from ...classes import CharacterClass
from ...equipment import ITEMS
from ...equipment.enchantment import Enchantment
from ...equipment.weapons import BUNDLE
from ...hoards import Rarity
from ...potions import Potion
from ...sources import SWORDS_AND_WIZARDRY
from ...treasure import Find, flask_of
from ..spells import Spell
from . import MagicItem
from .common import CLERICS, MAGIC_USERS, OnlyAPlus
from .naming import true_name

T = TypeVar("T")
PERCENTILE = d(100)


def _rolled(chance: Chance, dice: Dice | int, rule: Rule, text: str) -> int:
    return dice if isinstance(dice, int) else chance.roll(dice, rule, text)


def _one_of(chance: Chance, options: Sequence[T], rule: Rule, text: str) -> T:
    return chance.pick(options, rule, text) if len(options) > 1 else options[0]


def _happens(chance: Chance, likelihood: Fraction | int, rule: Rule, text: str) -> bool:
    if likelihood == 1:
        return True
    return chance.roll(PERCENTILE, rule, f"{text}, on {likelihood * 100} or less") <= likelihood * 100


def plain_name(item: str) -> str:
    return ITEMS[item].name.removesuffix(f" ({BUNDLE})") if item else ""


class Chart(Rule, Generic[T]):
    """`rows` are by the last face of each."""

    reference = True
    source = SWORDS_AND_WIZARDRY
    text = "Roll once on this table.\n\n{table}"

    rows: Mapping[int, T]

    def die(self, grade: Rarity | None = None) -> Dice:
        return d(max(self.rows))

    def row(self, chance: Chance, grade: Rarity | None = None) -> T:
        face = chance.roll(self.die(grade), self, self.title)
        return next(row for last, row in self.rows.items() if face <= last)

    def cell(self, row: T) -> object:
        raise NotImplementedError

    def printed(self, grade: Rarity | None = None) -> Table:
        die, rows = self.die(grade), []
        first, top = die.bounds
        for last, row in self.rows.items():
            if first <= last <= top:
                rows.append((first if first == last else f"{first}–{last}", self.cell(row)))
                first = last + 1
        return Table((str(die), grade.label if grade else "Find"), rows)

    table = property(printed)


class Shape(NamedTuple):
    """A plain weapon or armour, and how many."""

    item: str
    number: Dice | int = 1


class Shapes(Chart[Shape]):
    def cell(self, row: Shape) -> object:
        name = plain_name(row.item)
        return name if row.number == 1 else Phrase(row.number, " ", name.lower().removesuffix("s"), "s")


@dataclass(frozen=True)
class Spells:
    """Those of one class, each picked at random. A magic-user's are of `level` too, unless `wizards_level` differs."""

    count: Dice | int
    level: Dice | int
    classes: tuple[str, ...] = CLERICS + MAGIC_USERS
    wizards_level: Dice | None = None
    likelihood: Fraction | int = 1

    def roll(self, chance: Chance, item: MagicItem) -> Iterator[Spell]:
        campaign = item.campaign
        if not _happens(chance, self.likelihood, item, "It holds a spell"):
            return
        played = [each.id for each in campaign.active(CharacterClass) if each.id in self.classes] or self.classes
        caster = _one_of(chance, played, item, f"For a {' or a '.join(played)}")
        dice = self.wizards_level if self.wizards_level and caster in MAGIC_USERS else self.level
        for _ in range(_rolled(chance, self.count, item, "Spells")):
            level = _rolled(chance, dice, item, "Level of the spell")
            spells = (each for each in campaign.active(Spell) if each.at_random and each.level_for(caster) == level)
            yield chance.pick(sorted(spells, key=lambda each: each.title), item, f"Spell of level {level}")

    @property
    def phrase(self) -> Phrase:
        count = counted(self.count, "spell") if isinstance(self.count, int) else Phrase(self.count, " spells")
        perhaps = f"a {percent(self.likelihood)} chance of " * (self.likelihood < 1)
        wizards = Phrase(", or ", self.wizards_level, " for a magic-user") if self.wizards_level else ""
        return Phrase(perhaps, count, " of level ", self.level, wizards)


@dataclass(frozen=True)
class Prize:
    """An item or a further table, with whatever the row settles about it. The rest is as the item usually is."""

    what: "Row"
    plus: Dice | int | None = None
    shape: type[Shapes] | tuple[str, ...] | None = None
    spells: Spells | tuple[type[Spell], ...] | None = None
    """With a tuple, it holds one of them."""
    charges: int | None = None

    def find(self, chance: Chance, campaign: Campaign, grade: Rarity | None = None) -> Find:
        what = self.what
        if isinstance(what, tuple):
            return self._on_to(chance.pick(what, None, "Which of them")).find(chance, campaign)
        if isinstance(what, Prize):
            return self._on_to(what).find(chance, campaign)
        if issubclass(what, Items):
            return self._on_to(campaign[what].row(chance, grade)).find(chance, campaign)
        found = flask_of(campaign[what]) if issubclass(what, Potion) else self._made(chance, campaign[what])
        chance.note(found.rule, str(found))
        return found

    def _on_to(self, row: "Row") -> "Prize":
        """What a later row settles outweighs what this one did."""
        later = row if isinstance(row, Prize) else Prize(row)
        return replace(self, **{name: value for name, value in vars(later).items() if value is not None})

    def _made(self, chance: Chance, item: MagicItem) -> Find:
        from .tables import UniqueSwords  # The tables are made of prizes.

        campaign = item.campaign
        if isinstance(self.shape, type):
            plain, many = campaign[self.shape].row(chance)
        else:
            plain, many = _one_of(chance, self.shape or [item.plain], item, "What it is"), 1
        count = _rolled(chance, many, item, "How many")
        plus = _rolled(chance, item.plus if self.plus is None else self.plus, item, "Its plus")
        unique = campaign[UniqueSwords]
        if unique.could_be(item, plain) and _happens(chance, unique.likelihood, unique, "It is unique"):
            row = unique.row(chance)
            assert isinstance(row, type) and issubclass(row, MagicItem)
            item = campaign[row]
        charges = self.charges or item.charges
        if isinstance(self.spells, Spells):
            spells = list(self.spells.roll(chance, item))
        else:
            spells = [campaign[_one_of(chance, self.spells, item, "Its spell")]] if self.spells else []
        foe = chance.pick(item.foes, item, "Its foe") if item.foes else None
        magic = Enchantment(
            "" if isinstance(item, OnlyAPlus) else item.id,
            None if charges is None else _rolled(chance, charges, item, "Charges"),
            tuple(each.id for each in spells),
            foe.value if foe else "",
            known=False,
            cursed=item.cursed,
        )
        name = plain_name(plain) if isinstance(item, OnlyAPlus) else true_name(item, plain_name(plain), spells)
        name += f" {signed(plus)}" * bool(plus) + (f" (against {foe.label.lower()})" if foe else "")
        return Find(name, rule=item, item=plain, count=count, plus=plus, magic=magic)

    @property
    def phrase(self) -> Phrase:
        plus, shape, spells = self.plus, self.shape, self.spells
        notes: list[object] = []
        if isinstance(shape, type):
            notes.append(Link(shape.title.lower(), shape.id))
        elif shape:
            notes.append(series((plain_name(each).lower() for each in shape), "or"))
        if spells:
            notes.append(spells.phrase if isinstance(spells, Spells) else " or ".join(each.title for each in spells))
        if self.charges:
            notes.append(counted(self.charges, "charge"))
        added = (
            "" if plus is None else f" {signed(plus)}" if isinstance(plus, int) else Phrase(" with a plus of ", plus)
        )
        return Phrase(phrase_of(self.what), added, *([": ", notes] if notes else []))


class Items(Chart["Row"]):
    def cell(self, row: "Row") -> object:
        return phrase_of(row)


class Graded(Items):
    """A third of its faces are for each grade."""

    text = "Roll on the table for the grade of the find.\n\n{minor}\n\n{medium}\n\n{major}"
    minor, medium, major = (property(partial(Chart.printed, grade=each)) for each in Rarity)

    def die(self, grade: Rarity | None = None) -> Dice:
        sides = max(self.rows) // len(Rarity)
        above = sides * list(Rarity).index(grade or Rarity.MINOR)
        return Dice(f"d{sides}+{above}") if above else d(sides)


Row = type[MagicItem] | type[Potion] | type[Items] | Prize | tuple["Row", ...]
"""A tuple is a choice by a die with a side for each."""


def phrase_of(row: Row) -> Phrase:
    if isinstance(row, Prize):
        return row.phrase
    if isinstance(row, tuple):
        shares = {each: row.count(each) for each in row}
        ways = (Phrase(phrase_of(each), f" ({percent(Fraction(share, len(row)))})") for each, share in shares.items())
        *others, last = ways
        return Phrase(others, " or ", last)
    return Phrase(Link(row.title, row.id))


def in_order(*rows: T) -> dict[int, T]:
    """A face for each."""
    return dict(enumerate(rows, 1))
