from typing import Any

from rules.book.classes import CharacterClass
from rules.book.classes.cleric import Rebuke, Turned, Turning, turn_undead, turning_effect
from rules.engine import Campaign, Chance, Odds, Result, odds
from rules.ui import Chip, Number, Tool
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working


def _undead(campaign: Campaign) -> list[Chip]:
    return [Chip(name, str(challenge)) for name, challenge in campaign[Turning].undead.items()]


class TurnTool(Tool[Rebuke]):
    name = "turn"
    title = "Turn undead"
    summary = "See whether a cleric drives off the undead, how many, and for how long."
    action = "Turn"
    rules = (Turning,)
    outcomes = {each: each.label for each in Turned}

    level = Number("Cleric's level", 1, low=1, high=CharacterClass.top_level)
    challenge = Number("Their challenge level", 1, low=1, high=30, chips=_undead)

    def procedure(self, chance: Chance) -> Rebuke:
        return turn_undead(chance, self.campaign, level=self.level, challenge=self.challenge)

    def outcome(self, value: Rebuke) -> str:
        return value.effect.value

    def odds(self) -> Odds[Turned]:
        return odds(turning_effect, self.campaign, level=self.level, challenge=self.challenge)

    def facts(self, result: Result[Rebuke]) -> dict[str, Any]:
        return {"undead": result.outcome.undead, "rounds": result.outcome.rounds}

    def roll_view(self, result: Result[Rebuke], odds: Odds[Any] | None) -> h.Node:
        effect, undead, rounds = result.outcome
        detail = (f"up to {undead} of them" if undead else "") + (f", for {rounds} rounds" if rounds else "")
        return [verdict(effect.label, detail, good=effect is not Turned.UNMOVED), working(result.lines)]
