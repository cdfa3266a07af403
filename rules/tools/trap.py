from typing import Any

from rules.book.dungeon.traps import SampleTraps, Traps, first_to_spring
from rules.engine import Chance, Odds, Result
from rules.ui import Number, Tool
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working


class TrapTool(Tool[int | None]):
    name = "trap"
    title = "Walk over a trap"
    summary = "Whether a trap springs, and under whom."
    rules = (Traps, SampleTraps)
    outcomes = {"springs": "It springs", "passed": "Everybody gets past"}

    people = Number("People who pass", 4, low=1, high=30)

    def procedure(self, chance: Chance) -> int | None:
        return first_to_spring(chance, self.campaign, walkers=[f"Number {n + 1}" for n in range(self.people)])

    def outcome(self, value: int | None) -> str:
        return "passed" if value is None else "springs"

    def facts(self, result: Result[int | None]) -> dict[str, Any]:
        return {"sprung_by": None if result.outcome is None else result.outcome + 1}

    def roll_view(self, result: Result[int | None], odds: Odds[Any] | None) -> h.Node:
        place = result.outcome
        under = "" if place is None else f"under number {place + 1} in the marching order"
        return [verdict(self.outcomes[self.outcome(place)], under, good=place is None), working(result.lines)]
