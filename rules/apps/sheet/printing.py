"""The sheet to print, or to copy as text."""

from rules.ui import markup as h
from rules.ui.actions import do
from rules.ui.app import Panel
from rules.ui.views.paper import paper
from rules.ui.views.sheet import stat_block

from .base import SheetBase
from .tabs import Tab, Tabs


class Printing(Panel[SheetBase]):
    def view(self) -> h.Node:
        text = "\n".join(stat_block(self.app.sheet))
        return [
            h.div(".buttons")[
                do(Tabs.show, "Back to the sheet", tab=Tab.PLAY),
                h.button(".primary", type="button", data_print=True)["Print"],
                h.button(type="button", data_copy=text)["Copy as text"],
                h.a(".button", href="site:table/blank-sheet/")["A blank sheet"],
            ],
            h.details("#stat-block")[h.summary["As text, for a chat"], h.pre(".stat-block")[text]],
            paper(self.campaign, self.app.sheet),
        ]
