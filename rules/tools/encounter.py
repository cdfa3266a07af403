from typing import Any

from rules.book.dungeon.encounters import DungeonEncounters, MonstersByChallenge, roll_encounter
from rules.book.met import Met, typed, worded
from rules.engine import Chance, Odds, Result, odds
from rules.ui import Number, Tool
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working
from rules.ui.views.met import as_facts, linked, meet_them
from rules.ui.views.odds import ranked


class EncounterTool(Tool[tuple[Met, ...]]):
    name = "encounter"
    title = "Encounter in the dungeon"
    summary = "What comes along on a level of the dungeon, and how many."
    rules = (DungeonEncounters, MonstersByChallenge)

    level = Number("Dungeon level", 1, low=1, high=99)

    def procedure(self, chance: Chance) -> tuple[Met, ...]:
        return roll_encounter(chance, self.campaign, level=self.level)

    def outcome(self, value: tuple[Met, ...]) -> str:
        return value[0].monster

    def odds(self) -> Odds[Any]:
        """Of the first kind of creature, which the numbers and any second kind do not affect."""
        rule = self.campaign[DungeonEncounters]
        return odds(lambda chance, _: next(rule.groups(chance, self.level))[1].monster, self.campaign)

    def facts(self, result: Result[tuple[Met, ...]]) -> dict[str, Any]:
        return {"foes": as_facts(result.outcome)}

    def remarks(self, result: Result[tuple[Met, ...]] | None) -> list[str]:
        if result is None:
            return ["The odds are of the first kind of creature."]
        return [f"The party meets {worded(self.campaign, result.outcome)}."]

    def roll_view(self, result: Result[tuple[Met, ...]], odds: Odds[Any] | None) -> h.Node:
        met = result.outcome
        return [verdict(linked(self.campaign, met)), working(result.lines), meet_them(typed(self.campaign, met))]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        return [
            h.p(".reading")["The chance of each creature coming alone or at the head of others."],
            ranked(odds, lambda id: self.campaign.rule(id).title, "Rarer creatures"),
        ]
