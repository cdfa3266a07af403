"""What stands in the sheet's place when its character is not on this device."""

from rules.engine import Chance
from rules.saves import CHARACTER, backup, deleted
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form

from .base import SheetBase


class Missing(Panel[SheetBase]):
    def _deleted(self) -> deleted.Deleted | None:
        id = self.app.params.get("id", "")
        is_gone = id not in self.store.ids(CHARACTER)
        return next((each for each in deleted.recent(self.store) if is_gone and each.character == id), None)

    def view(self) -> h.Node:
        asked = "id" in self.app.params
        if record := self._deleted():
            return h.div(".panel")[
                h.p[h.bdi[backup.called(record.text) or "That character"], " was deleted."],
                h.div(".buttons")[
                    do(self.bring_back, "Bring back", {"class": "primary"}),
                    h.a(".button", href="site:table/characters/")["All characters"],
                ],
            ]
        return h.div(".panel")[
            h.p[
                "That character cannot be opened on this device. A character comes from another one by its share link."
                if asked
                else "There is no character on this device yet."
            ],
            h.div(".buttons")[
                h.a(".button.primary", href="site:table/new/")["Make a character"],
                h.a(".button", href="site:table/characters/")["Open or import one"],
            ],
        ]

    @action
    def bring_back(self, chance: Chance, form: Form) -> h.Node:
        if record := self._deleted():
            deleted.bring_back(self.store, self.campaign, record)
        return h.p[h.bdi[self.app.character.name], " is back."]
