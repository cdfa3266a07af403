"""Where a game's published material stands: a page for each kind, and one for each adventure."""

import html
import json
from functools import lru_cache

from markupsafe import Markup

from rules.engine import Campaign
from rules.material.document import Kind, Piece, words_of
from rules.material.library import pieces_of
from rules.ui import markup as h
from rules.ui.views.material import VIEWS

FOLDER = "material"
TITLES = {
    Kind.RULE: "House rules",
    Kind.MONSTER: "Our monsters",
    Kind.SPELL: "Our spells",
    Kind.ITEM: "Our items",
    Kind.TABLE: "Our tables",
    Kind.ADVENTURE: "Adventure",
}


def path_of(piece: Piece) -> str:
    """Of its page, without an ending. Adventures cannot share one, as each has a room 1."""
    name = f"adventure-{'-'.join(words_of(piece.name))}" if piece.kind is Kind.ADVENTURE else f"{piece.kind}s"
    return f"{FOLDER}/{name}"


def pages(campaign: Campaign) -> dict[str, str]:
    """The Markdown of each, by path."""
    pages = {}
    for path, piece in {path_of(each): each for each in pieces_of(campaign)}.items():
        title = html.escape(piece.name) if piece.kind is Kind.ADVENTURE else TITLES[piece.kind]
        front = f"---\norder: {list(TITLES).index(piece.kind)}\ntitle: {json.dumps(title, ensure_ascii=False)}\n---"
        pages[f"{path}.md"] = f"{front}\n# {TITLES[piece.kind]}\n\n{{{{ material() }}}}\n"
    return pages


@lru_cache(maxsize=1)
def views(campaign: Campaign) -> dict[str, Markup]:
    """Each piece as it was read, by id."""
    return {each.id: Markup(h.fragment[VIEWS[each.kind].view(campaign, each)]) for each in pieces_of(campaign)}
