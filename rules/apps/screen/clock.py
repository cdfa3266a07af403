"""The campaign's clock and calendar, and time that passes for everybody."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from rules.book.calendar import Dates
from rules.book.time import DAY, HOUR, HOURS_A_DAY, LONGEST_TERM, TURN, Duration, Term, Time, in_figures
from rules.book.travel.heat import Heat
from rules.book.travel.notation import read_time
from rules.engine import Chance, RulesError
from rules.engine.prose import counted
from rules.play.passing import Activity
from rules.records.calendar import Calendar, Date
from rules.records.clock import Clock
from rules.records.delve import Delve
from rules.saves.calendar import CALENDAR, today
from rules.saves.clock import CLOCK, LAST_DAY, read_clock
from rules.saves.company import move_on
from rules.saves.delve import DELVE, end_delve
from rules.saves.fight import open_fight
from rules.saves.log import log
from rules.ui import markup as h
from rules.ui.actions import Between, action, do
from rules.ui.app import App, Panel
from rules.ui.dates import read_date, read_months, read_names
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import COUNTS, TAP_ONLY, box, labelled, named
from rules.ui.views.events import sentences, text_of
from rules.ui.views.lines import rule_link, warnings

from .explore.turns import TurnsPanel

LONGEST_LIST = 5_000


def _time_of_day(typed: str) -> int:
    hour, minutes = read_time(typed)
    return hour * HOUR + minutes // Time.round_minutes


def _in_days(typed: str, calendar: Calendar, day: int) -> str:
    """With months and years turned into days, counted on from this day. A festival is no month."""
    first = calendar.date(day).month
    months = calendar.months[first:] + calendar.months[:first]
    starts = [sum(each.days for each in months[:place]) for place, month in enumerate(months) if month.days > 1] or [0]

    def days(found: re.Match[str]) -> str:
        count = int(found[1]) if found[1].isdigit() else 1
        years, more = (count, 0) if found[2] == "year" else divmod(count, len(starts))
        return f"{years * calendar.year_length + starts[more] - starts[0]} days"

    return re.sub(r"(?<!\S)([0-9]{1,4}|a|one) ?(month|year)s?\b", days, in_figures(typed))


class ClockPanel(Panel[App]):
    @property
    def _underground(self) -> Delve | None:
        """The delve that is under way, if something wanders there."""
        delve = self.store.peek(DELVE)
        return delve if delve and delve.is_under_way and delve.table else None

    def _wait(self, chance: Chance, said: str, duration: int, activity: Activity) -> h.Node:
        """Underground, whole turns pass as they do on the Explore tab, which opens if something comes."""
        if not (was := self._underground):
            return self._pass(chance, said, {activity: duration})
        begun = was.begun if activity is Activity.BUSY else 0  # A rest must be had in full.
        whole, odd = divmod(begun + duration, TURN)
        if not whole:
            self.store.put(DELVE, replace(was, begun=odd))
            return self._pass(chance, said, {activity: duration})
        told = (turns := self.app.panel(TurnsPanel)).spend(chance, whole, activity, begun=begun)
        delve = turns.delve
        if delve.meeting:
            self.app.params = {"tab": "explore"}
        left = 0 if delve.meeting or delve.turns < was.turns + whole else odd
        self.store.put(DELVE, replace(delve, begun=left))
        return [told, bool(left) and self._pass(chance, f"Time passes: {Duration(left)} more.", {activity: left})]

    def _pass(self, chance: Chance, said: str, spells: Mapping[Activity, int]) -> h.Node:
        """`spells` has how long each activity lasts, in their order. Nothing is checked for."""
        was = today(self.store, self.campaign)
        changes = [move_on(chance, self.store, self.campaign, time, doing) for doing, time in spells.items()]
        events = [event for spell in changes for each in spell for event in each.events]
        date = today(self.store, self.campaign)
        said = f"{said} {read_clock(self.store, self.campaign)}." + f" {date}." * (date != was)
        log(self.store, f"{said} {text_of(events)}")
        return [h.p[said], warnings(open_fight(self.store)), [h.p[each] for each in sentences(events)]]

    @action
    def party_wait(self, chance: Chance, form: Form) -> h.Node:
        return self._wait(chance, "A turn passes.", TURN, Activity.BUSY)

    @action
    def party_rest(self, chance: Chance, form: Form, *, hours: Annotated[int, Between(0, HOURS_A_DAY)] = 0) -> h.Node:
        """So many `hours`, or without them a sleep until dawn, and past it if that would be no full sleep."""
        if hours:
            return self._wait(chance, f"The party rests for {counted(hours, 'hour')}.", hours * HOUR, Activity.REST)
        night = read_clock(self.store, self.campaign).until(self.campaign[Heat].dawn)
        full = self.campaign[Time].sleep * HOUR
        return self._wait(chance, "The party sleeps until morning.", max(night, full), Activity.SLEEP)

    @action
    def clock_set(self, chance: Chance, form: Form) -> h.Node:
        """No time passes for anybody."""
        was = read_clock(self.store, self.campaign)
        day = form.number("day", 1, LAST_DAY, was.day)
        time = form.read("hour", _time_of_day) if "hour" in form else was.now % DAY
        self.store.put(CLOCK, clock := Clock((day - 1) * DAY + time))
        return h.p[f"It is now {str(clock).lower()}. No status has run down."]

    def _calendar(self) -> tuple[Calendar, int]:
        return self.store.get(CALENDAR) or Calendar(), read_clock(self.store, self.campaign).day

    def pass_days(self, chance: Chance, duration: int, seen: int | None) -> h.Node:
        """A day or more ends any delve. It closes with a night's sleep, so that nobody is tired by a quiet week."""
        require_same(seen, mark(read_clock(self.store, self.campaign)), "The clock")
        if duration > LONGEST_TERM:
            raise RulesError(f"No more than {LONGEST_TERM} can pass at once.")
        said, night = f"Time passes: {Duration(duration)}.", self.campaign[Time].sleep * HOUR
        if duration < DAY:
            return self._wait(chance, said, duration, Activity.BUSY)
        end_delve(self.store)
        return self._pass(chance, said, {Activity.BUSY: duration - night, Activity.SLEEP: night})

    @action
    def clock_pass(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        term = form.read("time", lambda typed: Term(_in_days(typed, *self._calendar())))
        return self.pass_days(chance, term.roll(chance, None, "Time that passes"), seen)

    @action
    def clock_wait_for(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        """Until this hour on a date. One without a year or a month is the next to come."""
        calendar, day = self._calendar()

        def days(text: str) -> int:
            typed, now = read_date(text, calendar), calendar.date(day)
            if typed.month is None and typed.day <= now.day:
                now = calendar.date(day + calendar.months[now.month].days - now.day + 1)
            ahead = calendar.day(typed.near(now, calendar)) - day
            if ahead <= 0 and (typed.year is not None or not ahead):
                raise RulesError(f"it is {calendar.told(day)} already.")
            return ahead + calendar.year_length * (ahead < 0)

        return self.pass_days(chance, form.read("date", days) * DAY, seen)

    @action
    def clock_date(self, chance: Chance, form: Form) -> h.Node:
        """Gives today another name. The clock stays, as a trek and wages count by its days."""
        calendar, day = self._calendar()

        def renamed(text: str) -> Calendar:
            typed = read_date(text, calendar)
            date = typed.near(calendar.date(day), calendar)
            weekday = calendar.weekday(calendar.day(date)) if typed.weekday is None else typed.weekday
            return replace(calendar, era=typed.era or calendar.era).anchored(day, date, weekday)

        return self._keep(form.read("date", renamed), day)

    @action
    def clock_calendar(self, chance: Chance, form: Form) -> h.Node:
        """Today keeps its place in the year and the week, as nearly as it can."""
        was, day = self._calendar()
        months = form.read("months", read_months, most=LONGEST_LIST)
        weekdays = tuple(read_names(form.text("weekdays", most=LONGEST_LIST)))
        if len(weekdays) == 1:
            weekdays = tuple(weekdays[0].split())
        calendar, date = Calendar(months, weekdays, form.text("era")), was.date(day)
        CALENDAR.text(calendar)  # Refuses one in which no date could be worked out.
        month = min(date.month, len(months) - 1)
        date = Date(date.year, month, min(date.day, months[month].days))
        return self._keep(calendar.anchored(day, date, was.weekday(day)), day)

    def _keep(self, calendar: Calendar, day: int) -> h.Node:
        self.store.put(CALENDAR, calendar)
        return h.p[f"Today is {calendar.told(day)}. No time has passed."]

    def view(self) -> h.Node:
        return [
            self._underground is not None
            and h.div("#underground.headline")[
                h.p(".aside")[
                    "In the dungeon, turns, rests and sleep are checked for wandering monsters. "
                    "In a safe place, set what wanders there to “Nothing” on the Explore tab."
                ],
                do(TurnsPanel.explore_afresh, "Leave the dungeon"),
            ],
            h.div(".buttons")[
                do(self.party_wait, "A turn passes", COUNTS),
                do(self.party_rest, "All rest an hour", hours=1),
                do(self.party_rest, "All sleep"),
            ],
            self.setting(),
        ]

    def setting(self) -> h.Node:
        """A fold that tells the time and the date, and has the ways to change them."""
        clock, calendar = read_clock(self.store, self.campaign), self.store.peek(CALENDAR) or Calendar()
        months = ", ".join(f"{each.name} {each.days}" for each in calendar.months)
        return h.details("#clock")[
            h.summary[f"The clock: {clock}. {today(self.store, self.campaign)}"],
            h.form("#clock-passing.entry-row")[
                box("Let time pass", "time", "clock-time", hint="3 days, 2 weeks", numeric=False),
                do(self.clock_pass, "Pass", named("Pass the time"), seen=mark(clock)),
            ],
            h.form("#clock-dating")[
                box("Date", "date", "clock-date", hint=f"3 {calendar.months[0].name} 1247", numeric=False),
                h.div(".buttons")[
                    do(self.clock_date, "That is today", TAP_ONLY),
                    do(self.clock_wait_for, "Wait until then", TAP_ONLY, seen=mark(clock)),
                ],
            ],
            h.form(".entry-row")[
                box("Day", "day", "clock-day", hint=str(clock.day)),
                box("Hour", "hour", "clock-hour", hint=str(clock.now % DAY // HOUR), numeric=False),
                do(self.clock_set, "Set", named("Set the clock")),
            ],
            h.details("#calendar")[
                h.summary["Your own months and weekdays"],
                h.form("#calendar-names")[
                    labelled("Months and their days", "months", h.textarea("#months", name="months", rows=5)[months]),
                    box("Days of the week", "weekdays", "weekdays", ", ".join(calendar.weekdays), numeric=False),
                    box("Letters after the year", "era", "era", calendar.era, numeric=False),
                    h.div(".buttons")[do(self.clock_calendar, "Use this calendar")],
                ],
                h.p(".aside")[
                    f"A month of one day is a festival. Day 1 of the clock was {calendar.told(1)}. ",
                    rule_link(Dates.id, "The calendar"),
                ],
            ],
        ]
