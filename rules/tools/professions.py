from typing import Any

from rules.book.abilities import Ability, Scores
from rules.book.professions import Backgrounds, Chart, Profession, roll_professions
from rules.engine import Chance, Odds, Result
from rules.ui import Number, PickOption, Tool
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working
from rules.ui.views.values import shown


def _score(ability: Ability) -> Number:
    return Number(ability.label, 12, low=1, high=25, key=ability.value)


class ProfessionsTool(Tool[tuple[Profession, ...]]):
    name = "professions"
    title = "Roll professions"
    summary = "See which trades your scores allow, and roll on a chart."
    rules = (Backgrounds,)

    chart = PickOption("Chart", Chart.FIRST)
    strength = _score(Ability.STR)
    intelligence = _score(Ability.INT)
    wisdom = _score(Ability.WIS)
    constitution = _score(Ability.CON)
    dexterity = _score(Ability.DEX)
    charisma = _score(Ability.CHA)

    @property
    def scores(self) -> Scores:
        return {ability: self.values[ability] for ability in Ability}

    def procedure(self, chance: Chance) -> tuple[Profession, ...]:
        return roll_professions(chance, self.campaign, scores=self.scores, chart=self.chart)

    def outcome(self, value: tuple[Profession, ...]) -> str:
        return " and ".join(sorted(each.title for each in value)) or "No profession"

    def facts(self, result: Result[tuple[Profession, ...]]) -> dict[str, Any]:
        return {"professions": [each.id for each in result.outcome]}

    def odds(self) -> Odds[Any]:
        # Rolling again has no last branch to run down, but it leaves every legal hand as likely as the next.
        hands = self.campaign[Backgrounds].hands(self.chart, self.scores)
        return Odds({self.outcome(hand): 1 for hand in hands})

    def roll_view(self, result: Result[tuple[Profession, ...]], odds: Odds[Any] | None) -> h.Node:
        return [verdict(shown(result.outcome) if result.outcome else self.outcome(())), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        rule = self.campaign[Backgrounds]
        if not rule.active:
            return h.p(".warning")["This table plays without professions."]
        allowed = rule.allowed(self.chart, self.scores)
        barred = [each for each in rule.listed(self.chart) if each not in allowed]
        return [
            h.p(".reading")[
                [h.b["Equally likely: "], shown(allowed), "."] if allowed else "Nothing here is open to you."
            ],
            bool(barred) and h.p(".aside")["Your scores rule out: ", shown(barred), "."],
        ]
