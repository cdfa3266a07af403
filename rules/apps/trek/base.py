"""What the trek's three tabs share: its records, read and written."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TypeVar

from rules.book.character.sheet import Sheet
from rules.book.maps import sample
from rules.book.maps.hexes import Hex, points
from rules.book.maps.legend import Legend, read_meanings
from rules.book.maps.routes import Route, Survey
from rules.book.maps.text_mapper import read_map
from rules.book.travel.caravan import Wayfarer
from rules.book.travel.heat import Heat
from rules.book.travel.terrain import Terrain
from rules.book.travel.trek import Member, Trek
from rules.engine import Option, RulesError
from rules.engine.reading import OptionT
from rules.saves import CHARACTER, party
from rules.saves.hex_map import MAP, SavedMap
from rules.saves.trek import TREK
from rules.toolkit import Input
from rules.toolkit.app import App, Form

T = TypeVar("T")

SAMPLE = SavedMap(sample.FRONTIER)


class Tab(Option):
    PLAN = "plan"
    MAP = "map"
    PLAY = "play"


class Way(Option):
    QUICKEST = "quickest"
    SAFEST = "safest"


@lru_cache(maxsize=2)
def _surveyed(map: SavedMap) -> Survey:
    return Survey(read_map(map.text), Legend(read_meanings(map.words)))


class TrekBase(App):
    @cached_property
    def trek(self) -> Trek:
        return self.store.get(TREK) or Trek()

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
        """Stores the trek, and each saved character's health on that character."""
        wayfarers = self.party if wayfarers is None else wayfarers
        self.trek = replace(trek or self.trek, members=tuple(each.member for each in wayfarers))
        self.store.put(TREK, self.trek)
        for each in wayfarers:
            if not each.member.row and (character := self.store.get(CHARACTER, each.member.id)):
                self.store.put(CHARACTER, replace(character, health=each.health))
        self.party = list(wayfarers)

    def keep_one(self, changed: Wayfarer) -> None:
        self.keep(wayfarers=[changed if each.member.id == changed.member.id else each for each in self.party])

    def who(self, form: Form) -> Wayfarer:
        for each in self.party:
            if each.member.id == form.text("who"):
                return each
        raise RulesError("That traveller is no longer in the party.")

    def read(self, input: Input[T], form: Form) -> T:
        return input.accept(form.text(input.key, most=input.most_characters), self.campaign)

    def param(self, name: str, options: Iterable[OptionT]) -> OptionT | None:
        return next((each for each in options if each == self.params.get(name)), None)

    @property
    def tab(self) -> Tab:
        return self.param("tab", Tab) or (Tab.PLAY if self.trek.progress else Tab.PLAN)

    def turn_to(self, tab: Tab) -> None:
        self.params = {"tab": tab}

    @property
    def map(self) -> SavedMap:
        return self.store.get(MAP) or SAMPLE

    @property
    def survey(self) -> Survey:
        return _surveyed(self.map)

    @property
    def stops(self) -> list[Hex]:
        """Those of the marked hexes that this map has."""
        tiles = self.survey.map.tiles
        return [hex for stop in self.trek.stops for hex in points(stop)[:1] if hex in tiles]

    def ways(self) -> dict[Way, Route]:
        """The quickest way through the stops, and the safest if that is another."""
        stops = self.stops
        if len(stops) < 2 or not (quickest := self.survey.route(self.campaign, stops)) or not quickest.entered:
            return {}
        hazards = [Terrain.DESERT] if self.campaign[Heat].active else []
        safest = self.survey.safer(self.campaign, stops, quickest, hazards)
        return {Way.QUICKEST: quickest} | ({Way.SAFEST: safest} if safest else {})
