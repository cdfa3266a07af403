"""What a trait, a status or a power may know: whom it belongs to, and what is being done."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from rules.engine import Option

from .abilities import Scores
from .equipment.weapons import Weapon, WeaponType
from .outfit import Outfit


class Stance(Option):
    """How somebody has chosen to hold their weapons."""

    TWO_WEAPONS = "two-weapons"
    BOTH_HANDS = "both-hands"
    SINGLE_FOE = "single-foe", "Buckler against one foe"
    MOUNTED = "mounted", "On a warhorse"


class Threat(Option):
    """What a save may be against, where somebody has a bonus for it or is proof against it."""

    MAGIC = "magic", "Magic", "spells"
    MIND = "mind", "Mind attacks"
    PARALYSIS = "paralysis"
    POISON = "poison"
    DISEASE = "disease"
    GAZE = "gaze", "A gaze"
    SOUND = "sound", "A song or a shriek"
    FIRE = "fire"
    DROWNING = "drowning"


class Nature(Option):
    """What a creature is, where a spell or a bonus cares."""

    PERSON = "person", "People"
    UNDEAD = "undead", "The undead"
    ENCHANTED = "enchanted", "Enchanted monsters"
    CHAOTIC = "chaotic", "The Chaotic"
    FIERY = "fiery", "Creatures of fire"
    HUGE = "huge", "Creatures larger than a horse"
    DEMON = "demon", "Demons"
    DRAGON = "dragon", "Dragons"
    ELEMENTAL = "elemental", "Elementals"
    WEREBEAST = "werebeast", "Werebeasts", "lycanthropes", "were-creatures"
    WARRIOR = "warrior", "Fighters"
    PRIEST = "priest", "Clerics"
    WIZARD = "wizard", "Magic-users"


class DamageKind(Option):
    """Damage may be of several kinds at once, such as a silver missile's."""

    WEAPON = "weapon", "A plain weapon"
    SILVER = "silver", "A silver weapon"
    MAGIC = "magic", "A magic weapon"
    PLUS_TWO = "plus-two", "A +2 weapon"
    PLUS_THREE = "plus-three", "A weapon of +3 or more"
    BLUNT = "blunt", "A blunt weapon"
    METAL = "metal", "A metal weapon"
    MISSILE = "missile", "A missile"
    SPELL = "spell", "A spell"
    FIRE = "fire"
    FLAME = "flame", "Ordinary flame"
    COLD = "cold"
    LIGHTNING = "lightning"
    ACID = "acid"
    GAS = "gas", "Poison gas"

    @property
    def in_a_menu(self) -> str:
        """Where fire stands beside ordinary flame."""
        return "Magical fire" if self is DamageKind.FIRE else self.label


BY_PLUS = {2: DamageKind.PLUS_TWO, 3: DamageKind.PLUS_THREE}
"""What a magic weapon of at least each plus also counts as."""

_ALSO = {
    **dict.fromkeys((DamageKind.MAGIC, DamageKind.BLUNT, DamageKind.METAL, DamageKind.MISSILE), (DamageKind.WEAPON,)),
    **dict.fromkeys(BY_PLUS.values(), (DamageKind.WEAPON, DamageKind.MAGIC)),
    DamageKind.SILVER: (DamageKind.WEAPON, DamageKind.METAL),
    DamageKind.FLAME: (DamageKind.FIRE,),
}


def counts_as(kind: DamageKind | None) -> frozenset[DamageKind]:
    """The kind, and the broader ones that it is a case of."""
    return frozenset((kind, *_ALSO.get(kind, ())) if kind else ())


@dataclass(frozen=True)
class ActiveStatus:
    """A status as somebody has it, and as it is stored."""

    id: str
    left: int | None = None
    """In rounds. With None it lasts until it is lifted."""
    source: str = ""
    """The id of the spell, monster or other rule that it came from."""
    amount: int = 0
    """Whatever the status counts, such as points of Strength."""
    name: str = ""
    """What it is called, if not by its rule's title."""
    by: str = ""
    """The id of the creature that keeps it up, if it needs one."""
    level: int = 0
    """That of its caster, if it is a spell that can be dispelled."""

    def with_left(self, left: int | None) -> "ActiveStatus":
        return ActiveStatus(self.id, left, self.source, self.amount, self.name, self.by, self.level)


def timeless(statuses: Iterable[ActiveStatus]) -> tuple[ActiveStatus, ...]:
    return tuple(each if each.left is None else each.with_left(None) for each in statuses)


class Bearer(NamedTuple):
    """A creature as a hook sees it. `picks` are talent ids, each with its weapon type if any.

    A monster's `level` is its whole hit dice. `hit_dice` has a half more for a plus, and is a half for less than one
    die. `statuses` are without their time left.
    """

    level: int
    scores: Scores
    outfit: Outfit = Outfit()
    demi_human: bool = False
    picks: tuple[tuple[str, WeaponType | None], ...] = ()
    stances: frozenset[Stance] = frozenset()
    hit_points: int = 1
    full_hit_points: int = 1
    hit_dice: float = 1
    natures: frozenset[Nature] = frozenset()
    statuses: tuple[ActiveStatus, ...] = ()
    has_class: bool = True
    sees_invisible: bool = False
    """By a magic item."""
    kinds: frozenset[str] = frozenset()
    """What a monster is called, in lower case, such as "hill giants" and "giants"."""

    def is_of(self, kind: str) -> bool:
        return kind in self.natures or kind in self.kinds

    @property
    def is_hurt(self) -> bool:
        return self.hit_points < self.full_hit_points

    def has(self, status: str) -> bool:
        return any(each.id == status for each in self.statuses)


class Swing(NamedTuple):
    """One way to attack. With no weapon it is made with fists and feet, or is a monster's own."""

    weapon: Weapon | None = None
    missile: bool = False
    two_weapons: bool = False

    @property
    def melee_weapon(self) -> bool:
        return self.weapon is not None and not self.missile


class Landed(NamedTuple):
    """An attack that has hit. It hit `again` if another of its name had hit in the same turn."""

    name: str
    swing: Swing
    target: Bearer
    face: int
    total: int
    need: int
    again: bool = False


class Injury(NamedTuple):
    """Damage on its way to somebody."""

    amount: int
    kinds: frozenset[DamageKind] = frozenset()
