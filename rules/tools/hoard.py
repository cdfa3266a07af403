from typing import Any

from rules.book.hoards import MOST_EXPERIENCE, Gems, Hoards, roll_base_hoard
from rules.book.treasure import Hoard
from rules.engine import Chance, Odds, Result
from rules.engine.prose import number, percent
from rules.ui import Number, Toggle, Tool
from rules.ui import markup as h
from rules.ui.views import finds
from rules.ui.views.lines import verdict
from rules.ui.views.odds import spread


class HoardTool(Tool[Hoard]):
    name = "hoard"
    title = "Hoard"
    summary = "Roll a lair's gold, gems and magic items from its monsters' experience."
    rules = (Hoards, Gems)

    experience = Number("Monsters' total XP", 1_000, low=1, high=MOST_EXPERIENCE, units=("xp",))
    dragon = Toggle("They are dragons")

    def procedure(self, chance: Chance) -> Hoard:
        return roll_base_hoard(chance, self.campaign, experience=self.experience, dragon=self.dragon)

    def outcome(self, value: Hoard) -> int:
        return value.gold

    def odds(self) -> Odds[Any]:
        """Of the gold that is left, which what the finds turn out to be does not affect."""
        return self.campaign[Hoards].gold_odds(self.experience, self.dragon)

    def facts(self, result: Result[Hoard]) -> dict[str, Any]:
        return {"gold": result.outcome.gold, "finds": [finds.as_json(each) for each in result.outcome.finds]}

    def remarks(self, result: Result[Hoard] | None) -> list[str]:
        return [_coins(result.outcome), *map(finds.told, result.outcome.finds)] if result else [self._prospects]

    def roll_view(self, result: Result[Hoard], odds: Odds[Any] | None) -> h.Node:
        hoard = result.outcome
        return [verdict(_coins(hoard), not hoard.finds and "and nothing else"), finds.listed(hoard.finds, result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        return [
            h.p(".reading")[
                h.b["Gold pieces left once some are traded for gems, jewellery and magic."], " ", self._prospects
            ],
            spread(odds),
        ]

    @property
    def _prospects(self) -> str:
        rule = self.campaign[Hoards]
        sums = rule.sums(self.experience, self.dragon).weights
        gold = " to ".join(map(number, sorted({min(sums), max(sums)})))
        magic = percent(rule.chance_of_magic(self.experience, self.dragon))
        return f"{gold} gp before trading. The chance of any magic is {magic}."


def _coins(hoard: Hoard) -> str:
    return f"{number(hoard.gold)} gp"
