"""Getting back a character who was deleted or replaced."""

from rules.engine import Chance, RulesError
from rules.engine.prose import counted
from rules.play.character.sheet import Sheet
from rules.saves import CHARACTER, Store, backup, deleted
from rules.saves.deleted import DELETED, Deleted
from rules.saves.store import key
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import App, Panel
from rules.ui.form import Form
from rules.ui.views.roster import who


def _name(record: Deleted) -> str:
    return backup.called(record.text) or "A character"


class RecoveringPanel(Panel[App]):
    def view(self) -> h.Node:
        rows = [self._row(each) for each in deleted.recent(self.store)]
        return bool(rows) and h.details("#deleted")[h.summary[f"Recently deleted ({len(rows)})"], h.ul[rows]]

    def _row(self, record: Deleted) -> h.Element:
        name = key(CHARACTER, record.character)
        character = Store({name: record.text}).peek(CHARACTER, record.character)
        kept = f"Kept for {counted(record.days_left(self.store.now), 'more day')}."
        meeting = "It would be merged with the copy in use or, if it cannot be, change places with it."
        remark = f"{kept} {meeting}" if name in self.store.texts else kept
        return h.li(id=f"deleted-{record.id}")[
            who(Sheet(character, self.campaign), remark) if character else h.p[h.bdi[_name(record)], f". {remark}"],
            h.div(".buttons")[
                do(self.bring_back, "Bring back", {"aria-label": f"Bring back: {_name(record)}"}, id=record.id)
            ],
        ]

    @action
    def bring_back(self, chance: Chance, form: Form, *, id: str) -> h.Node:
        if (record := self.store.get(DELETED, id)) is None:
            raise RulesError("That character is no longer among the deleted.")
        deleted.bring_back(self.store, self.campaign, record)
        return h.p[h.bdi[_name(record)], " is back."]
