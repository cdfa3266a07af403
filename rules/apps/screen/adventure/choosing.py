"""Which adventure is being run."""

from contextlib import suppress
from urllib.parse import quote

from rules.engine import Chance, RulesError
from rules.material.adventure.starter import starter
from rules.material.document import Kind, Piece
from rules.material.library import piece_at, pieces_of
from rules.records.progress import Progress
from rules.saves.material import keep_starter
from rules.saves.progress import PROGRESS, latest_first
from rules.saves.store import key
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.controls import named

from .part import AdventurePart


class ChoosingPanel(AdventurePart):
    @property
    def chosen(self) -> Piece | None:
        """The one that the address names, or else the last to be played, or else the only one."""
        pieces = {each.id: each for each in pieces_of(self.campaign, Kind.ADVENTURE)}
        ids = [self.app.params.get("adventure", ""), *(each.id for each in latest_first(self.store))]
        return next((pieces[id] for id in [*ids, *(pieces if len(pieces) == 1 else ())] if id in pieces), None)

    def whereabouts(self) -> list[str]:
        """The room that the party is in, if it is in one."""
        with suppress(RulesError):
            if (piece := self.chosen) and (here := self.run(piece).here):
                return [here.title]
        return []

    @action
    def adventure_choose(self, chance: Chance, form: Form, *, adventure: str) -> None:
        piece = self.piece(adventure)
        self.keep(piece, self.run(piece).progress)
        self.show(piece)

    @action
    def adventure_starter(self, chance: Chance, form: Form) -> h.Node:
        keep_starter(self.store)
        self.app.reread_material()
        piece = self.piece(starter().id)
        self.keep(piece, self.run(piece).progress)
        self.show(piece)
        return h.p[f"“{piece.name}” is now in My material, where you can change it."]

    @action
    def adventure_afresh(self, chance: Chance, form: Form, *, adventure: str) -> h.Node:
        piece = self.piece(adventure)
        progress = self.run(piece).progress
        self.store.remove(key(PROGRESS, progress.id))
        self.keep(piece, Progress(piece.id))
        self.show(piece)
        return h.p["No room has been visited now. The party and its pile are as they were."]

    def _offers(self, but: Piece | None) -> h.Node:
        others = [each for each in pieces_of(self.campaign, Kind.ADVENTURE) if each != but]
        return h.div(".buttons")[
            [do(self.adventure_choose, ["Run ", h.bdi[each.name]], adventure=each.id) for each in others],
            not piece_at(self.campaign, starter().id)
            and do(self.adventure_starter, "Take the starter adventure", {"class": "go" if not but else None}),
        ]

    def view(self, piece: Piece | None) -> h.Node:
        own = h.p[h.a(href="site:table/material/")["Paste or write an adventure"], " in My material, and run it here."]
        if not piece:
            return [own, self._offers(None)]
        afresh = named("Start afresh: forget what was visited") | {"disabled": not self.run(piece).progress.parts}
        return h.details("#adventure-more")[
            h.summary["Edit, start afresh, or run another"],
            h.div(".buttons")[
                h.a(".button", href=f"site:table/material/?edit={quote(piece.id)}")["Edit its text"],
                h.a(".button", href=f"site:table/material/?open={quote(piece.id)}")["Read it all"],
                do(self.adventure_afresh, "Start afresh", afresh, adventure=piece.id),
            ],
            self._offers(piece),
            own,
        ]
