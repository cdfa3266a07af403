"""Remedies, and rest for one creature alone, which leaves the campaign's clock as it is."""

from typing import Annotated

from rules.book.time import DAY, HOUR, HOURS_A_DAY, TURN, Time
from rules.book.wounds.remedies import Remedy
from rules.engine import Chance, RulesError, roll
from rules.engine.prose import counted
from rules.play.creature import Creature
from rules.play.passing import Activity, a_night, pass_time
from rules.ui import markup as h

from ..actions import Between, action, do
from ..form import Form
from ..views.controls import COUNTS, TAP_ONLY, box
from .app import CreaturePart

MOST_DAYS = 365


class RecoveryPanel(CreaturePart):
    def _resting(self, who: str) -> Creature:
        (creature := self.app.creature(who)).condition.require_life()
        return creature

    @action
    def creature_treat(self, chance: Chance, form: Form, *, who: str, remedy: Remedy) -> h.Node:
        return self.app.kept(chance, self.change(chance, who).treat(remedy))

    @action
    def creature_wait(
        self, chance: Chance, form: Form, *, who: str, rounds: Annotated[int, Between(1, TURN)] = TURN
    ) -> h.Node:
        return self.app.kept(chance, pass_time(chance, self.app.creature(who), rounds, Activity.BUSY))

    @action
    def creature_rest(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        hours = form.number("hours", 1, HOURS_A_DAY, 1)
        return self.app.kept(chance, pass_time(chance, self._resting(who), hours * HOUR, Activity.REST))

    @action
    def creature_sleep(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.app.kept(chance, a_night(chance, self._resting(who)))

    @action
    def creature_bed_rest(self, chance: Chance, form: Form, *, who: str, nursed: bool = False) -> h.Node:
        days, activity = form.number("days", 1, MOST_DAYS, 1), Activity.NURSED if nursed else Activity.BED_REST
        return self.app.kept(chance, pass_time(chance, self._resting(who), days * DAY, activity))

    def view(self, creature: Creature, *, rests: bool) -> h.Node:
        """Remedies that would help are buttons. For a hero who is hurt, the others say why they would not."""
        if creature.engulfing:
            return None
        id, (campaign, body, health) = creature.id, creature.condition
        buttons, reasons = [], []
        if rests:
            buttons += [do(self.creature_rest, "Rest an hour", who=id), do(self.creature_sleep, "Sleep", who=id)]
        for remedy in (each for each in Remedy if campaign[each.rule].active):
            if not (creature.condition.unconscious if remedy is Remedy.SALTS else health.damage and body.hero):
                continue
            try:
                roll(remedy.give, campaign, seed=0, body=body, health=health)
                buttons.append(do(self.creature_treat, remedy.label, who=id, remedy=remedy))
            except RulesError as why:
                reasons.append(str(why))
        return [
            bool(buttons) and h.div(".buttons")[buttons],
            bool(reasons) and h.p(".aside")[" ".join(dict.fromkeys(reasons))],
        ]

    def waiting(self, creature: Creature) -> h.Node:
        """For whatever is about to run out."""
        lefts = [creature.health.knockout_rounds, *(each.left for each in creature.statuses)]
        return (
            any(lefts)
            and h.div(".buttons")[
                do(self.creature_wait, "A round passes", COUNTS, who=creature.id, rounds=1),
                do(self.creature_wait, "A turn passes", COUNTS, who=creature.id),
            ]
        )

    def long_rests(self, creature: Creature) -> h.Node:
        id, sleep = creature.id, counted(self.campaign[Time].sleep, "hour")
        return [
            h.form("#rest.entry-row")[
                box("Hours", "hours", "hours", hint="1"),
                do(self.creature_rest, "Rest", who=id),
                do(self.creature_sleep, f"Sleep {sleep}", TAP_ONLY, who=id),
            ],
            h.form("#bed.entry-row")[
                box("Days", "days", "days", hint="1"),
                do(self.creature_bed_rest, "Bed rest", who=id),
                creature.condition.pulp and do(self.creature_bed_rest, "With a healer", TAP_ONLY, who=id, nursed=True),
            ],
        ]
