"""The route, hex by hex."""

from itertools import groupby

from rules.book.travel.terrain import Terrain, TerrainCosts
from rules.engine import Chance, RulesError
from rules.engine.prose import counted
from rules.play.trek import replanning
from rules.records.trek import Trek
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import COUNTS, box

from . import fields
from .base import TrekBase

MOST_RUNS_SHOWN = 24


def route_mark(trek: Trek) -> int:
    return mark(trek.route, trek.hexes)


class RoutePanel(Panel[TrekBase]):
    @action
    def add_hex(self, chance: Chance, form: Form, *, terrain: Terrain) -> None:
        end = len(self.app.trek.route)
        self.app.replan(replanning.spliced(self.campaign, self.app.trek, end, end, [terrain]))

    @action
    def remove_hex(self, chance: Chance, form: Form, *, index: int, seen: int | None = None) -> str | None:
        """Of a run of one terrain, the party's own hex is the last to go."""
        trek = self.app.trek
        require_same(seen, route_mark(trek), "The route")
        if not 0 <= index < len(trek.route):
            raise RulesError("The route has no such hex.")
        if index and index == replanning.standing(self.campaign, trek) and trek.route[index - 1] is trek.route[index]:
            index -= 1
        return self.app.replan(replanning.spliced(self.campaign, trek, index, index + 1))

    @action
    def set_route(self, chance: Chance, form: Form) -> str | None:
        """A blank route clears it."""
        route = self.app.read(fields.ROUTE, form) if fields.ROUTE.key in form else ()
        if None in route:
            raise RulesError("Name the terrain too, as in desert*2.")
        return self.app.replan(replanning.retyped(self.campaign, self.app.trek, tuple(filter(None, route))))

    def view(self) -> h.Element:
        route, costs = self.app.trek.route, self.campaign[TerrainCosts]
        runs, last, seen = [], -1, route_mark(self.app.trek)
        for terrain, run in groupby(route):
            last += (length := len(list(run)))
            runs.append((terrain, length, last))
        taken = [
            do(
                self.remove_hex,
                [terrain.label, length > 1 and f" ×{length}", h.span(aria_hidden="true")[" ✕"]],
                {
                    "data-ground": terrain,
                    "aria-label": f"{terrain.label}, {counted(length, 'hex', 'hexes')}: remove one",
                },
                index=index,
                seen=seen,
            )
            for terrain, length, index in runs[-MOST_RUNS_SHOWN:]
        ]
        chips = [
            do(
                self.add_hex,
                [each.label, " ", h.small[costs.cost(each)]],
                COUNTS | {"data-ground": each, "aria-label": f"Add {each.label.lower()}, cost {costs.cost(each)}"},
                terrain=each,
            )
            for each in Terrain
        ]
        return h.section(id="trek-route")[
            h.div(".chips.terrains", role="group", aria_label="Add a hex to the route")[
                chips, do(self.set_route, "Clear the route", {"class": "wide", "disabled": not route})
            ],
            bool(route)
            and h.div(".route-taken", role="group", aria_label="The route")[
                len(runs) > MOST_RUNS_SHOWN and h.span["…"], taken
            ],
        ]

    def typing_form(self) -> h.Element:
        route, hint = fields.ROUTE.typed(self.app.trek.route), f"as {fields.ROUTE.default}"
        return h.details(id="trek-typed")[
            h.summary["Type the route"],
            h.form[
                box("Hexes entered", fields.ROUTE.key, "trek-hexes", route, hint=hint, numeric=False),
                h.div(".buttons")[do(self.set_route, "Set the route")],
            ],
        ]
