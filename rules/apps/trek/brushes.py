"""Painting the map."""

from dataclasses import replace

from rules.book.maps import painting
from rules.book.maps.hexes import Hex
from rules.book.maps.legend import Ground, NoTerrain
from rules.book.maps.text_mapper import write_map
from rules.engine import Chance, Option, RulesError
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.controls import pressed

from .base import TrekBase, TrekTab
from .map_text import MapTextPanel


class Pen(Option):
    """The brushes that are not ground."""

    TRAIL = "trail"
    RIVER = "river"
    RUBBER = "rubber", "Rub out a path"
    LABEL = "label"


BRUSHES: tuple[Ground | Pen, ...] = (*painting.PAINTS, *Pen)


class BrushesPanel(Panel[TrekBase]):
    @action
    def pick_brush(self, chance: Chance, form: Form, *, brush: str = "") -> None:
        """With no brush, taps mark stops again."""
        self.app.turn_to(TrekTab.MAP)
        picked = {"brush": brush, "label": form.text("label", most=painting.LONGEST_LABEL)}
        self.app.params |= {key: value for key, value in picked.items() if value}

    def paint(self, hex: Hex, brush: Ground | Pen) -> str | None:
        map = self.app.survey.map
        if len(map.tiles) > painting.MOST_PAINTED:
            raise RulesError(f"Only a map of up to {painting.MOST_PAINTED} hexes can be painted here.")
        if brush is Pen.LABEL:
            map = painting.labelled(map, hex, " ".join(self.app.params.get("label", "").split()))
        elif brush is Pen.RUBBER:
            map = painting.without_paths(map, hex)
        elif isinstance(brush, Pen):
            start = map.find(self.app.params["from"]) if self.app.params.get("from") else None
            self.app.params["from"] = map.name(hex)
            if start is None:
                return f"The {brush} starts at {map.name(hex)}. Tap where it goes next."
            if start == hex:
                return None
            map = painting.with_path(map, brush, start, hex)
        else:
            map = painting.painted(map, hex, brush)
        return self.app.panel(MapTextPanel).amend(replace(self.app.map, text=write_map(map)))

    def hint(self, brush: Ground | Pen) -> str:
        if brush is Pen.RUBBER:
            return "Tap a hex to rub out the trails and rivers in it."
        if brush not in (Pen.TRAIL, Pen.RIVER):
            return f"Tap hexes to paint: {brush.label.lower()}."
        if self.app.params.get("from"):
            return f"Tap where the {brush} goes next, or “End the {brush}” to finish it."
        return f"Tap the hex where a {brush} starts."

    def view(self) -> h.Node:
        if not (chosen := self.app.param("brush", BRUSHES)):
            return None
        brushes = [
            do(
                self.pick_brush,
                "Water" if each is NoTerrain.WATER else each.label,
                pressed(each is chosen) | {"data-ground": each in painting.PAINTS and each},
                brush=each,
            )
            for each in BRUSHES
        ]
        return h.section(id="trek-brushes")[
            h.div(".buttons")[
                bool(self.app.params.get("from")) and do(self.pick_brush, f"End the {chosen}", brush=chosen),
                do(self.pick_brush, "Stop painting"),
            ],
            h.div(".chips.terrains", role="group", aria_label="Brushes")[brushes],
            chosen is Pen.LABEL
            and h.form(".field", data_do=self.pick_brush.name)[
                h.input(type="hidden", name="brush", value=chosen),
                h.label(for_="trek-label")["Label to write, or none to rub one out"],
                h.input(
                    id="trek-label",
                    name="label",
                    value=self.app.params.get("label", ""),
                    maxlength=painting.LONGEST_LABEL,
                ),
            ],
        ]
