from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rules.book.dice import Notation
from rules.engine import Campaign, Chance, Odds, Result, RulesError
from rules.engine.errors import quoted
from rules.material.document import LONGEST_PIECE, Kind, Piece, cut
from rules.material.library import with_pieces
from rules.material.table import Drawn, RandomTable, check, draw, rollable
from rules.material.table.finding import as_table, tables_in
from rules.play.fight.named import foes_named
from rules.ui import Input, Tool
from rules.ui import markup as h
from rules.ui.views.lines import warnings
from rules.ui.views.material import table as views
from rules.ui.views.met import meet_them

SAMPLE = """d6 In the passage
1-2 1d6 goblins arguing over a boot
3-4 A cold wind, and the torches gutter
5 2d4 giant rats
6 A lost purse with 3d6 sp"""


@dataclass(frozen=True)
class Pasted:
    """`campaign` holds the other pieces of the text, which the first table may call."""

    text: str
    campaign: Campaign = field(compare=False)
    piece: Piece


class Tables(Input[Pasted]):
    wide = True
    most_characters = LONGEST_PIECE

    def read(self, typed: object, campaign: Campaign) -> Pasted:
        text = str(typed).replace("\r\n", "\n").strip("\n")
        document = cut(text)
        found = [(each.line, piece) for each in document.loose for piece in tables_in(each.text)]
        found += [(each.line, piece) for each in document.pieces for piece in (each, *each.inner)]
        pieces = [piece for _, piece in sorted(found, key=lambda each: each[0])]
        if not document.pieces:
            pieces = pieces or [as_table(text)]
        if not (first := next((each for each in pieces if each.kind is Kind.TABLE), None)):
            raise RulesError("There is no table in it. Put a heading such as “# Table: Weather” above the rows.")
        if twin := next((each for each in pieces if each.id == first.id and each.text != first.text), None):
            raise RulesError(f"Two tables are called {quoted(twin.name)}. Give one another name.")
        together = with_pieces(campaign, pieces)
        rollable(together, first)
        return Pasted(text, together, first)

    def written(self, value: Pasted) -> str:
        return value.text

    def control(self, value: Pasted, campaign: Campaign, id: str) -> h.Node:
        return h.textarea(id=id, name=self.key, rows=8, autocapitalize="off", spellcheck="false")[value.text]


class TableTool(Tool[Drawn]):
    name = "table"
    title = "Roll on any table"
    summary = "Paste a random table or a list, see the chance of each row, and roll on it."
    rules = (Notation,)

    text = Tables("The table", SAMPLE)

    @cached_property
    def table(self) -> RandomTable:
        return rollable(self.text.campaign, self.text.piece)

    @property
    def doubts(self) -> Sequence[str]:
        return check(self.text.campaign, self.text.piece)

    def procedure(self, chance: Chance) -> Drawn:
        return draw(chance, self.text.campaign, piece=self.text.piece)

    def outcome(self, value: Drawn) -> str:
        return value.row.text

    def odds(self) -> Odds[Any]:
        """Of the first table's rows, whatever more they call for."""
        return self.table.odds

    def facts(self, result: Result[Drawn]) -> dict[str, Any]:
        drawn = result.outcome
        foes = foes_named(self.text.campaign, drawn.text)
        return {"table": self.table.name, "dice": str(self.table.dice), "result": drawn.text, "foes": foes}

    def remarks(self, result: Result[Drawn] | None) -> list[str]:
        drawn = result and result.outcome
        rolled = [f"In full: {drawn.told}"] if drawn and drawn.told != drawn.row.text else []
        return [*rolled, *self.table.readings, *self.doubts]

    def roll_view(self, result: Result[Drawn], odds: Odds[Any] | None) -> h.Node:
        """The pasted pieces have no pages to lead to, and the GM's screen does not know them."""
        foes = foes_named(self.campaign, result.outcome.text)
        meeting = bool(foes) and meet_them(foes)
        return views.result(self.campaign, self.table.name, result.outcome, list(result.lines), then=meeting)

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        return [warnings(self.doubts), views.rows(self.campaign, self.table)]
