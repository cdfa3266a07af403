"""The trek: plan a party's journey, find its way on a map, and play it out hour by hour."""

from rules.ui import markup as h
from rules.ui.actions import do
from rules.ui.creature import CREATURE_PANELS
from rules.ui.views.controls import pressed

from .base import TrekBase, TrekTab
from .brushes import BrushesPanel
from .hours import HoursPanel
from .map import MapPanel
from .map_text import MapTextPanel
from .moves import MovesPanel
from .plan import PlanPanel
from .play import PlayPanel
from .route import RoutePanel
from .tending import TendingPanel
from .travellers import TravellersPanel


class TrekApp(TrekBase):
    name = "trek"
    panels = (
        PlanPanel,
        RoutePanel,
        HoursPanel,
        TravellersPanel,
        MapPanel,
        BrushesPanel,
        MapTextPanel,
        PlayPanel,
        MovesPanel,
        TendingPanel,
        *CREATURE_PANELS,
    )

    def view(self) -> h.Node:
        tabs = [do(self.show, tab.label, pressed(tab is self.tab), tab=tab) for tab in TrekTab]
        views = {
            TrekTab.PLAN: self.panel(PlanPanel).view,
            TrekTab.MAP: self.panel(MapPanel).view,
            TrekTab.PLAY: self.panel(PlayPanel).view,
        }
        return [
            h.div(".buttons.trek-tabs", role="group", aria_label="Plan, map or play")[tabs],
            h.div(".trek.wide", id=f"trek-tab-{self.tab}")[views[self.tab]()],
        ]
