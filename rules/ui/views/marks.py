"""What is the matter with a creature, in the same words wherever it is shown."""

from typing import NamedTuple

from rules.book.bearer import ActiveStatus
from rules.book.combat.brawling import Knockout
from rules.book.statuses import rule_of
from rules.book.statuses.own import OwnStatus
from rules.book.time import HOUR, Duration
from rules.book.wounds.condition import Unconscious, WhyDown
from rules.engine import total
from rules.engine.prose import signed
from rules.play.creature import Creature
from rules.ui import markup as h

from .lines import rule_link


class Mark(NamedTuple):
    name: str
    rule: str = ""
    figure: str = ""
    left: str = ""

    def __str__(self) -> str:
        return f"{self.name}{self._detail}"

    @property
    def _detail(self) -> str:
        return f" {self.figure}".rstrip() + f" ({self.left})" * bool(self.left)

    @property
    def linked(self) -> h.Node:
        return [rule_link(self.rule, h.bdi[self.name]), self._detail]


def _status(creature: Creature, active: ActiveStatus) -> Mark:
    rule = rule_of(creature.campaign, active)
    left = "" if active.left is None else str(Duration(active.left))
    if rule is None:
        return Mark(active.name or active.id, left=left)
    on_every_roll = active.amount if isinstance(rule, OwnStatus) else total(rule.conditions(creature.bearer))
    is_a_spells_own = active.name and active.source and active.source in creature.campaign.book.rules
    notes = (rule.counts and f"{active.amount} {rule.counts}", "until rested" if rule.needs_rest and left else left)
    figure = signed(on_every_roll) * bool(on_every_roll)
    return Mark(
        active.name or rule.title, active.source if is_a_spells_own else rule.id, figure, ", ".join(filter(None, notes))
    )


def status_marks(creature: Creature) -> list[Mark]:
    return [_status(creature, each) for each in creature.statuses]


def marks(creature: Creature) -> list[Mark]:
    """The gravest first."""
    health, cause = creature.health, creature.condition.unconscious
    if health.dead:
        return [Mark("Dead"), *status_marks(creature)]
    down = (
        {
            WhyDown.WOUND: Mark("Unconscious", Unconscious.id, left=f"{Duration(health.faint_hours * HOUR)} of rest"),
            WhyDown.FATIGUE: Mark("Collapsed", Unconscious.id),
            WhyDown.KNOCKOUT: Mark("Knocked out", Knockout.id, left=str(Duration(health.knockout_rounds))),
        }
        if cause
        else {}
    )
    return [
        *([down[cause]] if cause else []),
        *([Mark("Save due")] if health.saves_due else []),
        *(Mark(line.text, line.rule or "", signed(line.amount or 0)) for line in creature.condition.penalties),
        *status_marks(creature),
    ]


def marks_text(creature: Creature) -> str:
    return ", ".join(map(str, marks(creature)))


def statuses_text(creature: Creature) -> str:
    """For beside a summary of its health."""
    return ", ".join(map(str, status_marks(creature)))
