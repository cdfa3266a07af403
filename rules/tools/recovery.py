from typing import Any

from rules.book.wounds.health import Health
from rules.book.wounds.hit_points import Mending
from rules.book.wounds.rest import BedRest, Resting, Wait, bed_rest, time_until_fit
from rules.engine import Chance, Odds, Result, Table
from rules.engine.prose import counted
from rules.ui import MaybeNumber, Number, Toggle
from rules.ui import markup as h
from rules.ui.patient import LostConstitution, PatientTool
from rules.ui.views.lines import verdict, working
from rules.ui.views.values import table


class RecoveryTool(PatientTool):
    name = "recovery"
    title = "Time to recover"
    summary = "Find out when you will be fit, and what some days in bed will do."
    action = "Rest"
    rules = (BedRest, Resting, Mending)

    con_lost = LostConstitution("Constitution lost", 3, blank=0, high=24)
    days = Number("Days in bed", 5, high=365)
    hp = Number("Hit points now", 0, high=999)
    max_hp = MaybeNumber("Full hit points", 13, low=1, high=999)
    nursed = Toggle("A doctor nurses you", needs=BedRest.id)
    con = Number("Constitution score", 12, low=1, high=25, more=True)

    def wait(self, nursed: bool) -> Wait:
        return time_until_fit(self.campaign, body=self.patient.body, health=self.patient.health, nursed=nursed)

    def procedure(self, chance: Chance) -> Health:
        campaign, body, health = self.patient
        return bed_rest(chance, campaign, body=body, health=health, days=self.days, nursed=self.nursed)

    def outcome(self, value: Health) -> str:
        return self.after(value).summary

    def odds(self) -> None:
        return None

    def facts(self, result: Result[Health]) -> dict[str, Any]:
        waits = {"hours_alone": self.wait(False).in_hours, "hours_nursed": self.wait(True).in_hours}
        return super().facts(result) | waits

    def remarks(self, result: Result[Health] | None) -> list[str]:
        alone, nursed = self.wait(False), self.wait(True)
        sooner = f" alone, or {nursed} with a doctor" * (nursed.in_hours != alone.in_hours)
        return [f"From the start, fit in {alone}{sooner}."]

    def roll_view(self, result: Result[Health], odds: Odds[Any] | None) -> h.Node:
        return [verdict(f"After {counted(self.days, 'day')}", self.outcome(result.outcome)), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        if not self.patient.pulp:
            return h.p(".reading")["Fit in ", h.b[str(self.wait(False))], ". Only the hit points lost matter."]
        rows = [("Alone", str(self.wait(False))), ("With a doctor", str(self.wait(True)))]
        return table(Table(("Resting", "Fit in"), rows))
