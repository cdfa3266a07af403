from typing import Any

from rules.book.hoards import Rarity, roll_magic
from rules.book.reference.items import MagicItem
from rules.book.reference.items.prizes import PERCENTILE, Prize
from rules.book.reference.items.tables import MagicFinds, UniqueSwords
from rules.book.treasure import Find
from rules.engine import Chance, Dice, Line, Odds, Result, Rule, odds
from rules.engine.prose import counted
from rules.ui import PickOption, Tool
from rules.ui import markup as h
from rules.ui.views import finds
from rules.ui.views.lines import verdict
from rules.ui.views.odds import ranked

Finds = tuple[Find, ...]


class _TablesOnly(Chance):
    """Dice that give the least for an item's own rolls, as its spells alone have millions of ways to fall."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def roll(self, dice: Dice, rule: Rule | None, text: str) -> int:
        if isinstance(rule, UniqueSwords) and dice == PERCENTILE:  # Two branches do for its hundred faces.
            return dice.bounds[self._chance.check(dice, int(rule.likelihood * 100) + 1, rule, text)]
        return dice.bounds[0] if isinstance(rule, MagicItem) else self._chance.roll(dice, rule, text)

    def record(self, *lines: Line) -> None:
        """Odds keep no working."""


class MagicItemTool(Tool[Finds]):
    name = "magic-item"
    title = "Random magic item"
    summary = "Roll a find of magic, down to its spells and charges."
    rules = (MagicFinds,)

    grade = PickOption("Grade", Rarity.MINOR)

    def procedure(self, chance: Chance) -> Finds:
        return roll_magic(chance, self.campaign, grade=self.grade)

    def outcome(self, value: Finds) -> str:
        """The entry of the first find."""
        assert value[0].rule
        return value[0].rule.id

    def odds(self) -> Odds[Any]:
        def first(chance: Chance) -> Find:
            table = chance.pick(MagicFinds.tables, None, "Table")
            return Prize(table).find(_TablesOnly(chance), self.campaign, self.grade)

        return odds(lambda chance, _: self.outcome((first(chance),)), self.campaign)

    def remarks(self, result: Result[Finds] | None) -> list[str]:
        return list(map(finds.told, result.outcome)) if result else ["Of several potions, the odds are for each."]

    def facts(self, result: Result[Finds]) -> dict[str, Any]:
        return {"finds": [finds.as_json(each) for each in result.outcome]}

    def roll_view(self, result: Result[Finds], odds: Odds[Any] | None) -> h.Node:
        found = result.outcome
        headline = counted(len(found), "potion") if found[1:] else f"A {self.grade} find"
        return [verdict(headline), finds.listed(found, result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        return ranked(odds, lambda id: self.campaign.rule(id).title, "Rarer finds")
