from functools import cached_property
from typing import Any

import htpy as h

from rules.book.dice import Notation
from rules.engine import Campaign, Chance, Dice, Odds, Result, d
from rules.engine.prose import number, percent
from rules.toolkit import Chip, Input, Tool
from rules.views.lines import faces, rule_link, verdict
from rules.views.odds import spread
from rules.views.values import dice


class Expression(Input[str]):
    """Kept as typed, so that a link keeps the label and the player's own spelling."""

    def read(self, typed: object, campaign: Campaign) -> str:
        Dice(str(typed))
        return str(typed).strip()


def _common_dice(campaign: Campaign) -> list[Chip]:
    return [Chip(f"d{sides}", str(d(sides)), "rolls") for sides in campaign[Notation].common]


class DiceTool(Tool[int]):
    name = "dice"
    title = "Dice roller"
    summary = "Roll any dice, typed the way you would say them, and see the exact odds."
    rules = (Notation,)
    keeps_history = True

    expr = Expression("Dice", "3d6", hint="3d6, d20+4, 4d6kh3", chips=_common_dice)

    @cached_property
    def dice(self) -> Dice:
        return Dice(self.expr)

    def procedure(self, chance: Chance) -> int:
        return chance.roll(self.dice, self.campaign[Notation], self.dice.label or "Roll")

    def facts(self, result: Result[int]) -> dict[str, Any]:
        return {
            "notation": str(self.dice),
            "label": self.dice.label,
            "reading": self.dice.reading,
            "meant_as_range": self.dice.meant_as_range,
        }

    def remarks(self, result: Result[int] | None) -> list[str]:
        offer = self.dice.meant_as_range
        return [
            f"Read as {self.dice}: {self.dice.reading}",
            *([f"If you meant a range, roll {offer}."] if offer else []),
        ]

    def roll_view(self, result: Result[int], odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        at_least = percent(odds.where(lambda total: total >= result.outcome), 1)
        return [
            verdict(number(result.outcome), [rule_link(Notation.id, str(self.dice)), " ", self.dice.label]),
            h.p[faces(result.lines[0].faces)],
            h.p(".aside")[f"{'' if odds.exact else 'Estimate: '}{at_least} of rolls come to this or more."],
        ]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        offer = self.dice.meant_as_range
        return [
            h.p(".reading")[
                h.b[str(self.dice)],
                f": {self.dice.reading}",
                offer and [" If you meant a range, roll ", dice(Dice(offer)), "."],
            ],
            spread(odds),
        ]
