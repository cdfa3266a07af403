import json
from dataclasses import replace
from urllib.parse import urlencode

from rules.engine import Chance, Dice
from rules.material.document import Kind, Piece
from rules.material.table import Row, read, rollable
from rules.material.table.results import Call, parts_of
from rules.play.delve.meeting import moved_to
from rules.records.delve import Delve
from rules.saves.delve import DELVE
from rules.ui import foundry
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.own_tables import RollingPanel
from rules.ui.views.controls import COUNTS

from .part import KindPanel


class TablePanel(KindPanel, RollingPanel):
    kind = Kind.TABLE
    sample = """# Table: In the passage

| d6 | Result |
|---|---|
| 1-2 | 1d6 goblins arguing over a boot |
| 3-4 | A cold wind, and the torches gutter |
| 5 | A lost purse with 3d6 sp |
| 6 | Roll twice |
"""

    def met(self, chance: Chance, foes: str, words: str, *, fight: bool) -> h.Node:
        # The screen is slow to import, and the rest of this page does without it.
        from ..screen import Screen
        from ..screen.own_tables import OwnTablesPanel

        screen = Screen(self.campaign, self.store, {})
        told = screen.panel(OwnTablesPanel).met(chance, foes, words, fight=fight)
        self.app.goto = f"table/screen/?{urlencode(screen.params)}"
        return told

    @action
    def table_wander(self, chance: Chance, form: Form, *, table: str) -> h.Node:
        piece = self.table_at(table)
        rollable(self.campaign, piece)
        self.store.put(DELVE, moved_to(self.store.get(DELVE) or Delve(), piece.id, self.campaign))
        tab = h.a(href="site:table/screen/?tab=explore")["the Explore tab"]
        return h.p["Wandering monsters on ", tab, " now come from ", h.bdi[piece.name], "."]

    def renamed(self, old: Piece, new: Piece) -> None:
        if (delve := self.store.peek(DELVE)) and delve.table == old.id:
            self.store.put(DELVE, replace(delve, table=new.id))

    def _for_foundry(self, row: Row) -> str:
        """Its dice roll there too. Foundry links tables by ids that it makes itself, so a call is left in words."""

        def written(part: str | Dice | Call) -> str:
            if isinstance(part, Call) and not part.table:
                return foundry.inert(part.name)
            if isinstance(part, Call):
                return foundry.inert(f"roll {('', 'twice ', 'three times ')[part.times - 1]}on {part.name}")
            return foundry.inert(part.replace("**", "")) if isinstance(part, str) else foundry.inline_roll(part)

        return "".join(map(written, parts_of(self.campaign, row.text)))

    @action
    def table_export(self, chance: Chance, form: Form, *, table: str, column: str = "") -> h.Node:
        """A table of Foundry's has one roll, so columns that are rolled apart go one at a time."""
        piece = self.table_at(table)
        whole = read(piece)
        found = next((each for each in whole.columns if each.heading == column), whole)
        name, id = piece.name, piece.id
        if whole.beside:
            name, id = f"{name} ({found.heading})", f"{id}-{whole.columns.index(found) + 1}"
        results = [(*run, self._for_foundry(row)) for row in found.rows for run in row.runs]
        document = foundry.document(name, f"{found.before} {found.after}".strip(), found.dice, results)
        self.app.download = foundry.file_name(id), json.dumps(document, ensure_ascii=False, indent=1)
        return h.p["In Foundry, make a rollable table, right-click it, choose Import Data and pick this file."]

    def controls(self, piece: Piece) -> h.Node:
        is_in_use = (self.store.peek(DELVE) or Delve()).table == piece.id
        wander = "✓ In use for wandering monsters" if is_in_use else "Use for wandering monsters"
        found = read(piece)
        columns = [each.heading for each in found.columns if found.beside]
        return h.div(".buttons")[
            do(self.table_roll, "Roll", COUNTS | {"class": "go"}, table=piece.id),
            do(self.table_wander, wander, {"disabled": is_in_use}, table=piece.id),
            [do(self.table_export, f"Export {each} to Foundry", table=piece.id, column=each) for each in columns]
            or do(self.table_export, "Export to Foundry", table=piece.id),
        ]
