"""The list of pieces, one piece open, and deleting."""

from contextlib import suppress
from functools import lru_cache

from rules.engine import Campaign, Chance, RulesError
from rules.engine.errors import quoted
from rules.engine.prose import counted
from rules.material.comments import comments
from rules.material.document import Piece, words_of
from rules.material.library import pieces_in, pieces_of
from rules.material.pasting import reading_of
from rules.saves.delve import DELVE
from rules.saves.material import forget_piece
from rules.saves.material_drafts import discard, discarded, reclaim
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.stale import mark
from rules.ui.views.controls import named
from rules.ui.views.lines import warnings
from rules.ui.views.material import VIEWS

from .base import MaterialPart, way_to
from .kinds import KIND_PANELS
from .preview import heading_of

LONGEST_SEARCH = 100
MOST_SUMMED_UP = 40
"""A longer list has only names, as a summary costs a reading."""


@lru_cache(maxsize=1024)
def _searched(piece: Piece) -> str:
    return " ".join(words_of(piece.text))


def _summary(campaign: Campaign, piece: Piece) -> str:
    try:
        return VIEWS[piece.kind].summary(campaign, piece)
    except RulesError:
        return "Cannot be used as it stands"


def _which_text(piece: Piece, in_use: Piece | None) -> str:
    """What tells a discarded text from others of its name: its first line that the one in use lacks."""
    if not in_use:
        return piece.kind.label.lower()
    lines = set(in_use.text.split("\n"))
    own = next((line.strip() for line in piece.text.split("\n") if line.strip() and line not in lines), "")
    return f"an earlier text, with {quoted(own)}" if own else "an earlier text"


class ShelfPanel(MaterialPart):
    @action
    def material_find(self, chance: Chance, form: Form) -> h.Node:
        search = form.text("find", most=LONGEST_SEARCH)
        self.app.params = {"find": search} if search else {}
        return None

    @action
    def material_delete(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        if not (piece := self.kept.get(id)):
            raise RulesError("That is deleted already.")
        used, delve = self.still_used(piece), self.store.peek(DELVE)
        wanders = delve is not None and any(each.id == delve.table for each in (piece, *piece.inner))
        discard(self.store, [piece])
        forget_piece(self.store, id)
        self.app.reread_material()
        self.app.params = {}
        return [
            h.p[h.bdi[piece.name], " is deleted. It can be brought back from the foot of this page."],
            used,
            wanders and h.p(".warning")["The wandering monsters came from it. Choose others on the Explore tab."],
        ]

    @action
    def material_bring_back(self, chance: Chance, form: Form, *, which: int) -> h.Node:
        if not (piece := self._discarded().get(which)):
            raise RulesError("That is no longer among the deleted.")
        reclaim(self.store, piece.text)
        self.keep([piece])
        return h.p[h.bdi[piece.name], " is back."]

    def _discarded(self) -> dict[int, Piece]:
        found: dict[int, Piece] = {}
        for text in discarded(self.store):
            with suppress(RulesError):
                found |= {mark(text): each for each in pieces_in(text)[:1]}
        return found

    def listing(self) -> h.Node:
        if not (every := pieces_of(self.campaign)):
            return h.p["Nothing is saved here yet. What you save stays on this device until you share it."]
        search = self.app.params.get("find", "")[:LONGEST_SEARCH]
        found = [each for each in every if all(word in _searched(each) for word in words_of(search))]

        def row(piece: Piece) -> h.Element:
            summary = len(found) <= MOST_SUMMED_UP and h.small[_summary(self.campaign, piece)]
            return h.li[way_to(h.span(".who")[h.bdi[piece.name], summary], "", open=piece.id)]

        by_kind = {each.kind: [piece for piece in found if piece.kind is each.kind] for each in KIND_PANELS}
        field = h.input("#find-material", name="find", type="search", value=search, maxlength=LONGEST_SEARCH)
        return [
            h.form(".field", data_do=self.material_find.name, role="search", aria_label="My material")[
                h.label(for_="find-material")["Find by name or by its words"], field
            ],
            bool(search) and h.p(".aside", role="status")[f"{counted(len(found), 'match', 'matches')}"],
            [
                [h.h2[f"{kind.label}s"], h.ul(".roster.pieces")[map(row, pieces)]]
                for kind, pieces in by_kind.items()
                if pieces
            ],
        ]

    def deleted(self) -> h.Node:
        kept = self.kept
        rows = [
            h.li(".retainer")[
                h.p[h.bdi[each.name], " ", h.small[_which_text(each, kept.get(each.id))]],
                do(self.material_bring_back, "Bring back", named(f"Bring back: {each.name}"), which=which),
            ]
            for which, each in self._discarded().items()
        ]
        return bool(rows) and h.details("#deleted")[h.summary[f"Deleted or replaced ({len(rows)})"], h.ul[rows]]

    def opened(self, piece: Piece) -> h.Node:
        kept, reading = self.kept, reading_of(self.campaign, piece)
        outer = None if piece.id in kept else next((each for each in kept.values() if piece in each.inner), None)
        own, panel = outer or kept.get(piece.id), next(each for each in KIND_PANELS if each.kind is piece.kind)
        asides = "\n\n".join(piece.own_text[each.start : each.end] for each in comments(piece.own_text))
        return h.div(".piece")[
            heading_of(piece),
            outer is not None and h.p(".aside")["Part of ", way_to(h.bdi[outer.name], "", open=outer.id), "."],
            warnings(filter(None, [reading.refusal, *reading.remarks])),
            not reading.refusal
            and [self.app.panel(panel).controls(piece), VIEWS[piece.kind].view(self.campaign, piece)],
            asides and h.details("#comments")[h.summary["Your comments"], h.pre(".stat-block")[asides]],
            h.div(".buttons")[
                way_to("Edit" if own else "Copy and change", edit=(own or piece).id),
                way_to("Share", share=piece.id),
                piece.id in kept and do(self.material_delete, "Delete", named(f"Delete {piece.name}"), id=piece.id),
            ],
        ]
