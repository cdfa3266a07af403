"""A save that the GM calls for."""

from rules.book.bearer import Threat
from rules.engine import Chance, Line
from rules.engine.prose import signed
from rules.play.creature import Creature
from rules.ui import markup as h

from ..actions import action, do
from ..form import Form
from ..views.controls import menu, named
from .app import CreaturePart

SWAY = 6


class SavesPanel(CreaturePart):
    @action
    def creature_save(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        threat, change = form.option("threat", Threat) if "threat" in form else None, self.change(chance, who)
        change.save(threat, [Line("The GM's modifier", form.number("modifier", -SWAY, SWAY, 0))])
        return self.app.kept(chance, change)

    def view(self, creature: Creature) -> h.Element:
        id, threats = creature.id, {"": "Anything"} | {each.value: each.label for each in Threat}
        sways = {str(n): signed(n) for n in range(-SWAY, SWAY + 1)}
        return h.details(id=f"save-{id}")[
            h.summary["Roll a save"],
            h.form(".entry-row")[
                menu("Against", "threat", f"save-threat-{id}", threats),
                menu("Modifier", "modifier", f"save-modifier-{id}", sways, "0"),
                do(self.creature_save, "Save", named(f"Save for {creature.name}"), who=id),
            ],
        ]
