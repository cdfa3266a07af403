"""The starter adventure on a page. Its own monsters and table stand under it, and are in no list of the book's."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache

from rules.engine import Book, Campaign
from rules.engine.prose import percent
from rules.material.adventure import Room, read
from rules.material.adventure.passages import Use
from rules.material.adventure.starter import starter
from rules.material.library import with_material
from rules.play.adventure import taps_of
from rules.play.adventure.fights import foes_of
from rules.play.fight.deadliness import FightResult, Unrecorded
from rules.tools.fight import FightTool
from rules.ui import markup as h
from rules.ui.views.material import VIEWS

from ..edition import Page
from . import block, directive

PARTY = "fighter x2, cleric, magic-user"
HARSHEST = "original"
FIGHTS = 100
"""Fewer than the tool plays, as every build of the site waits for them."""


def deadliness(campaign: Campaign, party: str = PARTY) -> Iterator[tuple[Room, Fraction, Fraction]]:
    """Each room with a fight, how often a fresh party wins it, and how often one of them dies."""
    campaign = with_material(campaign, (starter().text,))
    for room in read(starter()).rooms.values():
        for tap in (each for each in taps_of(campaign, room) if each.use is Use.FIGHT):
            tool = FightTool(campaign, {"party": party, "foes": foes_of(campaign, tap.written)})
            endings = [tool.procedure(Unrecorded(seed)) for seed in range(FIGHTS)]
            won, deadly = sum(it.verdict is FightResult.WON for it in endings), sum(it.deaths > 0 for it in endings)
            yield room, Fraction(won, FIGHTS), Fraction(deadly, FIGHTS)


@lru_cache(maxsize=8)
def _figures(book: Book, preset: str | None, *choices: tuple[str, object]) -> list[tuple[Room, Fraction, Fraction]]:
    """They take half the time of all the pages, so a program that makes those again does not wait twice."""
    return list(deadliness(Campaign(book, choices, preset=preset)))


def _within_the_page(node: h.Node) -> str:
    html = block(node)
    for each in starter().inner:
        html = html.replace(f'href="rule:{each.id}"', f'href="#{each.id}"')
    return html


@directive
def starter_adventure(page: Page) -> str:
    campaign, piece = with_material(page.campaign, (starter().text,)), starter()
    inner = [[h.h3(id=each.id)[each.name], VIEWS[each.kind].view(campaign, each)] for each in piece.inner]
    return _within_the_page(h.div(data_search_exclude=True)[VIEWS[piece.kind].view(campaign, piece), inner])


@directive
def starter_deadliness(page: Page) -> str:
    book = page.campaign.book
    tables = {"This site's rules": page.campaign, book.presets[HARSHEST].title: Campaign(book, preset=HARSHEST)}
    rows = [
        h.tr[
            h.th(scope="row")[h.a(href=f"#room-{same[0][0].id}")[same[0][0].title]],
            [h.td[percent(each, 0)] for _, *figures in same for each in figures],
        ]
        for same in zip(*(_figures(book, it.preset, *it.choices.items()) for it in tables.values()), strict=True)
    ]
    head = [
        h.tr[h.th(scope="col", rowspan=2)["Room"], [h.th(scope="colgroup", colspan=2)[each] for each in tables]],
        h.tr[[h.th(scope="col")[label] for _ in tables for label in ("They win", "One dies")]],
    ]
    return block(h.table(".figures")[h.caption[f"Each is fought {FIGHTS} times."], h.thead[head], h.tbody[rows]])
