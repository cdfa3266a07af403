"""The Map tab: marking stops, and the ways between them."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction

from rules.book.maps import painting
from rules.book.maps.hexes import Hex
from rules.book.maps.legend import MOST_WAYPOINTS
from rules.book.maps.routes import Route
from rules.engine import Chance, RulesError
from rules.engine.prose import counted, percent
from rules.play.trek.caravan import living
from rules.play.trek.planning import Planner
from rules.play.trek.replanning import keeping_camp
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.controls import pressed
from rules.ui.views.hex_map import hex_map, level_name
from rules.ui.views.lines import warnings
from rules.ui.views.outlook import arrival

from . import fields
from .base import TrekBase, TrekTab, WayKind, panes
from .brushes import BRUSHES, BrushesPanel
from .map_text import MapTextPanel

_HINTS = (
    "Tap the hex where the party starts.",
    "Now tap the goal.",
    "Tap more hexes to go by way of them. Tap a marked hex to unmark it.",
)
_ON_THE_ROAD = (
    "Ways start from the party's hex. Tap the goal.",
    "Ways start from the party's hex. Tap a hex to mark or unmark it.",
)


class MapPanel(Panel[TrekBase]):
    def _mark(self, stops: list[Hex]) -> None:
        if len(stops) > MOST_WAYPOINTS + 2:
            raise RulesError(f"A route is limited to {MOST_WAYPOINTS} waypoints.")
        self.app.keep(replace(self.app.trek, stops=tuple(map(self.app.survey.map.name, stops))))

    @action
    def set_stops(self, chance: Chance, form: Form) -> str | None:
        """On the road the start is the party's hex, and a single stop is the goal."""
        typed = form.items(fields.STOPS.key)[: MOST_WAYPOINTS + 3]
        stops = [stop for each in typed for stop in self.app.survey.map.find_all(each)]
        here = self.app.party_hex
        self.app.params.pop("level", None)
        if not (here and stops) or stops[0] == here:
            self._mark(stops)
            return None
        self._mark([here, *(stops[1:] or stops)])
        return f"The way starts from the party's hex, {self.app.survey.map.name(here)}."

    @action
    def show_level(self, chance: Chance, form: Form, *, level: int) -> None:
        self.app.params["level"] = str(level)
        self.app.params.pop("from", None)

    @action
    def tap(self, chance: Chance, form: Form, *, hex: str) -> str | None:
        """Paints a hex, or marks it: the start, then the goal, then waypoints. A second tap unmarks it."""
        tapped = self.app.survey.map.find(hex)
        if brush := self.app.param("brush", BRUSHES):
            return self.app.panel(BrushesPanel).paint(tapped, brush)
        stops = self.app.stops
        if tapped == self.app.party_hex:
            return "The party is here, so every way starts from this hex."
        if len(self.app.survey.levels) > 1:
            self.app.params["level"] = str(tapped.level)
        if tapped in stops:
            stops.remove(tapped)
        else:
            stops.insert(max(len(stops) - 1, 1), tapped)
        self._mark(stops)
        return None

    @action
    def take_way(self, chance: Chance, form: Form, *, way: WayKind) -> str | None:
        if not (route := self.app.ways().get(way)):
            raise RulesError("The map has no such route now.")
        self.app.turn_to(TrekTab.PLAN)
        return self.app.replan(self.app.taking(route))

    def view(self) -> h.Node:
        survey, stops, brush = self.app.survey, self.app.stops, self.app.param("brush", BRUSHES)
        brushes, text = self.app.panel(BrushesPanel), self.app.panel(MapTextPanel)
        ways = {} if brush else self.app.ways()
        quickest, safest = (ways[way].hexes if way in ways else () for way in WayKind)
        no_way = len(stops) > 1 and not (ways or brush)
        # The forms that open a map are a long way below it.
        opened = self.app.opened and h.span(id=f"trek-opened-{self.app.opened}", data_in_view=True)
        chart = [
            h.p(".aside", id="trek-hint")[opened, self._hint()],
            self._levels(),
            hex_map(
                survey,
                self.app.level,
                stops=() if brush else stops,
                route=quickest,
                other_route=safest,
                party=self.app.party_hex,
                tappable=True,
            ),
        ]
        beside = [
            brushes.view(),
            h.div(id="trek-ways", role="status")[
                self._ways(ways),
                no_way and h.p(".warning")[survey.why_no_route(stops)],
            ],
            h.div(id="trek-doubts")[warnings(survey.doubts())],
            h.div(".buttons")[
                bool(stops) and not brush and do(self.set_stops, "Clear the marks"),
                not brush
                and len(survey.ground) <= painting.MOST_PAINTED
                and do(brushes.pick_brush, "Paint", brush=BRUSHES[0]),
                do(text.save_map, "Save as text"),
            ],
            h.details(id="trek-stops")[
                h.summary["Type the stops"],
                h.form[
                    self.app.drawn("trek", {fields.STOPS: ", ".join(map(survey.map.name, stops))}),
                    h.div(".buttons")[do(self.set_stops, "Find the way")],
                ],
            ],
            text.view(),
        ]
        return panes(chart, beside)

    def _hint(self) -> str:
        if brush := self.app.param("brush", BRUSHES):
            return self.app.panel(BrushesPanel).hint(brush)
        marked = len(self.app.stops)
        return _ON_THE_ROAD[marked > 1] if self.app.party_hex else _HINTS[min(marked, len(_HINTS) - 1)]

    def _levels(self) -> h.Node:
        levels, shown = self.app.survey.levels, self.app.level
        return (
            len(levels) > 1
            and h.div(".chips.days", role="group", aria_label="Levels")[
                [do(self.show_level, level_name(level), pressed(level == shown), level=level) for level in levels]
            ]
        )

    def _promise(self, route: Route) -> tuple[Fraction | None, str]:
        """The chance that somebody collapses on a route under the present plan, and that in words."""
        if not living(self.app.party):
            return None, ""
        try:
            trek = keeping_camp(self.campaign, self.app.trek, self.app.taking(route), self.app.party)
            outlook = Planner(self.campaign, trek, self.app.party).outlook(trek.plan(self.campaign))
        except RulesError as error:
            return None, f" {error}"
        chance = outlook.anyone
        return chance, f" {arrival(outlook)}; {percent(chance)} that somebody collapses."

    def _ways(self, ways: Mapping[WayKind, Route]) -> h.Node:
        """The way with least desert is called the safest unless this party's odds say otherwise."""
        promises = {way: self._promise(route) for way, route in ways.items()}
        chances = [chance for chance, _ in promises.values() if chance is not None]
        is_no_safer = len(chances) > 1 and chances[1] >= chances[0]
        return [
            h.div(".trek-way")[
                h.p(class_=["way", {"other": way is WayKind.SAFEST}])[
                    h.b["Least desert" if way is WayKind.SAFEST and is_no_safer else way.label],
                    f": {counted(len(route.entered), 'hex', 'hexes')}, cost {route.cost}.{promises[way][1]}",
                ],
                do(self.take_way, "Take it", {"aria-label": f"Take it: the {way} way"}, way=way),
            ]
            for way, route in ways.items()
        ]
