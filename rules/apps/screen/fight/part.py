"""What the panels of the Fight tab share."""

from rules.book.armour_class import ascending
from rules.book.combat.grappling import Grappling, with_both_pools
from rules.book.time import ROUND
from rules.engine import Chance, Dice, RulesError, reading, total
from rules.engine.dice.several import blows, is_halved
from rules.engine.errors import quoted
from rules.engine.prose import series
from rules.play.applying import Change
from rules.play.fight.aftermath import befall
from rules.play.fight.blows import modifiers
from rules.play.fight.flight import runners
from rules.play.fight.saving import without_moot_saves
from rules.play.fight.scene import Scene
from rules.play.fight.turns import names, settle
from rules.play.profiles import FISTS, IMPROVISED, Arms, Strike
from rules.records.fight import Participant
from rules.saves.clock import read_clock
from rules.saves.company import move_on
from rules.saves.fight import MOST_STROKES, keep_scene, load_scene
from rules.saves.log import log
from rules.ui import markup as h
from rules.ui.app import Panel, lines_of
from rules.ui.combat import ArmourInput, DamageInput
from rules.ui.creature import CreatureApp
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import tick
from rules.ui.views.events import sentences, text_of
from rules.ui.views.lines import warnings, working


def moment(scene: Scene) -> int:
    """What a button that spends a turn or settles a hit sends as `seen`. Aiming and changing arms leave it as it is."""
    return mark(scene.fight.round, scene.fight.order, scene.fight.pending, scene.fight.saves)


def whose(scene: Scene, *first: Participant) -> int | None:
    """Tells this fight from the next, by when it began and by its first foe. Ids alone are used again."""
    began = scene.clock.now - ROUND * max(scene.fight.round - 1, 0)
    for each in (*first, *scene.fight.participants):
        if band := scene.band(each):
            return mark(began, each.name, each.hit_points, band.name, band.hit_dice)
    return None


def need(scene: Scene, who: Participant, strike: Strike, target: Participant) -> str:
    face = ascending(scene.armour(target)) - strike.bonus - total(modifiers(scene, who, strike, target))
    return f"needs {face} on the die"


def is_brawling(arms: Arms) -> bool:
    """A way to fight that anybody has, armed or not."""
    return arms.wrestles or arms.key in (FISTS, IMPROVISED)


class FightPart(Panel[CreatureApp]):
    def scene_seen(self, seen: int | None) -> Scene:
        """The scene, if it is still at the `moment` that the button was drawn for."""
        require_same(seen, moment(scene := self.scene), "The fight")
        return scene

    @property
    def scene(self) -> Scene:
        """Somebody who was struck down on another tab or on their sheet gives up their turn."""
        scene = without_moot_saves(load_scene(self.store, self.campaign))
        return scene if not any(scene.hindrance(scene[id]) for id in scene.up) else settle(scene, scene)

    def befallen(self, chance: Chance, *changes: Change) -> h.Node:
        scene = before = self.scene
        for each in changes:
            scene = befall(chance, scene, each)
        return self.played(chance, settle(before, without_moot_saves(scene)))

    def played(self, chance: Chance, scene: Scene) -> h.Node:
        """Keeps the scene, and tells what happened in the answer bar and in the log."""
        keep_scene(self.store, scene)
        if "lead" in self.app.params and not runners(scene):
            del self.app.params["lead"]
        passed = scene.clock.now - read_clock(self.store, self.campaign).now
        move_on(chance, self.store, self.campaign, passed, done=scene.people)
        if not scene.events:
            return None
        lines = list(with_both_pools(lines_of(chance)))
        pools = " ".join(f"{line.text} {line.amount}." for line in lines if line.rule == Grappling.id and line.dice)
        log(self.store, f"{text_of(scene.events)} {pools}")
        first, *rest = sentences(scene.events)
        return h.div(".fight-news")[
            h.p[h.strong[first], rest, pools], bool(lines) and h.details[h.summary["The working"], working(lines)]
        ]

    def typed_armour(self, form: Form, default: int) -> int:
        typed = form.text("armour_class")
        return ArmourInput("Armour class").accept(typed, self.campaign) if typed else default

    def typed_damage(self, form: Form) -> list[Dice]:
        """The dice of each blow, as in 1d3/1d3/1d6."""
        parts = blows(reading.plain(form.text("damage")))
        if len(parts) > MOST_STROKES:
            raise form.refusal("damage", f"a routine holds up to {MOST_STROKES} attacks.")
        return [dice for each in parts if (dice := DamageInput("Damage").accept(each, self.campaign))]

    def damage_doubt(self, form: Form) -> h.Node:
        typed = reading.plain(form.text("damage"))
        doubt = f"{quoted(typed)} is read as one blow, divided. For two blows, put the fixed one first."
        return warnings([doubt] * is_halved(typed))


def ticked(scene: Scene, form: Form, name: str, wanted: str) -> list[str]:
    """The ids of those who were ticked. `wanted` is what to say if nobody was."""
    if not (ids := form.items(name)):
        raise RulesError(wanted)
    return [scene[id].id for id in ids]


def ticks(label: str, name: str, people: list[Participant], on: list[Participant]) -> h.Element:
    boxes = [tick(who.name, name, on=who in on, value=who.id) for who in people]
    return h.div(".fight-ticks", role="group", aria_label=label)[boxes]


def few(people: list[Participant]) -> str:
    """Their names, or how many they are."""
    return series(names(people)) if len(people) <= 2 else str(len(people))
