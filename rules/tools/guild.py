from typing import Any

from rules.book.classes.thief import Guild, count_followers, found_guild
from rules.engine import Chance, Odds, Result, odds
from rules.engine.prose import counted
from rules.ui import Number, Tool, blaming
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working


class GuildTool(Tool[tuple[int, ...]]):
    name = "guild"
    title = "Found a guild"
    summary = "Roll the thieves who answer a new guildmaster's call, and their levels."
    rules = (Guild,)

    people = Number("People in the town", 10_000, high=10_000_000)

    def procedure(self, chance: Chance) -> tuple[int, ...]:
        with blaming(GuildTool.people):
            return found_guild(chance, self.campaign, people=self.people)

    def outcome(self, value: tuple[int, ...]) -> int:
        return len(value)

    def odds(self) -> Odds[int]:
        with blaming(GuildTool.people):
            return odds(count_followers, self.campaign, people=self.people)

    def facts(self, result: Result[tuple[int, ...]]) -> dict[str, Any]:
        return {"levels": list(result.outcome)}

    def remarks(self, result: Result[tuple[int, ...]] | None) -> list[str]:
        return [advice] if (advice := self.campaign[Guild].advice(self.people)) else []

    def roll_view(self, result: Result[tuple[int, ...]], odds: Odds[Any] | None) -> h.Node:
        return [verdict(counted(len(result.outcome), "thief", "thieves"), self.remarks(result)), working(result.lines)]
