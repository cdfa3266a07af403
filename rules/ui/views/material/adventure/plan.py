"""An adventure's map, as SVG. A square is ten units."""

from collections.abc import Collection, Iterator
from itertools import groupby

from rules.material.adventure.plan import Area, Place, Plan, Square
from rules.ui import markup as h

from .parts import Writer

ACROSS_A_PHONE = 24
"""Room numbers, side by side. On a wider map they grow, to stay as large on the screen."""

_rect, _path, _text, _circle = (h.Element(name) for name in ("rect", "path", "text", "circle"))
_MARKS = {
    Square.WATER: "m1 5q2-3 4 0t4 0",
    Square.STAIRS: "m1 2h8m-8 3h8m-8 3h8",
    Square.TRAP: "m2 2l6 6m0-6l-6 6",
    Square.PILLAR: "m2 5a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
    Square.DOOR: "m2 2h6v6h-6z",
    Square.SECRET: "m7.5 2.5c-6-3-7 2-2.5 2.5s3.5 5.5-2.5 2.5",
}


def _floor(places: Collection[Place]) -> Iterator[str]:
    for _, run in groupby(enumerate(sorted((y, x) for x, y in places)), lambda it: (it[1][0], it[1][1] - it[0])):
        (y, x), *rest = (place for _, place in run)
        yield f"M{10 * x} {10 * y}h{10 * len(rest) + 10}v10h-{10 * len(rest) + 10}z"


def _walls(plan: Plan) -> Iterator[str]:
    for x, y in plan.squares:
        for dx, dy, line in ((0, -1, "h10"), (0, 1, "h10"), (-1, 0, "v10"), (1, 0, "v10")):
            if (x + dx, y + dy) not in plan.squares:
                yield f"M{10 * (x + max(dx, 0))} {10 * (y + max(dy, 0))}{line}"


def _marks(plan: Plan, kind: Square) -> h.Element:
    places = (place for place, square in plan.squares.items() if square is kind)
    return _path(class_=f"mark {kind.name.lower()}", d="".join(f"M{10 * x} {10 * y}{_MARKS[kind]}" for x, y in places))


def _room(writer: Writer, plan: Plan, area: Area, state: str) -> h.Element:
    room, (x, y) = writer.adventure.rooms[area.key], plan.labels[area.key]
    size = max(11, 10 * plan.width // ACROSS_A_PHONE)
    x, y = 10 * x + 5 * len(room.key), 10 * y + 5
    said = {"visited": ", visited", "here": ", where the party is"}.get(state, "")
    return writer.link(room.id, {"class": state, "aria-label": room.title + said})[
        _rect(x=10 * area.left, y=10 * area.top, width=10 * area.width, height=10 * area.height),
        _circle(cx=x, cy=y, r=size * 9 // 10),
        _text({"font-size": size}, x=x, y=y)[room.key],
    ]


def plan_view(writer: Writer, plan: Plan, *, visited: Collection[str] = (), here: str = "") -> h.Element:
    kinds = [kind for kind in _MARKS if kind in plan.squares.values()]
    water = [place for place, square in plan.squares.items() if square is Square.WATER]
    areas = [each for id, each in plan.areas.items() if id in writer.adventure.rooms]
    states = dict.fromkeys(visited, "visited") | {here: "here"}
    label = "Map. Each room's text ends with where it leads."
    box = f"-10 -10 {10 * plan.width + 20} {10 * plan.height + 20}"
    return h.figure(".plan")[
        h.svg({"viewBox": box}, width=24 * plan.width + 48, role="group", aria_label=label)[
            _path(".floor", d="".join(_floor(plan.squares))),
            bool(water) and _path(".pool", d="".join(_floor(water))),
            [_marks(plan, kind) for kind in kinds],
            [_room(writer, plan, each, states.get(each.key, "")) for each in areas],
            _path(".walls", d="".join(_walls(plan))),
        ],
        bool(kinds) and h.figcaption[[[_sample(kind), " "] for kind in kinds]],
    ]


def _sample(kind: Square) -> h.Element:
    mark = _path(class_=f"mark {kind.name.lower()}", d=f"M0 0{_MARKS[kind]}")
    return h.span[h.svg({"viewBox": "0 0 10 10"}, aria_hidden="true")[mark], kind.label]
