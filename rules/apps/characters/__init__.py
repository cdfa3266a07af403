"""The characters on this device: opening, sharing, copying and deleting them, and taking more in."""

from rules.saves import CHARACTER
from rules.ui import markup as h
from rules.ui.importing import ImportingApp, ImportPanel
from rules.ui.merge_news import MergeNews

from .keeping import KeepingPanel
from .recovering import RecoveringPanel
from .roster import NOT_HERE, RosterPanel
from .share_card import ShareCard


class Characters(ImportingApp):
    name = "characters"
    panels = (RosterPanel, ShareCard, ImportPanel, MergeNews, KeepingPanel, RecoveringPanel)

    @property
    def subject(self) -> str:
        return self.params.get("share", "")

    def take_text(self, text: str) -> h.Node:
        return self.panel(KeepingPanel).take_text(text)

    def view(self) -> h.Node:
        roster, keeping = self.panel(RosterPanel), self.panel(KeepingPanel)
        if shared := self.store.get(CHARACTER, self.params.get("share", "")):
            return self.panel(ShareCard).view(shared)
        return [
            "share" in self.params and h.p(".status.error")[NOT_HERE],
            self.panel(ImportPanel).offers(),
            keeping.decisions(),
            self.panel(MergeNews).view(self.store.all(CHARACTER)),
            h.div(".buttons")[
                h.a(".button", href="site:table/new/")["Make one"],
                h.button(type="button", data_save_everything=True)["Save everything"],
            ],
            roster.view(),
            self.panel(RecoveringPanel).view(),
            keeping.unreadable(),
            keeping.safety(),
        ]
