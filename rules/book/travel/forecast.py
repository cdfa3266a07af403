"""The chance of being down by each hour of a journey, from the same hourly step that the dice follow."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import gcd, lcm, prod
from typing import NamedTuple

from rules.engine import Odds, odds
from rules.engine.work import Budget, OverBudget

from .itinerary import Day, Hour
from .marcher import FRESH, Marcher, Strain
from .pace import Effort

CERTAIN = Fraction(1)


def down_by_hour(marcher: Marcher, days: Sequence[Day], strain: Strain = FRESH) -> list[Fraction] | None:
    """An exact chance for the end of every hour of every day, or None where that is too much work."""
    forecast = Forecast(marcher)
    morning, up, chances = forecast.starting(strain), CERTAIN, []
    try:
        for day in days:
            shares, morning = forecast.day(morning, day)
            forecast.budget.spend(len(shares), up.denominator.bit_length())
            chances += [1 - up * share for share in shares[1:]]
            up *= shares[-1]
    except OverBudget:
        return None
    return chances


def anyone(chances: Iterable[Fraction]) -> Fraction:
    """The chance that at least one of a party drops, each rolling alone."""
    return 1 - prod((1 - chance for chance in chances), start=CERTAIN)


class Step(NamedTuple):
    """The number of ways that an hour can go, those that leave the marcher up, and the work of finding that out."""

    ways: int
    outcomes: list[tuple[Strain, int]]
    work: int


class Crowd:
    """The ways of still being up, out of all the `ways` since morning, and the crowds known to follow from it."""

    def __init__(self, weights: dict[Strain, int], ways: int) -> None:
        self.weights = weights
        self.ways = ways
        self.up = Fraction(sum(weights.values()), ways)
        self.after_hour: dict[Hour, Crowd] = {}
        self.after_camp: dict[int, Crowd] = {}


@lru_cache(maxsize=24)
def _known(*marcher: Hashable) -> tuple[dict[tuple[Strain, Hour], Odds[Strain]], dict[tuple[Strain, Hour], Step]]:
    """A marcher's hours, kept from one plan to the next. A budget pays for them all the same, so no answer differs."""
    return {}, {}


class Forecast:
    """One marcher's odds. Days that begin alike share their work, on one journey or on many.

    Its methods raise OverBudget when the work passes the budget.
    """

    def __init__(self, marcher: Marcher) -> None:
        self.marcher = marcher
        self.budget = Budget()
        self._rolls, self._known_steps = _known(type(marcher), *vars(marcher).values())
        self._steps: dict[Hour, dict[Strain, Step]] = {}
        self._mornings: dict[frozenset[tuple[Strain, int]], Crowd] = {}
        self._camps: dict[tuple[Strain, int], Strain] = {}

    def starting(self, strain: Strain) -> Crowd:
        return self._morning({} if self.marcher.is_down(strain) else {strain: 1})

    def day(self, crowd: Crowd, day: Day) -> tuple[list[Fraction], Crowd]:
        """The share of the morning's crowd that is up on setting out and after each hour, and the next morning's."""
        shares = [crowd.up]
        for hour in day.hours:
            if (onward := crowd.after_hour.get(hour)) is None:
                onward = crowd.after_hour[hour] = self._hour(crowd, hour)
            crowd = onward
            shares.append(crowd.up)
        if day.camp not in crowd.after_camp:
            crowd.after_camp[day.camp] = self._camp(crowd, day.camp)
        return shares, crowd.after_camp[day.camp]

    def _morning(self, weights: dict[Strain, int]) -> Crowd:
        shared = gcd(*weights.values())
        lowest = {strain: weight // shared for strain, weight in weights.items()}
        return self._mornings.setdefault(frozenset(lowest.items()), Crowd(lowest, sum(lowest.values()) or 1))

    def _camp(self, crowd: Crowd, hours: int) -> Crowd:
        rested: dict[Strain, int] = defaultdict(int)
        for strain, weight in crowd.weights.items():
            if (strain, hours) not in self._camps:
                self._camps[strain, hours] = self.marcher.camp(strain, hours)
            rested[self._camps[strain, hours]] += weight
        return self._morning(rested)

    def _hour(self, crowd: Crowd, hour: Hour) -> Crowd:
        self.budget.spend(8 * len(crowd.weights), crowd.ways.bit_length())
        known = self._steps.setdefault(hour, {})
        for strain in crowd.weights.keys() - known.keys():
            if (step := self._known_steps.get((strain, hour))) is None:
                step = self._known_steps[strain, hour] = self._step(strain, hour)
            self.budget.spend(step.work)
            known[strain] = step
        scale = lcm(*(known[strain].ways for strain in crowd.weights))
        after: dict[Strain, int] = defaultdict(int)
        for strain, weight in crowd.weights.items():
            ways, outcomes, _ = known[strain]
            share = weight * (scale // ways)
            for onward, count in outcomes:
                after[onward] += share * count
        return crowd if scale == 1 and after == crowd.weights else Crowd(after, crowd.ways * scale)

    def _step(self, strain: Strain, hour: Hour) -> Step:
        carried = 0 if hour.effort is Effort.RESTING else strain.toll
        start = Strain(strain.toll - carried, strain.shrunk, strain.mended)
        if (found := self._rolls.get((start, hour))) is None:
            found = odds(lambda chance, _: self.marcher.hour(chance, start, hour), self.marcher.campaign)
            self._rolls[start, hour] = found
        onward = [(Strain(carried + toll, *rest), ways) for (toll, *rest), ways in found.weights.items()]
        up = [(each, ways) for each, ways in onward if not self.marcher.is_down(each)]
        return Step(found.ways, up, work=4 * len(found.weights))
