from collections import Counter
from functools import cached_property
from typing import Any

from rules.book.maps import sample
from rules.book.maps.hexes import Hex
from rules.book.maps.legend import Legend, MapWords
from rules.book.maps.routes import Route, Survey
from rules.book.maps.text_mapper import read_map
from rules.book.travel.notation import written_route
from rules.book.travel.terrain import Terrain, TerrainCosts
from rules.engine import Campaign, Chance, Odds, Result, reading
from rules.engine.prose import counted
from rules.ui import PickOption, Text, Tool, blaming
from rules.ui import markup as h
from rules.ui.map_inputs import MapInput, MeaningsInput
from rules.ui.views.hex_map import hex_map, level_name
from rules.ui.views.lines import verdict, warnings, working

NO_ROUTE = "no route"
MOST_LEVELS_DRAWN = 10
SAMPLE = "sample"


class MapOrSample(MapInput):
    """The sample map is a word in links and commands, and stands in the form in full."""

    def read(self, typed: object, campaign: Campaign) -> str:
        return SAMPLE if str(typed).strip() in (SAMPLE, sample.FRONTIER.strip()) else super().read(typed, campaign)

    def control(self, value: str, campaign: Campaign, id: str) -> h.Node:
        box = h.textarea(
            id=id, name=self.key, rows=3, placeholder=self.hint, spellcheck="false", data_sample=value == SAMPLE
        )
        return box[sample.FRONTIER if value == SAMPLE else value]


class RouteTool(Tool[Route | None]):
    name = "route"
    title = "Find a route"
    summary = "The quickest way across your own hex map, and a safer one where there is one."
    action = "Add it up"
    rules = (TerrainCosts, MapWords)

    map = MapOrSample("Map", SAMPLE, hint="Paste a Text Mapper map")
    start = Text("From", key="from", hint="a hex, as 0304, or a label")
    goal = Text("To", key="to", hint="a hex or a label")
    via = Text("By way of", hint="hexes or labels, between commas", more=True)
    avoid = PickOption("A safer way avoids", Terrain.DESERT, more=True)
    words = MeaningsInput("Your own map words", hint="coast=plains, lava=impassable", more=True)

    @cached_property
    def survey(self) -> Survey:
        return Survey(read_map(sample.FRONTIER if self.map == SAMPLE else self.map), Legend(self.words))

    @cached_property
    def stops(self) -> list[Hex]:
        """Left blank, the ends are the sample map's towns, or another map's first and last hex of land on one level."""
        map, land = self.survey.map, list(self.survey.land or self.survey.ground)
        given = self.start or self.goal
        with blaming(RouteTool.start if self.start else RouteTool.goal):
            level = (map.find(given) if given else land[0]).level
        land = [hex for hex in land if hex.level == level] or land
        first, last = (sample.START, sample.GOAL) if self.map == SAMPLE else (map.name(land[0]), map.name(land[-1]))
        named = {
            RouteTool.start: [self.start or first],
            RouteTool.via: reading.items(self.via),
            RouteTool.goal: [self.goal or last],
        }
        stops: list[Hex] = []
        for field, places in named.items():
            with blaming(field):
                stops += [map.find(place) for place in places]
        return stops

    @cached_property
    def quickest(self) -> Route | None:
        with blaming(RouteTool.via):
            return self.survey.route(self.campaign, self.stops)

    @cached_property
    def safest(self) -> Route | None:
        return self.quickest and self.survey.safer(self.campaign, self.stops, self.quickest, [self.avoid])

    def procedure(self, chance: Chance) -> Route | None:
        costs = self.campaign[TerrainCosts]
        for terrain, count in Counter(self.quickest.entered if self.quickest else ()).items():
            chance.add(costs.line(count * costs.cost(terrain), f"{terrain.label}, {counted(count, 'hex', 'hexes')}"))
        return self.quickest

    def odds(self) -> None:
        return None

    def outcome(self, value: Route | None) -> int | str:
        return value.cost if value else NO_ROUTE

    def _described(self, route: Route | None) -> dict[str, Any]:
        if route is None:
            return {"hexes": [], "cost": None, "route": []}
        return {"hexes": self._names(route), "cost": route.cost, "route": written_route(route.entered)}

    def facts(self, result: Result[Route | None]) -> dict[str, Any]:
        map = self.survey.map
        return self._described(result.outcome) | {
            "safest": self.safest and self._described(self.safest),
            "map": {
                "hexes": len(map.tiles),
                "labelled": sum(bool(tile.labels) for tile in map.tiles.values()),
                "paths": dict(Counter(path.kind for path in map.paths)),
                "unknown_words": self.survey.strangers,
                "unread_lines": [number for number, _ in map.unread],
            },
        }

    def _names(self, route: Route) -> list[str]:
        return [self.survey.map.name(hex) for hex in route.hexes]

    def _ways(self) -> dict[str, Route]:
        ways = {"Quickest": self.quickest, f"Least {self.avoid.label.lower()}": self.safest}
        return {f"{title}: cost {route.cost}": route for title, route in ways.items() if route}

    def remarks(self, result: Result[Route | None] | None) -> list[str]:
        ways = [f"{title}, by {' '.join(self._names(route))}" for title, route in self._ways().items()]
        return [*(ways or [self.survey.why_no_route(self.stops)]), *self._levels(), *self.survey.doubts()]

    def _levels(self) -> list[str]:
        count, here = len(self.survey.levels), level_name(self.stops[0].level).lower()
        return [f"The map has {count:,} levels, and the start is on {here}."] if count > 1 else []

    def roll_view(self, result: Result[Route | None], odds: Odds[Any] | None) -> h.Node:
        if (route := result.outcome) is None:
            return verdict("No route", self.survey.why_no_route(self.stops), good=False)
        return [verdict(f"Cost {route.cost}", counted(len(route.entered), "hex", "hexes")), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        def way(title: str, route: Route) -> h.Element:
            journey = f"site:tools/travel/?route={','.join(written_route(route.entered))}"
            return h.p(class_=["reading way", {"other": route is self.safest}])[
                h.b[title],
                f", by {' '.join(self._names(route))}. ",
                bool(route.entered) and h.a(href=journey)["Days and risk"],
            ]

        quickest, safest = (route.hexes if route else () for route in (self.quickest, self.safest))
        here = self.stops[0].level
        levels = sorted(self.survey.levels, key=lambda level: level != here)
        drawn = [
            [
                len(levels) > 1 and h.p[h.b[level_name(level)]],
                hex_map(self.survey, level, stops=self.stops, route=quickest, other_route=safest),
            ]
            for level in levels[:MOST_LEVELS_DRAWN]
        ]
        return [
            [way(title, route) for title, route in self._ways().items()]
            or h.p(".warning")[self.survey.why_no_route(self.stops)],
            [h.p(".aside")[each] for each in self._levels()],
            warnings(self.survey.doubts()),
            drawn,
            len(levels) > len(drawn) and h.p(".aside")["To see another level, start from one of its hexes."],
        ]
