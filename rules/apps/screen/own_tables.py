"""Under every tab: a roll on any of the GM's own tables."""

from rules.engine import Chance
from rules.material.document import Kind
from rules.material.library import pieces_of
from rules.saves.log import log
from rules.ui import markup as h
from rules.ui.own_tables import RollingPanel
from rules.ui.views.controls import COUNTS, menu, named

from .explore.encounter import EncounterPanel


class OwnTablesPanel(RollingPanel):
    def rolled(self, text: str) -> None:
        log(self.store, text)

    def met(self, chance: Chance, foes: str, words: str, *, fight: bool) -> h.Node:
        self.app.params, encounter = {"tab": "explore"}, self.app.panel(EncounterPanel)
        met = encounter.met(chance, foes, said=words)
        return encounter.fought(chance) if fight else met

    def view(self) -> h.Node:
        tables = {each.id: each.name for each in pieces_of(self.campaign, Kind.TABLE)}
        return (
            bool(tables)
            and h.form("#screen-tables.entry-row", data_keep=True)[
                menu("My tables", "table", "screen-table", tables),
                h.button(named("Roll on the table") | COUNTS, data_do=self.table_roll.name)["Roll"],
            ]
        )
