"""The GM's screen: a tab for each part of an evening."""

from rules.engine import Chance
from rules.records.fight import Side
from rules.saves import Store
from rules.saves.delve import DELVE
from rules.saves.log import make_secret
from rules.saves.party import present
from rules.saves.store import key
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import lines_of
from rules.ui.creature import CREATURE_PANELS
from rules.ui.form import Form
from rules.ui.importing import ImportingApp, ImportPanel
from rules.ui.merge_news import MergeNews
from rules.ui.views.controls import pressed
from rules.ui.views.live import presence

from .adventure import ADVENTURE_PANELS, AdventurePanel
from .adventure.choosing import ChoosingPanel
from .base import ScreenBase, ScreenTab
from .clock import ClockPanel
from .dice import DiceTrayPanel
from .downtime import DowntimePanel
from .experience import ExperiencePanel
from .explore import EXPLORE_PANELS, ExplorePanel
from .fight import FIGHT_PANELS, FightPanel
from .fight.stat_block import stat_block
from .haul import HaulPanel
from .journal import JOURNAL_PANELS, JournalPanel
from .keys import keys_view, tab_key
from .log import LogPanel, veiled
from .member import MemberPanel
from .own_tables import OwnTablesPanel
from .party import PartyPanel
from .pile import PILE_PANELS, PilePanel
from .table import TablePanel
from .tabs import tabs_view
from .telling import NOBODY


class Screen(ScreenBase, ImportingApp):
    name = "screen"
    panels = (
        PartyPanel,
        ClockPanel,
        MemberPanel,
        *CREATURE_PANELS,
        ImportPanel,
        MergeNews,
        TablePanel,
        *EXPLORE_PANELS,
        *ADVENTURE_PANELS,
        *FIGHT_PANELS,
        *PILE_PANELS,
        *JOURNAL_PANELS,
        HaulPanel,
        ExperiencePanel,
        DowntimePanel,
        LogPanel,
        DiceTrayPanel,
        OwnTablesPanel,
    )
    joins_party = True

    @action
    def open_tab(self, chance: Chance, form: Form, *, tab: ScreenTab) -> None:
        self.params = {"tab": tab.value}

    def act(self, name: str, chance: Chance, form: Form) -> h.Node:
        """While rolls are secret, whatever comes of one is hidden, on any tab."""
        before = Store(self.store.texts)
        told = super().act(name, chance, form)
        if not (self.panel(DiceTrayPanel).secret_rolls and any(line.dice for line in lines_of(chance))):
            return told
        make_secret(self.store, before)
        return told and veiled(told)

    def _way_to(self, tab: ScreenTab, label: str) -> h.Element:
        return do(self.open_tab, label, {"class": "go"}, tab=tab)

    def _explore(self) -> h.Node:
        below = [self.panel(ClockPanel).setting(), not self.is_wide and self.panel(PartyPanel).roster()]
        return self.panel(ExplorePanel).view(self._way_to(ScreenTab.FIGHT, "To the fight"), below)

    def _ways_back(self) -> h.Node:
        ways = [
            *[self._way_to(ScreenTab.EXPLORE, "Back to exploring")] * (key(DELVE) in self.store.texts),
            *(self._way_to(ScreenTab.ADVENTURE, f"Back to {each}") for each in self.panel(ChoosingPanel).whereabouts()),
        ]
        return bool(ways) and h.div(".buttons")[ways[::-1]]

    def _panes(self) -> tuple[h.Node, h.Node, h.Node]:
        """Who is here, the open tab, and what to look up beside it. A narrow window has only the tab."""
        adventure, is_wide = self.panel(AdventurePanel), self.is_wide
        if self.tab is ScreenTab.FIGHT:
            scene = (fight := self.panel(FightPanel)).scene
            now = [not scene.side(Side.FOES) and self._ways_back(), fight.view(scene)]
            return is_wide and fight.everybody(scene), now, is_wide and [stat_block(scene), adventure.reminder()]
        roster = is_wide and self.panel(PartyPanel).roster(opens_beside=self.tab is ScreenTab.PARTY)
        if self.tab is ScreenTab.ADVENTURE:
            return roster, *adventure.view(self._way_to(ScreenTab.FIGHT, "To the fight"))
        views = {
            ScreenTab.PARTY: self.panel(PartyPanel).view,
            ScreenTab.EXPLORE: self._explore,
            ScreenTab.LOOT: self.panel(PilePanel).view,
            ScreenTab.EXPERIENCE: self.panel(ExperiencePanel).view,
            ScreenTab.DOWNTIME: self.panel(DowntimePanel).view,
            ScreenTab.JOURNAL: self.panel(JournalPanel).view,
            ScreenTab.LOG: self.panel(LogPanel).view,
            ScreenTab.TABLE: self.panel(TablePanel).view,
        }
        is_in_the_dungeon = self.tab in (ScreenTab.PARTY, ScreenTab.EXPLORE, ScreenTab.LOOT)
        return roster, views[self.tab](), is_wide and is_in_the_dungeon and adventure.reminder()

    def view(self) -> h.Node:
        tabs = {
            tab: do(self.open_tab, tab.label, pressed(tab is self.tab) | tab_key(place), tab=tab)
            for place, tab in enumerate(ScreenTab)
        }
        who, now, beside = self._panes()
        return h.div(".wide")[
            tabs_view(self, tabs),
            self.is_wide and h.section("#screen-who.pane", aria_label="Who is here")[who or NOBODY],
            # With an id of its own, a tab opens at its top.
            h.div(".screen-now.pane", id=f"pane-{self.tab.value}")[
                bool(self.panel(TablePanel).table) and presence(),
                self.panel(MergeNews).view(present(self.store)),
                h.div(id=f"tab-{self.tab.value}")[now],
            ],
            self.panel(DiceTrayPanel).view(),
            h.div("#screen-beside.pane", data_shows=self.tab.value)[
                h.div("#screen-at-hand", data_shows=self.tab.value)[beside, self.panel(OwnTablesPanel).view()],
                h.section("#pins", data_feature="pins", data_own=True, aria_label="Starred rules"),
                self.is_wide and keys_view(),
            ],
            self.is_wide and self.tab is not ScreenTab.LOG and self.panel(LogPanel).lately(),
        ]
