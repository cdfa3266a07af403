"""Inputs for routes and the hours of a march."""

from typing import Any

from rules.book.travel import notation
from rules.book.travel.heat import Heat
from rules.book.travel.itinerary import ALL_DAY
from rules.book.travel.pace import Travel
from rules.book.travel.terrain import Terrain, TerrainCosts
from rules.engine import Campaign, Dice, Option
from rules.engine.prose import clock
from rules.ui import markup as h

from .inputs import Chip, Input, Number
from .views.controls import select

MOST_HIT_POINTS = 200


class ConstitutionDie(Option):
    POOR = "d4", "Poor (d4)", "poor", "4", "1d4"
    PLAIN = "d6", "Plain (d6)", "plain", "average", "6", "1d6"
    GOOD = "d8", "Good (d8)", "good", "8", "1d8"

    @property
    def dice(self) -> Dice:
        return Dice(self)


def _terrains(campaign: Campaign) -> list[Chip]:
    costs = campaign[TerrainCosts]
    return [*(Chip(f"{each.label} · {costs.cost(each)}", each, "adds") for each in Terrain), Chip("Clear", "")]


class RouteInput(Input[tuple[Terrain | None, ...]]):
    """The hexes entered, built by tapping terrain. A bare count gives hexes of no named terrain."""

    most_characters = 20_000

    def __init__(self, label: str, default: str, *, key: str = "") -> None:
        super().__init__(label, default, key=key, chips=_terrains)

    def read(self, typed: object, campaign: Campaign) -> tuple[Terrain | None, ...]:
        return notation.read_route(typed)

    def written(self, value: tuple[Terrain | None, ...]) -> list[str]:
        return notation.written_route(value)

    def control(self, value: tuple[Terrain | None, ...], campaign: Campaign, id: str) -> h.Node:
        return h.input(
            id=id,
            name=self.key,
            value=self.typed(value),
            placeholder="Tap the terrain below, or type it",
            data_sample=value == self.accept(None, campaign),
            autocapitalize="off",
            spellcheck="false",
        )


class ClockInput(Input[int]):
    is_menu = True

    def read(self, typed: object, campaign: Campaign) -> int:
        return notation.read_hour(typed)

    def control(self, value: int, campaign: Campaign, id: str) -> h.Node:
        return select(self.key, id, {str(hour): clock(hour) for hour in sorted(ALL_DAY)}, str(value))


class SpansInput(Input[frozenset[int]]):
    """Hours of the clock, typed as spans."""

    def read(self, typed: object, campaign: Campaign) -> frozenset[int]:
        return notation.read_spans(typed)

    def written(self, value: frozenset[int]) -> list[str]:
        return notation.written_spans(value)


def rest_chips(campaign: Campaign) -> list[Chip]:
    heat = campaign[Heat]
    return [Chip("Through midday", f"{heat.midday_from:02}-{heat.midday_until}"), Chip("No rest", "")]


class MarchingHours(Number):
    """Hours on the move, by default the campaign's travel day."""

    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label, low=1, high=len(ALL_DAY), **options)

    def read(self, typed: object, campaign: Campaign) -> int:
        return super().read(campaign[Travel].day if typed == "" else typed, campaign)

    def control(self, value: int, campaign: Campaign, id: str) -> h.Node:
        usual = f"{campaign[Travel].day}, as usual"
        return h.input(id=id, name=self.key, value=self.typed(value), placeholder=usual, inputmode="numeric")
