"""The device's material, for the book's static pages: `{"saves", "do"}`.

`do` is "house-rules", "search", or "piece" with `params` that hold its `id` and the `level` of its heading.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

from rules.engine import Campaign, RulesError, reading
from rules.engine.errors import unknown
from rules.engine.prose import counted
from rules.material import adventure
from rules.material.document import Kind, Piece
from rules.material.house_rule import HouseRule, house_rules
from rules.material.library import piece_at
from rules.material.privacy import private_ids
from rules.saves import Store
from rules.saves.material import kept_pieces, with_kept
from rules.saves.material_link import LANDING
from rules.ui import markup as h
from rules.ui.views.material import VIEWS, house_rule

from . import Json

WHERE = "My material"
_MARKS = re.compile(r"(?m)\[([^\[\]\n]*)\]\([^()\[\]\s]*\)|\[\[|\]\]|^[> ]+|[*_`|#]|--+")
_HEADINGS = (h.h1, h.h2, h.h3, h.h4, h.h5, h.h6)


def handle(request: Json, campaign: Campaign) -> Json:
    store, params = Store(request.get("saves")), request.get("params") or {}
    campaign = with_kept(campaign, store)
    own = {each.id: each for outer in kept_pieces(store).values() for each in (*outer.inner, outer)}
    match request.get("do"):
        case "house-rules":
            rules = [each for each in house_rules(campaign) if each.piece.id in own]
            return _house_rules(campaign, rules, private_ids(kept_pieces(store).values()))
        case "search":
            return {"entries": [entry for each in own.values() for entry in _entries(each)]}
        case "piece":
            level = reading.whole_number(params.get("level", 2), 1, len(_HEADINGS))
            return {"html": str(_piece(campaign, params.get("id", ""), _HEADINGS[level - 1]))}
    raise unknown("action", request.get("do"), ("house-rules", "search", "piece"))


def _house_rules(campaign: Campaign, rules: list[HouseRule], private: set[str]) -> Json:
    """`changes` has those that bear on a rule of the book. `listed` is the handout's list, without the `private`."""
    changes = [
        {
            "id": each.piece.id,
            "about": each.about.id,
            "replaces": each.replaces,
            "isOff": not each.about.active,
            "isPrivate": each.piece.id in private,
            "html": str(house_rule.in_place(campaign, each)),
            "mention": str(house_rule.mention(each)),
        }
        for each in rules
        if each.about
    ]
    shown = [each for each in rules if each.piece.id not in private]
    kept_here = h.p(".aside.screen-only")[
        "These are kept on this device, and the link to this page does not carry them. To give them to the players, "
        "print this page or share them from ",
        h.a(href=f"site:{LANDING}")[WHERE],
        ".",
    ]
    left_out = (
        len(rules) > len(shown)
        and h.p(".aside.screen-only")[f"This page leaves out {counted(len(rules) - len(shown), 'private house rule')}."]
    )
    listed = h.div[house_rule.listed(campaign, shown), bool(shown) and kept_here, left_out] if rules else ""
    return {"changes": changes, "fold": house_rule.BOOKS_TEXT, "listed": str(listed)}


def _piece(campaign: Campaign, id: str, heading: h.Element) -> h.Element:
    if not (piece := piece_at(campaign, id)):
        why = "It may have been renamed or deleted, or be on the GM's device alone."
        return h.section(".rule")[heading[f"Not in {WHERE}"], h.p[why]]
    try:
        view = VIEWS[piece.kind].view(campaign, piece)
    except RulesError as error:
        view = h.p(".warning")[str(error)]
    return h.section(".rule")[
        heading[h.a(href=f"site:{LANDING}?open={piece.id}")[h.bdi[piece.name]]],
        h.p(".credit")[f"{WHERE} · {piece.kind.label}"],
        view,
    ]


def _entries(piece: Piece) -> Iterator[Json]:
    """As those of the search index. An adventure has one for each room besides."""
    location, text = f"{LANDING}?open={piece.id}", piece.body
    if piece.kind is Kind.ADVENTURE:
        with suppress(RulesError):
            parts, text = adventure.read(piece).parts, ""
            for part in parts:
                said = " ".join(each.text for each in part.passages)
                if isinstance(part, adventure.Room):
                    room = {"location": f"{location}#room-{part.id}", "title": part.title, "words": [part.name]}
                    yield room | {"where": f"{WHERE} · {piece.name}", "text": _plain(said)}
                else:
                    text += f" {part.name} {said}"
    where = f"{WHERE} · {piece.kind.label}"
    yield {"location": location, "title": piece.name, "where": where, "text": _plain(text), "boost": 3}


def _plain(markdown: str) -> str:
    return " ".join(_MARKS.sub(lambda found: f" {found[1] or ''} ", markdown).split())
