"""What every magic item has."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import ClassVar, Self

from rules.engine import Dice, Line, Option, Rule, Standing

from ...actions import Action
from ...bearer import Bearer, Nature
from ...classes import CharacterClass
from ...equipment.enchantment import Enchantment, MagicItems
from ...sources import SWORDS_AND_WIZARDRY
from ...statuses import Status
from ..spells import Entry


class ItemKind(Option):
    WEAPON = "weapon"
    ARMOUR = "armour"
    POTION = "potion"
    SCROLL = "scroll"
    RING = "ring"
    WAND = "wand"
    STAFF = "staff"
    WONDER = "wonder"


class Works(Option):
    """When an item's hooks bear on its owner."""

    CARRIED = "carried", "While carried"
    WORN = "worn", "While worn"
    WIELDED = "wielded", "In its own blows"
    USED = "used", "When used"
    CONSUMED = "consumed", "Once"


class MagicItem(Status):
    """It has every hook of a status, and they count as `works` says.

    One that is used or consumed has no effect by being owned. Its action may inflict the item itself, as a status.
    """

    source = SWORDS_AND_WIZARDRY
    standing = Standing.AS_WRITTEN
    reference = True
    listed = False
    can_be_dispelled = False

    kind: ClassVar[ItemKind]
    works: ClassVar[Works]
    looks: ClassVar[str] = ""
    """What it is called until it is identified, such as "Cloak", if not by its kind or its plain item."""
    users: ClassVar[tuple[str, ...]] = ()
    """The ids of the classes that can use it. With none, anybody can."""
    plain: ClassVar[str] = ""
    """The id of the weapon or armour that it usually is, if it is one."""
    plus: ClassVar[int] = 0
    """The plus that it usually has. That counts from the belonging, so no hook here adds it again."""
    weight: ClassVar[int] = 0
    cursed: ClassVar[bool] = False
    charges: ClassVar[Dice | int | None] = None
    """How many it is found with. Each use of an action costs one, unless the action is `free`."""
    free: ClassVar[tuple[str, ...]] = ()
    """The names of the actions that cost no charge."""
    holds_spells: ClassVar[bool] = False
    """True if it casts the spells of its enchantment. A scroll loses each as it is read."""
    caster_level: ClassVar[int] = 0
    """The level at which its spells are cast, if not the least at which each can be."""
    bane: ClassVar[tuple[int, int]] = (0, 0)
    """What it adds to hit and to damage against its enchantment's `foe`."""
    foes: ClassVar[tuple[Nature, ...]] = ()
    """Those that the `foe` is rolled from."""
    light: ClassVar[int] = 0
    """How far it shines when it is worn or in hand, in feet."""
    holds: ClassVar[int] = 0
    """The pounds that it takes off its owner's back. It is then `laden`, and weighs so many itself."""
    laden: ClassVar[int] = 0
    recharge_risk: ClassVar[Fraction | int] = 0
    """The chance that it is destroyed when its spell is cast into it. With none, it cannot be recharged that way."""
    swallows_spells: ClassVar[bool] = False
    """True if, in hand, it pays a charge a level to stop a spell with no other target."""
    sees_invisible: ClassVar[bool] = False
    dances: ClassVar[bool] = False
    """True if it fights by itself while its owner has it as a status."""

    _enchantment = Enchantment()
    _name = ""

    def owned(self, enchantment: Enchantment, name: str) -> Self:
        """One particular item. Its lines go by `name`, and until it is identified they do not lead to its entry."""
        one = type(self)(self.campaign)
        one._enchantment, one._name = enchantment, name
        return one

    @property
    def is_owned(self) -> bool:
        """False where it stands for the status that it leaves."""
        return bool(self._name)

    @property
    def cited(self) -> Rule:
        return self if self._enchantment.known else self.campaign[MagicItems]

    @property
    def called(self) -> str:
        return self._name or self.title

    def line(self, amount: int | None, text: str = "") -> Line:
        known = self._enchantment.known
        return Line((known and text) or self.called, amount, self.cited.id, is_secret=not known)

    def bane_against(self, target: Bearer) -> tuple[int, int]:
        return self.bane if target.is_of(self._enchantment.foe) else (0, 0)

    @property
    def users_in_words(self) -> str:
        return ", ".join(self.campaign.book[each].title for each in self.users)

    @property
    def facts(self) -> Sequence[tuple[str, object]]:
        kind = f"{self.kind.label}, cursed" if self.cursed else self.kind.label
        facts = {"Kind": kind, "For": self.users_in_words, "Charges": self.charges}
        return [(label, value) for label, value in facts.items() if value]

    def level_for(self, entry: Entry) -> int:
        """The level at which it casts a spell."""
        top, caster = CharacterClass.top_level, self.campaign.find(CharacterClass, entry.class_id, "class")
        return self.caster_level or next((n for n in range(1, top) if len(caster.spells_at(n)) >= entry.level), top)

    def uses(self, bearer: Bearer, enchantment: Enchantment) -> Iterable[Action]:
        """What its owner can do with it, besides casting the spells that it holds."""
        return ()
