from typing import Any

from rules.book.dungeon.falling import FEET, LONGEST_FALL, Falling, fall
from rules.engine import Chance, Odds, Result
from rules.ui import Number, Tool
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working


class FallTool(Tool[int]):
    name = "fall"
    title = "Fall"
    summary = "The damage of a fall."
    rules = (Falling,)

    feet = Number("Feet fallen", 20, high=LONGEST_FALL, units=FEET)

    def procedure(self, chance: Chance) -> int:
        return fall(chance, self.campaign, feet=self.feet)

    def roll_view(self, result: Result[int], odds: Odds[Any] | None) -> h.Node:
        return [verdict(str(result.outcome), "damage"), working(result.lines)]
