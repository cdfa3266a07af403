"""A party's outlook: when it arrives, and how its risk grows."""

from collections.abc import Sequence
from itertools import accumulate, groupby
from math import prod

from rules.book.travel.forecast import anyone
from rules.book.travel.heat import Heat, Sun
from rules.book.travel.itinerary import Day, Hour
from rules.book.travel.notation import time_of_day
from rules.book.travel.pace import Effort
from rules.engine.prose import clock, percent
from rules.play.trek.planning import Outlook
from rules.ui import markup as h

from .odds import bar

LEFT, TOP, WIDTH, HEIGHT = 30, 6, 240, 100
LABEL_HEIGHT = 10
MOST_LINES = 6
LETTER_WIDTH = 7
LONGEST_NAME = 9


def arrival(outlook: Outlook) -> str:
    """A march that has run past midnight arrives in the night of its day."""
    last = outlook.days[-1]
    return f"{'Night' if last.ends < outlook.plan.start else 'Day'} {last.number}, {time_of_day(last.ends)}"


def _light(heat: Heat, hour: Hour) -> str:
    if not heat.is_daylight(hour.clock):
        return "night"
    return "midday" if heat.active and heat.is_midday(hour.clock) else ""


def _curve(still_up: Sequence[float]) -> str:
    """Drawn in hours across and percent down, leaving out the points along a level stretch."""
    heights = [100.0, *(round(100 * up, 1) for up in still_up)]
    around = zip([None, *heights], heights, [*heights[1:], None], strict=False)
    return "M" + "L".join(f"{x} {y}" for x, (before, y, after) in enumerate(around) if not before == y == after)


def _ticks(days: Sequence[Day], scale: float) -> list[tuple[int, str]]:
    if len(days) == 1:
        marks = [(n, f"{hour.clock:02}") for n, hour in enumerate(days[0].hours)]
    else:
        firsts = accumulate((len(day.hours) for day in days), initial=0)
        marks = [(first, f"Day {day.number}") for first, day in zip(firsts, days, strict=False) if day.hours]
    spaced = marks[:1]
    for mark in marks[1:]:
        if (mark[0] - spaced[-1][0]) * scale > LETTER_WIDTH * len(spaced[-1][1]):
            spaced.append(mark)
    return spaced


def risk_chart(outlook: Outlook, heat: Heat) -> h.Element:
    """The chance of being down by each hour on the road: for anybody, and for those most at risk."""
    hours = [hour for day in outlook.days for hour in day.hours]
    people = [(each.marcher.name, each.still_up) for each in outlook.people]
    everybody = [prod(ups) for ups in zip(*(up for _, up in people), strict=True)] or [1.0] * len(hours)
    lines = sorted((pair for pair in people if pair[1][-1] < 1 and len(people) > 1), key=lambda pair: pair[1][-1])
    lines, scale = lines[:MOST_LINES], WIDTH / len(hours)

    bands, x = {"night": "", "midday": "", "": ""}, 0
    for light, run in groupby(_light(heat, hour) for hour in hours):
        length = len(list(run))
        bands[light] += f"M{x} 0h{length}v100h-{length}z"
        x += length

    names, lowest = [], -float(LABEL_HEIGHT)
    ends = [("Anybody", everybody), *lines]
    for index, (name, up) in enumerate(ends):
        lowest = min(max(up[-1] * HEIGHT, lowest + LABEL_HEIGHT), HEIGHT - LABEL_HEIGHT * (len(ends) - index - 1))
        label = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1].rstrip()}…"
        names.append(h.text(x=LEFT + WIDTH + 8, y=f"{TOP + lowest + 3:.0f}")[label])
        names.append(
            h.path(".leader", d=f"M{LEFT + WIDTH} {TOP + up[-1] * HEIGHT:.0f}L{LEFT + WIDTH + 7} {TOP + lowest:.0f}")
        )

    ticks, whole = _ticks(outlook.days, scale), _curve(everybody)
    told = f"The chance that anybody is down, hour by hour, ending at {percent(1 - everybody[-1])}"
    return h.figure(".risk-chart")[
        h.svg(viewBox="0 0 328 122", role="img", aria_label=told)[
            h.g(transform=f"translate({LEFT} {TOP}) scale({scale:.5f} {HEIGHT / 100})")[
                [h.path(class_=light, d=band) for light, band in bands.items() if light and band],
                h.path(
                    ".grid", d="".join([*(f"M0 {y}H{x}" for y in (0, 50, 100)), *(f"M{n} 0V104" for n, _ in ticks)])
                ),
                h.path(".area", d=f"{whole}V100H0z"),
                [h.path(".one", d=_curve(up)) for _, up in lines],
                h.path(".anyone", d=whole),
            ],
            [h.text(".axis", x=LEFT - 3, y=TOP + HEIGHT * y // 100 + 3)[f"{100 - y}%"] for y in (0, 50, 100)],
            [h.text(x=f"{LEFT + n * scale + 1:.0f}", y=TOP + HEIGHT + 12)[label] for n, label in ticks],
            names,
        ],
        h.figcaption["The chance of being down by each hour, camps left out. Gold is midday and grey is night."],
    ]


def day_table(outlook: Outlook, index: int, heat: Heat) -> h.Node:
    """One day's chances, for a party that is all up that morning."""
    day = outlook.days[index]

    def row(n: int, hour: Hour) -> h.Element:
        down = anyone(1 - each.shares[index][n] for each in outlook.people)
        sun = hour.sun is Sun.FIERCE and hour.sun.label
        effort = hour.effort is not Effort.NORMAL and hour.effort.label
        words = ", ".join(word.lower() for word in (hour.terrain.label, _light(heat, hour), sun, effort) if word)
        return h.tr[h.th(scope="row")[clock(hour.clock)], h.td[words], h.td(".track")[bar(down)], h.td[percent(down)]]

    each_one = ", ".join(f"{each.marcher.name} {percent(each.chance_on(index))}" for each in outlook.people)
    return [
        h.p(".reading", id="trek-day")[
            h.b[f"Day {day.number}: {percent(outlook.anyone_on(index))} that somebody collapses"],
            f", if all are up that morning. {each_one}.",
        ],
        h.table(".trek-table")[
            h.thead[h.tr[h.th["From"], h.th["The hour"], h.th(colspan=2)["Anybody down"]]],
            h.tbody[[row(n, hour) for n, hour in enumerate(day.hours, 1)]],
        ],
    ]
