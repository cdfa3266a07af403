"""The actor's flasks, the target's cover, and shots into a melee."""

from rules.book.dungeon.flasks import Flask
from rules.book.dungeon.shooting import COVERS, IntoMelee, Shelter, shelter_of
from rules.engine import Chance
from rules.play.fight import blows, missiles
from rules.play.fight.melee import melee_around
from rules.play.fight.scene import Scene
from rules.records.fight import Participant
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.controls import pressed, two_lines

from .part import FightPart, moment, need, ticked, ticks
from .turn import TurnPanel


class MissilesPanel(FightPart):
    @action
    def fight_cover(self, chance: Chance, form: Form, *, who: str, shelter: Shelter) -> h.Node:
        return self.played(chance, missiles.take_cover(chance, self.scene, id=who, shelter=shelter))

    @action
    def fight_throw(self, chance: Chance, form: Form, *, who: str, flask: str, seen: int | None = None) -> h.Node:
        thrown = self.campaign.find(Flask, flask, "flask")
        return self.played(chance, missiles.throw(chance, self.scene_seen(seen), actor=who, flask=thrown))

    @action
    def fight_into_melee(
        self, chance: Chance, form: Form, *, who: str, flask: str = "", seen: int | None = None
    ) -> h.Node:
        """With no `flask`, the arms in hand."""
        scene = self.scene_seen(seen)
        melee = ticked(scene, form, "melee", "Tick who is in the melee.")
        if not flask:
            return self.played(chance, blows.attack(chance, scene, actor=who, melee=melee))
        thrown = self.campaign.find(Flask, flask, "flask")
        return self.played(chance, missiles.throw(chance, scene, actor=who, flask=thrown, melee=melee))

    def view(self, scene: Scene, who: Participant) -> tuple[h.Node, h.Node]:
        """The flasks, and the fold for cover and melee."""
        flasks, target = missiles.worth_throwing(scene, who), scene.target(who)
        if not (scene.may_act(who) and target and (flasks or scene.arms(who).missile)) or scene.of(target).health.dead:
            return None, None
        shelter, strays = shelter_of(scene.of(target).bearer), self.campaign[IntoMelee].active
        toggles = [
            do(
                self.fight_cover,
                each.label,
                pressed(each is shelter),
                who=target.id,
                shelter=Shelter.NONE if each is shelter else each,
            )
            for each in reversed(COVERS)
        ]
        if not scene.arms(who).missile:  # With a missile in hand, the turn has this button already.
            far = who.long_range
            toggles.append(do(TurnPanel.fight_long_range, "Long range", pressed(far), who=who.id, on=not far))
        return (
            bool(flasks) and h.div(".buttons.uses")[[self._throw(scene, who, each, target) for each in flasks]],
            h.details(id="fight-aim")[
                h.summary[f"{target.name} is in cover" + " or in a melee" * strays + "?"],
                h.div(".chips.toggles", role="group", aria_label=f"Aiming at {target.name}")[toggles],
                strays and self._melee(scene, who, target, flasks),
            ],
        )

    def _throw(self, scene: Scene, who: Participant, flask: Flask, target: Participant) -> h.Element:
        creature = scene.of(who)
        harms = missiles.harms(flask, scene.of(target))
        detail = need(scene, who, missiles.throwing(creature, flask), target) if harms else "cannot harm this foe"
        face = two_lines(f"Throw {flask.title.lower()}", f"{missiles.flasks_left(creature, flask)} left, {detail}")
        return do(self.fight_throw, face, who=who.id, flask=flask.id, seen=moment(scene))

    def _melee(self, scene: Scene, who: Participant, target: Participant, flasks: list[Flask]) -> h.Element:
        others = [each for side in (target.side, who.side) for each in scene.standing(side) if each is not who]
        shots = {"": "Shoot"} if scene.arms(who).missile else {}
        shots |= {each.id: each.title for each in flasks}
        return h.form(id=f"melee-{who.id}-{target.id}-{scene.round}")[
            ticks("Who is in the melee", "melee", others, melee_around(scene, target, who)),
            h.div(".buttons")[
                [
                    do(self.fight_into_melee, f"{label} into this melee", who=who.id, flask=flask, seen=moment(scene))
                    for flask, label in shots.items()
                ]
            ],
        ]
