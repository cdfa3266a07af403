"""Actions on the map."""

from dataclasses import replace

from rules.book.maps import painting
from rules.book.maps.hexes import Hex
from rules.book.maps.legend import MOST_WAYPOINTS, RIVERS, TRAILS, Ground
from rules.book.maps.text_mapper import HexMap, write_map
from rules.book.travel.itinerary import MOST_HEXES
from rules.book.travel.terrain import Terrain
from rules.engine import Chance, Option, RulesError
from rules.engine.prose import counted
from rules.saves.hex_map import MAP, SavedMap
from rules.toolkit.app import Form, action

from . import fields
from .base import SAMPLE, Tab, TrekBase, Way


class Pen(Option):
    """The brushes that are not ground."""

    TRAIL = "trail"
    RIVER = "river"
    RUBBER = "rubber", "Rub out a path"
    LABEL = "label"


BRUSHES: tuple[Ground | Pen, ...] = (*painting.PAINTS, *Pen)


class Mapping(TrekBase):
    def _mark(self, stops: list[Hex]) -> None:
        if len(stops) > MOST_WAYPOINTS + 2:
            raise RulesError(f"A route is limited to {MOST_WAYPOINTS} waypoints.")
        self.keep(replace(self.trek, stops=tuple(map(self.survey.map.name, stops))))

    def _open(self, text: str | None) -> str:
        """Changes the map, to the sample if there is no text. The GM's words stay, for the tile set may be the same."""
        self.store.put(MAP, SavedMap(text or SAMPLE.text, self.map.words))
        self.keep(replace(self.trek, stops=(), hexes=()))
        self.turn_to(Tab.MAP)
        return f"The map has {counted(len(self.survey.map.tiles), 'hex', 'hexes')}."

    @action
    def open_map(self, chance: Chance, form: Form) -> str:
        if not (text := self.read(fields.MAP_TEXT, form)):
            raise RulesError("There is no text to read. Paste a map or choose a file.")
        return self._open(text)

    @action
    def sample_map(self, chance: Chance, form: Form) -> str:
        return self._open(None)

    @action
    def new_map(self, chance: Chance, form: Form) -> str:
        columns, rows = (form.number(side, 1, painting.LONGEST_SIDE) for side in ("columns", "rows"))
        told = self._open(write_map(painting.blank(columns, rows)))
        self.params["brush"] = Terrain.HILLS
        return told

    @action
    def save_map(self, chance: Chance, form: Form) -> None:
        self.download = ("map.txt", self.map.text)

    @action
    def set_words(self, chance: Chance, form: Form) -> None:
        words = fields.WORDS.written(self.read(fields.WORDS, form))
        self.store.put(MAP, replace(self.map, words=tuple(words)))

    @action
    def set_stops(self, chance: Chance, form: Form) -> None:
        self._mark([self.survey.map.find(stop) for stop in form.items(fields.STOPS.key)[: MOST_WAYPOINTS + 3]])

    @action
    def pick_brush(self, chance: Chance, form: Form) -> None:
        """With no brush, taps mark stops again."""
        self.turn_to(Tab.MAP)
        self.params |= {key: form.text(key, most=painting.LONGEST_LABEL) for key in ("brush", "label") if key in form}

    @action
    def tap(self, chance: Chance, form: Form) -> str | None:
        """Paints a hex, or marks it: the start, then the goal, then waypoints. A second tap unmarks it."""
        hex = self.survey.map.find(form.text("hex", default=None))
        if brush := self.param("brush", BRUSHES):
            return self._paint(hex, brush)
        stops = self.stops
        if hex in stops:
            stops.remove(hex)
        else:
            stops.insert(max(len(stops) - 1, 1), hex)
        self._mark(stops)
        return None

    def _paint(self, hex: Hex, brush: Ground | Pen) -> str | None:
        map = self.survey.map
        if len(map.tiles) > painting.MOST_PAINTED:
            raise RulesError(f"Only a map of up to {painting.MOST_PAINTED} hexes can be painted here.")
        if brush is Pen.LABEL:
            self._redraw(painting.labelled(map, hex, " ".join(self.params.get("label", "").split())))
        elif brush is Pen.RUBBER:
            self._redraw(painting.without_paths(map, hex))
        elif isinstance(brush, Pen):
            start = map.find(self.params["from"]) if self.params.get("from") else hex
            self.params["from"] = map.name(hex)
            if start == hex:
                return f"The {brush} starts at {map.name(hex)}. Tap where it goes next."
            self._redraw(painting.with_path(map, brush, start, hex))
        else:
            self._redraw(painting.painted(map, hex, brush))
        return None

    def _redraw(self, map: HexMap) -> None:
        self.store.put(MAP, replace(self.map, text=write_map(map)))

    @action
    def take_way(self, chance: Chance, form: Form) -> None:
        if not (route := self.ways().get(form.option("way", Way))):
            raise RulesError("The map has no such route now.")
        if len(route.entered) > MOST_HEXES:
            raise RulesError(f"A journey is limited to {MOST_HEXES:,} hexes. Plan it in stages.")
        survey, hexes = self.survey, route.hexes[1:]
        trails, rivers = (
            tuple(index for index, hex in enumerate(hexes) if hex in along)
            for along in map(survey.along, (TRAILS, RIVERS))
        )
        trek = self.trek.rerouted(self.campaign, route.entered, afresh=True)
        self.keep(replace(trek, hexes=tuple(map(survey.map.name, hexes)), trails=trails, rivers=rivers))
        self.turn_to(Tab.PLAN)
