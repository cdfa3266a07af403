"""The GM's screen: a tab for each part of an evening. Each tab is a mixin with a view named after it."""

import htpy as h

from rules.engine import Chance, Option
from rules.toolkit.app import Form, action, do

from .log import LogPanel


class Tab(Option):
    PARTY = "party", "Party"
    FIGHT = "fight", "Fight"
    EXPERIENCE = "experience", "Experience"
    DOWNTIME = "downtime", "Downtime"
    LOG = "log", "Log"


class Screen(LogPanel):
    name = "screen"

    @property
    def tab(self) -> Tab:
        return next((tab for tab in Tab if tab == self.params.get("tab")), Tab.PARTY)

    @action
    def open_tab(self, chance: Chance, form: Form) -> None:
        self.params = {"tab": form.option("tab", Tab).value}

    def view(self) -> h.Node:
        tabs = (do("open_tab", tab.label, {"aria-pressed": str(tab is self.tab).lower()}, tab=tab.value) for tab in Tab)
        panel = getattr(self, f"{self.tab.value}_view", None)
        return [
            h.nav(".screen-tabs", aria_label="Parts of the screen")[tabs],
            h.div(id=f"tab-{self.tab.value}")[panel() if panel else None],
        ]
