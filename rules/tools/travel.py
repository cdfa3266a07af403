from functools import cached_property
from typing import Any

from rules.book.travel.heat import Heat
from rules.book.travel.itinerary import Day, Journeys, NightTravel, Road
from rules.book.travel.mounts import Mounts
from rules.book.travel.notation import duration, time_of_day
from rules.book.travel.pace import ForcedMarch, Hurrying, Travel
from rules.book.travel.terrain import Terrain, TerrainCosts
from rules.book.travel.traveller import Mode
from rules.book.travel.wilds import GettingLost, WanderingEncounters, mishaps, roll_wild
from rules.engine import Chance, Result
from rules.engine.prose import counted
from rules.ui import PickOption, Toggle, blaming
from rules.ui.travel_inputs import RouteInput
from rules.ui.views.met import with_creatures_in_words

from .march import MarchTool, Trip


class TravelTool(MarchTool):
    name = "travel"
    title = "A journey"
    summary = "Tap out a route to learn how many days it takes, and the exact chance of collapse on the way."
    rules = (Travel, TerrainCosts, Journeys, Heat, ForcedMarch, Hurrying, NightTravel, Mounts)
    outcomes = {"collapses": "Collapses", "arrives": "Arrives"}

    route = RouteInput("Hexes entered", "plains*2, hills, desert*2, badlands")
    mode = PickOption("Going", Mode.FOOT)
    terrain = PickOption("Terrain, if you type only a number of hexes", Terrain.PLAINS, more=True)
    guided = Toggle("Guide, map or trail", more=True)

    @cached_property
    def road(self) -> Road:
        return Road(self.campaign, [terrain or self.terrain for terrain in self.route], self.gaits)

    @cached_property
    def days(self) -> tuple[Day, ...]:
        with blaming(TravelTool.route):
            return self.road.itinerary(self.plan)

    def procedure(self, chance: Chance) -> Trip:
        trip, kinds = super().procedure(chance), {}
        if self.campaign[GettingLost].active or self.campaign[WanderingEncounters].active:
            for day in self.days:
                chance.note(self.campaign[Journeys], f"For the GM, day {day.number}")
                terrain = day.hours[-1].terrain
                if kind := mishaps(chance, self.campaign, terrain=terrain, guided=self.guided).met:
                    kinds[day.number] = terrain, kind
        # After every day's own rolls, so that a seed gives the same days whatever is met.
        for number, (terrain, kind) in kinds.items():
            chance.note(self.campaign[Journeys], f"For the GM, the encounter of day {number}")
            roll_wild(chance, self.campaign, terrain=terrain, kind=kind)
        return trip

    def roll(self, seed: int) -> Result[Trip]:
        return with_creatures_in_words(super().roll(seed))

    def distance(self) -> dict[str, Any]:
        return {"cost": self.road.cost, "days": len(self.days), "arrival": time_of_day(self.days[-1].ends)}

    def headline(self) -> tuple[str, str]:
        hexes, marching = len(self.route), sum(day.marching for day in self.days[:-1]) + self.days[-1].marching
        miles = counted(hexes * self.campaign[Travel].hex_miles, "mile")
        return counted(len(self.days), "day"), (
            f", arriving at {time_of_day(self.days[-1].ends)}. {counted(hexes, 'hex', 'hexes')} ({miles}) "
            f"at a cost of {self.road.cost}, with {duration(marching)} on the move."
        )

    def warnings(self) -> list[str]:
        steep = self.mode is Mode.CART and {Terrain.BADLANDS, Terrain.MOUNTAINS} & set(self.road.route)
        return [*super().warnings(), *(["Ask the GM whether a cart can get through."] if steep else [])]
