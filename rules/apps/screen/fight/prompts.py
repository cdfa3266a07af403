"""What the rules are waiting for: who takes a hit, a knockout, a save, morale."""

from collections.abc import Iterator

from rules.book.combat.brawling import Knockout
from rules.book.combat.encounters import Morale
from rules.book.combat.groups import Groups
from rules.book.wounds.harm import ConstitutionDamage
from rules.engine import Chance, Line, total
from rules.engine.prose import signed
from rules.play.applying import wound_save_modifiers
from rules.play.fight import blows, flight, meeting, saving, turns
from rules.play.fight.scene import Scene
from rules.records.fight import Hit, Out, Participant, Question, Side
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.creature import HarmPanel
from rules.ui.form import LONGEST_LABEL, Form
from rules.ui.stale import mark
from rules.ui.views.controls import named, two_lines
from rules.ui.views.lines import rule_link

from ..keys import Key
from .board import BoardPanel
from .flight import FlightPanel
from .meeting import MeetingPanel
from .part import FightPart, moment

GO = {"class": "go"} | Key.YES.given


def _prompt(id: str, question: h.Node, *buttons: h.Node) -> h.Element:
    return h.div(".prompt", id=f"prompt-{id}")[h.p[question], h.div(".buttons")[buttons]]


class PromptsPanel(FightPart):
    @action
    def fight_take(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        return self.played(chance, blows.take_hit(chance, self.scene_seen(seen), taker=who))

    @action
    def fight_knockout(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        return self.played(chance, blows.roll_knockout(chance, self.scene_seen(seen)))

    @action
    def fight_save(
        self, chance: Chance, form: Form, *, who: str, saved: bool | None = None, seen: int | None = None
    ) -> h.Node:
        return self.played(chance, saving.answer(chance, self.scene_seen(seen), id=who, saved=saved))

    @action
    def fight_all_saves(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        scene = self.scene_seen(seen)
        while scene.fight.saves:
            scene = saving.answer(chance, scene, id=scene.fight.saves[0].target)
        return self.played(chance, scene)

    @action
    def fight_noted(self, chance: Chance, form: Form, *, reminder: int) -> h.Node:
        scene = self.scene
        return self.played(
            chance, scene.changed(reminders=tuple(each for each in scene.fight.reminders if mark(each) != reminder))
        )

    @action
    def fight_stand(self, chance: Chance, form: Form, *, side: Side) -> h.Node:
        return self.played(chance, meeting.stand_firm(chance, self.scene, side=side))

    @action
    def fight_give_way(self, chance: Chance, form: Form, *, side: Side, out: Out) -> h.Node:
        return self.played(chance, meeting.give_way(chance, self.scene, side=side, out=out))

    def view(self, scene: Scene) -> h.Element:
        return h.div(id="fight-prompts")[self._prompts(scene)]

    def _prompts(self, scene: Scene) -> Iterator[h.Node]:
        if scene.fight.pending:
            yield self._hit_prompt(scene, scene.fight.pending[0])
        if (savers := len({each.target for each in scene.fight.saves})) > 1:
            roll = do(self.fight_all_saves, "Roll them all", GO, seen=moment(scene))
            yield _prompt("dangers", f"{savers} of the party have saves to make.", roll)
        for who in scene.fight.participants:
            yield from self._save_prompts(scene, who)
        for each in scene.fight.reminders:
            done = do(self.fight_noted, "Done", named(f"Done: {each.text[:LONGEST_LABEL]}"), reminder=mark(each))
            yield _prompt(f"note-{mark(each)}", [each.text, " ", each.rule and rule_link(each.rule, "Read it")], done)
        if flight.runners(scene):
            if not scene.is_asking:
                yield self.app.panel(FlightPanel).prompt(scene)
            return
        if beaten := scene.beaten:
            who_lost = "Nobody is left standing." if len(beaten) > 1 else f"{beaten[0].label} can fight no more."
            yield _prompt("end", who_lost, do(self.app.panel(BoardPanel).fight_end, "End the fight", GO))
            yield self.app.panel(FlightPanel).hunt(scene)
            return
        for side in Side:
            ignore = do(self.fight_stand, "Fight on", side=side)
            if side in scene.fight.wavering and (failing := meeting.wavering(scene, side)):
                some = failing != turns.fearful(scene, side)
                whose, they = (", ".join(turns.names(failing)), "They") if some else (side.label, "All")
                flee = do(self.fight_give_way, f"{they} flee", GO, side=side, out=Out.ROUTED)
                give_up = do(self.fight_give_way, f"{they} surrender", side=side, out=Out.CAPTURED)
                yield _prompt(f"waver-{side}", f"{whose}: morale has failed.", flee, give_up, ignore)
            elif side in scene.fight.morale_due and turns.fearful(scene, side):
                question = [f"{side.label}: ", rule_link(Morale.id, "morale"), " is due."]
                yield _prompt(
                    f"morale-{side}",
                    question,
                    do(self.app.panel(MeetingPanel).fight_morale, "Roll morale", GO, side=side),
                    ignore,
                )

    def _save_prompts(self, scene: Scene, who: Participant) -> Iterator[h.Element]:
        creature = scene.of(who)

        def need(modifiers: list[Line]) -> str:
            return f"needs {creature.body.save}" + (f", at {signed(bonus)}" if (bonus := total(modifiers)) else "")

        if creature.health.saves_due and not creature.health.dead:
            question = [f"{who.name} has ", rule_link(ConstitutionDamage.id, "lost Constitution"), "."]
            face = two_lines("Save or fall unconscious", need(wound_save_modifiers(creature)))
            yield _prompt(f"save-{who.id}", question, do(HarmPanel.creature_wound_save, face, GO, who=who.id))
        dues = [each for each in scene.fight.saves if each.target == who.id]
        if dues and (danger := saving.danger(scene, dues[0])):
            cause, more, seen = danger.cause, len(dues) - 1, moment(scene)
            yield _prompt(
                f"danger-{who.id}",
                [
                    f"{who.name} must save against ",
                    rule_link(cause.id, cause.name),
                    f" ({scene[dues[0].by].name}).",
                    f" {more} more to come." * bool(more),
                ],
                do(self.fight_save, two_lines("Roll the save", need(danger.modifiers)), GO, who=who.id, seen=seen),
                do(self.fight_save, "Saved", named(f"Saved: {who.name}"), who=who.id, saved=True, seen=seen),
                do(self.fight_save, "Failed", named(f"Failed: {who.name}"), who=who.id, saved=False, seen=seen),
            )

    def _hit_prompt(self, scene: Scene, hit: Hit) -> h.Element:
        target, more = scene[hit.target], len(scene.fight.pending) - 1
        queue = f" {more} more to come." if more else ""
        if hit.asks is Question.KNOCKOUT:
            limit = scene.campaign[Knockout].limit(blows.constitution(scene, target))
            question = [f"{target.name} was hit while dazed. ", rule_link(Knockout.id, "Knockout"), "?", queue]
            return _prompt(
                "knockout",
                question,
                do(self.fight_knockout, two_lines("ROLL LOW", f"{limit} or less stays up"), GO, seen=moment(scene)),
            )
        blow = f"{scene[hit.attacker].name} hits {target.name} ({saving.strike_of(scene, hit).name.lower()}). "
        buttons = (
            do(
                self.fight_take,
                two_lines(who.name, left := f"{scene.condition(who).hit_points} hp"),
                named(f"{who.name}, {left}, takes the hit") | (GO if who is target else {}),
                who=who.id,
                seen=moment(scene),
            )
            for who in blows.takers(scene, hit)
        )
        return _prompt("taker", [blow, rule_link(Groups.id, "Who takes it?"), queue], *buttons)
