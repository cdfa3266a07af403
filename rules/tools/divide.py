from fractions import Fraction
from typing import Any

from rules.book.dungeon.loot import MOST_SHARERS, DividingLoot, Division, divide, read_shares
from rules.book.equipment.coins import Purse
from rules.engine import Campaign, Chance, Odds, Result, Table, reading
from rules.engine.prose import counted
from rules.ui import Input, Number, Tool
from rules.ui import markup as h
from rules.ui.views.lines import verdict, warnings
from rules.ui.views.values import table

MOST_COINS = 10**9


class Shares(Input[tuple[Fraction, ...]]):
    wide = True

    def read(self, typed: object, campaign: Campaign) -> tuple[Fraction, ...]:
        return read_shares(typed)

    def written(self, value: tuple[Fraction, ...]) -> str:
        return ", ".join(map(str, value))


class DivideTool(Tool[Division]):
    name = "divide"
    title = "Divide the loot"
    summary = "Split coins by shares, to the last copper, without changing any."
    action = "Divide"
    rules = (DividingLoot,)

    gp = Number("Gold pieces", 1_000, blank=0, high=MOST_COINS, units=reading.GOLD)
    sp = Number("Silver pieces", 0, high=MOST_COINS, units=("sp", "silver"))
    cp = Number("Copper pieces", 0, high=MOST_COINS, units=("cp", "copper"))
    shares = Shares("A share for each person", "1,1,1,0.5", hint="1, 1, 1, 1/2")

    @property
    def division(self) -> Division:
        return divide(Purse(self.gp, self.sp, self.cp), self.shares)

    @property
    def _rows(self) -> list[tuple[str, str]]:
        parts = enumerate(zip(self.shares, self.division.shares, strict=True), 1)
        rows = [(f"Person {place}, {counted(share, 'share')}", str(part)) for place, (share, part) in parts]
        return [*rows, ("Left over", str(self.division.left))]

    @property
    def _if_meant_as_people(self) -> list[str]:
        """A lone number is one person's share, though it may well have been meant as a head count."""
        share, *others = self.shares
        if others or share.denominator > 1 or not 1 < share <= MOST_SHARERS:
            return []
        return [f"That is one person with {share} shares. To split it evenly among {share} people, type {share}x1."]

    def procedure(self, chance: Chance) -> Division:
        return self.division

    def outcome(self, value: Division) -> int:
        """The gold pieces of the first share."""
        return value.shares[0].gp

    def facts(self, result: Result[Division]) -> dict[str, Any]:
        return {"shares": [dict(vars(each)) for each in result.outcome.shares], "left": dict(vars(result.outcome.left))}

    def remarks(self, result: Result[Division] | None) -> list[str]:
        return [*(f"{who}: {coins}" for who, coins in self._rows), *self._if_meant_as_people]

    def roll_view(self, result: Result[Division], odds: Odds[Any] | None) -> h.Node:
        parts = dict(zip(self.shares, result.outcome.shares, strict=True))
        each = "; ".join(f"{part} for {counted(share, 'share')}" for share, part in parts.items() if share)
        return [verdict(each, f"{result.outcome.left} left over"), warnings(self._if_meant_as_people)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        return [warnings(self._if_meant_as_people), table(Table(("Who", "Takes"), self._rows))]
