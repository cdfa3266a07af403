"""The trek: plan a party's journey, find its way on a map, and play it out hour by hour."""

import htpy as h

from rules.engine import Chance
from rules.saves.hex_map import MAP
from rules.saves.trek import TREK
from rules.toolkit.app import Form, action, do

from .base import Tab
from .map_view import map_view
from .mapping import Mapping
from .party import Mustering
from .plan_view import plan_view
from .planning import Planning
from .play_view import play_view
from .playing import Playing

_VIEWS = {Tab.PLAN: plan_view, Tab.MAP: map_view, Tab.PLAY: play_view}


class TrekApp(Planning, Mustering, Mapping, Playing):
    name = "trek"

    @action
    def show(self, chance: Chance, form: Form) -> None:
        self.turn_to(form.option("tab", Tab))

    @action
    def discard(self, chance: Chance, form: Form) -> None:
        """Forgets a trek or a map that cannot be opened."""
        opened = {TREK.kind: self.store.get(TREK), MAP.kind: self.store.get(MAP)}
        if opened.get(kind := form.text("record"), True) is None:
            self.store.remove(kind)

    def view(self) -> h.Node:
        body = _VIEWS[self.tab](self)
        unopened = [kind for kind in (TREK.kind, MAP.kind) if kind in self.store.unreadable]
        tabs = [do("show", tab.label, {"aria-pressed": str(tab is self.tab).lower()}, tab=tab) for tab in Tab]
        return [
            h.div(".buttons.trek-tabs", role="group", aria_label="Plan, map or play")[tabs],
            [h.p[do("discard", f"Discard the {kind} that cannot be opened", record=kind)] for kind in unopened],
            h.div(".trek", id=f"trek-tab-{self.tab}")[body],
        ]
