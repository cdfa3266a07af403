from typing import Any

from rules.book.combat.attacks import attack_roll
from rules.book.combat.brawling import Dazed, Knockout, Punch, knockout_roll, take_punch
from rules.engine import Chance, Odds, Result
from rules.ui import MaybeNumber, Number, Toggle, Tool
from rules.ui import markup as h
from rules.ui.combat import HIGHEST_NEED, LOWEST_NEED, other_modifiers
from rules.ui.views.combat import possible
from rules.ui.views.lines import warnings


class KnockoutTool(Tool[Punch]):
    name = "knockout"
    title = "Knockout"
    summary = "See whether a dazed brawler stays up. To roll the punch as well, give the number that it needs."
    rules = (Knockout, Dazed)
    outcomes = {
        Punch.KNOCKED_OUT: Punch.KNOCKED_OUT.label,
        Punch.DAZED: "Stays up, dazed afresh",
        Punch.HIT: "Stays up",
        Punch.MISS: Punch.MISS.label,
    }

    constitution = MaybeNumber("Constitution", low=1, high=25, hint="no score")
    need = MaybeNumber("Number needed before the daze", low=LOWEST_NEED, high=HIGHEST_NEED, hint="already hit")
    save = Number("Victim's save", 15, low=1, high=30, more=True)
    other = other_modifiers("Modifiers to hit", more=True)
    trained = Toggle("Trained fists", more=True)

    def _strike(self, chance: Chance) -> Punch:
        campaign = self.campaign
        if self.need is None:
            return Punch.KNOCKED_OUT if knockout_roll(chance, campaign, constitution=self.constitution) else Punch.HIT
        modifiers = [campaign[Dazed].opening(), campaign[Knockout].line(self.other, "Modifiers")]
        blow = attack_roll(chance, campaign, need=self.need, modifiers=modifiers, text="Punch")
        return take_punch(
            chance,
            campaign,
            blow=blow,
            save=self.save,
            dazed=True,
            constitution=self.constitution,
            trained=self.trained,
        )

    def procedure(self, chance: Chance) -> Punch:
        if (punch := self._strike(chance)) is Punch.KNOCKED_OUT:
            chance.roll(Knockout.turns, self.campaign[Knockout], "Turns until waking")
        return punch

    def remarks(self, result: Result[Punch] | None) -> list[str]:
        return [] if self.campaign[Knockout].active else ["Knockouts are switched off at this table."]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        return [
            h.p(".reading")[h.b["Roll low."], " Constitution or less stays up."],
            warnings(self.remarks(None)),
            possible(odds, self.outcomes),
        ]
