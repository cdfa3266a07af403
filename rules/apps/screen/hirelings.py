"""On the Party tab: hiring, the terms of each retainer, and wages."""

from dataclasses import replace

from rules.book.abilities import Ability
from rules.book.company import Hirelings
from rules.book.dungeon.hirelings import (
    Answer,
    Bargain,
    Hiring,
    Loyalty,
    Pay,
    Role,
    agree_terms,
    make_offer,
    pay_text,
    roll_loyalty,
)
from rules.book.dungeon.loot import read_share
from rules.book.dungeon.terms import HIGHEST_LOYALTY, Terms
from rules.book.equipment.coins import Coins, Purse
from rules.engine import Chance, RulesError
from rules.engine.prose import counted, series, signed
from rules.play.character import hiring
from rules.play.character.belongings import earn
from rules.play.character.making import told_apart
from rules.play.character.sheet import Sheet
from rules.play.loot.typed import read_coins
from rules.records.character import Character
from rules.saves import CHARACTER, party
from rules.saves.clock import read_clock
from rules.saves.log import log
from rules.saves.pile import PILE, read_pile
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import App, Panel, lines_of
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import TAP_ONLY, box, menu, named, tick
from rules.ui.views.lines import rule_link, verdict, warnings, working

from .log import veiled
from .telling import member


