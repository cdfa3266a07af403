from typing import Any, NamedTuple

from rules.book.met import Met, typed
from rules.book.travel.terrain import Terrain
from rules.book.travel.wildlife import WildCreatures
from rules.book.travel.wilds import WanderingEncounters, WildEncounterKinds, encounter, roll_wild
from rules.engine import Chance, Odds, Result, odds
from rules.ui import PickOption, Toggle, Tool
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working
from rules.ui.views.met import as_facts, linked, meet_them, with_creatures_in_words


class Day(NamedTuple):
    kind: str | None = None
    met: tuple[Met, ...] = ()


class WanderingTool(Tool[Day]):
    name = "wandering"
    title = "Encounter in the wild"
    summary = "The day's roll for a wandering encounter, and what is met."
    rules = (WanderingEncounters, WildEncounterKinds, WildCreatures)
    outcomes = {"encounter": "An encounter", "quiet": "A quiet day"}

    terrain = PickOption("Terrain", Terrain.DESERT)
    river = Toggle("Along a river")

    def _kind(self, chance: Chance) -> str | None:
        return encounter(chance, self.campaign, terrain=self.terrain, river=self.river)

    def procedure(self, chance: Chance) -> Day:
        if not (kind := self._kind(chance)):
            return Day()
        return Day(kind, roll_wild(chance, self.campaign, terrain=self.terrain, river=self.river, kind=kind))

    def roll(self, seed: int) -> Result[Day]:
        return with_creatures_in_words(super().roll(seed))

    def outcome(self, value: Day) -> str:
        return "encounter" if value.kind else "quiet"

    def odds(self) -> Odds[Any]:
        return odds(lambda chance, _: self.outcome(Day(self._kind(chance))), self.campaign)

    def facts(self, result: Result[Day]) -> dict[str, Any]:
        return {"kind": result.outcome.kind, "foes": as_facts(result.outcome.met)}

    def roll_view(self, result: Result[Day], odds: Odds[Any] | None) -> h.Node:
        if not (met := result.outcome.met):
            return [verdict(self.outcomes["quiet"]), working(result.lines)]
        return [
            verdict(linked(self.campaign, met)),
            working(result.lines),
            meet_them(typed(self.campaign, met), self.terrain),
        ]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        off = not self.campaign[WanderingEncounters].active
        return [off and h.p(".aside")["This table does not roll for encounters."], super().odds_view(odds)]
