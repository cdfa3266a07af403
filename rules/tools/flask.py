from typing import Any

from rules.book.armour_class import ascending, both_ways
from rules.book.combat.attacks import Attacks, attack_roll
from rules.book.dungeon.flasks import BurningOil, HolyWater
from rules.engine import Chance, Odds, Option, Result
from rules.engine.prose import counted
from rules.ui import Number, PickOption, Tool
from rules.ui import markup as h
from rules.ui.combat import ArmourInput, other_modifiers
from rules.ui.views.lines import verdict, working


class Thrown(Option):
    OIL = "oil", "Burning oil"
    HOLY_WATER = "holy-water", "Holy water, at the undead"


class FlaskTool(Tool[int]):
    name = "flask"
    title = "Oil and holy water"
    summary = "Throw a flask, and see how much damage it does in all."
    action = "Throw"
    rules = (BurningOil, HolyWater)

    thrown = PickOption("Flask", Thrown.OIL)
    bonus = Number("Attack bonus", 0, low=-5, high=30)
    ac = ArmourInput("Target's AC", both_ways(2))
    other = other_modifiers()

    def procedure(self, chance: Chance) -> int:
        campaign, other = self.campaign, self.campaign[Attacks].line(self.other, "Other modifiers")
        if not attack_roll(chance, campaign, need=ascending(self.ac), bonus=self.bonus, modifiers=[other]).hit:
            chance.note(campaign[Attacks], "A miss")
            return 0
        if self.thrown is Thrown.HOLY_WATER:
            return chance.roll(campaign[HolyWater].damage, campaign[HolyWater], "Damage")
        oil = campaign[BurningOil]
        later = oil.line(oil.afterburn * oil.burns, f"Burning on for {counted(oil.burns, 'round')}")
        return chance.roll(oil.damage, oil, "Damage") + chance.add(later)

    def roll_view(self, result: Result[int], odds: Odds[Any] | None) -> h.Node:
        return [verdict(str(result.outcome), "damage"), working(result.lines)]
