"""A game's published material on its pages."""

from collections.abc import Collection, Iterator

from rules.material.document import Kind, Piece
from rules.material.library import pieces_of
from rules.ui import markup as h
from rules.ui.views.emblems import emblem
from rules.ui.views.material.house_rule import listed, mention

from ..edition import Page
from ..material import views
from . import block, directive, literal
from .rules import copy_link
from .star import star


@directive
def material(page: Page) -> str:
    """The pieces whose place is this page."""
    edition = page.edition
    here = (each for each in pieces_of(edition.played) if edition.pieces[each.id] == page.url)
    return "\n\n".join(part for each in here for part in _section(page, each))


@directive
def house_rules(page: Page) -> str:
    """Every house rule that the game publishes, away from its own page."""
    rules = page.edition.house_rules
    return block(h.div(data_search_exclude=True)[listed(page.edition.played, rules)]) if rules else ""


def mentions(page: Page, ids: Collection[str]) -> list[str]:
    """A line for each published house rule that changes one of these rules."""
    return [block(mention(each)) for each in page.edition.house_rules if each.about and each.about.id in ids]


def _section(page: Page, piece: Piece) -> Iterator[str]:
    played = page.edition.played
    rule = played.book.rules.get(piece.id)
    yield f'<section class="rule" data-rule="{piece.id}" data-piece markdown="1">'
    picture = emblem(piece.id) if piece.kind is Kind.MONSTER else ""
    yield f"## {picture}{literal(piece.name)} {{#{piece.id}}}"
    yield block(h.div[star(played[rule]) if rule else None, copy_link(piece.id, piece.name)])
    yield block(h.div(".piece")[views(played)[piece.id]])
    yield "</section>"
