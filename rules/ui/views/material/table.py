"""One of the GM's tables as it was read, and a roll on it."""

from rules.engine import Campaign, Line
from rules.engine.prose import counted, percent
from rules.material.document import Piece
from rules.material.table import Drawn, RandomTable, Row, read
from rules.ui import markup as h

from ..lines import verdict, warnings, working
from .prose import prose, words

LONGEST_HEADLINE = 60


def summary(campaign: Campaign, piece: Piece) -> str:
    table = read(piece)
    if table.beside:
        return f"{len(table.columns)} columns, each rolled apart"
    return f"{table.dice}, {counted(len(table.rows), 'row')}"


def view(campaign: Campaign, piece: Piece) -> h.Node:
    table = read(piece)
    return [prose(campaign, table.before), rows(campaign, table), prose(campaign, table.after)]


def rows(campaign: Campaign, table: RandomTable) -> h.Node:
    return [[h.div[_column(campaign, each)] for each in table.columns], h.p(".aside")[" ".join(table.readings)]]


def _column(campaign: Campaign, table: RandomTable) -> h.Element:
    def row(each: Row) -> h.Element:
        chance = table.chance_of(each)
        return h.tr[
            h.th(scope="row")[each.numbers],
            h.td[words(campaign, each.text)],
            h.td[percent(chance, 1), " ", 0 < chance < 1 and h.small[str(chance)]],
        ]

    headings = (h.th(scope="col")[each] for each in (str(table.dice), table.heading or "Result", "Chance"))
    return h.table(data_random=True)[h.thead[h.tr[headings]], h.tbody[[row(each) for each in table.rows]]]


def result(campaign: Campaign, name: str, drawn: Drawn, lines: list[Line], *, then: h.Node = None) -> h.Node:
    """`then` is what can be done about it."""
    said = words(campaign, drawn.text)
    is_short = len(drawn.text) <= LONGEST_HEADLINE
    return [
        verdict(said, h.bdi[name]) if is_short else [verdict(h.bdi[name]), h.p[said]],
        warnings(drawn.left),
        then,
        working(lines),
    ]
