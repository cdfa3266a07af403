"""The actor's turn: one large button that does what they did last time, and the ways to change it."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.book.bearer import Stance
from rules.book.combat.backstab import Approach, Backstab
from rules.book.combat.groups import Groups
from rules.engine import Chance, total
from rules.engine.prose import counted
from rules.play.fight import blows, choices, holds, turns
from rules.play.fight.scene import Scene
from rules.play.profiles import FISTS
from rules.play.striking import bane_damage, shots_left
from rules.records.fight import Participant, Side
from rules.ui import markup as h
from rules.ui.actions import Handler, action, do
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import named, pressed, two_lines

from ..keys import Key
from .gm_controls import GmControlsPanel
from .part import FightPart, few, is_brawling, moment, need, ticked, ticks

MAIN = {"class": "go main"} | Key.ATTACK.given


class _Way(NamedTuple):
    """A way to fight. One that is not likely to be wanted waits behind "More"."""

    name: str
    button: h.Element
    is_taken: bool
    is_likely: bool = True


def _need(scene: Scene, who: Participant, target: Participant) -> str:
    return need(scene, who, scene.arms(who).strikes[0], target)


def _has_stance(scene: Scene, who: Participant, stance: Stance) -> bool:
    character = scene.of(who).build
    return bool(character and stance in character.stances)


class TurnPanel(FightPart):
    @action
    def fight_attack(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        return self.played(chance, blows.attack(chance, self.scene_seen(seen), actor=who))

    @action
    def fight_volley(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        return self.played(chance, blows.attack_together(chance, self.scene_seen(seen), actor=who))

    @action
    def fight_finish_off(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        return self.played(chance, blows.finish_off(chance, self.scene_seen(seen), actor=who))

    @action
    def fight_skip(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        return self.played(chance, turns.skip(chance, self.scene_seen(seen), actor=who))

    @action
    def fight_wrestle(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        return self.played(chance, holds.wrestle(chance, self.scene_seen(seen), actor=who))

    @action
    def fight_pile_on(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        scene = self.scene_seen(seen)
        ids = ticked(scene, form, "mob", "Tick who piles on.")
        return self.played(chance, holds.wrestle(chance, scene, actor=who, ids=ids))

    @action
    def fight_tie_up(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        return self.played(chance, holds.tie_up(chance, self.scene_seen(seen), actor=who))

    @action
    def fight_knock_senseless(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        return self.played(chance, holds.knock_senseless(chance, self.scene_seen(seen), actor=who))

    @action
    def fight_hold_down(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        return self.played(chance, holds.hold_down(chance, self.scene_seen(seen), actor=who))

    @action
    def fight_break_free(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        return self.played(chance, holds.break_free(chance, self.scene_seen(seen), actor=who))

    @action
    def fight_turn_about(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.played(chance, choices.turn_about(chance, self.scene, actor=who))

    @action
    def fight_arms(self, chance: Chance, form: Form, *, who: str, arms: str = "") -> h.Node:
        return self.played(chance, choices.take_up(chance, self.scene, actor=who, key=arms))

    @action
    def fight_stance(self, chance: Chance, form: Form, *, who: str, stance: Stance, seen: int | None = None) -> h.Node:
        scene = self.scene
        require_same(seen, mark(_has_stance(scene, scene[who], stance)), "That stance")
        return self.played(chance, choices.change_stance(chance, scene, actor=who, stance=stance))

    @action
    def fight_guard(self, chance: Chance, form: Form, *, who: str, status: str, on: bool = False) -> h.Node:
        return self.played(chance, choices.guard(chance, self.scene, actor=who, status=status, on=on))

    @action
    def fight_approach(self, chance: Chance, form: Form, *, who: str, approach: Approach) -> h.Node:
        return self.played(chance, self.scene.marked(who, approach=approach))

    @action
    def fight_long_range(self, chance: Chance, form: Form, *, who: str, on: bool = False) -> h.Node:
        return self.played(chance, self.scene.marked(who, long_range=on))

    @action
    def fight_lethal(self, chance: Chance, form: Form, *, who: str, on: bool = False) -> h.Node:
        return self.played(chance, self.scene.marked(who, lethal_fists=on))

    @action
    def fight_ranks(self, chance: Chance, form: Form, *, side: Side, on: bool = False) -> h.Node:
        scene = self.scene
        ids = [who.id for who in scene.standing(side)]
        return self.played(chance, choices.form_group(chance, scene, ids=ids, grouped=on))

    def view(self, scene: Scene, who: Participant) -> tuple[h.Node, h.Node, str]:
        """The turn; the ways that are seldom wanted; and the names of those of them that are taken."""
        able = scene.may_act(who)
        groups = {
            f"How {who.name} attacks": (".chips", list(self._arms(scene, who)) if able else []),
            "Stances": (".chips.toggles", list(self._toggles(scene, who)) if able else []),
        }

        def chips(*, likely: bool) -> h.Node:
            return h.div(".ways")[
                (
                    h.div(kind, role="group", aria_label=label if likely else f"{label}: more")[buttons]
                    for label, (kind, ways) in groups.items()
                    if (buttons := [each.button for each in ways if each.is_likely == likely])
                )
            ]

        skip = named(f"Pass for {who.name}") | Key.PASS.given
        swap = named("Swap: the other side acts") | Key.OTHER_SIDE.given
        turn = h.div(".turn", id="fight-turn")[
            h.div(".row")[
                do(self.fight_turn_about, ["⇄ ", h.small["Swap"]], swap, who=who.id),
                self._main(scene, who),
                who.id in scene.up and do(self.fight_skip, "Pass", skip, who=who.id, seen=moment(scene)),
            ],
            able and [h.div(".buttons")[self._others(scene, who)], chips(likely=True), self._mob(scene, who)],
            not scene.fight.round and h.p(".aside")["Tap an enemy to aim at them, or a friend to let them act."],
        ]
        taken = (each.name for _, ways in groups.values() for each in ways if each.is_taken and not each.is_likely)
        return turn, chips(likely=False), ", ".join(taken)

    def _arms(self, scene: Scene, who: Participant) -> Iterator[_Way]:
        """Fists and holds are likely only in a brawl, where one side or the other has no weapon."""
        profile, held, target = scene.of(who).profile, scene.arms(who), scene.target(who)
        every = profile.arms_from(who.approach)
        is_brawl = not every[0].armed or bool(target and not scene.of(target).profile.arms().armed)
        likely = [each.key for each in every if is_brawl or each is every[0] or not is_brawling(each)]
        is_choice = likely != [held.key]
        for each in every:
            taken = each.key == held.key
            button = do(self.fight_arms, each.name, pressed(taken), who=who.id, arms=each.key)
            yield _Way(each.name, button, taken and is_choice, is_choice and each.key in likely)

    def _main(self, scene: Scene, who: Participant) -> h.Node:
        """What one tap does."""
        target, arms, seen = scene.target(who), scene.arms(who), moment(scene)
        late = "Out of turn: " * bool(scene.fight.round and who.id not in scene.up)

        def button(asks: Handler[...], title: str, detail: str) -> h.Element:
            return do(asks, two_lines(title, late + detail), MAIN, who=who.id, seen=seen)

        if not scene.may_act(who):
            return h.p(".main")[f"{who.name} is {scene.hindrance(who)}."]
        if scene.pinned(who) and not scene.hindrance(who):
            return button(self.fight_break_free, f"{who.name} fights the pin", "hit dice against hit dice")
        if not target or target.health.dead:
            return h.p(".main")[f"Tap a target for {who.name}."]
        if who.pins:
            return button(self.fight_tie_up, f"Tie up {target.name}", "captured, with no roll")
        if arms.wrestles:
            mob = holds.mob(scene, who, target)
            holding = sum(bool(each.holds) for each in mob)
            detail = f"{few(mob)} piling on" if len(mob) > 1 else who.name
            detail += f", {holding} holding from the tie" if holding else f", {_need(scene, who, target)}"
            return button(self.fight_wrestle, f"{arms.name} {target.name}", detail)
        due, shots = len(blows.strokes_due(scene, who, target)), shots_left(scene.of(who), arms.strikes[0])
        flurry = f", {counted(due, 'attack')}" * (due != len(arms.strikes)) + f", {shots} left" * (shots is not None)
        verb = (
            "punches" if arms.key == FISTS else "shoots" if arms.missile and arms.strikes[0].swing.weapon else "attacks"
        )
        bane = total(bane_damage(arms.strikes[0], scene.of(target).bearer))
        flurry = f" ({bane:+} against this foe)" * bool(bane) + flurry
        detail = f"{arms.name} {arms.summary}{flurry}, {_need(scene, who, target)}".replace("-", "−")
        return button(self.fight_attack, f"{who.name} {verb} {target.name}", detail)

    def _others(self, scene: Scene, who: Participant) -> Iterator[h.Element]:
        """What else is worth a button just now."""
        target = scene.target(who)
        if who.pins:
            yield do(self.fight_knock_senseless, "Knock out", who=who.id, seen=moment(scene))
            yield do(self.fight_hold_down, "Hold down", who=who.id, seen=moment(scene))
        if who.holds:
            yield do(self.app.panel(GmControlsPanel).fight_release, "Let go", who=who.holds)
        if len(together := blows.volley(scene, who)) > 1:
            yield do(
                self.fight_volley,
                "Both attack" if len(together) == 2 else f"All {len(together)} attack",
                {"class": "go"} | Key.ALL.given,
                who=who.id,
                seen=moment(scene),
            )
        if target and scene.of(target).is_helpless and scene.arms(who).armed:
            yield do(self.fight_finish_off, f"Kill {target.name} outright", who=who.id, seen=moment(scene))

    def _toggles(self, scene: Scene, who: Participant) -> Iterator[_Way]:
        arms, backstab = scene.arms(who), scene.campaign[Backstab]
        for stance in choices.stances_open(scene, who):
            taken = _has_stance(scene, who, stance)
            button = do(self.fight_stance, stance.label, pressed(taken), who=who.id, stance=stance, seen=mark(taken))
            yield _Way(stance.label, button, taken)
        for guard in choices.guards_open(scene, who):
            taken = scene.of(who).has(type(guard))
            button = do(self.fight_guard, guard.title, pressed(taken), who=who.id, status=guard.id, on=not taken)
            yield _Way(guard.title, button, taken)
        stabs = backstab.active and not arms.wrestles
        names = {Approach.BEHIND: "Backstab" if stabs and not arms.missile else "From behind"}
        if stabs and (not arms.missile or backstab.missiles):
            names[Approach.UNNOTICED] = "Unnoticed"
        if stabs and not arms.missile and who.approach is not Approach.FRONT:
            names[Approach.DISTRACTED] = "Distracted"
        for approach, name in names.items():
            taken = who.approach is approach
            button = do(
                self.fight_approach, name, pressed(taken), who=who.id, approach=Approach.FRONT if taken else approach
            )
            yield _Way(name, button, taken, is_likely=who.band is None)
        if arms.missile:
            far = who.long_range
            yield _Way("Long range", do(self.fight_long_range, "Long range", pressed(far), who=who.id, on=not far), far)
        if arms.key == FISTS:
            hard = who.lethal_fists
            yield _Way("No mercy", do(self.fight_lethal, "No mercy", pressed(hard), who=who.id, on=not hard), hard)
        if scene.campaign[Groups].active and len(standing := scene.standing(who.side)) > 1:
            closed = any(each.grouped for each in standing)
            button = do(self.fight_ranks, "Close ranks", pressed(closed), side=who.side, on=not closed)
            yield _Way("Close ranks", button, closed, is_likely=not scene.fight.round)

    def _mob(self, scene: Scene, who: Participant) -> h.Node:
        target = scene.target(who)
        if who.pins or not (
            target and scene.arms(who).wrestles and len(able := holds.could_join(scene, who, target)) > 1
        ):
            return None
        return h.details(id="fight-mob")[
            h.summary["Choose who piles on"],
            h.form(id=f"mob-{who.id}")[
                ticks("Who piles on", "mob", able, holds.mob(scene, who, target)),
                h.div(".buttons")[do(self.fight_pile_on, "These pile on", who=who.id, seen=moment(scene))],
            ],
        ]
