"""The chance of being down by each hour of a journey, from the same hourly step that the dice follow."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import gcd, lcm, prod

from rules.engine import Odds, odds
from rules.engine.work import Budget, OverBudget

from .itinerary import Day, Hour
from .marcher import FRESH, Marcher, Strain
from .pace import Effort

Crowd = frozenset[tuple[Strain, int]]
"""The ways of still being up, in lowest terms."""


def down_by_hour(marcher: Marcher, days: Sequence[Day], strain: Strain = FRESH) -> list[Fraction] | None:
    """An exact chance for the end of every hour of every day, or None where that is too much work.

    Each kind of hour is worked out once, and each day once for each way that its morning can stand.
    """
    forecast = _Forecast(marcher)
    morning: Crowd = frozenset(() if marcher.is_down(strain) else [(strain, 1)])
    up, chances = Fraction(1), []
    try:
        for day in days:
            shares, morning = forecast.day(morning, day)
            forecast.budget.spend(len(shares), up.denominator.bit_length())
            chances += [1 - up * share for share in shares]
            up *= shares[-1]
    except OverBudget:
        return None
    return chances


def anyone(chances: Iterable[Fraction]) -> Fraction:
    """The chance that at least one of a party drops, each rolling alone."""
    return 1 - prod((1 - chance for chance in chances), start=Fraction(1))


class _Forecast:
    def __init__(self, marcher: Marcher) -> None:
        self.marcher = marcher
        self.budget = Budget()
        self._rolls: dict[tuple[Strain, Hour], Odds[Strain]] = {}
        self._hours: dict[Hour, dict[Strain, tuple[int, list[tuple[Strain, int]]]]] = {}
        self._days: dict[tuple[Crowd, Day], tuple[list[Fraction], Crowd]] = {}

    def day(self, morning: Crowd, day: Day) -> tuple[list[Fraction], Crowd]:
        """The share of those up in the morning who are still up after each hour, and the next morning."""
        if (morning, day) not in self._days:
            crowd, shares = dict(morning), []
            ways = sum(crowd.values()) or 1
            for hour in day.hours:
                self.budget.spend(8 * len(crowd), ways.bit_length())
                crowd, scale = self._hour(crowd, hour)
                ways *= scale
                shares.append(Fraction(sum(crowd.values()), ways))
            rested = Odds(crowd).map(lambda strain: self.marcher.camp(strain, day.camp)).weights
            shared = gcd(*rested.values())
            self._days[morning, day] = shares, frozenset((each, weight // shared) for each, weight in rested.items())
        return self._days[morning, day]

    def _hour(self, crowd: dict[Strain, int], hour: Hour) -> tuple[dict[Strain, int], int]:
        """Who is still up, and the factor by which the number of ways has grown."""
        known = self._hours.setdefault(hour, {})
        for strain in crowd.keys() - known.keys():
            known[strain] = self._step(strain, hour)
        scale = lcm(*(known[strain][0] for strain in crowd))
        after: dict[Strain, int] = defaultdict(int)
        for strain, weight in crowd.items():
            ways, outcomes = known[strain]
            share = weight * (scale // ways)
            for onward, count in outcomes:
                after[onward] += share * count
        return after, scale

    def _step(self, strain: Strain, hour: Hour) -> tuple[int, list[tuple[Strain, int]]]:
        """The number of ways that an hour can go, and those that leave the marcher up."""
        carried = 0 if hour.effort is Effort.RESTING else strain.toll
        start = Strain(strain.toll - carried, strain.shrunk)
        if (found := self._rolls.get((start, hour))) is None:
            found = odds(lambda chance, _: self.marcher.hour(chance, start, hour), self.marcher.campaign)
            self._rolls[start, hour] = found
        self.budget.spend(4 * len(found.weights))
        onward = [(Strain(carried + toll, shrunk), ways) for (toll, shrunk), ways in found.weights.items()]
        return found.ways, [(each, ways) for each, ways in onward if not self.marcher.is_down(each)]
