"""A name and notes, saved as they are typed."""

from dataclasses import replace

from rules.book.wounds.hit_points import OrdinaryFoes
from rules.engine import Chance
from rules.records.character import LONGEST_NAME
from rules.saves.character import LONGEST_NOTES
from rules.ui import markup as h
from rules.ui.actions import action
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.controls import box, labelled, pressed
from rules.ui.views.lines import rule_link

from .base import SheetBase
from .controls import button


class NotesTab(Panel[SheetBase]):
    def view(self) -> h.Node:
        # A browser drops a line break that opens a text area, so it is given one to drop.
        notes = h.textarea("#notes", name="notes", rows=10)[
            self.app.character.notes.startswith("\n") and "\n", self.app.character.notes
        ]
        ordinary = self.app.character.ordinary
        return [
            h.form("#jotting", data_do=self.jot.name)[
                labelled(["Notes", h.small[", saved as you type"]], "notes", notes)
            ],
            h.form("#naming", data_do=self.rename.name)[
                box(
                    "Name",
                    "name",
                    "name",
                    self.app.character.name,
                    hint=self.app.character.name,
                    numeric=False,
                    most=LONGEST_NAME,
                )
            ],
            h.div(".buttons")[button(self.be_ordinary, "A retainer, not a hero", pressed(ordinary), on=not ordinary)],
            h.p(".aside")["A retainer follows the rule for ", rule_link(OrdinaryFoes.id, "ordinary folk"), "."],
        ]

    @action
    def jot(self, chance: Chance, form: Form) -> h.Node:
        self.app.keep(replace(self.app.character, notes=form.prose("notes", most=LONGEST_NOTES)))
        return None

    @action
    def rename(self, chance: Chance, form: Form) -> h.Node:
        """The old name stands while the field is empty."""
        self.app.keep(replace(self.app.character, name=form.text("name", most=LONGEST_NAME) or self.app.character.name))
        return "name" not in form and h.p["The name stays ", h.bdi[self.app.character.name], " until you type another."]

    @action
    def be_ordinary(self, chance: Chance, form: Form, *, on: bool = False) -> h.Node:
        self.app.keep(replace(self.app.character, ordinary=on))
        return None
