"""Whoever was last tapped or struck: their powers, the creature panel, and ways to leave the fight."""

from collections.abc import Iterator

from rules.book.actions import Timing
from rules.book.armour_class import both_ways
from rules.book.combat.brawling import Dazed
from rules.book.combat.groups import Groups
from rules.book.foes import with_unit
from rules.book.outcomes import Inflict
from rules.engine import Chance, RulesError
from rules.play import acting
from rules.play.applying import Cause, Change
from rules.play.fight import blows, choices, holds, turns
from rules.play.fight.scene import Scene
from rules.records.fight import Out, Participant
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.creature import CreaturePanel, OverrulingPanel
from rules.ui.creature.harm import amount_of, kinds_of
from rules.ui.form import Form
from rules.ui.views.controls import named, pressed, two_lines
from rules.ui.views.lines import rule_link

from .numbers import NumbersPanel
from .part import FightPart, moment, whose
from .powers import ActionsPanel
from .stat_block import chosen, entry_of, powers_of, sentences


class GmControlsPanel(FightPart):
    @action
    def fight_real_hit(self, chance: Chance, form: Form, *, by: str, who: str, seen: int | None = None) -> h.Node:
        scene, amount = self.scene_seen(seen), amount_of(chance, form)
        return self.played(chance, blows.real_hit(chance, scene, actor=by, id=who, amount=amount, kinds=kinds_of(form)))

    @action
    def fight_out(self, chance: Chance, form: Form, *, who: str, out: Out | None = None) -> h.Node:
        return self.played(chance, turns.put_out(chance, self.scene, ids=[who], out=out))

    @action
    def fight_release(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        scene = self.scene
        ids = [each.id for each in scene.holders(scene[who])]
        return self.played(chance, holds.let_go(chance, scene, ids=ids))

    @action
    def fight_drag_off(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.played(chance, holds.let_go(chance, self.scene, ids=[who]))

    @action
    def fight_daze(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        if not self.campaign[Dazed].active:
            raise RulesError("Nobody is dazed at this table.")
        return self.befallen(chance, Change(chance, self.app.creature(who)).apply([Inflict(Dazed)], Cause()))

    @action
    def fight_group(self, chance: Chance, form: Form, *, who: str, on: bool = False) -> h.Node:
        return self.played(chance, choices.form_group(chance, self.scene, ids=[who], grouped=on))

    def view(self, scene: Scene) -> h.Node:
        if not (who := chosen(scene)):
            return None
        band, creature = scene.band(who), scene.of(who)
        about = f"AC {both_ways(scene.armour(who))}, save {creature.body.save}"
        return h.section(".panel.care", id="fight-care", aria_label=who.name, data_whose=whose(scene, who))[
            h.p[
                h.b[rule_link(entry_of(scene, who), who.name)],
                f" {about}" + (f", {with_unit(band.hit_dice)}{', Chaotic' if band.chaotic else ''}" if band else ""),
            ],
            self._powers(scene, who),
            self.app.panel(CreaturePanel).in_a_fight(
                creature,
                first=self._real_hit(scene, who),
                own=lambda: h.div(".chips")[self._fates(scene, who)],
                last=lambda: self.app.panel(NumbersPanel).view(scene, who),
            ),
        ]

    def _real_hit(self, scene: Scene, who: Participant) -> h.Node:
        """For the player whose turn it is, and who rolls their own dice."""
        by = scene.actor
        if not (by and by.id in scene.up and by.side is not who.side and scene.of(by).build) or scene.is_asking:
            return None
        label = two_lines(f"Damage by {by.name}", f"to {who.name}")
        return not scene.arms(by).wrestles and do(
            self.fight_real_hit,
            label,
            named(f"Damage by {by.name} to {who.name}"),
            by=by.id,
            who=who.id,
            seen=moment(scene),
        )

    def _powers(self, scene: Scene, who: Participant) -> h.Node:
        """The actor has buttons for its own above."""
        creature = scene.of(who)
        powers = powers_of(creature)
        free = [each for each in acting.actions_of(creature) if each.timing is Timing.FREE and who is not scene.actor]
        free = [] if creature.health.dead else free
        buttons = h.div(".buttons.uses")[[self.app.panel(ActionsPanel).button(scene, who, each) for each in free]]
        if self.app.is_wide:  # The stat block is in view.
            return bool(powers) and buttons
        return (
            bool(powers)
            and h.details(id="fight-powers")[
                h.summary["Powers: ", ", ".join(dict.fromkeys(each.name.lower() for each in powers))],
                sentences(powers),
                buttons,
            ]
        )

    def _fates(self, scene: Scene, who: Participant) -> Iterator[h.Element]:
        for out in Out:
            if out is not Out.ABSENT or who.band is None:
                yield do(
                    self.fight_out, out.label, pressed(who.out is out), who=who.id, out=None if who.out is out else out
                )
        if scene.holders(who):
            yield do(self.fight_release, "Set free", who=who.id)
        if who.holds:
            yield do(self.fight_drag_off, "Dragged off", who=who.id)
        if scene.of(who).held_back:
            yield do(OverrulingPanel.creature_rouse, "Rouse", who=who.id)
        elif scene.campaign[Dazed].active:
            yield do(self.fight_daze, "Daze", who=who.id)
        if scene.campaign[Groups].active:
            yield do(self.fight_group, "In group", pressed(who.grouped), who=who.id, on=not who.grouped)
