"""A sheet to print and fill in by hand, under the campaign."""

from rules.ui import markup as h
from rules.ui.app import App
from rules.ui.views.paper import paper


class BlankSheet(App):
    name = "blank-sheet"

    def view(self) -> h.Node:
        return [h.div(".buttons")[h.button(".primary", type="button", data_print=True)["Print"]], paper(self.campaign)]
