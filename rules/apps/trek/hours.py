"""The hours of each day's march."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from rules.book.travel.heat import Heat
from rules.book.travel.itinerary import ALL_DAY, Plan, check_plan
from rules.book.travel.pace import Travel
from rules.book.travel.wilds import GettingLost
from rules.engine import Chance
from rules.engine.prose import clock, counted
from rules.ui import markup as h
from rules.ui.actions import Between, action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.controls import pressed

from . import fields
from .base import TrekBase
from .route import RoutePanel


class HoursPanel(Panel[TrekBase]):
    @action
    def set_hours(self, chance: Chance, form: Form) -> str | None:
        now = self.app.trek.plan(self.campaign)
        start = self.app.read(fields.START, form) if fields.START.key in form else now.start
        hours = self.app.read(fields.HOURS, form) if fields.HOURS.key in form else None
        self._follow(now._replace(start=start, hours=hours or now.hours))
        return None if hours else f"“{fields.HOURS.label}” is empty, so it stays at {now.hours}."

    @action
    def set_spans(self, chance: Chance, form: Form) -> None:
        rests, hurried = self.app.read(fields.REST, form), self.app.read(fields.HURRY, form)
        self._follow(self.app.trek.plan(self.campaign)._replace(rests=rests, hurried=hurried))

    @action
    def hurry_all_day(self, chance: Chance, form: Form, *, on: bool = False) -> None:
        """Switching it off brings back the hours that were planned before."""
        plan = self.app.trek.plan(self.campaign)
        if not on:
            self._follow(
                plan._replace(hurried=fields.HURRY.accept(self.app.params.pop("hurried", None), self.campaign))
            )
        elif plan.hurried != ALL_DAY:
            self.app.params |= {"hurried": fields.HURRY.typed(plan.hurried)} if plan.hurried else {}
            self._follow(plan._replace(hurried=ALL_DAY))

    @action
    def adopt(
        self,
        chance: Chance,
        form: Form,
        *,
        start: Annotated[int, Between(0, max(ALL_DAY))],
        hours: Annotated[int, Between(1, len(ALL_DAY))],
        rest: str = "",
        hurry: str = "",
    ) -> None:
        rests, hurried = fields.REST.accept(rest, self.campaign), fields.HURRY.accept(hurry, self.campaign)
        self._follow(Plan(start, hours, rests, hurried))

    def _follow(self, plan: Plan) -> None:
        check_plan(plan)
        if plan.hurried != frozenset(self.app.trek.hurried):
            self.app.order_hurry(None)
        self.app.replan(self.app.trek.following(plan))

    @action
    def set_guided(self, chance: Chance, form: Form) -> None:
        self.app.keep(replace(self.app.trek, guided=self.app.read(fields.GUIDED, form)))

    def view(self) -> h.Element:
        plan, heat = self.app.trek.plan(self.campaign), self.campaign[Heat]
        sun = "Heat is switched off at this table."
        if heat.active:
            sun = f"Daylight is {clock(heat.dawn)} to {clock(heat.dusk)}, and midday {clock(heat.midday_from)} to "
            sun += f"{clock(heat.midday_until)}."
        hurrying = plan.hurried == ALL_DAY
        return h.section(id="trek-risk-by-hour")[
            h.h2["Each day"],
            h.form(".fields", data_do=self.set_hours.name)[
                self.app.drawn("trek", {fields.START: plan.start, fields.HOURS: plan.hours})
            ],
            h.p(".aside")[
                sun,
                f" Past {counted(self.campaign[Travel].day, 'hour')} it is a ",
                h.a(href="rule:forced-march")["forced march"],
                ".",
            ],
            h.form[
                h.div(".fields")[self.app.drawn("trek", {fields.REST: plan.rests, fields.HURRY: plan.hurried})],
                h.div(".buttons")[
                    do(self.set_spans, "Set rest and hurry"),
                    do(self.hurry_all_day, "Hurry all day", pressed(hurrying), on=not hurrying),
                ],
            ],
            self.campaign[GettingLost].active
            and h.form(data_do=self.set_guided.name)[self.app.drawn("trek", {fields.GUIDED: self.app.trek.guided})],
            self.app.panel(RoutePanel).typing_form(),
        ]

    def adopt_button(self, plan: Plan, label: h.Node, attributes: Mapping[str, str] | None = None) -> h.Element:
        rest, hurry = fields.REST.typed(plan.rests), fields.HURRY.typed(plan.hurried)
        return do(self.adopt, label, attributes, start=plan.start, hours=plan.hours, rest=rest, hurry=hurry)
