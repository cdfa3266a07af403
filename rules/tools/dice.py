from functools import cached_property
from typing import Any

from rules.book.dice import Notation
from rules.engine import Campaign, Chance, Dice, Odds, Result, d, odds
from rules.engine.dice import notation_of, rolls
from rules.engine.odds import estimate
from rules.engine.prose import percent
from rules.engine.work import ODDS_BUDGET, Budget, OverBudget
from rules.ui import Chip, Input, Tool
from rules.ui import markup as h
from rules.ui.views.lines import answer, answers, faces, rule_link, several, verdict
from rules.ui.views.odds import chances, spread
from rules.ui.views.values import dice as rollable


class Expression(Input[str]):
    """Kept as typed, so that a link keeps the label and the player's own spelling."""

    def read(self, typed: object, campaign: Campaign) -> str:
        rolls(str(typed))
        return str(typed).strip()


def _common_dice(campaign: Campaign) -> list[Chip]:
    return [Chip(f"d{sides}", str(d(sides)), "rolls") for sides in campaign[Notation].common]


def _offers(dice: Dice) -> list[tuple[str, str]]:
    """What else the same notation is used to mean, and the dice for that."""
    offers = {"If you meant a range": dice.meant_as_range, "To count the dice that succeed": dice.meant_as_count}
    return [(f"{why}, roll ", other) for why, other in offers.items() if other]


def _facts(dice: Dice, total: int) -> dict[str, Any]:
    return {
        "notation": str(dice),
        "label": dice.label,
        "reading": dice.reading,
        "meant_as_range": dice.meant_as_range,
        "meant_as_count": dice.meant_as_count,
        "total": total,
        "answer": answer(dice, total),
    }


class DiceTool(Tool[tuple[int, ...]]):
    """Several rolls are never added up: their outcome is the text "12, 9, 14", and their odds are each one's own."""

    name = "dice"
    title = "Dice roller"
    summary = "Roll any dice, typed the way you would say them, and see the exact odds."
    rules = (Notation,)
    keeps_history = True

    expr = Expression("Dice", "3d6", hint="3d6, d20+4, 4d6kh3", chips=_common_dice)

    @cached_property
    def rolls(self) -> list[Dice]:
        return rolls(self.expr)

    def _each_odds(self) -> dict[Dice, Odds[int]]:
        """For each different roll. They share one budget of work."""
        different = dict.fromkeys(self.rolls)

        def odds_of(dice: Dice) -> Odds[int]:
            try:
                return Odds(dice.weights(Budget(ODDS_BUDGET // len(different))))
            except OverBudget:
                return estimate(lambda chance: chance.roll(dice, None, ""))

        return {dice: odds_of(dice) for dice in different}

    def procedure(self, chance: Chance) -> tuple[int, ...]:
        return self.campaign[Notation].roll(chance, self.rolls)

    def outcome(self, value: tuple[int, ...]) -> int | str:
        return value[0] if len(value) == 1 else ", ".join(map(str, value))

    def odds(self) -> Odds[Any] | None:
        """Those of one roll, if all are alike."""
        if len(set(self.rolls)) > 1:
            return None
        return odds(lambda chance, _: chance.roll(self.rolls[0], None, ""), self.campaign)

    def facts(self, result: Result[tuple[int, ...]]) -> dict[str, Any]:
        each = [_facts(*rolled) for rolled in zip(self.rolls, result.outcome, strict=True)]
        if len(each) == 1:
            return each[0]
        return {
            "notation": notation_of(self.rolls),
            "label": ", ".join(dict.fromkeys(dice.label for dice in self.rolls if dice.label)),
            "reading": " ".join(
                [f"{len(each)} separate rolls.", *(dice.reading for dice in dict.fromkeys(self.rolls))]
            ),
            "meant_as_range": None,
            "meant_as_count": None,
            "answer": answers(result.lines),
            "rolls": each,
        }

    def remarks(self, result: Result[tuple[int, ...]] | None) -> list[str]:
        said = [self._several] if self._several else []
        for dice in self.rolls:
            said += [
                f"Read as {dice}: {dice.reading}",
                dice.caution,
                *(f"{why}{other}." for why, other in _offers(dice)),
            ]
        return list(dict.fromkeys(filter(None, said)))

    @property
    def _several(self) -> str:
        return f"{len(self.rolls)} separate rolls, each with its own odds." * (len(self.rolls) > 1)

    def roll_view(self, result: Result[tuple[int, ...]], odds: Odds[Any] | None) -> h.Node:
        if len(self.rolls) > 1:
            return several(result.lines)
        assert odds is not None
        (dice,), (total,) = self.rolls, result.outcome
        share = odds[1] if dice.is_question else odds.where(lambda other: other >= total)
        such = "say yes" if dice.is_question else "come to this or more"
        return [
            verdict(answer(dice, total), [rule_link(Notation.id, str(dice)), " ", dice.label]),
            h.p[faces(result.lines[0].faces)],
            h.p(".aside")[f"{'' if odds.exact else 'Estimate: '}{percent(share, 1)} of rolls {such}."],
        ]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        each = {self.rolls[0]: odds} if odds else self._each_odds()
        return [self._several and h.p(".reading")[self._several], [_odds_view(*pair) for pair in each.items()]]


def _odds_view(dice: Dice, odds: Odds[int]) -> h.Node:
    offers: list[h.Node] = [[" ", why, rollable(other), "."] for why, other in _offers(dice)]
    return [
        h.p(".reading")[h.b[str(dice)], f": {dice.reading} {dice.caution}".rstrip(), offers],
        chances(odds, {total: answer(dice, total) for total in (1, 0)}) if dice.is_question else spread(odds),
    ]
