"""Spells, a file for each class and level. A subclass of Spell in any file here is in the book and on its page."""

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from rules.engine import Dice, Line, Option, Rule
from rules.engine.prose import signed

from ...sources import SWORDS_AND_WIZARDRY


class Entry(NamedTuple):
    """A spell as one class casts it."""

    class_id: str
    level: int
    range: str
    duration: str

    @property
    def caster(self) -> str:
        return self.class_id.capitalize()


class Save(Option):
    UNSTATED = "unstated", "None stated"
    NO = "no", "None allowed"
    NEGATES = "negates", "Negates"
    HALF = "half", "Half damage"

    @property
    def rolled(self) -> bool:
        return self in (Save.NEGATES, Save.HALF)


class Effect(Option):
    """What a spell's dice do."""

    HARM = "harm", "damage"
    HEAL = "heal", "healing"


class Spell(Rule):
    reference = True
    source = SWORDS_AND_WIZARDRY

    entries: ClassVar[tuple[Entry, ...]]
    """One for each class that has the spell."""
    shelf: ClassVar[str]
    """Where it is printed, such as "cleric-1". It follows from the first entry."""
    save: ClassVar[Save] = Save.UNSTATED
    save_modifier: ClassVar[int] = 0
    lone_modifier: ClassVar[int] = 0
    """A further modifier to the save, where the spell is aimed at a single target."""
    save_note: ClassVar[str] = ""
    """Who or what the save is for, where it is not for every target."""
    dice: ClassVar[Dice | None] = None
    """The damage or healing. Read it through `dice_at`, which a spell that grows in another way overrides."""
    per_level: ClassVar[bool] = False
    """Whether `dice`, a single die, is rolled once for each of the caster's levels."""
    effect: ClassVar[Effect | None] = None
    targets: ClassVar[str] = ""
    most_targets: ClassVar[int | None] = None
    """How many creatures can share one roll of its dice or be made to save, where that has a limit."""
    gm_counts: ClassVar[bool] = False
    """Whether dice or hit dice decide how many it takes. No tool does that for the GM, and `counting` says so."""
    area: ClassVar[str] = ""
    reversible: ClassVar[bool] = False

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if "entries" in vars(cls):
            cls.shelf = f"{cls.entries[0].class_id}-{cls.entries[0].level}"

    def entry(self, class_id: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.class_id == class_id), None)

    def level_for(self, class_id: str) -> int | None:
        """The spell's level for a class, or None if the class lacks it."""
        return entry.level if (entry := self.entry(class_id)) else None

    def dice_at(self, level: int) -> Dice | None:
        """The damage or healing from a caster of this level."""
        return Dice(f"{level}d{self.dice.sides}") if self.dice and self.per_level else self.dice

    def save_lines(self, targets: int) -> list[Line]:
        """The spell's own modifiers to each save, when it is aimed at so many targets."""
        return [self.line(self.save_modifier), self.line(self.lone_modifier if targets == 1 else 0, "Single target")]

    @property
    def save_summary(self) -> str:
        modifier = f" at {signed(self.save_modifier)}" if self.save_modifier else ""
        return f"{self.save.label}{modifier}{f' ({self.save_note})' if self.save_note else ''}"

    @property
    def counting(self) -> str:
        return f"The GM works out whom {self.title} takes: {self.targets}." if self.gm_counts else ""

    @property
    def facts(self) -> Sequence[tuple[str, object]]:
        facts = {
            "Level": ", ".join(f"{entry.caster} {entry.level}" for entry in self.entries),
            "Range": self._by_class([entry.range for entry in self.entries]),
            "Duration": self._by_class([entry.duration for entry in self.entries]),
            "Save": "" if self.save is Save.UNSTATED else self.save_summary,
            "Targets": self.targets,
            "Area": self.area,
        }
        return [(label, value) for label, value in facts.items() if value]

    def _by_class(self, values: Sequence[str]) -> str:
        if len(set(values)) == 1:
            return values[0]
        return "; ".join(f"{entry.class_id} {value}" for entry, value in zip(self.entries, values, strict=True))
