"""Actions on the route and the hours of the march."""

from dataclasses import replace

from rules.book.travel.itinerary import MOST_HEXES, Plan, check_plan
from rules.book.travel.terrain import Terrain
from rules.engine import Chance, RulesError
from rules.toolkit.app import Form, action

from . import fields
from .base import TrekBase


class Planning(TrekBase):
    def _reroute(self, route: tuple[Terrain, ...]) -> None:
        if len(route) > MOST_HEXES:
            raise RulesError(f"A route is limited to {MOST_HEXES:,} hexes.")
        self.keep(self.trek.rerouted(self.campaign, route))

    @action
    def add_hex(self, chance: Chance, form: Form) -> None:
        self._reroute((*self.trek.route, form.option("terrain", Terrain)))

    @action
    def remove_hex(self, chance: Chance, form: Form) -> None:
        route, index = self.trek.route, form.number("index", 0, MOST_HEXES)
        self._reroute(route[:index] + route[index + 1 :])

    @action
    def set_route(self, chance: Chance, form: Form) -> None:
        """A blank route clears it."""
        route = self.read(fields.ROUTE, form) if fields.ROUTE.key in form else ()
        if None in route:
            raise RulesError("Name the terrain too, as in desert*2.")
        self._reroute(tuple(filter(None, route)))

    @action
    def set_hours(self, chance: Chance, form: Form) -> None:
        now = self.trek.plan(self.campaign)
        start = self.read(fields.START, form) if fields.START.key in form else now.start
        hours = self.read(fields.HOURS, form) if fields.HOURS.key in form else now.hours
        self._follow(now._replace(start=start, hours=hours))

    @action
    def set_spans(self, chance: Chance, form: Form) -> None:
        rests, hurried = self.read(fields.REST, form), self.read(fields.HURRY, form)
        self._follow(self.trek.plan(self.campaign)._replace(rests=rests, hurried=hurried))

    @action
    def adopt(self, chance: Chance, form: Form) -> None:
        start, hours = self.read(fields.START, form), self.read(fields.HOURS, form)
        self._follow(Plan(start, hours, self.read(fields.REST, form), self.read(fields.HURRY, form)))

    def _follow(self, plan: Plan) -> None:
        check_plan(plan)
        self.keep(self.trek.following(plan))

    @action
    def set_guided(self, chance: Chance, form: Form) -> None:
        self.keep(replace(self.trek, guided=self.read(fields.GUIDED, form)))

    @action
    def advise(self, chance: Chance, form: Form) -> None:
        """Asks for the quickest plan within a risk, by daylight only or at any hour."""
        self.params["risk"] = form.option("risk", fields.Risk)
        self.params["daylight"] = "on" if form.flag("daylight") else "off"

    @action
    def show_day(self, chance: Chance, form: Form) -> None:
        self.params["day"] = form.text("day")
