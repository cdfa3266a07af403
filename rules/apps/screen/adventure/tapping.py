"""A room's fight, trap or treasure, in one tap and only once."""

from typing import Annotated, NamedTuple

from rules.book.combat.encounters import Surprise
from rules.engine import Chance, RulesError
from rules.material.adventure import Section
from rules.material.adventure.passages import Use
from rules.material.document import Piece
from rules.play.adventure import Tap, taps_of
from rules.play.adventure.fights import calls_of, foes_of
from rules.play.adventure.traps import read_trap
from rules.play.adventure.treasure import hoard_of
from rules.play.applying import rolled
from rules.play.loot.pile import unidentified
from rules.play.loot.typed import near_misses, read_hoard
from rules.play.profiles import FISTS
from rules.records.fight import Side
from rules.saves.fight import keep_scene
from rules.saves.pile import add_to_pile
from rules.ui import markup as h
from rules.ui.actions import Longest, action, do
from rules.ui.form import Form
from rules.ui.views.controls import TAP_ONLY, named
from rules.ui.views.material.adventure.parts import DONE

from ..explore.choosing import ticked, ticks
from ..explore.encounter import EncounterPanel
from ..explore.hazards import HazardsPanel, Reach
from ..pile.finding import FindingPanel
from .part import AdventurePart
from .rooms import RoomsPanel

Address = Annotated[str, Longest(400)]
"""The adventure, the room, the tap's place in it and the checksum of its words, between spaces."""


class Target(NamedTuple):
    piece: Piece
    part: Section
    place: int
    tap: Tap

    def __str__(self) -> str:
        return f"{self.piece.id} {self.part.id} {self.place} {self.tap.words}"


class TappingPanel(AdventurePart):
    def _target(self, at: str) -> Target:
        adventure, room, *_ = *at.split(), "", ""
        part = self.part(piece := self.piece(adventure), room)
        targets = (Target(piece, part, *each) for each in enumerate(taps_of(self.campaign, part)))
        if not (target := next((each for each in targets if str(each) == at and each.tap.reading), None)):
            raise RulesError("That room's text has just changed, so that tap did nothing. Look again.")
        return target

    def _fresh(self, at: str, use: Use) -> Target:
        piece, part, place, tap = target = self._target(at)
        if tap.use is not use:
            raise RulesError(f"That is not a {use}.")
        if self.run(piece).tapped(part)[place].done:
            raise RulesError(f"That {use} is {DONE[use].lower()} already. Put it back first to use it again.")
        return target

    def _used(self, target: Target, *, done: bool = True) -> h.Node:
        piece, part, place, _ = target
        entered = self.app.panel(RoomsPanel).enter(piece, part)
        self.keep(piece, self.run(piece).marked(part, tap=place, done=done))
        self.show(piece, part.id)
        return entered

    @action
    def adventure_meet(self, chance: Chance, form: Form, *, at: Address, fight: bool = False) -> h.Node:
        return self._met(chance, at, fight=fight)

    def _met(self, chance: Chance, at: str, *, fight: bool) -> h.Node:
        target, encounter = self._fresh(at, Use.FIGHT), self.app.panel(EncounterPanel)
        entered = self._used(target)
        self.app.panel(RoomsPanel).light_up(target.piece, target.part)
        feet = rolled(chance, target.tap.distance or 0, self.campaign[Surprise], "Feet apart")
        met = encounter.met(chance, foes_of(self.campaign, target.tap.written), feet=feet)
        return [encounter.fought(chance) if fight else met, entered]

    @action
    def adventure_brawl(self, chance: Chance, form: Form, *, at: Address) -> h.Node:
        """A fight in which the party starts with its fists."""
        told, scene = self._met(chance, at, fight=True), self.scene
        able = (each for each in scene.side(Side.PARTY) if FISTS in (it.key for it in scene.of(each).profile.all_arms))
        if ids := [each.id for each in able]:
            keep_scene(self.store, scene.marked(*ids, arms=FISTS))
        return [h.p["The party puts up its fists."], told]

    @action
    def adventure_trap(self, chance: Chance, form: Form, *, at: Address, sprung: bool = False) -> h.Node:
        target = self._fresh(at, Use.TRAP)
        trap, people = read_trap(self.campaign, target.tap.written), ticked(self.explorers, form)
        if not self.explorers:
            raise RulesError("Nobody is in the party. Add characters on the Party tab.")
        if sprung and not (people or trap.fills_the_place):
            raise RulesError("Tick whom it catches.")
        reach = Reach.ALL if sprung else Reach.SPRUNG if trap.fills_the_place else Reach.SPRINGER
        sprang, told = self.app.panel(HazardsPanel).spring(
            chance, people or self.explorers, trap.name, reach, trap.befall
        )
        return [told, self._used(target, done=sprang)]

    @action
    def adventure_treasure(self, chance: Chance, form: Form, *, at: Address) -> h.Node:
        target = self._fresh(at, Use.TREASURE)
        coins, things, notes = read_hoard(chance, self.campaign, hoard_of(self.campaign, target.tap.written))
        entered, kept = self._used(target), unidentified(self.campaign, things)
        add_to_pile(self.store, self.campaign, coins, kept)
        found = self.app.panel(FindingPanel).found(coins, kept, [*notes, *near_misses(self.campaign, things)])
        return [found, entered]

    @action
    def adventure_mark(self, chance: Chance, form: Form, *, at: Address, done: bool) -> None:
        piece, part, place, _ = self._target(at)
        self.keep(piece, self.run(piece).marked(part, tap=place, done=done))

    def controls(self, piece: Piece, part: Section, place: int, tap: Tap) -> h.Node:
        at = str(Target(piece, part, place, tap))
        if self.run(piece).tapped(part)[place].done:
            back = do(self.adventure_mark, "Put back", named(f"Put back the {tap.use}"), at=at, done=False)
            return h.div(".headline")[h.p[h.b[f"✓ {DONE[tap.use]}"]], back]
        skip = do(self.adventure_mark, "Cross off", TAP_ONLY | named(f"Cross off the {tap.use}"), at=at, done=True)
        if tap.use is Use.FIGHT:
            is_unarmed = all(each.unarmed for each in calls_of(self.campaign, tap.written))
            look = named("Fight here") | {"class": None if is_unarmed else "go"}
            fight = do(self.adventure_meet, "Fight", look, at=at, fight=True)
            brawl = is_unarmed and do(self.adventure_brawl, "Brawl", {"class": "go"}, at=at)
            return h.div(".buttons")[brawl, fight, do(self.adventure_meet, "Meet", at=at), skip]
        if tap.use is Use.TREASURE:
            return h.div(".buttons")[do(self.adventure_treasure, "Into the pile", {"class": "go"}, at=at), skip]
        return h.form(id=f"trap-{part.id}-{place}")[
            ticks(self.explorers, "Who meets it"),
            h.div(".buttons")[
                do(self.adventure_trap, "They walk past", {"class": "go"}, at=at),
                do(self.adventure_trap, "Spring it", TAP_ONLY, at=at, sprung=True),
                skip,
            ],
        ]
