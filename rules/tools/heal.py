from typing import Any

from rules.book.wounds.health import Health
from rules.book.wounds.hit_points import Mending
from rules.book.wounds.remedies import CureMagic, Doctoring, Elixirs, StrongDrink, Useless, bandage, cure, drink, elixir
from rules.book.wounds.rest import Resting, rest, sleep
from rules.engine import Chance, Odds, Option, Result, roll
from rules.engine.prose import counted
from rules.ui import MaybeNumber, Number, PickOption, Toggle
from rules.ui import markup as h
from rules.ui.patient import Amount, LostConstitution, PatientTool
from rules.ui.views.lines import verdict, working
from rules.ui.views.odds import spread


class Treatment(Option):
    DRINK = "drink", "Strong drink", "ale", "wine", "booze"
    ELIXIR = "elixir"
    MAGIC = "magic", "Healing magic", "cure", "potion", "spell"
    BANDAGE = "bandage", "A doctor's bandage", "salve", "doctor"
    REST = "rest"
    SLEEP = "sleep"


class HealTool(PatientTool):
    name = "heal"
    title = "Heal"
    summary = "Try a drink, an elixir, a spell, a bandage or a rest, and see how many points come back."
    rules = (StrongDrink, Elixirs, CureMagic, Doctoring, Resting, Mending)

    remedy = PickOption("Remedy", Treatment.DRINK)
    hp = Number("Hit points now", 0, high=999)
    max_hp = MaybeNumber("Full hit points", 13, low=1, high=999)
    con_lost = LostConstitution("Constitution lost", 0, high=24, needs=CureMagic.id)
    magic = Amount("Healing magic rolls", "1d6+1", more=True)
    hours = Number("Hours of rest or sleep", 8, high=24, more=True)
    watch = Toggle("Stood a watch as well", more=True, needs=Resting.id)
    con = Number("Constitution score", 12, low=1, high=25, more=True)

    def procedure(self, chance: Chance) -> Health:
        campaign, body, health = self.patient
        try:
            if self.remedy is Treatment.MAGIC:
                points = max(chance.roll(self.magic, campaign[CureMagic], self.remedy.label), 0)
                return cure(chance, campaign, body=body, health=health, points=points)
            if self.remedy is Treatment.REST:
                return rest(chance, campaign, body=body, health=health, hours=self.hours)
            if self.remedy is Treatment.SLEEP:
                return sleep(chance, campaign, body=body, health=health, hours=self.hours, watch=self.watch)
            remedy = {Treatment.DRINK: drink, Treatment.ELIXIR: elixir, Treatment.BANDAGE: bandage}[self.remedy]
            return remedy(chance, campaign, body=body, health=health)
        except Useless as refusal:
            # Here "nothing, and this is why" is the answer that was asked for.
            chance.note(refusal.rule, str(refusal))
            return health

    def outcome(self, value: Health) -> int:
        """Hit points and Constitution regained."""
        before, after = self.patient, self.after(value)
        return after.hit_points - before.hit_points + after.constitution - before.constitution

    def roll_view(self, result: Result[Health], odds: Odds[Any] | None) -> h.Node:
        points = self.outcome(result.outcome)
        headline = f"{counted(points, 'point')} back" if points else "No points back"
        return [verdict(headline, self.after(result.outcome).summary, good=points > 0), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        if len(odds.weights) > 1:
            return [h.p(".reading")["Points that you get back:"], spread(odds)]
        certain = roll(lambda chance, _: self.procedure(chance), self.campaign, seed=0)
        remarks = [line for line in certain.lines if line.amount is None]
        return [h.p(".reading")[h.b[counted(self.outcome(certain.outcome), "point")], " back."], working(remarks)]
