"""The Play tab: where the party is, what it can do next, how everybody stands, and the log."""

from dataclasses import replace

from rules.book.time import HOUR
from rules.book.travel.heat import Heat, Sun
from rules.book.travel.itinerary import Hour
from rules.book.travel.pace import Effort
from rules.book.travel.terrain import TerrainCosts
from rules.engine import Chance, RulesError
from rules.engine.prose import clock, counted
from rules.play.trek.caravan import fallen, living
from rules.play.trek.expedition import Expedition, Step
from rules.saves.calendar import today
from rules.saves.clock import read_clock
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.lines import warnings

from .base import TrekBase, TrekTab, panes
from .entries import entry_view
from .moves import MovesPanel
from .tending import TendingPanel
from .travellers import burdens

ENTRIES_SHOWN = 24
MOST_HEXES_SHOWN = 60


class PlayPanel(Panel[TrekBase]):
    @action
    def start_again(self, chance: Chance, form: Form) -> str:
        fresh = [each.with_health(replace(each.health, shrunk=0)) for each in self.app.party]
        self.app.keep(replace(self.app.trek, progress=None, log=()), fresh)
        self.app.order_hurry(None)
        self.app.turn_to(TrekTab.PLAN)
        return "The party is back at the start, with a new log. Fatigue and wounds stay."

    def view(self) -> h.Node:
        try:
            expedition = self.app.expedition()
            step, hour = expedition.coming
        except RulesError as error:
            back = h.div(".buttons")[do(self.app.show, "Go to the plan", tab=TrekTab.PLAN)]
            return panes([h.p(".aside")[str(error)], back], self._log())
        road = [
            self._whereabouts(expedition, step, hour),
            step is not Step.ARRIVED and warnings(burdens(self.app.party)),
            bool(living(self.app.party)) and self.app.panel(MovesPanel).view(expedition, step),
            self.app.panel(TendingPanel).view(),
        ]
        return panes(road, self._log())

    def _whereabouts(self, expedition: Expedition, step: Step, hour: Hour) -> h.Element:
        place, road, trek = expedition.place, expedition.road, self.app.trek
        where, heat = self.app.hex_named(road.reached(place.paid)), self.campaign[Heat]
        hardships = [
            heat.active and heat.is_midday(hour.clock) and "midday",
            hour.sun.label.lower() if hour.sun is not Sun.NONE else not heat.is_daylight(hour.clock) and "night",
            hour.effort in (Effort.FORCED, Effort.HURRIED) and hour.effort.label.lower(),
        ]
        down = ", ".join(each.name for each in fallen(self.app.party))
        coming = {
            Step.MARCH: f"Next is hour {place.marched + 1} of the march{''.join(f', {it}' for it in hardships if it)}.",
            Step.REST: "Next is an hour of rest in the shade.",
            Step.WAIT: f"The party is halted for {down or 'the fallen'}.",
            Step.CAMP: f"The party is in camp until {clock(expedition.plan.start)}.",
            Step.ARRIVED: "The journey is over.",
        }[step]
        hexes = [
            h.span(data_ground=each, style=f"flex:{road.campaign[TerrainCosts].cost(each)}")
            for each in trek.route[: MOST_HEXES_SHOWN + 1]
        ]
        return h.section(id="trek-where")[
            h.p(".verdict")[
                h.strong["Arrived" if step is Step.ARRIVED else place.when],
                " ",
                h.span[where],
            ],
            h.div(".trail", style=f"--share:{float(place.paid / road.cost):.3f}", aria_hidden="true")[
                len(hexes) <= MOST_HEXES_SHOWN and hexes
            ],
            h.p(".aside")[coming, self._minutes()],
            h.div("#trek-date.aside")[f"It is {today(self.store, self.campaign)}."],
        ]

    def _minutes(self) -> str:
        now = read_clock(self.store, self.campaign)
        return f" The trek counts whole hours, and the clock stands at {str(now).lower()}." * bool(now.now % HOUR)

    def _log(self) -> h.Node:
        log, terrain = self.app.trek.log, self.app.terrain
        earlier = len(log) - ENTRIES_SHOWN
        return (
            bool(log)
            and h.section(id="trek-log")[
                h.h2["Log", " ", h.small["latest first"]],
                h.div(".buttons")[
                    h.button(type="button", data_copy="\n\n".join(log))["Copy the log"],
                    do(self.start_again, "Start again"),
                ],
                [entry_view(entry, terrain) for entry in reversed(log[-ENTRIES_SHOWN:])],
                earlier > 0
                and h.p(".aside")[f"The copy has {counted(earlier, 'earlier entry', 'earlier entries')} too."],
            ]
        )
