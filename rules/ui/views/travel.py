"""The hours of a march at a glance."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from rules.book.travel.heat import Heat
from rules.book.travel.itinerary import Day, Hour
from rules.book.travel.pace import Effort
from rules.book.travel.traveller import Traveller
from rules.engine.prose import clock, percent
from rules.ui import markup as h

OPEN_DAYS = 4
MOST_DAYS_SHOWN = 40


def _hour(traveller: Traveller, hour: Hour, down: Fraction | None) -> h.Element:
    heat, hazards = traveller.campaign[Heat], traveller.hazards(hour)
    resting, midday = hour.effort is Effort.RESTING, heat.active and heat.is_midday(hour.clock)
    kinds = {"midday": midday, "night": not heat.is_daylight(hour.clock), "rest": resting, "checked": bool(hazards)}
    title = ", ".join([clock(hour.clock), hour.terrain.label, *(hazard.rule.title for hazard in hazards)])
    return h.li(class_=kinds, title=title, style=f"--share:{float(down):.3f}" if down else None)[
        h.b[f"{hour.clock:02}", midday and "☀", kinds["night"] and "☾"],
        " ",
        h.span["rest" if resting else " ".join(str(hazard.fatigue) for hazard in hazards) or "–"],
        " ",
        bool(down and hazards) and h.small[percent(down or 0, 0).replace("under ", "<").replace("over ", ">")],
    ]


def hour_strips(traveller: Traveller, days: Sequence[Day], down: Sequence[Fraction] | None) -> h.Node:
    """A strip a day, a cell an hour. `down` is the chance of having dropped by the end of each."""

    def strip(day: Day, first: int) -> h.Node:
        country = ", ".join(dict.fromkeys(hour.terrain.label.lower() for hour in day.hours))
        cells = [_hour(traveller, hour, down[first + n] if down else None) for n, hour in enumerate(day.hours)]
        return [
            len(days) > 1 and h.p(".hours-day")[h.b[f"Day {day.number}"], f" {country}"],
            h.ol(".hours", aria_label=f"The hours of day {day.number}")[cells],
        ]

    firsts = accumulate((len(day.hours) for day in days), initial=0)
    strips = [strip(day, first) for day, first in zip(days[:MOST_DAYS_SHOWN], firsts, strict=False)]
    checks = dict.fromkeys(each.rule.title for day in days for hour in day.hours for each in traveller.hazards(hour))
    return h.div(".hour-strips")[
        strips[:OPEN_DAYS],
        len(strips) > OPEN_DAYS and h.details[h.summary[f"Later days, to day {len(strips)}"], strips[OPEN_DAYS:]],
        h.p(".aside")[
            "An hour that shows dice calls for a check. Fail it, and you roll those dice for Fatigue. The percentage "
            "is the chance that you have collapsed by the end of that hour.",
            traveller.campaign[Heat].active and " ☀ is midday.",
            any(not traveller.campaign[Heat].is_daylight(hour.clock) for day in days for hour in day.hours)
            and " ☾ is night.",
            bool(checks) and f" Checked for: {', '.join(checks)}.",
        ],
    ]
