"""The Explore tab. Each of its panels has its own actions and its piece of the view."""

from rules.records.fight import Side
from rules.ui import markup as h
from rules.ui.creature import HarmPanel

from ..telling import NOBODY
from .attempts import AttemptsPanel
from .encounter import EncounterPanel
from .hazards import HazardsPanel
from .lights import LightsPanel
from .part import ExplorePart
from .turns import TurnsPanel

EXPLORE_PANELS = (TurnsPanel, LightsPanel, EncounterPanel, AttemptsPanel, HazardsPanel)


class ExplorePanel(ExplorePart):
    def now(self, to_the_fight: h.Node) -> h.Node:
        """The turn, and whatever must be settled before the next."""
        panel, party, is_fighting = self.app.panel, self.explorers, bool(self.scene.side(Side.FOES))
        due = [each for each in party if each.health.saves_due and each.build and not is_fighting]
        return [
            panel(TurnsPanel).heading(stopped=bool(is_fighting or due or self.delve.meeting)),
            is_fighting and h.div(".headline")[h.p(".warning")["A fight is open."], to_the_fight],
            [h.div(".headline")[h.p[h.b[h.bdi[each.name]]], panel(HarmPanel).wound_save(each)] for each in due],
            panel(EncounterPanel).waiting(),
        ]

    def view(self, to_the_fight: h.Node, below: h.Node) -> h.Node:
        panel, party, is_brought = self.app.panel, self.explorers, "meet" in self.app.params
        return h.div("#explore")[
            self.now(to_the_fight),
            is_brought and panel(EncounterPanel).view(),
            [panel(LightsPanel).view(), panel(AttemptsPanel).view(), panel(HazardsPanel).view()] if party else NOBODY,
            not is_brought and panel(EncounterPanel).view(),
            panel(TurnsPanel).view(),
            below,
        ]
