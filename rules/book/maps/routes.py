"""The quickest and the safest way across a map."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from typing import NamedTuple, TypeVar

from rules.engine import Campaign, RulesError
from rules.engine.errors import quoted
from rules.engine.prose import counted

from ..travel.terrain import Terrain, TerrainCosts
from .hexes import LARGEST_COORDINATE, Hex
from .legend import MOST_WAYPOINTS, Legend, NoTerrain
from .text_mapper import MOST_HEXES, HexMap

T = TypeVar("T")

MOST_LISTED = 20
MOST_SEARCHED = 4 * MOST_HEXES

# The search numbers its hexes, so that a step is one addition.
_COLUMN = 4 * (LARGEST_COORDINATE + 1)
_LEVEL = _COLUMN * _COLUMN


def _numbered(hex: Hex) -> int:
    return hex.level * _LEVEL + hex.x * _COLUMN + hex.y


class Route(NamedTuple):
    hexes: tuple[Hex, ...]
    """From start to goal, both included."""
    entered: tuple[Terrain, ...]
    cost: int


class Survey:
    """A map whose words have been turned into terrain."""

    def __init__(self, map: HexMap, legend: Legend | None = None) -> None:
        self.map = map
        self.legend = legend or Legend()
        by_words = {words: self.legend.ground(words) for words in {tile.words for tile in map.tiles.values()}}
        self.words = sorted({word for words in by_words for word in words})
        self.ground = {hex: by_words[tile.words] for hex, tile in map.tiles.items()}
        self.land = {hex: ground for hex, ground in self.ground.items() if type(ground) is Terrain}
        self.levels = sorted({hex.level for hex in map.tiles})
        self._guesses = {words: guess for words in by_words if (guess := self.legend.guess(words))}

    @cached_property
    def strangers(self) -> list[str]:
        return self.legend.strangers(self.map)

    def along(self, kinds: Collection[str]) -> set[Hex]:
        """The hexes that paths of these kinds run through."""
        return {hex for path in self.map.paths if path.kind in kinds for hex in self.map.grid.filled(path.waypoints)}

    def doubts(self) -> list[str]:
        """Everything on the map that was not understood or was guessed, in sentences."""

        def listed(items: Sequence[T], name: Callable[[T], str]) -> str:
            more, named = len(items) - MOST_LISTED, ", ".join(map(name, items[:MOST_LISTED]))
            return named and named + (f" and {more:,} more." if more > 0 else ".")

        blank = [hex for hex, ground in self.ground.items() if ground is NoTerrain.UNKNOWN]
        guessed = sum(tile.words in self._guesses for tile in self.map.tiles.values())
        found = {
            "Lines not understood": listed(self.map.unread, lambda line: f"line {line[0]} {quoted(line[1])}"),
            "Words not understood": listed(self.strangers, quoted),
            f"Routes avoid {counted(len(blank), 'hex', 'hexes')} with no known terrain": listed(blank, self.map.name),
            f"Guessed from the colour, in {counted(guessed, 'hex', 'hexes')} with no known icon": listed(
                sorted(set(self._guesses.values())),
                lambda word: f"{quoted(word)} as {self.legend.meaning(word).label.lower()}",
            ),
            "Listed twice, so read with the words of both lines": listed(self.map.repeated, self.map.name),
        }
        return [f"{heading}: {items}" for heading, items in found.items() if items]

    def route(self, campaign: Campaign, stops: Sequence[Hex], avoiding: Collection[Terrain] = ()) -> Route | None:
        """The cheapest way through the stops in turn, or None. Of equals, the one with fewest hexes.

        With terrain to avoid, it is the cheapest of the ways that spend least in that terrain. The start is free, so
        it may be a hex that nobody could enter.
        """
        if len(stops) > MOST_WAYPOINTS + 2:
            raise RulesError(f"A route is limited to {MOST_WAYPOINTS} waypoints.")
        costs = campaign[TerrainCosts]
        dearest_way = MOST_HEXES * max(map(costs.cost, Terrain)) + 1
        tolls = {each: costs.cost(each) * (1 + dearest_way * (each in avoiding)) * MOST_HEXES + 1 for each in Terrain}
        land = {_numbered(hex): (tolls[terrain], hex) for hex, terrain in self.land.items()}
        hexes, searched = [stops[0]], 0
        for start, goal in pairwise(stops):
            if searched > MOST_SEARCHED:
                raise RulesError(f"That is past the limit of {MOST_SEARCHED:,} hexes searched. Use fewer waypoints.")
            leg, reached = self._leg(land, start, goal)
            searched += reached
            if leg is None:
                return None
            hexes += leg
        entered = tuple(self.land[hex] for hex in hexes[1:])
        return Route(tuple(hexes), entered, sum(map(costs.cost, entered)))

    def _leg(self, land: dict[int, tuple[int, Hex]], start: Hex, goal: Hex) -> tuple[list[Hex] | None, int]:
        """Dijkstra's search, and how many hexes it reached.

        A toll is for entering, from whichever side, so the first way into a hex is the best.
        """
        grid = self.map.grid
        steps = [[across * _COLUMN + down for across, down in grid.steps(Hex(odd, odd))] for odd in (0, 1)]
        staggered = 1 if grid.pointed else 0  # The coordinate whose oddness decides the steps.
        first, last = _numbered(start), _numbered(goal)
        unseen, came_from, frontier = dict(land), {first: first}, [(0, first, start[staggered])]
        unseen.pop(first, None)
        while frontier and last not in came_from:
            paid, here, line = heappop(frontier)
            for step in steps[line % 2]:
                if (there := here + step) in unseen:
                    toll, hex = unseen.pop(there)
                    came_from[there] = here
                    heappush(frontier, (paid + toll, there, hex[staggered]))
        if last not in came_from:
            return None, len(came_from)
        leg = []
        while last != first:
            leg.append(land[last][1])
            last = came_from[last]
        return leg[::-1], len(came_from)

    def why_no_route(self, stops: Sequence[Hex]) -> str:
        name = self.map.name
        start, *onward = stops
        reason = "water, unknown ground or the edge of the map is in the way"
        if closed := [hex for hex in onward if hex not in self.land]:
            reason = f"{name(closed[0])} is {self.ground[closed[0]].label.lower()}"
        elif any(hex.level != start.level for hex in onward):
            reason = "a route stays on one level"
        elif set(onward) == {start}:
            reason = "the party is there already"
        return f"There is no route from {name(start)} to {name(onward[-1])}: {reason}."

    def safer(
        self, campaign: Campaign, stops: Sequence[Hex], quickest: Route, hazards: Collection[Terrain]
    ) -> Route | None:
        """The safest way, where it spends less in hazardous terrain than the quickest does."""

        def exposure(route: Route) -> int:
            return sum(campaign[TerrainCosts].cost(terrain) for terrain in route.entered if terrain in hazards)

        safest = self.route(campaign, stops, hazards) if exposure(quickest) else None
        return safest if safest and exposure(safest) < exposure(quickest) else None
