from typing import Any, NamedTuple

from rules.book.combat.attacks import Blow, attack_roll
from rules.book.combat.brawling import Brawling, Dazed, Punch, take_punch
from rules.book.combat.damage import StrongArm, damage_roll
from rules.engine import Chance, Odds, Result, odds
from rules.engine.prose import counted
from rules.ui import MaybeNumber, Number, Toggle, Tool
from rules.ui import markup as h
from rules.ui.combat import DamageInput, number_needed, other_modifiers
from rules.ui.views.combat import next_roll, switched_off
from rules.ui.views.lines import rule_link, verdict, warnings, working
from rules.ui.views.odds import chances


class Thrown(NamedTuple):
    blow: Blow
    punch: Punch
    damage: int = 0


class BrawlTool(Tool[Thrown]):
    name = "brawl"
    title = "Brawl"
    summary = "Throw a punch: the hit, the margin, the save and the daze in one roll."
    action = "Punch"
    rules = (Brawling, Dazed)
    outcomes = {each: each.label for each in (Punch.MISS, Punch.HIT, Punch.DAZED)}

    need = number_needed(10)
    save = Number("Victim's save", 15, low=1, high=30)
    strong = Toggle("Strong fighter type")
    other = other_modifiers("Modifiers to hit", more=True)
    fists = DamageInput("Trained fists' die", hint="untrained", more=True)
    hp = MaybeNumber("Victim's hit points", high=999, more=True)

    def _throw(self, chance: Chance) -> Thrown:
        other = self.campaign[Brawling].line(self.other, "Modifiers")
        blow = attack_roll(chance, self.campaign, need=self.need, modifiers=[other], text="Punch")
        return Thrown(blow, take_punch(chance, self.campaign, blow=blow, save=self.save, trained=bool(self.fists)))

    def procedure(self, chance: Chance) -> Thrown:
        thrown, rule = self._throw(chance), self.campaign[Brawling]
        if not thrown.blow.hit:
            return thrown
        strength = [self.campaign[StrongArm].modifier(StrongArm.strength)] if self.strong else []
        damage = damage_roll(chance, self.campaign, dice=rule.dice(self.fists), modifiers=strength, rule=rule)
        if self.hp is not None and rule.may_spare(damage, self.hp):
            chance.note(rule, "No hit points left: you may call it a knockout")
        return thrown._replace(damage=damage)

    def outcome(self, value: Thrown) -> str:
        return value.punch.value

    def odds(self) -> Odds[str]:
        return odds(lambda chance, _: self.outcome(self._throw(chance)), self.campaign)

    def facts(self, result: Result[Thrown]) -> dict[str, Any]:
        blow, _, damage = result.outcome
        return {"total": blow.total, "margin": blow.margin, "damage": damage}

    def _detail(self, thrown: Thrown) -> str:
        margin = f", so {thrown.blow.margin} over" if thrown.blow.hit and thrown.blow.margin > 0 else ""
        return f"{thrown.blow}{margin}." + (f" {counted(thrown.damage, 'point')} of damage." if thrown.damage else "")

    def remarks(self, result: Result[Thrown] | None) -> list[str]:
        return [*([self._detail(result.outcome)] if result else []), *switched_off(self.campaign[Brawling])]

    def roll_view(self, result: Result[Thrown], odds: Odds[Any] | None) -> h.Node:
        blow, punch, _ = result.outcome
        again = {"need": self.need, "other": self.other, "save": self.save, "trained": "on" if self.fists else "off"}
        return [
            verdict(punch.label, self._detail(result.outcome), good=blow.hit),
            working(result.lines),
            punch is Punch.DAZED
            and [
                h.p(".aside")[
                    rule_link(Dazed.id, "Dazed"),
                    f" until the end of next round, with armour class {self.campaign[Dazed].armour} worse.",
                ],
                next_roll("Punch again for the knockout", "knockout", again),
            ],
        ]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        return [warnings(self.remarks(None)), chances(odds, self.outcomes)]
