"""The sheet's part in a live table: who is there, what the GM has sent, and joining or leaving."""

from dataclasses import replace
from urllib.parse import parse_qsl

from rules.engine import Chance, RulesError, campaign_link
from rules.saves import deleted
from rules.saves.campaign import take_up
from rules.saves.store import key
from rules.saves.table import TABLE, Table
from rules.ui import markup as h
from rules.ui.actions import action
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.live import handouts, presence

from .base import SheetBase
from .controls import button


class AtTable(Panel[SheetBase]):
    @property
    def table(self) -> Table | None:
        return self.store.peek(TABLE) if self.app.relay else None

    @property
    def is_seated(self) -> bool:
        table = self.table
        return bool(table and not table.is_gm and self.app.params.get("id") in table.characters)

    def line(self) -> h.Node:
        """For the top of the sheet."""
        table, own = self.table, campaign_link.query(campaign_link.own(self.campaign, self.app.edition))
        if not table or table.is_gm:
            return None
        if self.app.found and not self.is_seated:
            return h.div("#unseated.buttons")[button(self.seat, "Bring this one to the live table", on=True)]
        differs = table.board.campaign not in (None, own)
        return [
            presence(),
            self.app.params.get("id") in table.board.away
            and h.p(".warning")["The GM has taken this character out of the party, and gets none of their changes."],
            differs
            and [
                h.p(".warning")["The GM's rules have changed."],
                h.div(".buttons")[button(self.follow_gm, "Use them")],
            ],
        ]

    def awaited(self) -> h.Node:
        """In place of a sheet whose character was chosen by name alone."""
        is_awaited = self.is_seated and not any(
            each.character == self.app.params["id"] for each in deleted.recent(self.store)
        )
        return (
            is_awaited
            and h.p["Your character is on the way. They come as soon as a device that has them is connected."]
        )

    def view(self) -> h.Node:
        if not (table := self.table) or table.is_gm:
            return None
        sent = table.board.handouts
        return h.details("#at-table")[
            h.summary["The live table", bool(sent) and f": {len(sent)} from the GM"],
            table.board.date and h.p[h.bdi[table.board.date]],
            handouts(self.campaign, sent),
            h.div(".buttons")[
                bool(self.app.found) and self.is_seated and button(self.seat, "Keep this one to myself", on=False),
                button(self.leave_table, "Leave the table"),
            ],
        ]

    def _joined(self) -> Table:
        if not (table := self.table) or table.is_gm:
            raise RulesError("This device has not joined a live table.")
        return table

    @action
    def seat(self, chance: Chance, form: Form, *, on: bool) -> None:
        table, id = self._joined(), self.app.character.id
        others = tuple(each for each in table.characters if each != id)
        self.store.put(TABLE, table.seating([id]) if on else replace(table, characters=others))

    @action
    def leave_table(self, chance: Chance, form: Form) -> h.Node:
        self._joined()
        self.store.remove(key(TABLE))
        return h.p["This device has left the table, and keeps its characters. The GM's code brings it back."]

    @action
    def follow_gm(self, chance: Chance, form: Form) -> h.Node:
        rules = campaign_link.read(parse_qsl(self._joined().board.campaign or ""), self.app.edition)
        take_up(self.store, campaign_link.own(rules, self.app.edition))
        return h.p["This device now plays by the GM's rules."]
