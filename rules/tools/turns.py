from math import ceil
from typing import Any

from rules.book.dungeon.light import Light
from rules.book.dungeon.turn import DungeonRest, DungeonTurn, WanderingMonsters, something_comes
from rules.book.time import TURN, Duration
from rules.engine import Chance, Odds, Result
from rules.engine.prose import counted
from rules.ui import Number, Tool
from rules.ui import markup as h


class TurnsTool(Tool[int]):
    name = "turns"
    title = "Turns in the dungeon"
    summary = "Whether anything wanders by in so many turns, and the light that they burn."
    rules = (WanderingMonsters, DungeonTurn, Light)
    outcomes = {"encounter": "Something comes", "quiet": "Nothing comes"}

    turns = Number("Turns", 6, low=1, high=144)

    def procedure(self, chance: Chance) -> int:
        """The turn in which something comes, or nought."""
        every = self.campaign[WanderingMonsters].every
        return next((n for n in range(every, self.turns + 1, every) if something_comes(chance, self.campaign)), 0)

    def outcome(self, value: int) -> str:
        return "encounter" if value else "quiet"

    @property
    def _needs(self) -> dict[str, int]:
        light, rest = self.campaign[Light], self.campaign[DungeonRest]
        rests = self.turns // (rest.after + 1) * rest.active
        return {"torches": ceil(self.turns / light.torch), "oil": ceil(self.turns / light.oil), "rests": rests}

    def facts(self, result: Result[int]) -> dict[str, Any]:
        return {"turn": result.outcome or None} | self._needs

    def remarks(self, result: Result[int] | None) -> list[str]:
        torches, oil, rests = self._needs.values()
        burnt = f"{counted(torches, 'torch', 'torches')} or {counted(oil, 'pint')} of oil"
        resting = f" The party spends {counted(rests, 'turn')} of that time resting." * bool(rests)
        return [f"A light for {Duration(self.turns * TURN)} takes {burnt}.{resting}"]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        return [super().odds_view(odds), h.p(".aside")[self.remarks(None)]]
