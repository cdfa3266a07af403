"""A hex map as SVG, with one path for each kind of ground.

A hex's centre is at `x * across, y * down`, less half of `down` in the high columns. The `<svg>` carries those
figures as `data-across`, `data-down` and `data-high` (`odd` or `even`), so a script can take a tap to the nearest one.
With `data-pointed`, x and y change places before and after that sum.
"""

from collections.abc import Iterable, Sequence

from rules.book.maps.hexes import Grid, Hex
from rules.book.maps.legend import RIVERS, TRAILS, Ground, NoTerrain
from rules.book.maps.routes import Survey
from rules.book.travel.terrain import Terrain
from rules.ui import markup as h

from .controls import COUNTS
from .emblems import terrain_symbol
from .map_labels import laid_out, roomiest

ACROSS, DOWN = 15, 18
MARGIN = 16
SYMBOL = 9
NARROWEST_COLUMN_PIXELS = 20
MOST_NUMBERED = 600
MOST_PICTURED = 2_500
MOST_LABELS = 600

_OUTLINE = "m-10 0l5-9h10l5 9-5 9h-10z"
_POINTED_OUTLINE = "m0-10l-9 5v10l9 5 9-5v-10z"


def centre(grid: Grid, hex: Hex) -> tuple[int, int]:
    x, y = grid.mirrored(hex.x, hex.y)
    return grid.mirrored(x * ACROSS, y * DOWN - grid.is_high(x) * DOWN // 2)


def level_name(level: int) -> str:
    return f"Level {level:02}"


def _through(grid: Grid, hexes: Iterable[Hex]) -> str:
    return "M" + "L".join("{} {}".format(*centre(grid, hex)) for hex in hexes)


def _stamped(centres: Sequence[str], shape: str) -> str:
    return shape.join(centres) + shape


def _text(grid: Grid, hex: Hex, text: str, below: int) -> h.Element:
    x, y = centre(grid, hex)
    return h.text(x=x, y=y + below)[text]


def _paths(survey: Survey, level: int) -> h.Node:
    grid = survey.map.grid
    drawn: dict[str, list[str]] = {"line": [], "river": [], "trail": []}
    for path in survey.map.paths:
        if path.waypoints[0].level == level:
            kind = "trail" if path.kind in TRAILS else "river" if path.kind in RIVERS else "line"
            drawn[kind].append(_through(grid, grid.filled(path.waypoints)))
    return [h.path(class_=f"map-{kind}", d="".join(lines)) for kind, lines in drawn.items() if lines]


def _symbols(grid: Grid, level: int, ground: Ground, outlines: str) -> h.Node:
    """A pattern with a symbol in a high hex and a low one, which costs the same however many hexes it fills."""
    x, y = centre(grid, Hex(0, 0))
    width, height = grid.mirrored(2 * ACROSS, DOWN)
    name = f"map-{level}-{ground}-{grid.swapped:d}{grid.pointed:d}"
    symbols = [terrain_symbol(ground, *at, SYMBOL) for at in ((0, 0), grid.mirrored(ACROSS, DOWN // 2))]
    place = {"x": str(x - SYMBOL / 2), "y": str(y - SYMBOL / 2), "width": str(width), "height": str(height)}
    return [h.pattern(place, id=name, patternUnits="userSpaceOnUse")[symbols], h.path(d=outlines, fill=f"url(#{name})")]


def _labels(survey: Survey, hexes: Sequence[Hex], left: int, right: int) -> h.Node:
    map = survey.map
    named = [hex for hex in hexes if map.tiles[hex].labels][:MOST_LABELS]
    places = {centre(map.grid, hex): ", ".join(map.tiles[hex].labels) for hex in named}
    texts = dict(places)
    ways = [path for path in map.paths if path.tile.labels and path.waypoints[0].level == hexes[0].level]
    for path in ways[:MOST_LABELS]:
        along = [centre(map.grid, hex) for hex in map.grid.filled(path.waypoints) if hex in map.tiles]
        if place := roomiest(along, texts):
            texts[place] = path.tile.labels[0]
    labels = [
        h.text(class_={"of-path": place not in places}, x=str(x), y=place[1] + 8, font_size=str(size))[text]
        for text, place, x, size in laid_out(texts, left, right)
    ]
    numbers = [_text(map.grid, hex, map.name(hex), -5) for hex in (hexes if len(hexes) <= MOST_NUMBERED else ())]
    return [h.g(".map-numbers")[numbers], h.g(".map-labels")[labels]]


def _key(ground: Ground, *, pictured: bool) -> h.Element:
    symbol = h.svg(viewBox=f"0 0 {SYMBOL} {SYMBOL}", aria_hidden="true")[terrain_symbol(ground, 0, 0, SYMBOL)]
    return h.span(data_ground=ground)[pictured and symbol, ground.label]


def _stop(grid: Grid, hex: Hex, mark: str) -> h.Element:
    x, y = centre(grid, hex)
    return h.g(".map-stop")[h.circle(cx=x, cy=y, r=4), _text(grid, hex, mark, 2)]


def hex_map(
    survey: Survey,
    level: int,
    *,
    stops: Sequence[Hex] = (),
    route: Sequence[Hex] = (),
    other_route: Sequence[Hex] = (),
    party: Hex | None = None,
    tappable: bool = False,
) -> h.Element:
    """One level, with its key. Very large maps go without coordinates and pictures.

    On a `tappable` map, a tap or the arrow keys and Enter ask the app around it for its action "tap".
    """
    grid = survey.map.grid
    outline = _POINTED_OUTLINE if grid.pointed else _OUTLINE
    hexes = [hex for hex in survey.ground if hex.level == level]
    placed = [centre(grid, hex) for hex in hexes]
    centres: dict[Ground, list[str]] = {}
    for hex, (x, y) in zip(hexes, placed, strict=True):
        centres.setdefault(survey.ground[hex], []).append(f"M{x} {y}")
    outlines = {ground: _stamped(each, outline) for ground, each in centres.items()}
    pictured = len(hexes) <= MOST_PICTURED
    xs, ys = zip(*placed, strict=True)
    width, height = max(xs) - min(xs) + 2 * MARGIN, max(ys) - min(ys) + 2 * MARGIN
    marks = ["S", *map(str, range(1, len(stops) - 1)), "G"]
    drawing = h.svg(
        viewBox=f"{min(xs) - MARGIN} {min(ys) - MARGIN} {width} {height}",
        role="img",
        aria_label=f"A map of {len(hexes):,} hexes",
        data_across=ACROSS,
        data_down=DOWN,
        data_high="even" if grid.swapped else "odd",
        data_pointed=grid.pointed,
        data_dotted="." in survey.map.name(hexes[0]),
        data_level=str(level),
    )[
        [h.path(".map-ground", data_ground=ground, d=each) for ground, each in outlines.items()],
        pictured and h.g(".map-pictures")[[_symbols(grid, level, *each) for each in outlines.items()]],
        _paths(survey, level),
        [
            h.path(kind, d=_through(grid, way))
            for kind, way in ((".map-route.other", other_route), (".map-route", route))
            if way and way[0].level == level
        ],
        party and party.level == level and h.path(".map-party", d=_through(grid, [party]) + outline),
        _labels(survey, hexes, min(xs) - MARGIN, max(xs) + MARGIN),
        [_stop(grid, hex, mark) for hex, mark in zip(stops, marks, strict=False) if hex.level == level],
        tappable and h.path(".map-cursor", d=f"M0 0{outline}"),
    ]
    told = "Map. The arrow keys move between hexes, and Enter picks one." if tappable else "Map"
    sizes = (
        f"--narrowest:{width * NARROWEST_COLUMN_PIXELS // ACROSS}px;--widest:{width * 4}px;--tall:{height / width:.4f}"
    )
    role = "application" if tappable else "group"
    return h.figure(".hex-map", id="hex-map" if tappable else None, data_feature="hex-map", data_tappable=tappable)[
        h.div(".map-window", tabindex="0", role=role, aria_label=told, style=sizes)[drawing],
        h.div(".map-zoom.screen-only")[
            h.span(id="map-cursor" if tappable else None, role="status", data_own=True),
            h.button(COUNTS, type="button", data_zoom="out", aria_label="Zoom out")["−"],
            h.button(COUNTS, type="button", data_zoom="in", aria_label="Zoom in")["+"],
            h.button(type="button", data_zoom="fit")["Fit"],
        ],
        h.figcaption[[[_key(each, pictured=pictured), " "] for each in (*Terrain, *NoTerrain) if each in centres]],
    ]
