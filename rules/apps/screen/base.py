"""Which tab of the screen is open, and so where the creature panel finds and keeps its creatures."""

from rules.engine import Chance, Option
from rules.play.applying import Change
from rules.play.creature import Creature
from rules.saves import CHARACTER
from rules.saves.party import members
from rules.ui import markup as h
from rules.ui.app import lines_of
from rules.ui.creature.app import CreatureApp, events_of, outcome_view
from rules.ui.views.events import text_of

from .fight import FightPanel
from .telling import log_working, member


class ScreenTab(Option):
    PARTY = "party", "Party"
    EXPLORE = "explore", "Explore"
    ADVENTURE = "adventure", "Adventure"
    FIGHT = "fight", "Fight"
    LOOT = "loot", "Loot"
    EXPERIENCE = "experience", "Experience"
    DOWNTIME = "downtime", "Downtime"
    JOURNAL = "journal", "Journal"
    LOG = "log", "Log"
    TABLE = "table", "Table"


class ScreenBase(CreatureApp):
    @property
    def tab(self) -> ScreenTab:
        return next((tab for tab in ScreenTab if tab == self.params.get("tab")), ScreenTab.PARTY)

    @property
    def subject(self) -> str:
        return self.tab.value

    def creature(self, id: str) -> Creature:
        if self.tab is ScreenTab.FIGHT:
            return (scene := self.panel(FightPanel).scene).of(scene[id])
        return Creature.of_character(self.campaign, member(self.store, id))

    def company(self, id: str) -> list[Creature]:
        return [Creature.of_character(self.campaign, each) for each in members(self.store)]

    def kept(self, chance: Chance, *changes: Change) -> h.Node:
        if self.tab is ScreenTab.FIGHT:
            return self.panel(FightPanel).befallen(chance, *changes)
        for character in filter(None, (each.creature.character for each in changes)):
            self.store.put(CHARACTER, character)
        log_working(self.store, text_of(events_of(changes)), lines_of(chance))
        return outcome_view(changes, lines_of(chance))
