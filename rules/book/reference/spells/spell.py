"""What every spell has."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from rules.engine import Dice, Line, Option, Rule, RulesError
from rules.engine.prose import signed

from ...actions import Action, Aim, Quota
from ...bearer import DamageKind, Threat
from ...outcomes import ANYBODY, Damage, Heal, Inflict, Outcome, Prompt, SaveOr, Who
from ...sources import SWORDS_AND_WIZARDRY
from ...statuses import Status
from ...statuses.boons import UnderSpell
from ...time import Term


class Entry(NamedTuple):
    """A spell as one class casts it."""

    class_id: str
    level: int
    range: str
    duration: str

    @property
    def caster(self) -> str:
        return self.class_id.capitalize()

    @property
    def term(self) -> Term | None:
        """None where its duration is no length of time."""
        with suppress(RulesError):
            return Term(self.duration.partition(" or ")[0].partition(", unless")[0].partition(";")[0])
        return None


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
    """Whether dice or hit dice decide how many it takes. The `cast` tool does not, and `counting` says so."""
    area: ClassVar[str] = ""
    reversible: ClassVar[bool] = False

    does: ClassVar[Sequence[Outcome]] = ()
    """What befalls each target that does not save, if not simply its dice. With a `save_note`, it has its own save."""
    reversed_does: ClassVar[Sequence[Outcome]] = ()
    upon_caster: ClassVar[Sequence[Outcome]] = ()
    aimed_at: ClassVar[Aim | None] = None
    """With None, it follows from its dice, its save and its area."""
    only: ClassVar[Who] = ANYBODY
    quotas: ClassVar[Sequence[Quota]] = ()
    total_hit_dice: ClassVar[int] = 0
    """This, `only` and `quotas` are as in an Action."""
    threats: ClassVar[tuple[Threat, ...]] = ()
    """What its save is against, besides magic."""
    damage_kind: ClassVar[DamageKind | None] = None
    kept_up: ClassVar[type[Status] | None] = None
    """A status of the caster's while others may still walk into it."""
    caution: ClassVar[str] = ""
    needs_a_plan: ClassVar[bool] = False
    """True if it is cast in preparation or wins no fight by itself, so that the estimate leaves it out."""
    at_random: ClassVar[bool] = True
    """False if no roll ever gives it to a character or puts it in a hoard."""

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

    def outcomes_at(self, level: int) -> Sequence[Outcome]:
        """What befalls a target that does not save."""
        if self.does or not (self.effect and (dice := self.dice_at(level))):
            return self.does
        return [Heal(dice) if self.effect is Effect.HEAL else Damage(dice, self.damage_kind)]

    def quotas_at(self, level: int) -> Sequence[Quota]:
        return self.quotas

    @cached_property
    def _actions(self) -> dict[tuple[int, str, bool, int], Action]:
        return {}

    def action(self, level: int, class_id: str = "", reversed: bool = False, save: int = 0) -> Action:
        """The spell as a caster of this level and class casts it. `save` is added to each save against it."""
        if (key := (level, class_id, reversed and self.reversible, save)) not in self._actions:
            self._actions[key] = self._action(*key)
        return self._actions[key]

    def _action(self, level: int, class_id: str, reversed: bool, save: int) -> Action:
        term = (self.entry(class_id) or self.entries[-1]).term
        outcomes, aim = self.outcomes_at(level), self.aimed_at or self._usual_aim
        if reversed:
            harm = [Damage(each.dice) for each in outcomes if isinstance(each, Heal)]
            outcomes, aim = self.reversed_does or harm or [self._left_to_the_gm], Aim.FOE
        elif self.save.rolled and not self.save_note:
            threats = (Threat.MAGIC, *self.threats, *[Threat.FIRE] * (self.damage_kind is DamageKind.FIRE))
            modifiers = {"modifier": self.save_modifier + save, "alone": self.lone_modifier}
            inner = outcomes or [self._left_to_the_gm]
            outcomes = [SaveOr(threats, *inner, **modifiers, halves=self.save is Save.HALF)]
        elif not outcomes and term:
            outcomes = [Inflict(UnderSpell, name=self.title)]
        return Action(
            f"{self.title}, reversed" if reversed else self.title,
            outcomes,
            aim,
            ANYBODY if reversed else self.only,
            self.most_targets,
            self.quotas_at(level),
            self.total_hit_dice,
            caution=self.caution,
            likelihood=0 if self.needs_a_plan else 1,
            upon_actor=[*self.upon_caster, *([Inflict(self.kept_up, name=self.title)] if self.kept_up else [])],
            level=level,
            lasts=term,
            rule=self,
            spell_key=f"spell/{self.id}{'/reversed' * reversed}",
        )

    @property
    def _usual_aim(self) -> Aim:
        if self.effect is Effect.HEAL:
            return Aim.FRIEND
        if not (self.effect or self.save.rolled or self.gm_counts):
            return Aim.SELF
        return Aim.FOES if self.area or self.gm_counts else Aim.FOE

    @property
    def _left_to_the_gm(self) -> Prompt:
        return Prompt("The spell takes hold. Apply what its entry says.")

    @property
    def save_summary(self) -> str:
        modifier = f" at {signed(self.save_modifier)}" if self.save_modifier else ""
        return f"{self.save.label}{modifier}{f' ({self.save_note})' if self.save_note else ''}"

    @property
    def counting(self) -> str:
        return f"The GM works out whom {self.title} affects: {self.targets}." if self.gm_counts else ""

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


def read_key(key: str) -> tuple[str, bool] | None:
    """The spell in an action's key, and whether it is reversed."""
    kind, _, rest = key.partition("/")
    return (rest.removesuffix("/reversed"), rest.endswith("/reversed")) if kind == "spell" else None
