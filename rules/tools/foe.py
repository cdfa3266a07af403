from typing import Any

from rules.book.foes import Foes, roll_hit_points
from rules.engine import Campaign, Chance, Odds, Result
from rules.engine.prose import signed
from rules.ui import Chip, Tool
from rules.ui import markup as h
from rules.ui.combat import HitDiceInput


def _usual(campaign: Campaign) -> list[Chip]:
    return [Chip(text, text) for text in ("1/2", "1-1", "1", "2", "4+1", "8")]


class FoeTool(Tool[int]):
    name = "foe"
    title = "Foe from hit dice"
    summary = "Roll the hit points of any creature, and see its attack bonus and save."
    action = "Roll hit points"
    rules = (Foes,)

    hit_dice = HitDiceInput("Hit dice", "2", chips=_usual)

    @property
    def rule(self) -> Foes:
        return self.campaign[Foes]

    def procedure(self, chance: Chance) -> int:
        return roll_hit_points(chance, self.campaign, dice=self.rule.hit_points(self.hit_dice))

    def facts(self, result: Result[int]) -> dict[str, Any]:
        return {"attack_bonus": self.rule.attack_bonus(self.hit_dice), "save": self.rule.save(self.hit_dice)}

    def remarks(self, result: Result[int] | None) -> list[str]:
        bonus = signed(self.rule.attack_bonus(self.hit_dice))
        return [f"It attacks at {bonus} and saves on {self.rule.save(self.hit_dice)}."]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        dice = self.rule.hit_points(self.hit_dice)
        return [h.p(".reading")[h.b[str(dice)], " hit points. ", self.remarks(None)], super().odds_view(odds)]
