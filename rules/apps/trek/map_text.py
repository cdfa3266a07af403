"""The map's text and words: opening, changing and saving them."""

from dataclasses import replace
from zlib import crc32

from rules.book.maps import painting
from rules.book.maps.legend import Ground, read_meanings
from rules.book.maps.text_mapper import write_map
from rules.book.travel.terrain import Terrain
from rules.engine import Chance, RulesError
from rules.engine.prose import counted
from rules.play.trek import replanning
from rules.saves.hex_map import MAP, SavedMap
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form

from . import fields
from .base import SAMPLE, TrekBase, TrekTab

MOST_WORDS_SHOWN = 80


class MapTextPanel(Panel[TrekBase]):
    def _open(self, text: str | None) -> str:
        """Changes the map, to the sample if there is no text. The GM's words stay, for the tile set may be the same."""
        before = self._ground_in_use()
        self.app.opened = str(crc32(f"{self.app.map.text}{text}".encode(errors="replace")))
        self.store.put(MAP, SavedMap(text or SAMPLE.text, self.app.map.words))
        if self._ground_in_use() != before:
            self.app.keep(replace(self.app.trek, stops=(), hexes=()))
        elif self.app.trek.hexes:
            self.app.keep(self.app.with_paths(self.app.trek))
        self.app.turn_to(TrekTab.MAP)
        self.app.params.pop("level", None)
        hexes, levels = len(self.app.survey.ground), len(self.app.survey.levels)
        return f"The map has {counted(hexes, 'hex', 'hexes')}{f' on {levels:,} levels' * (levels > 1)}."

    def _ground_in_use(self) -> dict[str, Ground]:
        """What the map shows at the marks and along the route. Another map that agrees there keeps them."""
        names = (*self.app.trek.stops, *self.app.trek.hexes)
        return {name: self.app.survey.ground[hex] for name in names if (hex := self.app.on_map(name))}

    def amend(self, map: SavedMap) -> str | None:
        """Stores a change to this map, which the route follows. It stops short of a hex that nobody can enter."""
        before = self._ground_in_use()
        self.store.put(MAP, map)
        if not (trek := self.app.trek).hexes:
            return None
        changed = {name: ground for name, ground in self._ground_in_use().items() if ground is not before.get(name)}
        route, behind, told = list(trek.route), len(self.app.crossed), None
        for index, name in enumerate(trek.hexes[: len(route)]):
            if isinstance(ground := changed.get(name), Terrain):
                route[index] = ground
                told = "The plan follows the map."
            elif ground and index >= behind:
                del route[index:]
                told = f"Nobody can enter {name} now, so the route stops short of it. Take another way on the map."
                break
        kept = {index: index for index in range(len(route))}
        self.app.replan(self.app.with_paths(replanning.rerouted(self.campaign, trek, route, kept)))
        return told

    @action
    def open_map(self, chance: Chance, form: Form) -> str:
        if not (text := self.app.read(fields.MAP_TEXT, form)):
            raise RulesError("There is no text to read. Paste a map or choose a file.")
        return self._open(text)

    @action
    def sample_map(self, chance: Chance, form: Form) -> str:
        return self._open(None)

    @action
    def new_map(self, chance: Chance, form: Form) -> str:
        columns, rows = (form.number(side, 1, painting.LONGEST_SIDE) for side in ("columns", "rows"))
        told = self._open(write_map(painting.blank(columns, rows)))
        self.app.params["brush"] = Terrain.HILLS
        return told

    @action
    def save_map(self, chance: Chance, form: Form) -> None:
        self.app.download = ("map.txt", self.app.map.text)

    @action
    def set_words(self, chance: Chance, form: Form) -> str | None:
        words = fields.WORDS.written(self.app.read(fields.WORDS, form))
        return self.amend(replace(self.app.map, words=tuple(words)))

    def view(self) -> h.Node:
        return [self._another_map(), self._words()]

    def _another_map(self) -> h.Element:
        sides = [
            h.div(".field")[
                h.label(for_=f"trek-{side}")[side.capitalize()],
                h.input(id=f"trek-{side}", name=side, value=length, inputmode="numeric"),
            ]
            for side, length in (("columns", 8), ("rows", 6))
        ]
        return h.details(id="trek-maps")[
            h.summary["Open another map, or paint one"],
            h.div(".field")[
                h.label(for_="trek-file")["Open a Text Mapper file"],
                h.input(id="trek-file", type="file", name=fields.MAP_TEXT.key, data_do=self.open_map.name),
            ],
            h.form(".field")[
                h.label(for_="trek-map-text")[fields.MAP_TEXT.label],
                fields.MAP_TEXT.control("", self.campaign, "trek-map-text"),
                h.div(".buttons")[do(self.open_map, "Read this map")],
            ],
            h.form[
                h.div(".fields")[sides],
                h.div(".buttons")[do(self.new_map, "Start a blank map"), do(self.sample_map, "Use the frontier")],
            ],
            h.p(".aside")["One map is kept at a time, so save yours as text before you open another."],
        ]

    def _words(self) -> h.Element:
        """What each of this map's words counts as."""
        survey = self.app.survey
        by_ground: dict[str, list[str]] = {}
        for word in survey.words[:MOST_WORDS_SHOWN]:
            by_ground.setdefault(survey.legend.meaning(word).label, []).append(word)
        return h.details(id="trek-words")[
            h.summary["What the map's words mean"],
            h.table(".trek-table.words")[
                h.thead[h.tr[h.th["Counts as"], h.th["Words on this map"]]],
                h.tbody[
                    [h.tr[h.th(scope="row")[ground], h.td[", ".join(words)]] for ground, words in by_ground.items()]
                ],
            ],
            h.p(".aside")["An icon counts before a colour. See ", h.a(href="rule:map-words")["the whole table"], "."],
            h.form[
                self.app.drawn("trek", {fields.WORDS: read_meanings(self.app.map.words)}),
                h.div(".buttons")[do(self.set_words, "Use these words")],
            ],
        ]
