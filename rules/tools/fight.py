from collections import Counter
from functools import cached_property
from typing import Any

from rules.book.combat.encounters import Morale
from rules.book.combat.rounds import Round
from rules.book.foes import Foes
from rules.engine import Chance, Odds, Result
from rules.engine.prose import counted, percent
from rules.play.applying import Change
from rules.play.character.attacks import attacks
from rules.play.character.sheet import Sheet
from rules.play.fight import muster
from rules.play.fight.calls import unread
from rules.play.fight.deadliness import Ending, FightResult, Unrecorded, fight_out
from rules.play.fight.scene import Scene
from rules.play.fight.tactics import left_out
from rules.play.passing import leave_the_fight
from rules.records.clock import Clock
from rules.records.fight import Fight
from rules.ui import Tool, blaming
from rules.ui import markup as h
from rules.ui.fight_inputs import FoesInput, PartyInput
from rules.ui.views.estimate import DEFEAT, TACTICS, left_out_text, left_out_view
from rules.ui.views.lines import verdict, working
from rules.ui.views.marks import statuses_text
from rules.ui.views.odds import chances
from rules.ui.views.roster import vitals

MOST_FIGHTS = 200
FEWEST_FIGHTS = 10
TURNS = 8_000
"""The work after which an estimate makes do with fewer fights."""
MOST_LINES = 300


def _kit(sheet: Sheet) -> str:
    spells = [spell.title for each, spell in sheet.prepared if not each.spent]
    return " · ".join([f"level {sheet.level}", vitals(sheet), attacks(sheet)[0].name, *spells, *sheet.flags])


class FightTool(Tool[Ending]):
    name = "fight"
    title = "How deadly is a fight?"
    summary = "Fight it out many times over, with spells and monsters' powers, and see who wins."
    action = "Fight it once"
    rules = (Round, Foes, Morale)
    outcomes = {each.value: each.label for each in FightResult}

    party = PartyInput("The party", "fighter, cleric, thief, magic-user", hint="fighter 3, cleric 2")
    foes = FoesInput("The foes", "4 orcs", hint="6 bandits, or 3 orcs and an ogre")

    @cached_property
    def _party(self) -> Scene:
        return Scene(self.campaign, Fight(), self.party.characters, Clock.first_dawn(self.campaign))

    def _mustered(self, chance: Chance) -> Scene:
        """The foes' number and hit points are rolled afresh for each fight."""
        scene = self._party
        for call in self.foes.calls:
            with blaming(FightTool.foes):
                scene = muster.answer(chance, scene, call)
        return scene

    @cached_property
    def _left_out(self) -> list[str]:
        return [*left_out(self._mustered(Unrecorded(0))), *unread(self.foes.calls)]

    @cached_property
    def _endings(self) -> list[tuple[FightResult, int]]:
        endings, turns = list[tuple[FightResult, int]](), 0
        while len(endings) < FEWEST_FIGHTS or (len(endings) < MOST_FIGHTS and turns < TURNS):
            ending = self.procedure(Unrecorded(len(endings)))
            endings.append((ending.verdict, ending.deaths))
            turns += ending.turns
        return endings

    def procedure(self, chance: Chance) -> Ending:
        return fight_out(chance, self._mustered(chance))

    def outcome(self, value: Ending) -> str:
        return value.verdict.value

    def odds(self) -> Odds[Any]:
        counts = Counter(each.value for each, _ in self._endings)
        return Odds(
            {
                each.value: counts[each.value]
                for each in FightResult
                if counts[each.value] or each is not FightResult.STAND_OFF
            },
            exact=False,
        )

    def facts(self, result: Result[Ending]) -> dict[str, Any]:
        return {"deaths": result.outcome.deaths, "rounds": result.outcome.rounds, "left_out": self._left_out}

    def _deadliness(self) -> str:
        deadly = Odds(Counter(deaths > 0 for _, deaths in self._endings), exact=False)[True]
        is_ever_lost = any(each is FightResult.LOST for each, _ in self._endings)
        return f"Somebody in the party dies in {percent(deadly, 0)} of the fights." + f" {DEFEAT}" * is_ever_lost

    def _standing(self, ending: Ending) -> list[str]:
        after = (
            each if each.engulfing else leave_the_fight(Change(Unrecorded(0), each)).creature
            for each in ending.scene.creatures.values()
        )
        return [
            f"{each.name}: {each.condition.summary}{f', {marks}' if (marks := statuses_text(each)) else ''}"
            for each in after
        ]

    def remarks(self, result: Result[Ending] | None) -> list[str]:
        return [*(self._standing(result.outcome) if result else [self._deadliness()]), left_out_text(self._left_out)]

    def roll_view(self, result: Result[Ending], odds: Odds[Any] | None) -> h.Node:
        ending = result.outcome
        deaths = counted(ending.deaths, "death") if ending.deaths else "no deaths"
        detail = f"after {counted(ending.rounds, 'round')}, with {deaths} in the party"
        return [
            verdict(ending.verdict.label, detail, good=ending.verdict is FightResult.WON),
            h.ul[[h.li[each] for each in self._standing(ending)]],
            h.details(".more")[h.summary["The first dice behind it"], working(result.lines[:MOST_LINES])],
        ]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        return [
            chances(odds, {name: label for name, label in self.outcomes.items() if name in odds.weights}),
            h.p[self._deadliness()],
            left_out_view(self._left_out),
            h.details(".more")[
                h.summary["Who fights, and how"],
                h.ul[
                    [h.li[h.bdi[each.name], f": {_kit(Sheet(each, self.campaign))}"] for each in self.party.characters]
                ],
                h.p(".aside")[TACTICS],
            ],
        ]
