"""The working of a roll, a line at a time."""

from collections.abc import Iterable, Sequence

from rules.engine import Dice, Face, Line
from rules.engine.prose import number, signed
from rules.ui import markup as h

MOST_FACES_SHOWN = 100


def commas(nodes: Iterable[h.Node]) -> list[h.Node]:
    return [[", " * bool(place), each] for place, each in enumerate(nodes)]


def rule_link(id: str | None, text: h.Node) -> h.Node:
    return h.a(href=f"rule:{id}")[text] if id else text


def faces(thrown: tuple[Face, ...]) -> h.Element:
    hidden = len(thrown) - MOST_FACES_SHOWN
    return h.span(".faces")[
        [[_face(face), " "] for face in thrown[:MOST_FACES_SHOWN]], hidden > 0 and h.small[f"and {hidden:,} more"]
    ]


def _face(face: Face) -> h.Node:
    tag = h.span if face.kept else h.s
    return [tag(".face", data_sides=face.sides)[number(face.value)], face.note and h.small[face.note]]


def _line(line: Line) -> h.Element:
    text = rule_link(line.rule, line.text)
    if line.amount is None:
        return h.li(".remark")[h.span(".what")[text]]
    amount = answer(line.dice, line.amount) if line.dice else signed(line.amount)
    if not line.counted:
        return h.li(".struck")[h.span(".what")[h.s[text], " ", h.small[line.reason]], " ", h.s(".amount")[amount]]
    says_more = line.dice is not None and [face.value for face in line.faces] != [line.amount]
    return h.li[
        h.span(".what")[
            text,
            " ",
            line.dice is not None and [h.small[str(line.dice)], " "],
            says_more and faces(line.faces),
            line.reason and h.small[line.reason],
        ],
        " ",
        h.b(".amount")[amount],
    ]


def working(lines: Iterable[Line]) -> h.Element:
    """Each line links to its rule, and one that does not count is struck out with the reason."""
    return h.ul(".working")[[_line(line) for line in lines]]


def for_players(lines: Iterable[Line]) -> list[Line]:
    """The working with a remark in place of each amount that is for the GM alone."""
    shown: list[Line] = []
    for line in lines:
        remark = Line(f"{line.text}: whatever it adds is in the total", rule=line.rule)
        if not line.is_secret or line.amount is None:
            shown.append(line)
        elif line.counted and remark not in shown:
            shown.append(remark)
    return shown


def verdict(headline: h.Node, detail: h.Node = None, *, good: bool | None = None) -> h.Element:
    """The outcome, large. `good` tints it."""
    return h.p(class_={"verdict": True, "good": good is True, "bad": good is False})[
        h.strong[headline], " ", detail and h.span[detail]
    ]


def answer(dice: Dice, total: int) -> str:
    return ("No", "Yes")[total] if dice.is_question else number(total)


def answers(rolled: Iterable[Line]) -> str:
    """What each of some rolls came to. Semicolons, because a total may hold a comma."""
    return "; ".join(answer(line.dice, line.amount or 0) for line in rolled if line.dice)


def several(rolled: Sequence[Line]) -> h.Node:
    """Separate rolls: their answers side by side, then each with its dice."""
    return [verdict(answers(rolled), f"{len(rolled)} rolls"), working(rolled)]


def warnings(texts: Iterable[h.Node]) -> h.Node:
    return [h.p(".warning")[text] for text in texts]
