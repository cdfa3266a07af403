"""A character's sheet, to play from. Each tab is a file."""

from rules.engine import Chance
from rules.play.character.origin import moved
from rules.saves import sharing
from rules.ui import markup as h
from rules.ui.actions import action
from rules.ui.creature import CREATURE_PANELS
from rules.ui.form import Form
from rules.ui.importing import ImportPanel
from rules.ui.merge_news import MergeNews
from rules.ui.views.emblems import emblem
from rules.ui.views.paper import paper
from rules.ui.views.roster import move_label, way_home
from rules.ui.views.sheet import cautions, kind_line

from .at_table import AtTable
from .attacks import Attacking
from .base import SheetBase
from .circumstances import Circumstances
from .controls import button
from .feats import Feats
from .gear import GearTab
from .item_facts import ItemFacts
from .item_uses import ItemUses
from .level import LevelTab
from .missing import Missing
from .notes import NotesTab
from .printing import Printing
from .shop import Shop
from .spells import SpellsTab
from .successor import Successor
from .sums import Sums
from .tabs import Tab, Tabs
from .tasks import Trying
from .vitals import Vitals


class SheetApp(SheetBase):
    name = "sheet"
    panels = (
        Missing,
        ImportPanel,
        MergeNews,
        AtTable,
        Tabs,
        Sums,
        *CREATURE_PANELS,
        Circumstances,
        Attacking,
        Trying,
        Feats,
        SpellsTab,
        GearTab,
        Shop,
        ItemFacts,
        ItemUses,
        LevelTab,
        NotesTab,
        Successor,
    )

    def view(self) -> h.Node:
        if sharing.holds_characters(self.params.get("#", "")):
            return self.panel(ImportPanel).offers()
        table = self.panel(AtTable)
        if self.found is None:
            return [table.line(), table.awaited() or self.panel(Missing).view(), table.view()]
        if self.params.get("tab") == Tab.PAPER:
            return self.panel(Printing).view()
        sheet, facts, params = self.sheet, self.facts, dict(self.params)
        move = button(self.move, move_label(self.campaign))
        played = h.div(".sheet.played.wide")[
            h.div(".sheet-top")[
                h.div[
                    h.div(".sheet-who")[
                        emblem(sheet.class_.id),
                        h.h2(".sheet-name")[h.bdi[sheet.character.name]],
                        kind_line(sheet, picks=False),
                    ],
                    table.line(),
                    self.panel(MergeNews).view([sheet.character]),
                ],
                self.reuse("vitals", self.panel(Vitals).view, facts, params),
            ],
            cautions(sheet, way_home(sheet.character, self.campaign, self.edition, move)),
            self.panel(Successor).view(),
            self.reuse("tab", self.panel(Tabs).view, facts, params),
            table.view(),
            h.div("#sheet-foot.buttons")[
                button(Tabs.show, "Print or copy", tab=Tab.PAPER),
                h.a(".button", href=self.share_link)["Share"],
                h.a(".button", href="site:table/characters/")["All characters"],
            ],
        ]
        # The browser's own Print cannot wait for the engine, so every tab carries the page that it should print.
        return [played, self.reuse("paper", lambda: paper(self.campaign, sheet, on_screen=False), facts)]

    @action
    def move(self, chance: Chance, form: Form) -> h.Node:
        self.keep(moved(self.character, self.campaign))
        return h.p[h.bdi[self.character.name], " now plays by these rules."]
