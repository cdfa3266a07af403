from functools import cached_property
from typing import Any

from rules.book.abilities import Ability
from rules.book.dungeon.doors import Listening, SecretDoors, listening, seeking_doors
from rules.book.dungeon.traps import Traps, seeking_traps
from rules.book.dungeon.trying import TrainedHands, Way
from rules.book.outfit import Dress
from rules.book.races import Race
from rules.book.tasks import Verdict
from rules.engine import Chance, Odds, Option, Result
from rules.ui import Number, PickOption, PickRule, Toggle
from rules.ui import markup as h
from rules.ui.delver import DelverTool
from rules.ui.views.lines import rule_link


class Sought(Option):
    DOOR = "secret-door", "A secret door", "door", "secret doors"
    TRAP = "trap", "A trap", "traps"
    NOISE = "noise", "A noise", "listen", "listening"


class SearchTool(DelverTool[Verdict]):
    name = "search"
    title = "Listen or search"
    summary = "Listen at a door, or search for a secret door or a trap, by the best roll that you have."
    rules = (Listening, SecretDoors, Traps, TrainedHands)
    outcomes = {each: each.label for each in Verdict}

    sought = PickOption("Searching for", Sought.DOOR)
    race = PickRule("Race", Race, hint="Any")
    wisdom = Number("Wisdom modifier", 0, low=-5, high=5, more=True)
    dress = PickOption("Wearing", Dress.LIGHT, more=True)
    wooden = Toggle("Not in stone", more=True)

    @cached_property
    def way(self) -> Way:
        who = self.delver(self.dress, Ability.WIS, self.wisdom, self.race)
        if self.sought is Sought.NOISE:
            return listening(self.campaign, who)
        seeking = seeking_doors if self.sought is Sought.DOOR else seeking_traps
        return seeking(self.campaign, who, stone=not self.wooden)

    def procedure(self, chance: Chance) -> Verdict:
        return Verdict.SUCCESS if self.way.passes(chance) else Verdict.FAILURE

    def remarks(self, result: Result[Verdict] | None) -> list[str]:
        return [f"Your best chance is {self.way.called}."]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        way = rule_link(self.way.rule.id, self.way.called)
        return [h.p(".reading")["Your best chance is ", way, "."], super().odds_view(odds)]
