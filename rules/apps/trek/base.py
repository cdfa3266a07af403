"""What the trek's panels share: its records, read and written."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, TypeVar

from rules.book.maps import sample
from rules.book.maps.hexes import Hex, points
from rules.book.maps.legend import RIVERS, TRAILS, Legend, read_meanings
from rules.book.maps.routes import Route, Survey
from rules.book.maps.text_mapper import read_map
from rules.book.time import HOUR
from rules.book.travel.heat import Heat
from rules.book.travel.terrain import Terrain
from rules.engine import Chance, Option, RulesError
from rules.engine.reading import OptionT
from rules.play.applying import Change
from rules.play.character.sheet import Sheet
from rules.play.creature import Creature
from rules.play.trek import replanning
from rules.play.trek.caravan import Wayfarer
from rules.play.trek.expedition import Expedition
from rules.records.clock import Clock
from rules.records.trek import Member, Trek
from rules.saves import CHARACTER, party
from rules.saves.clock import CLOCK
from rules.saves.company import move_on
from rules.saves.delve import end_delve
from rules.saves.hex_map import MAP, SavedMap
from rules.saves.trek import TREK
from rules.ui import Input
from rules.ui import markup as h
from rules.ui.actions import action
from rules.ui.app import lines_of
from rules.ui.creature.app import CreatureApp, events_of, outcome_view
from rules.ui.form import Form
from rules.ui.views.events import text_of

T = TypeVar("T")

SAMPLE = SavedMap(sample.FRONTIER)
LASTING = ("hurry", "hurried", "level")
"""The parts of the address that go from tab to tab."""


class TrekTab(Option):
    PLAN = "plan"
    MAP = "map"
    PLAY = "play"


class WayKind(Option):
    QUICKEST = "quickest"
    SAFEST = "safest"


@lru_cache(maxsize=2)
def _surveyed(map: SavedMap) -> Survey:
    return Survey(read_map(map.text), Legend(read_meanings(map.words)))


def panes(first: h.Node, second: h.Node) -> h.Node:
    """One under the other on a phone, and side by side on a wide screen."""
    return [h.div(".trek-pane")[first], h.div(".trek-pane")[second]]


class TrekBase(CreatureApp):
    opened = ""
    """Tells one opening of a map from the next, while that action is being answered."""

    @cached_property
    def trek(self) -> Trek:
        trek, clock = self.store.get(TREK) or Trek(), self.store.get(CLOCK)
        return replanning.on_the_clock(self.campaign, trek, clock) if trek.progress and clock else trek

    @property
    def timed(self) -> Trek:
        """The trek to plan by, whose days are the campaign's even before it sets out."""
        clock = self.store.get(CLOCK)
        return replanning.on_the_clock(self.campaign, self.trek, clock) if clock else self.trek

    @cached_property
    def party(self) -> list[Wayfarer]:
        """The saved party in marching order, then the quick rows."""
        known = {each.id: each for each in self.trek.members if not each.row}
        sheets = [Sheet(character, self.campaign) for character in party.members(self.store)]
        return [
            *(Wayfarer.of_sheet(known.get(id := each.character.id) or Member(id), each) for each in sheets),
            *(Wayfarer.of_row(each, each.row, self.campaign) for each in self.trek.members if each.row),
        ]

    def keep(self, trek: Trek | None = None, wayfarers: Sequence[Wayfarer] | None = None) -> None:
        """Stores the trek, and what has befallen each saved character on that character."""
        wayfarers = self.party if wayfarers is None else wayfarers
        self.trek = replace(trek or self.trek, members=tuple(each.member for each in wayfarers))
        self.store.put(TREK, self.trek)
        for each in wayfarers:
            if character := each.creature.character:
                self.store.put(CHARACTER, character)
        self.party = list(wayfarers)

    def creature(self, id: str) -> Creature:
        return self.who(id).creature

    def company(self, id: str) -> list[Creature]:
        return [each.creature for each in self.party]

    def kept(self, chance: Chance, *changes: Change) -> h.Node:
        after = {each.creature.id: each.creature for each in changes}
        entry = f"{changes[0].creature.name}\n{text_of(events_of(changes))}"
        party = [each.with_creature(after.get(each.member.id, each.creature)) for each in self.party]
        self.keep(self.trek.logged(entry) if self.trek.progress else self.trek, party)
        return outcome_view(changes, lines_of(chance))

    def replan(self, trek: Trek) -> str | None:
        """Stores a change of route or hours. Says where that leaves the party, if the ground behind it changed."""
        before, here = self.trek.progress, replanning.standing(self.campaign, trek)
        if here is None and self.party_hex:
            # The route no longer tells where the party is, so the first mark does.
            trek = replace(trek, stops=tuple(map(self.survey.map.name, self.stops)))
        self.keep(replanning.keeping_camp(self.campaign, self.trek, trek, self.party))
        if not (before and trek.progress and trek.route) or before.paid == trek.progress.paid:
            return None
        if here is None:
            return "The new route begins where the party stands, and the clock goes on."
        return f"The party is in {self.hex_named(here).lower()}."

    def hex_named(self, index: int) -> str:
        """Such as "Desert, hex 3 of 6 (0405)"."""
        route, name = self.trek.route, "".join(self.trek.hexes[index : index + 1])
        return f"{route[index].label}, hex {index + 1} of {len(route)}{name and f' ({name})'}"

    @property
    def terrain(self) -> Terrain | None:
        """What the party stands in, once it has set out."""
        here = replanning.standing(self.campaign, self.trek)
        return None if here is None else self.trek.route[here]

    def expedition(self) -> Expedition:
        hurry = self.params["hurry"] == "on" if "hurry" in self.params else None
        return Expedition(
            self.campaign, replanning.on_the_clock(self.campaign, self.trek, self._clock), self.party, text_of, hurry
        )

    @property
    def _clock(self) -> Clock:
        """Until something else has moved it, the clock is the trek's."""
        hour = self.trek.progress.now if self.trek.progress else self.trek.plan(self.campaign).start
        return self.store.get(CLOCK) or Clock(hour * HOUR)

    def travel(self, chance: Chance, move: Callable[[Expedition], None]) -> Expedition:
        """Makes a move and keeps it, with the campaign's clock."""
        expedition = self.expedition()
        start, minutes = expedition.place.now, self._clock.now % HOUR
        move(expedition)
        self.keep(expedition.trek, expedition.party)
        self.store.put(CLOCK, Clock(start * HOUR + minutes))
        done = [each.member.id for each in self.party]
        move_on(chance, self.store, self.campaign, (expedition.place.now - start) * HOUR, done=done)
        if expedition.place.now > start:
            end_delve(self.store)
        return expedition

    def order_hurry(self, hurry: bool | None) -> None:
        """Play's own order to hurry or not, which is kept in the address and is no part of the plan."""
        self.params.pop("hurry", None)
        if hurry is not None:
            self.params["hurry"] = "on" if hurry else "off"

    def keep_one(self, changed: Wayfarer) -> None:
        self.keep(wayfarers=[changed if each.member.id == changed.member.id else each for each in self.party])

    def who(self, id: str) -> Wayfarer:
        for each in self.party:
            if each.member.id == id:
                return each
        raise RulesError("That traveller is no longer in the party.")

    def read(self, input: Input[T], form: Form) -> T:
        return input.accept(form.sent(input.key), self.campaign)

    def drawn(self, id: str, values: Mapping[Input[Any], object]) -> h.Node:
        return [input.field(value, self.campaign, f"{id}-{input.key}") for input, value in values.items()]

    def param(self, name: str, options: Iterable[OptionT]) -> OptionT | None:
        return next((each for each in options if each == self.params.get(name)), None)

    @property
    def tab(self) -> TrekTab:
        return self.param("tab", TrekTab) or (TrekTab.PLAY if self.trek.progress and self.trek.route else TrekTab.PLAN)

    def turn_to(self, tab: TrekTab) -> None:
        self.params = {"tab": tab} | {key: self.params[key] for key in LASTING if key in self.params}

    @action
    def show(self, chance: Chance, form: Form, *, tab: TrekTab) -> None:
        self.turn_to(tab)

    @property
    def map(self) -> SavedMap:
        return self.store.get(MAP) or SAMPLE

    @property
    def survey(self) -> Survey:
        return _surveyed(self.map)

    def on_map(self, name: str) -> Hex | None:
        return next((hex for hex in points(name) if hex in self.survey.map.tiles), None)

    @property
    def crossed(self) -> list[Hex | None]:
        """The route as far as the party's hex, with None for a hex that is not on this map."""
        here, names = replanning.standing(self.campaign, self.trek), dict(enumerate(self.trek.hexes))
        return [] if here is None else [self.on_map(names.get(index, "")) for index in range(here + 1)]

    @property
    def party_hex(self) -> Hex | None:
        return next(reversed(self.crossed), None)

    @property
    def stops(self) -> list[Hex]:
        """The marked hexes that this map has. On the road, the party's hex and then those still ahead of it."""
        marked = [hex for stop in self.trek.stops if (hex := self.on_map(stop))]
        if not (here := self.party_hex):
            return marked
        start, ahead, crossed = marked[:1], marked[1:], self.crossed
        # Only hexes crossed since the party left the first mark count, so that it can turn back to an earlier one.
        since = max((index + 1 for index, hex in enumerate(crossed) if hex in start), default=0)
        for hex in crossed[since:]:
            if hex in ahead[:1]:
                del ahead[0]
        return [here, *ahead]

    @property
    def level(self) -> int:
        """The level of the map that is shown: the one asked for, or else the start's."""
        levels = self.survey.levels
        asked = [level for level in levels if str(level) == self.params.get("level")]
        return (asked or [hex.level for hex in self.stops] or levels)[0]

    def ways(self) -> dict[WayKind, Route]:
        """The quickest way through the stops, and the safest if that is another."""
        stops = self.stops
        if len(stops) < 2 or not (quickest := self.survey.route(self.campaign, stops)) or not quickest.entered:
            return {}
        hazards = [Terrain.DESERT] if self.campaign[Heat].active else []
        safest = self.survey.safer(self.campaign, stops, quickest, hazards)
        return {WayKind.QUICKEST: quickest} | ({WayKind.SAFEST: safest} if safest else {})

    def taking(self, way: Route) -> Trek:
        """The trek by this way. A party part of the way across the map keeps the hexes behind it."""
        trek = self.trek
        behind = len(self.crossed) if self.party_hex and not replanning.has_arrived(self.campaign, trek) else 0
        trek = replanning.spliced(self.campaign, trek, behind, len(trek.route), way.entered)
        return self.with_paths(replace(trek, hexes=(*trek.hexes, *map(self.survey.map.name, way.hexes[1:]))))

    def with_paths(self, trek: Trek) -> Trek:
        """With the trails and rivers that this map gives its hexes."""
        hexes = [self.on_map(name) for name in trek.hexes]
        trails, rivers = (
            tuple(index for index, hex in enumerate(hexes) if hex in along)
            for along in map(self.survey.along, (TRAILS, RIVERS))
        )
        return replace(trek, trails=trails, rivers=rivers)
