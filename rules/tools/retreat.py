from typing import Any

from rules.book.armour_class import ascending, both_ways
from rules.book.combat.attacks import Attacks, attack_roll
from rules.book.combat.damage import damage_roll
from rules.book.dungeon.retreat import Retreat
from rules.engine import Chance, Odds, Result
from rules.ui import Number, Tool
from rules.ui import markup as h
from rules.ui.combat import ArmourInput, DamageInput
from rules.ui.views.lines import verdict, working


class RetreatTool(Tool[int]):
    name = "retreat"
    title = "Free attacks"
    summary = "The damage that you take for leaving a melee."
    rules = (Retreat, Attacks)

    foes = Number("Foes fighting you", 2, low=1, high=8)
    bonus = Number("Their attack bonus", 1, low=-5, high=30)
    damage = DamageInput("Their damage", "1d6")
    ac = ArmourInput("Your AC", both_ways(4))

    def _blow(self, chance: Chance, taken: int) -> int:
        assert self.damage is not None
        campaign, lines = self.campaign, [self.campaign[Retreat].modifier()]
        blow = attack_roll(chance, campaign, need=ascending(self.ac), bonus=self.bonus, modifiers=lines)
        return taken + (damage_roll(chance, campaign, dice=self.damage) if blow.hit else 0)

    def procedure(self, chance: Chance) -> int:
        return chance.repeat(self._blow, 0, self.foes)

    def roll_view(self, result: Result[int], odds: Odds[Any] | None) -> h.Node:
        return [verdict(str(result.outcome), "damage"), working(result.lines)]
