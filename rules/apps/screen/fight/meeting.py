"""The rolls for surprise, reaction and morale."""

from rules.book.combat.encounters import Surprise
from rules.engine import Chance
from rules.engine.prose import signed
from rules.play.fight import meeting
from rules.play.fight.scene import Scene
from rules.records.fight import Side
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.controls import TAP_ONLY, box, menu

from .part import FightPart

SWAY = 6
"""The most that the GM adds to a roll for reactions or morale."""


class MeetingPanel(FightPart):
    @action
    def fight_surprise(self, chance: Chance, form: Form) -> h.Node:
        scene, most = self.scene, Surprise.die.sides
        on = {side: form.number(f"{side}_surprised_on", 0, most, meeting.surprised_on(scene, side)) for side in Side}
        return self.played(chance, meeting.surprise(chance, scene, on=on))

    @action
    def fight_react(self, chance: Chance, form: Form) -> h.Node:
        return self.played(chance, meeting.react(chance, self.scene, modifier=form.number("modifier", -SWAY, SWAY, 0)))

    @action
    def fight_morale(self, chance: Chance, form: Form, *, side: Side) -> h.Node:
        modifier = form.number("modifier", -SWAY, SWAY, 0)
        return self.played(chance, meeting.check_morale(chance, self.scene, side=side, modifier=modifier))

    def view(self, scene: Scene) -> h.Element:
        begun = scene.fight.round > 0
        sway = {str(n): signed(n) if n else "None" for n in range(-SWAY, SWAY + 1)}
        surprise = h.form(id="fight-surprise")[
            h.div(".fields")[
                [
                    box(
                        f"{side.label}: surprised on",
                        f"{side}_surprised_on",
                        f"surprise-{side}",
                        meeting.surprised_on(scene, side),
                        hint=str(meeting.surprised_on(scene, side)),
                    )
                    for side in Side
                ]
            ],
            h.div(".buttons")[do(self.fight_surprise, "Roll surprise")],
        ]
        return h.details(id="fight-meeting")[
            h.summary["Reaction and morale" if begun else "Surprise, reaction and morale"],
            not begun and surprise,
            h.form(".row", id="fight-mood")[
                menu("Modifier", "modifier", "mood-modifier", sway, "0"),
                do(self.fight_react, "Reaction", TAP_ONLY),
                [
                    do(self.fight_morale, "Morale" if side is Side.FOES else "Allies' morale", TAP_ONLY, side=side)
                    for side in reversed(Side)
                    if scene.troops(side)
                ],
            ],
        ]
