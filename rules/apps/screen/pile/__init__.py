"""The Loot tab."""

from rules.ui import markup as h

from ..hirelings import HirelingsPanel
from .dividing import DividingPanel
from .finding import FindingPanel
from .lots import LotsPanel
from .part import PilePart

PILE_PANELS = (FindingPanel, LotsPanel, DividingPanel, HirelingsPanel)


class PilePanel(PilePart):
    def view(self) -> h.Node:
        panel = self.app.panel
        return [panel(FindingPanel).view(), panel(LotsPanel).view(), panel(DividingPanel).view()]
