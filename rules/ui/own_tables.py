"""Rolling one of the GM's tables in any app, and meeting whoever its result names."""

from typing import Annotated

from rules.engine import Chance, RulesError
from rules.engine.prose import series
from rules.material.document import Kind, Piece
from rules.material.library import piece_at
from rules.material.table import draw
from rules.play.delve.meeting import LONGEST_WORDS
from rules.play.fight.calls import read_calls
from rules.play.fight.named import foes_named
from rules.ui import markup as h

from .actions import Longest, action, do
from .app import App, Panel, lines_of
from .form import Form
from .views.material.table import result

LONGEST_OFFER = 60


class RollingPanel(Panel[App]):
    def table_at(self, id: str) -> Piece:
        if not (piece := piece_at(self.campaign, id)) or piece.kind is not Kind.TABLE:
            raise RulesError("That table is no longer in your material.")
        return piece

    def rolled(self, text: str) -> None:
        """For an app that keeps a log."""

    def met(self, chance: Chance, foes: str, words: str, *, fight: bool) -> h.Node:
        """Goes to the GM's screen, where they wait as an encounter or the fight begins."""
        raise NotImplementedError

    @action
    def table_roll(self, chance: Chance, form: Form, *, table: str) -> h.Node:
        piece = self.table_at(table)
        drawn = draw(chance, self.campaign, piece=piece)
        self.rolled(f"{piece.name}: {drawn.told}")
        words = drawn.text[:LONGEST_WORDS]
        foes = foes_named(self.campaign, words)
        who = series(f"{each.number} × {each.name}" for each in read_calls(self.campaign, foes)) if foes else ""
        label = f"Fight {who}" if len(who) <= LONGEST_OFFER else "Fight them"
        buttons = [
            do(self.table_meet, label, {"class": "go"}, words=words, fight=True),
            do(self.table_meet, "Meet them", words=words),
        ]
        offer = bool(foes) and h.div(".buttons")[buttons]
        return result(self.campaign, piece.name, drawn, lines_of(chance), then=offer)

    @action
    def table_meet(
        self, chance: Chance, form: Form, *, words: Annotated[str, Longest(LONGEST_WORDS)], fight: bool = False
    ) -> h.Node:
        if not (foes := foes_named(self.campaign, words)):
            raise RulesError("That names no monster of the book's or of yours.")
        return self.met(chance, foes, words, fight=fight)
