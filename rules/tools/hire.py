from typing import Any

from rules.book.dungeon.hirelings import (
    Answer,
    Bargain,
    HirelingWages,
    Hiring,
    Loyalty,
    Pay,
    Role,
    answer_offer,
    make_offer,
    pay_text,
)
from rules.engine import Chance, Odds, Result, odds
from rules.ui import Number, PickOption, Tool
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working


class HireTool(Tool[Bargain]):
    name = "hire"
    title = "Hire somebody"
    summary = "Whether somebody takes the job, on what terms, and how loyal they will be."
    rules = (Hiring, HirelingWages, Loyalty)
    outcomes = {each: each.label for each in Answer}

    role = PickOption("Work", Role.TORCHBEARER)
    pay = PickOption("Offer", Pay.USUAL)
    charisma = Number("Charisma modifier", 0, low=-5, high=5)

    def procedure(self, chance: Chance) -> Bargain:
        return make_offer(chance, self.campaign, role=self.role, charisma=self.charisma, pay=self.pay)

    def outcome(self, value: Bargain) -> str:
        return value.answer.value

    def odds(self) -> Odds[Any]:
        """Of the answer, which the roll for loyalty does not affect."""
        return odds(answer_offer, self.campaign, role=self.role, charisma=self.charisma, pay=self.pay)

    def facts(self, result: Result[Bargain]) -> dict[str, Any]:
        terms = result.outcome.terms
        wage = terms and dict(vars(terms.wage))
        return {"wage": wage, "share": terms and terms.share, "loyalty": terms and terms.loyalty}

    def remarks(self, result: Result[Bargain] | None) -> list[str]:
        if not (result and (terms := result.outcome.terms)):
            return []
        return [
            f"For {pay_text(terms)}. Loyalty {terms.loyalty}: {self.campaign[Loyalty].effect(terms.loyalty).lower()}."
        ]

    def roll_view(self, result: Result[Bargain], odds: Odds[Any] | None) -> h.Node:
        answer = result.outcome.answer
        return [verdict(answer.label, self.remarks(result), good=answer.agrees), working(result.lines)]
