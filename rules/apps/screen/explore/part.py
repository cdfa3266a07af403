"""What the panels of the Explore tab share."""

from collections.abc import Sequence

from rules.engine import Chance
from rules.engine.prose import counted
from rules.play.applying import Change
from rules.play.creature import Creature
from rules.play.delve.meeting import is_dark
from rules.play.fight.scene import Scene
from rules.play.passing import Activity
from rules.records.delve import Delve
from rules.records.fight import Side
from rules.saves import Store
from rules.saves.delve import DELVE
from rules.saves.fight import keep_scene, load_scene
from rules.saves.log import log, make_secret
from rules.ui import markup as h
from rules.ui.app import Panel, lines_of
from rules.ui.creature import CreatureApp
from rules.ui.views.events import sentences, text_of
from rules.ui.views.lines import verdict, working
from rules.ui.views.material.prose import words
from rules.ui.views.meeting import meeting_text

from ..dice import DiceTrayPanel
from ..log import veiled
from ..telling import log_working
from .passing import pass_turns, require_quiet


class ExplorePart(Panel[CreatureApp]):
    @property
    def delve(self) -> Delve:
        return self.store.get(DELVE) or Delve()

    @property
    def scene(self) -> Scene:
        return load_scene(self.store, self.campaign)

    @property
    def explorers(self) -> list[Creature]:
        """The living of the party in marching order, and then its allies."""
        scene = self.scene
        return [scene.of(who) for who in scene.side(Side.PARTY) if not scene.of(who).health.dead]

    def spend(self, chance: Chance, turns: int, activity: Activity = Activity.BUSY, *, begun: int = 0) -> h.Node:
        """Lets up to so many turns pass, and tells what came of them."""
        start, was_dark = len(lines_of(chance)), is_dark(self.delve, self.scene)
        passed = pass_turns(chance, self.store, self.campaign, turns, activity, begun=begun)
        delve, scene, lines = self.delve, self.scene, lines_of(chance)[start:]
        notes = [*passed.notes, *["The party is in the dark."] * (is_dark(delve, scene) and not was_dark)]
        if delve.meeting:
            notes.insert(0, meeting_text(delve.meeting))
        how = "" if activity is Activity.BUSY else f" of {activity}"
        span = f"{counted(passed.turns, 'turn')}{how}{f' out of {turns}' * (passed.turns < turns)}. "
        headline = "Something comes" if delve.meeting or passed.words else f"Turn {delve.turns:,}"
        said = span * (turns > 1 or bool(how)) + " ".join(notes)
        if not (notes or passed.events or passed.words):
            said += "All is quiet."
        log(self.store, f"Turn {delve.turns:,}, {scene.clock}. {said} {passed.words} {text_of(passed.events)}")
        return [
            verdict(headline, [said, " ", sentences(passed.events)], good=False if delve.meeting else None),
            bool(passed.words) and h.p[words(self.campaign, passed.words)],
            bool(lines) and h.details[h.summary["The working"], working(lines)],
        ]

    def done(
        self,
        chance: Chance,
        headline: str,
        detail: str = "",
        *,
        changes: Sequence[Change] = (),
        turns: int = 0,
        secret: bool = False,
    ) -> h.Node:
        """Keeps the `changes`, tells and logs what came of something, and lets the `turns` that it took pass."""
        before, scene = Store(self.store.texts), self.scene
        if turns:
            require_quiet(self.delve, scene)
        for each in changes:
            scene = scene.with_creature(each.creature)
        keep_scene(self.store, scene)
        events, lines = [event for each in changes for event in each.events], list(lines_of(chance))
        log_working(self.store, f"{headline}. {detail} {text_of(events)}", lines)
        if secret:
            make_secret(self.store, before)
        fates: list[h.Node] = [[h.br, sentences(each.events)] for each in changes if each.events]
        told: h.Node = [verdict(headline, [detail, " ", fates]), bool(lines) and working(lines)]
        is_veiled_anyway = self.app.panel(DiceTrayPanel).secret_rolls and any(line.dice for line in lines)
        return [veiled(told) if secret and not is_veiled_anyway else told, bool(turns) and self.spend(chance, turns)]
