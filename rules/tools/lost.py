from typing import Any

from rules.book.travel.terrain import Terrain
from rules.book.travel.wilds import GettingLost, stray
from rules.engine import Chance, Odds
from rules.ui import PickOption, Toggle, Tool
from rules.ui import markup as h


class LostTool(Tool[str]):
    name = "lost"
    title = "Do they get lost?"
    summary = "The day's roll for losing the way, and the direction that the party takes."
    rules = (GettingLost,)
    outcomes = {"lost": "Lost", "on-course": "On course"}

    terrain = PickOption("Terrain", Terrain.DESERT)
    guided = Toggle("Guide, map, trail or river")

    def procedure(self, chance: Chance) -> str:
        return "lost" if stray(chance, self.campaign, terrain=self.terrain, guided=self.guided) else "on-course"

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        off = not self.campaign[GettingLost].active
        return [off and h.p(".aside")["This table does not roll for getting lost."], super().odds_view(odds)]
