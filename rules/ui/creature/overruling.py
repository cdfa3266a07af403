"""The GM's word on how a creature stands."""

from rules.book.combat.brawling import Knockout
from rules.book.wounds.health import LARGEST_AMOUNT
from rules.engine import Chance, RulesError
from rules.play.creature import Creature
from rules.play.overruling import overrule, rouse
from rules.ui import markup as h

from ..actions import action, do
from ..form import Form
from ..views.controls import box, named
from .app import CreaturePart


class OverrulingPanel(CreaturePart):
    @action
    def creature_overrule(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        change = self.change(chance, who)
        body = change.creature.body
        most = {"hit_points": body.hit_points, "constitution": body.constitution, "fatigue": LARGEST_AMOUNT}
        if not (typed := {name: form.number(name, 0, high) for name, high in most.items() if name in form}):
            raise RulesError("Type the hit points, Constitution or Fatigue that the GM has ruled.")
        return self.app.kept(chance, overrule(change, **typed))

    @action
    def creature_rouse(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.app.kept(chance, rouse(self.change(chance, who)))

    @action
    def creature_knock_out(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.app.kept(chance, self.change(chance, who).knock_out())

    @action
    def creature_kill(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.app.kept(chance, self.change(chance, who).kill())

    def view(self, creature: Creature) -> h.Element:
        id, now, health = creature.id, creature.condition, creature.health
        return h.details(id=f"overrule-{id}", open=health.dead)[
            h.summary["Overrule"],
            h.form(".entry-row")[
                box("Hit points", "hit_points", f"now-hp-{id}", hint=str(now.hit_points)),
                now.pulp and box("CON", "constitution", f"now-con-{id}", hint=str(now.constitution)),
                box("Fatigue", "fatigue", f"now-fatigue-{id}", hint=str(health.fatigue)),
                do(self.creature_overrule, "Set", named(f"Set these numbers for {creature.name}"), who=id),
            ],
            h.div(".buttons")[
                bool(creature.held_back or health.saves_due) and do(self.creature_rouse, "Alive and awake", who=id),
                now.can_act and self.campaign[Knockout].active and do(self.creature_knock_out, "Knocked out", who=id),
                not health.dead and do(self.creature_kill, "Dead", who=id),
            ],
        ]
