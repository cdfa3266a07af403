"""The row of tabs, and the one that is chosen."""

from collections.abc import Callable

from rules.engine import Chance, Option
from rules.ui import markup as h
from rules.ui.actions import action
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.controls import pressed

from .base import SheetBase
from .controls import button
from .gear import GearTab
from .health import HealthTab
from .level import LevelTab
from .my_rules import my_rules
from .notes import NotesTab
from .play import PlayTab
from .spells import SpellsTab


class Tab(Option):
    PLAY = "play"
    HEALTH = "health"
    SPELLS = "spells"
    GEAR = "gear"
    LEVEL = "level"
    NOTES = "notes"
    RULES = "rules"
    PAPER = "paper"
    """Not in the row: it takes the place of the whole sheet."""


class Tabs(Panel[SheetBase]):
    def view(self) -> h.Node:
        sheet, panel = self.app.sheet, self.app.panel
        tabs: dict[Tab, Callable[[], h.Node]] = {
            Tab.PLAY: panel(PlayTab).view,
            Tab.HEALTH: panel(HealthTab).view,
            **({Tab.SPELLS: panel(SpellsTab).view} if sheet.class_.spells_by_level or sheet.character.prepared else {}),
            Tab.GEAR: panel(GearTab).view,
            Tab.LEVEL: panel(LevelTab).view,
            Tab.NOTES: panel(NotesTab).view,
            Tab.RULES: lambda: my_rules(sheet),
        }
        chosen = next((tab for tab in tabs if tab == self.app.params.get("tab")), Tab.PLAY)
        return [
            h.nav("#tabs.sheet-tabs", aria_label="Parts of the sheet")[
                [button(self.show, tab.label, pressed(tab is chosen), tab=tab) for tab in tabs]
            ],
            h.div(".sheet-tab", id=f"tab-{chosen}")[tabs[chosen]()],
        ]

    @action
    def show(self, chance: Chance, form: Form, *, tab: Tab) -> h.Node:
        self.app.remember(tab=tab.value, open="")
        return None
