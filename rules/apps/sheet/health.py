"""The Health tab: the parts of the creature panel, with room for a long rest."""

from rules.book.wounds import rest
from rules.ui import markup as h
from rules.ui.app import Panel
from rules.ui.creature import HarmPanel, OverrulingPanel, RecoveryPanel, StatusesPanel

from .base import SheetBase
from .controls import columns, heading, section


class HealthTab(Panel[SheetBase]):
    def view(self) -> h.Node:
        own, panel = self.app.own, self.app.panel
        statuses = [
            heading("Statuses"),
            panel(StatusesPanel).rows(own),
            panel(RecoveryPanel).waiting(own),
            panel(StatusesPanel).adding(own),
            panel(OverrulingPanel).view(own),
        ]
        if own.health.dead:
            return h.div(".creature")[h.p["Dead. Undo, or overrule it below, if the GM rules otherwise."], statuses]
        wounds = [panel(HarmPanel).view(own), h.p[self._outlook()], panel(RecoveryPanel).view(own, rests=False)]
        return h.div(".creature")[columns(wounds, section("Rest", panel(RecoveryPanel).long_rests(own)), statuses)]

    def _outlook(self) -> str:
        campaign, body, health = condition = self.app.own.condition
        alone, nursed = (rest.time_until_fit(campaign, body=body, health=health, nursed=each) for each in (False, True))
        fit = f" Fit in {alone}" + (f", or {nursed} with a healer." if nursed != alone else ".")
        is_usual = all(each.healing_rate == 1 for each in self.app.own.profile.statuses)
        return f"{condition.summary}.{fit * bool(alone.in_hours and is_usual)}"
