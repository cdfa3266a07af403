"""A character: facts, never totals. `rules.play.character` does the sums, rolls one and checks one."""

from dataclasses import dataclass, field

from rules.book.abilities import Ability, Grade
from rules.book.alignment import Alignment
from rules.book.bearer import ActiveStatus, Stance
from rules.book.dungeon.terms import Terms
from rules.book.equipment.coins import Purse
from rules.book.equipment.enchantment import Enchantment
from rules.book.equipment.weapons import Make
from rules.book.talents import Pick
from rules.book.wounds.health import Health

LONGEST_NAME = 100
MOST_ITEMS = 9_999
"""That can be typed at once."""
MOST_PLUS = 9
HEAVIEST = 100_000
MOST_CHARGES = 999
MOST_HELD_SPELLS = 20
MOST_EDGES = 10


@dataclass(frozen=True)
class Word:
    """An exceptional ability, in the player's own word."""

    ability: Ability
    grade: Grade
    text: str


@dataclass(frozen=True)
class Belonging:
    """The id of an item or a potion, or else only a `name` or its `magic`. `ready` means worn or in hand.

    Ammunition is counted in bundles, unless it is magic.
    """

    item: str = ""
    count: int = 1
    ready: bool = False
    heirloom: bool = False
    name: str = ""
    make: Make | None = None
    """With None it goes by its name."""
    plus: int = 0
    """To hit and to damage for a weapon, and to armour class for armour or a shield."""
    weight: float | None = None
    """Of each, in pounds. This and `price` go by the book unless they are given."""
    price: Purse | None = None
    magic: Enchantment | None = None


@dataclass(frozen=True)
class Prepared:
    """A spell's id, once for each time that it was prepared."""

    spell: str
    spent: bool = False
    reversed: bool = False


@dataclass(frozen=True)
class Character:
    """Rules and items are held by id, so that one the table lacks is kept all the same."""

    id: str = ""
    """It never changes, so a second copy can be known for the same character."""
    name: str = ""
    class_id: str = ""
    race: str = ""
    level: int = 1
    scores: dict[Ability, int] = field(default_factory=dict)
    """Empty for a character described in `words`."""
    words: tuple[Word, ...] = ()
    hit_dice: tuple[int, ...] = ()
    """The face rolled at each level. A die stays here when its level is lost."""
    professions: tuple[str, ...] = ()
    picks: tuple[Pick, ...] = ()
    """Fighting styles or a knack, in the order taken."""
    alignment: Alignment = Alignment.NEUTRAL
    purse: Purse = field(default_factory=Purse)
    gear: tuple[Belonging, ...] = ()
    spells: tuple[str, ...] = ()
    """The contents of a spell book, or the usual choice of somebody who needs none."""
    languages: tuple[str, ...] = ()
    """Those learnt beyond the ones that the race speaks."""
    xp: int = 0
    notes: str = ""
    health: Health = field(default_factory=Health)
    stances: tuple[Stance, ...] = ()
    statuses: tuple[ActiveStatus, ...] = ()
    prepared: tuple[Prepared, ...] = ()
    used_today: tuple[str, ...] = ()
    """What may be done once a day, and has been."""
    overruled: dict[str, int] = field(default_factory=dict)
    """What the table adds to a number, by the number's key, so that it still follows levels and gear."""
    changed: int = 0
    """When it was last saved, in milliseconds."""
    campaign: str = ""
    """The name of the campaign that it was made under."""
    ordinary: bool = False
    """One of the ordinary folk, such as a retainer, who never gets the pulp rules."""
    fired: dict[str, int] = field(default_factory=dict)
    """What is gone from the one in use, by item id: shots of a bundle, or rounds of a torch or a pint of oil."""
    hired: Terms | None = None
    spell_names: dict[str, str] = field(default_factory=dict)
    """By id, those of the GM's own that it has, for a device that lacks them."""

    @property
    def called(self) -> str:
        return self.name or "Nameless"
