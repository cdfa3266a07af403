from typing import Any

from rules.book.wounds.condition import State, Unconscious
from rules.book.wounds.harm import ConstitutionDamage, beating
from rules.book.wounds.health import Health
from rules.book.wounds.hit_points import DeathAtZero
from rules.engine import Chance, Odds, Result
from rules.ui import Number
from rules.ui import markup as h
from rules.ui.patient import Amount, PatientTool
from rules.ui.views.lines import verdict, working
from rules.ui.views.odds import chances


class WoundTool(PatientTool):
    name = "wound"
    title = "Take a blow"
    summary = "See what a hit does to you, and your chances of staying on your feet."
    rules = (ConstitutionDamage, Unconscious, DeathAtZero)
    outcomes = {each: each.label for each in State}

    damage = Amount("Damage", "2d8", hint="8, or 2d8")
    hp = Number("Hit points now", 5, high=999)
    save = Number("Save", 15, low=1, high=30)
    blows = Number("Blows", 1, low=1, high=10, more=True)

    def procedure(self, chance: Chance) -> Health:
        _, body, health = self.patient
        body = body._replace(save=self.save)
        return beating(chance, self.campaign, body=body, health=health, damage=self.damage, blows=self.blows)

    def outcome(self, value: Health) -> State:
        return self.after(value).state

    def roll_view(self, result: Result[Health], odds: Odds[Any] | None) -> h.Node:
        after = self.after(result.outcome)
        detail = None if after.health.dead else after.summary
        return [verdict(after.state.label, detail, good=after.can_act), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        return chances(odds, {each: each.label for each in State if self.patient.pulp or odds[each]})
