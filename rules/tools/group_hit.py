from typing import Any

from rules.book.combat.attacks import attack_roll
from rules.book.combat.groups import Groups, Harm
from rules.engine import Chance, Odds, Result, odds
from rules.engine.prose import percent
from rules.ui import PickOption, Toggle, Tool
from rules.ui import markup as h
from rules.ui.combat import number_needed
from rules.ui.views.combat import possible
from rules.ui.views.lines import warnings


class GroupHitTool(Tool[str]):
    name = "group-hit"
    title = "Guarding a friend"
    summary = "Take the blows meant for somebody softer, and see what it costs. Damage waits until you have chosen."
    rules = (Groups,)
    outcomes = {"miss": "Miss", "guard": "Hit: the guard may take it", "target": "Hit: it stays on the target"}

    need = number_needed(10, "Needed to hit the target")
    guard_need = number_needed(17, "Needed to hit the guard")
    harm = PickOption("The attack is", Harm.MELEE, more=True)
    objection = Toggle("A player objects", more=True)

    @property
    def refusal(self) -> str:
        return self.campaign[Groups].refusal(self.harm, agreed=not self.objection)

    def procedure(self, chance: Chance) -> str:
        if not attack_roll(chance, self.campaign, need=self.need).hit:
            return "miss"
        chance.note(self.campaign[Groups], self.refusal or "Choose who takes it, then roll damage.")
        return "target" if self.refusal else "guard"

    def remarks(self, result: Result[str] | None) -> list[str]:
        if self.refusal:
            return [self.refusal]
        direct = odds(attack_roll, self.campaign, need=self.guard_need).where(lambda blow: blow.hit)
        return [f"Aimed at the guard instead, it would hit {percent(direct)} of the time."]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        remarks = self.remarks(None)
        return [possible(odds, self.outcomes), warnings(remarks) if self.refusal else h.p(".aside")[remarks]]
