from typing import Any

from rules.book.potions import Potion, Potions, roll_potion
from rules.engine import Chance, Odds, Result
from rules.engine.prose import percent
from rules.ui import Tool
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working
from rules.ui.views.values import shown


class PotionTool(Tool[Potion]):
    name = "potion"
    title = "Random potion"
    summary = "Find out what is in the flask."
    rules = (Potions,)

    def procedure(self, chance: Chance) -> Potion:
        return roll_potion(chance, self.campaign)

    def outcome(self, value: Potion) -> str:
        return value.title

    def facts(self, result: Result[Potion]) -> dict[str, Any]:
        return {"potion": result.outcome.id}

    def roll_view(self, result: Result[Potion], odds: Odds[Any] | None) -> h.Node:
        return [verdict(shown(result.outcome)), working(line for line in result.lines if line.dice)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        return h.p(".reading")[f"Each of the {len(odds.weights)} has the same chance, {percent(1 / odds.ways)}."]
