"""Odds as bars."""

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any

from rules.engine import Odds
from rules.engine.prose import number, percent
from rules.ui import markup as h

MOST_ROWS = 24
LIKELIEST = 6
LONGEST_SHOWN_DENOMINATOR = 10_000
THIN_TAIL = 2_000  # In a long chart, ends rarer than one in this many join the row beside them.


def bar(share: Fraction | float) -> h.Element:
    return h.span(".bar", style=f"--share:{float(share):.3f}", aria_hidden="true")


def exactness(odds: Odds[Any]) -> str:
    if odds.exact:
        return "Exact odds"
    return f"Estimate from {odds.ways:,} rolls, each chance give or take {percent(odds.margin, 1)}"


def chances(odds: Odds[Any], labels: Mapping[Any, str]) -> h.Element:
    """A row for each named outcome, in the order of `labels`."""

    def row(label: str, chance: Fraction) -> h.Element:
        is_short = odds.exact and 1 < chance.denominator <= LONGEST_SHOWN_DENOMINATOR
        return h.tr[
            h.th(scope="row")[label],
            h.td(".track")[bar(chance)],
            h.td[h.b[percent(chance)], " ", is_short and h.small[str(chance)]],
        ]

    return h.table(".odds")[
        h.caption[exactness(odds)], h.tbody[[row(label, odds[outcome]) for outcome, label in labels.items()]]
    ]


def ranked(odds: Odds[str], label: Callable[[str], str], rarer: str) -> h.Node:
    """The likeliest few of many outcomes, and the rest in a fold called `rarer`."""
    ids = sorted(odds.weights, key=lambda id: (-odds.weights[id], id))
    first, rest = (chances(odds, {id: label(id) for id in some}) for some in (ids[:LIKELIEST], ids[LIKELIEST:]))
    return [first, h.details[h.summary[rarer], rest]]


def _bands(odds: Odds[int]) -> list[list[int]]:
    """The totals in at most MOST_ROWS runs of equal width, but for the ends."""
    totals = sorted(odds.weights)
    if len(totals) <= MOST_ROWS:
        return [[total] for total in totals]
    ways = odds.ways

    def past_the_tail(ordered: Iterable[int]) -> int:
        seen = 0
        for total in ordered:
            seen += odds.weights[total]
            if seen * THIN_TAIL >= ways:
                break
        return total

    low, high = past_the_tail(totals), past_the_tail(reversed(totals))
    width = (high - low) // MOST_ROWS + 1
    bands: dict[int, list[int]] = {}
    for total in totals:
        bands.setdefault((min(max(total, low), high) - low) // width, []).append(total)
    return list(bands.values())


def spread(odds: Odds[int]) -> h.Element:
    """A chart of totals, each with its chance and the chance of at least that much."""
    ways = left = odds.ways
    bands = [(band, sum(odds.weights[total] for total in band)) for band in _bands(odds)]
    tallest = max(weight for _, weight in bands)
    rows = []
    for band, weight in bands:
        name = number(band[0]) if len(band) == 1 else f"{number(band[0])} to {number(band[-1])}"
        rows.append(
            h.tr[
                h.th(scope="row")[name],
                h.td(".track")[bar(weight / tallest)],
                h.td[percent(Fraction(weight, ways), 1)],
                h.td[percent(Fraction(left, ways), 1)],
            ]
        )
        left -= weight
    return h.table(".odds.spread")[
        h.caption[f"{exactness(odds)} · average {number(odds.mean or 0)}"],
        h.thead[h.tr[h.th["Total"], h.th(colspan=2)["Chance"], h.th["At least"]]],
        h.tbody[rows],
    ]
