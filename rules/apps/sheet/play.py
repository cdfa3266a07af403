"""The first tab: everything that is rolled, starting with what this character does most."""

from rules.ui import markup as h
from rules.ui.app import Panel
from rules.ui.creature import HarmPanel
from rules.ui.views.sheet import carried

from .attacks import Attacking
from .base import SheetBase
from .controls import columns, section, tiles
from .feats import Feats
from .item_uses import ItemUses
from .spells import SpellsTab
from .tasks import Trying

MOST_LEADING_SKILLS = 6
"""More would push the attacks off a phone's first screen."""


class PlayTab(Panel[SheetBase]):
    def view(self) -> h.Node:
        sheet, panel = self.app.sheet, self.app.panel
        trying = panel(Trying)
        harm = not sheet.character.health.dead and panel(HarmPanel).view(self.app.own)
        attacks, skills = section("Attacks", panel(Attacking).view()), trying.skills()
        all_skills = section("Skills" if skills else "Tasks", tiles(skills), trying.difficulty(), trying.others())
        extras = {"Magic items": panel(ItemUses).view(), "Special abilities": panel(Feats).view()}
        special = [section(title, body) for title, body in extras.items() if body]
        last = [section("Abilities", trying.abilities()), section("Carried", carried(sheet))]
        if sheet.slots:
            spells = section("Spells to cast", panel(SpellsTab).at_hand())
            return columns([harm, spells], [attacks, special], all_skills, last)
        if sheet.class_.stealthy:
            leading = section("Skills", tiles(skills[:MOST_LEADING_SKILLS]), trying.difficulty())
            more = section("More skills", tiles(skills[MOST_LEADING_SKILLS:]), trying.others())
            return columns([harm, leading], [attacks, special], more, last)
        return columns([harm, attacks], [special, all_skills], last)