class HirelingsPanel(Panel[App]):
    @property
    def _today(self) -> int:
        return read_clock(self.store, self.campaign).day

    @property
    def _employers(self) -> list[Character]:
        return [each for each in party.members(self.store) if not (each.ordinary or each.health.dead)]

    def _owed(self, who: str = "") -> dict[str, Purse]:
        """By id, for one hireling or for all."""
        debts = {each.id: hiring.owed(each, self.campaign, self._today) for each in party.members(self.store)}
        return {id: debt for id, debt in debts.items() if debt.count and who in ("", id)}

    def _past_the_limit(self, employer: Sheet, more: int = 0) -> h.Node:
        """A warning if the party's hired adventurers, with so many `more`, are too many for this one to lead."""
        hired = sum(map(hiring.is_adventurer, party.members(self.store))) + more
        warning: h.Node = [
            f"{'One more would make' if more else 'That makes'} {counted(hired, 'hired adventurer')}, and ",
            rule_link(Hirelings.id, "Charisma"),
            f" lets {employer.character.name} lead {employer.hirelings}. Somebody else must lead the rest.",
        ]
        return warnings([warning] * (hired > employer.hirelings))

    @action
    def hire(self, chance: Chance, form: Form, *, role: Role, seen: int | None = None) -> h.Node:
        require_same(seen, mark(party.ids(self.store)), "The party")
        campaign, pay = self.campaign, form.option("pay", Pay, Pay.USUAL)
        employer = Sheet(member(self.store, form.text("by")), campaign) if "by" in form else None
        charisma = int(employer.grade(Ability.CHA)) if employer else 0
        if form.flag("agreed"):
            answer, terms = Bargain(
                Answer.ACCEPTS, agree_terms(chance, campaign, role=role, charisma=charisma, pay=pay)
            )
        else:
            answer, terms = make_offer(chance, campaign, role=role, charisma=charisma, pay=pay)
        lines = list(lines_of(chance))
        if not terms:
            log(self.store, said := f"The {role.label.lower()} {answer.label.lower()}.")
            return [verdict("Not hired", said, good=False), working(lines)]
        hired = hiring.roll_hireling(chance, campaign, role=role, terms=replace(terms, paid_until=self._today - 1))
        hired = told_apart(chance, campaign, hired, party.members(self.store))
        self.store.put(CHARACTER, hired)
        party.join(self.store, hired.id)
        log(self.store, said := f"{hired.name} joins the party, for {pay_text(terms)}.")
        secret = next(place for place, line in enumerate(lines) if line.rule == Loyalty.id)
        if employer and role is Role.ADVENTURER:
            said += f" {employer.character.name} may lead {counted(employer.hirelings, 'such hireling')} at most."
        return [
            verdict(answer.label, said, good=True),
            employer is not None and role is Role.ADVENTURER and self._past_the_limit(employer),
            working(lines[:secret]),
            veiled([h.p[self._loyalty(terms)], working(lines[secret:])]),
        ]

    def _retainer(self, who: str, seen: int | None) -> Character:
        retainer = member(self.store, who)
        if not retainer.ordinary:
            raise RulesError(f"{retainer.name} is no retainer.")
        require_same(seen, mark(retainer.hired), "That hireling's account")
        return retainer

    @action
    def hireling_terms(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        """A new wage runs from today. A blank loyalty stays as it is, and is rolled for somebody who has none."""
        retainer = self._retainer(who, seen)
        terms = retainer.hired or Terms()
        if not (retainer.hired or "loyalty" in form):
            terms = Terms(loyalty=roll_loyalty(chance, self.campaign))
        terms = replace(
            hiring.reckoned(terms, self._today - 1),
            wage=form.read("wage", lambda typed: read_coins(typed, self.campaign)) if "wage" in form else Purse(),
            share=str(form.read("share", read_share) if "share" in form else 0),
            loyalty=form.number("loyalty", 0, HIGHEST_LOYALTY, terms.loyalty),
        )
        self.store.put(CHARACTER, replace(retainer, hired=terms))
        log(self.store, said := f"{retainer.name} serves for {pay_text(terms)}.")
        return h.p[said]

    @action
    def wages_pay(self, chance: Chance, form: Form, *, who: str = "", seen: int | None = None) -> h.Node:
        """One hireling, or with no `who` all of them. The coins come from a purse or else from the pile."""
        require_same(seen, mark(debts := self._owed(who)), "What is owed")
        if not debts:
            raise RulesError("No wages are owed.")
        coins, due = self.campaign[Coins], sum(debts.values(), Purse())
        payer, pile = member(self.store, form.text("payer")) if "payer" in form else None, read_pile(self.store)
        purse, source = (payer.purse, f"{payer.name}'s purse") if payer else (pile.coins, "the pile")
        if coins.worth(purse) < coins.worth(due):
            raise form.refusal("payer", f"the wages come to {due}, and {source} holds {purse.held}.")
        if payer:
            self.store.put(CHARACTER, replace(payer, purse=coins.pay(purse, due)))
        else:
            self.store.put(PILE, replace(pile, coins=coins.pay(purse, due)))
        paid = [earn(hiring.paid_up(member(self.store, id), self._today), debt) for id, debt in debts.items()]
        for each in paid:
            self.store.put(CHARACTER, each)
        log(self.store, said := f"Wages from {source}: {series(f'{debts[each.id]} to {each.name}' for each in paid)}.")
        return h.p[said]

    @action
    def wages_strike_off(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        retainer = self._retainer(who, seen)
        self.store.put(CHARACTER, hiring.paid_up(retainer, self._today))
        return h.p[f"{retainer.name} is owed nothing until tomorrow. No coin has moved."]

    def _loyalty(self, terms: Terms) -> str:
        return f"Loyalty {terms.loyalty}: {self.campaign[Loyalty].effect(terms.loyalty).lower()}."

    def view(self) -> h.Node:
        return [self._wages(), self._hiring()]

    def _wages(self) -> h.Node:
        if not (debts := self._owed()):
            return None
        purses = {each.id: (each.name, each.purse) for each in self._employers}
        purses[""] = "The pile", read_pile(self.store).coins
        richest = max(purses, key=lambda id: self.campaign[Coins].worth(purses[id][1]))
        payers = {id: f"{whose}: {purse}" for id, (whose, purse) in purses.items()}
        return h.details("#wages")[
            h.summary[f"Wages owed: {sum(debts.values(), Purse())}"],
            h.form("#paying", data_keep=True)[
                menu("Paid from", "payer", "wages-payer", payers, richest),
                h.div(".buttons")[
                    len(debts) > 1 and do(self.wages_pay, "Pay all the wages", seen=mark(debts)),
                    [
                        do(self.wages_pay, f"Pay {member(self.store, id).name} {debt}", who=id, seen=mark({id: debt}))
                        for id, debt in debts.items()
                    ],
                ],
            ],
        ]

    def _hiring(self) -> h.Node:
        grades = [(each, int(Sheet(each, self.campaign).grade(Ability.CHA))) for each in self._employers]
        grades.sort(key=lambda pair: -pair[1])
        speakers = {each.id: f"{each.name}, CHA {signed(grade)}" for each, grade in grades}
        seen = mark(party.ids(self.store))
        return h.details("#hiring")[
            h.summary["Hire somebody"],
            h.form("#offer", data_keep=True)[
                h.div(".fields")[
                    menu("Who asks", "by", "offer-by", speakers or {"": "The party"}),
                    menu("Offer", "pay", "offer-pay", {each.value: each.label for each in Pay}),
                ],
                bool(grades) and self._past_the_limit(Sheet(grades[0][0], self.campaign), 1),
                tick(["Already agreed: no ", rule_link(Hiring.id, "roll for the answer")], "agreed"),
                h.div(".buttons")[
                    [
                        do(self.hire, each.label, TAP_ONLY | named(f"{each.label}: hire one"), role=each, seen=seen)
                        for each in Role
                    ]
                ],
            ],
        ]

    def terms(self, retainer: Character) -> h.Node:
        """Under a member of the party. Loyalty is the GM's secret, so it is behind a fold of its own."""
        if not retainer.ordinary:
            return None
        id, terms, seen = retainer.id, retainer.hired, mark(retainer.hired)
        debt, share = hiring.owed(retainer, self.campaign, self._today), hiring.usual_share(retainer, self.campaign)
        wage = terms.wage if terms and terms.wage.count else ""
        return h.details(id=f"terms-{id}")[
            h.summary[f"Terms: {pay_text(terms)}" if terms else "Set terms", bool(debt.count) and f"; owed {debt}"],
            h.form(id=f"terms-{id}-{seen}")[
                h.div(".fields")[
                    box("Wage a day", "wage", f"wage-{id}", wage, hint="none", numeric=False),
                    box("Share of the loot", "share", f"share-{id}", share or "", hint="none", numeric=False),
                    box("New loyalty", "loyalty", f"loyalty-{id}", hint="as it is" if terms else "rolled"),
                    do(self.hireling_terms, "Set the terms", who=id, seen=seen),
                ],
            ],
            terms is not None and veiled(h.p[self._loyalty(terms)], f"secret-loyalty-{id}"),
            bool(debt.count)
            and h.div(".buttons")[do(self.wages_strike_off, "Strike off the wages", who=id, seen=seen)],
        ]
