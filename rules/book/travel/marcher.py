"""What people and animals have in common on the road: hours wear them down until they arrive or drop."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from rules.engine import Campaign, Chance

from .itinerary import Day, Hour, Journeys


class Strain(NamedTuple):
    """`toll` is a traveller's Fatigue or an animal's damage; `shrunk` the sizes that the Constitution die has lost."""

    toll: int = 0
    shrunk: int = 0
    mended: int = 0
    """The hit points that rest has given back since setting out."""


FRESH = Strain()


class Marcher(ABC):
    campaign: Campaign
    name: str

    @abstractmethod
    def is_down(self, strain: Strain) -> bool: ...

    @abstractmethod
    def hour(self, chance: Chance, strain: Strain, hour: Hour) -> Strain:
        """One hour of marching or of rest, in lines to read aloud.

        What marching adds to the toll must not depend on the toll so far: the forecast relies on that.
        """

    @abstractmethod
    def camp(self, strain: Strain, hours: int) -> Strain:
        """The strain left after a night's camp."""

    def journey(self, chance: Chance, days: Sequence[Day], strain: Strain = FRESH) -> Strain:
        """The strain on arriving, or on dropping by the way."""
        strain = chance.through(self._day_and_night, strain, days[:-1])
        return chance.through(self._day, strain, days[-1:])

    def _day_and_night(self, chance: Chance, strain: Strain, day: Day) -> Strain:
        strain = self._day(chance, strain, day)
        return strain if self.is_down(strain) else self.camp(strain, day.camp)

    def _day(self, chance: Chance, strain: Strain, day: Day) -> Strain:
        if self.is_down(strain):
            return strain
        chance.note(self.campaign[Journeys], f"Day {day.number}")
        return chance.through(self._hour, strain, day.hours)

    def _hour(self, chance: Chance, strain: Strain, hour: Hour) -> Strain:
        return strain if self.is_down(strain) else self.hour(chance, strain, hour)
