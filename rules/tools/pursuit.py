from typing import Any

from rules.book.dungeon.retreat import Chase, Chased, Dropped, Ending, Mind, Pursuit, pursue
from rules.engine import Chance, Odds, Result
from rules.engine.prose import counted
from rules.ui import MaybeNumber, Number, PickOption, Toggle, Tool
from rules.ui import markup as h
from rules.ui.combat import FASTEST_MOVE, LONGEST_LEAD
from rules.ui.views.lines import verdict, working


class PursuitTool(Tool[Chased]):
    name = "pursuit"
    title = "Pursuit"
    summary = "Whether you get away, by speed, by corners or by what you drop."
    action = "Run"
    rules = (Pursuit,)
    outcomes = {"escaped": "Escaped", "caught": "Caught"}

    move = Number("Your slowest move", 9, low=1, high=FASTEST_MOVE)
    their_move = Number("Their fastest move", 12, low=1, high=FASTEST_MOVE)
    corners = Number("Corners, doors and stairs", 1, high=Pursuit.longest)
    dropped = PickOption("You drop", Dropped.NOTHING)
    mind = PickOption("They are", Mind.CLEVER)
    lead = MaybeNumber("Head start in feet", low=1, high=LONGEST_LEAD, hint="as usual", more=True)
    secret_door = Toggle("A secret door comes first", more=True)
    fireproof = Toggle("Fire cannot hurt them", more=True)

    def procedure(self, chance: Chance) -> Chased:
        lead = self.lead or self.campaign[Pursuit].lead
        way = self.corners, self.secret_door, self.dropped, self.mind, self.fireproof
        return pursue(chance, self.campaign, chase=Chase(self.move, self.their_move, lead, *way))

    def outcome(self, value: Chased) -> str:
        return "caught" if value.ending is Ending.CAUGHT else "escaped"

    def facts(self, result: Result[Chased]) -> dict[str, Any]:
        return {"ending": str(result.outcome.ending), "rounds": result.outcome.rounds}

    def remarks(self, result: Result[Chased] | None) -> list[str]:
        return [f"{result.outcome.ending.label} after {counted(result.outcome.rounds, 'round')}"] if result else []

    def roll_view(self, result: Result[Chased], odds: Odds[Any] | None) -> h.Node:
        outcome = self.outcome(result.outcome)
        detail = self.remarks(result)[0].removeprefix(f"{self.outcomes[outcome]} ")
        return [verdict(self.outcomes[outcome], detail, good=outcome == "escaped"), working(result.lines)]
