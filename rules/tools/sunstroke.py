from typing import Any

from rules.book.fatigue import Fatigue
from rules.book.outfit import Dress
from rules.book.travel.heat import Heat
from rules.book.travel.sunstroke import Sunstroke, lie_in_the_sun
from rules.book.wounds.condition import Condition
from rules.book.wounds.health import Body, Health
from rules.engine import Chance, Odds, Result, odds
from rules.ui import Number, PickOption, Tool
from rules.ui import markup as h
from rules.ui.travel_inputs import MOST_HIT_POINTS, ConstitutionDie
from rules.ui.views.lines import verdict, working


class SunstrokeTool(Tool[Health]):
    name = "sunstroke"
    title = "Left in the sun"
    summary = "Whether somebody lying unconscious in the open lives until shade or dusk."
    rules = (Sunstroke, Heat)
    outcomes = {"dies": "Dies", "lives": "Lives"}

    hours = Number("Hours in the sun", 4, low=1, high=18)
    dress = PickOption("Wearing", Dress.LIGHT)
    con = PickOption("Constitution die by now", ConstitutionDie.POOR)
    hp = Number("Hit points", 6, high=MOST_HIT_POINTS)
    constitution = Number("Constitution left", 10, low=1, high=25, more=True)

    @property
    def body(self) -> Body:
        return Body(self.hp, self.constitution)

    def _lie(self, chance: Chance, health: Health) -> Health:
        return lie_in_the_sun(
            chance, self.campaign, body=self.body, health=health, die=self.con.dice, dress=self.dress, hours=self.hours
        )

    def procedure(self, chance: Chance) -> Health:
        return self._lie(chance, Health(fatigue=self.campaign[Fatigue].limit(self.hp, self.constitution) + 1))

    def odds(self) -> Odds[str]:
        # Saves against fainting cannot change who dies, and somebody already in a faint makes none.
        return odds(lambda chance, _: self.outcome(self._lie(chance, Health(faint_hours=1))), self.campaign)

    def outcome(self, value: Health) -> str:
        return "dies" if value.dead else "lives"

    def roll_view(self, result: Result[Health], odds: Odds[Any] | None) -> h.Node:
        health = result.outcome
        left = None if health.dead else Condition(self.campaign, self.body, health).summary
        return [verdict(self.outcomes[self.outcome(health)], left, good=not health.dead), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        off = not self.campaign[Sunstroke].active
        return [off and h.p(".aside")["Heat is switched off at this table."], super().odds_view(odds)]
