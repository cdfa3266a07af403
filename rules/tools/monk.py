from typing import Any

from rules.book.classes import CharacterClass
from rules.book.classes.monk import MonkFeats, climb, meditate, slow_fall
from rules.book.tasks import Verdict
from rules.engine import Chance, Odds, Option, Result
from rules.ui import Number, PickOption, Tool
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working
from rules.ui.views.odds import chances, spread


class Feat(Option):
    FALL = "fall", "Slow a fall", "slow fall"
    CLIMB = "climb", "Climb a wall"
    MEDITATE = "meditate", "Meditate", "meditation"


class MonkTool(Tool[int | Verdict]):
    name = "monk"
    title = "A monk's feats"
    summary = "Slow a fall, climb a wall or meditate."
    rules = (MonkFeats,)

    feat = PickOption("Feat", Feat.FALL)
    level = Number("Monk's level", 1, low=1, high=CharacterClass.top_level)
    feet = Number("Feet fallen", 30, high=200)

    def procedure(self, chance: Chance) -> int | Verdict:
        if self.feat is Feat.FALL:
            return slow_fall(chance, self.campaign, level=self.level, feet=self.feet)
        if self.feat is Feat.MEDITATE:
            return meditate(chance, self.campaign, level=self.level)
        return Verdict.SUCCESS if climb(chance, self.campaign) else Verdict.FAILURE

    def roll_view(self, result: Result[int | Verdict], odds: Odds[Any] | None) -> h.Node:
        if isinstance(outcome := result.outcome, Verdict):
            return [verdict(outcome.label, good=outcome is Verdict.SUCCESS), working(result.lines)]
        unit = "damage" if self.feat is Feat.FALL else f"hit point{'s' * (outcome != 1)} regained"
        return [verdict(str(outcome), unit), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        return chances(odds, {each: each.label for each in Verdict}) if self.feat is Feat.CLIMB else spread(odds)
