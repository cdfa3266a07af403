"""What is in the pile, and what can be done with each row of it."""

from dataclasses import replace

from rules.book.equipment.coins import Coins, Purse
from rules.book.equipment.encumbrance import Encumbrance
from rules.engine import Chance, RulesError
from rules.play.character.items import weight_of
from rules.play.character.items.facts import is_known
from rules.play.character.items.typed import read_weight
from rules.play.character.sheet import Sheet
from rules.play.loot import pile as piling
from rules.play.loot.pile import called, in_brief, part, with_lots
from rules.play.loot.typed import read_coins, read_thing
from rules.records.character import MOST_ITEMS
from rules.records.pile import MOST_COINS, Lot
from rules.saves.log import log
from rules.saves.pile import PILE
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import TAP_ONLY, box, named, pressed, two_lines
from rules.ui.views.lines import rule_link

from ..telling import member
from .part import PilePart


class LotsPanel(PilePart):
    def _lot(self, lot: int) -> Lot:
        """A row goes by its mark, so a button that was drawn before it changed finds nothing."""
        if not (found := next((each for each in self.pile.lots if mark(each) == lot), None)):
            raise RulesError("That row has just changed, so that tap did nothing. Look again before you repeat it.")
        self.app.params.pop("lot", None)
        return found

    def _sum(self, form: Form, name: str) -> Purse:
        return form.read(name, lambda typed: read_coins(typed, self.campaign))

    @action
    def coins_correct(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        pile = self.pile
        require_same(seen, mark(pile.coins), "The pile")
        coins = Purse(*(form.number(coin, 0, MOST_COINS, 0, units=[coin]) for coin in vars(pile.coins)))
        self.store.put(PILE, piling.with_coins(self.campaign, pile, coins + -pile.coins))
        log(self.store, said := f"The pile is corrected from {pile.coins} to {coins}.")
        return h.p[said]

    @action
    def coins_spend(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        pile, price = self.pile, self._sum(form, "spent")
        require_same(seen, mark(pile.coins), "The pile")
        self.store.put(PILE, replace(pile, coins=self.campaign[Coins].pay(pile.coins, price)))
        log(self.store, said := f"Spent from the pile: {price}.")
        return h.p[said]

    @action
    def lot_open(self, chance: Chance, form: Form, *, lot: str = "") -> None:
        self.app.params.pop("lot", None)
        if lot:
            self.app.params["lot"] = lot

    @action
    def lot_assign(self, chance: Chance, form: Form, *, lot: int, who: str = "") -> None:
        """To somebody, or with no `who` to nobody. Nothing changes hands until the pile is divided."""
        row = self._lot(lot)
        count = form.number("count", 1, row.thing.count, row.thing.count)
        assigned = replace(part(row, count), to=who and member(self.store, who).id)
        self.store.put(PILE, with_lots(self.pile, part(row, row.thing.count - count), assigned, instead_of=row))

    @action
    def lot_sell(self, chance: Chance, form: Form, *, lot: int) -> h.Node:
        row = self._lot(lot)
        count = form.number("count", 1, row.thing.count, row.thing.count)
        price = row.thing.price if row.thing.price and "price" not in form else self._sum(form, "price")
        self.store.put(PILE, piling.sold(self.campaign, self.pile, row, count=count, price=price))
        log(
            self.store,
            said := f"Sold from the pile: {called(self.campaign, part(row, count).thing)}, for {price * count}.",
        )
        return h.p[said]

    @action
    def lot_identify(self, chance: Chance, form: Form, *, lot: int, known: bool = False) -> h.Node:
        row = self._lot(lot)
        thing = piling.marked(row.thing, known=known)
        self.store.put(PILE, with_lots(self.pile, replace(row, thing=thing), instead_of=row))
        said = f"{'Identified' if known else 'The players know it only as'}: {called(self.campaign, thing)}."
        if known:
            log(self.store, said)
        return h.p[said]

    @action
    def lot_remove(self, chance: Chance, form: Form, *, lot: int) -> h.Node:
        row = self._lot(lot)
        self.store.put(PILE, with_lots(self.pile, instead_of=row))
        return h.p[f"Taken out of the pile: {self.described(row.thing)}."]

    @action
    def lot_correct(self, chance: Chance, form: Form, *, lot: int) -> h.Node:
        """What is typed as a new name overrides the other fields. Any more than there were have not been counted."""
        row = self._lot(lot)
        thing = replace(
            row.thing,
            count=form.number("number", 1, MOST_ITEMS, 1),
            price=self._sum(form, "worth") if "worth" in form else None,
            weight=form.read("weight", read_weight) if "weight" in form else None,
        )
        if "really" in form:
            new = form.read("really", lambda typed: read_thing(chance, self.campaign, typed))
            new = new if is_known(row.thing) else piling.unidentified(self.campaign, [new])[0]
            weight = thing.weight if new.weight is None and not new.item else new.weight
            count = new.count if new.count > 1 else thing.count
            thing = replace(new, count=count, price=new.price or thing.price, weight=weight)
        same = min(thing.count, row.thing.count)
        rows = part(replace(row, thing=thing), same), part(Lot(thing, row.to), thing.count - same)
        self.store.put(PILE, with_lots(self.pile, *rows, instead_of=row))
        return h.p[f"Now {self.described(thing)}."]

    def view(self) -> h.Node:
        pile = self.pile
        if not (pile.coins.count or pile.lots):
            return h.p(".aside")["The pile is empty."]
        pounds, seen = piling.weight(self.campaign, pile), mark(pile.coins)
        names = {each.id: each.name for each in self.living}
        return h.section("#pile", aria_label="The pile")[
            h.p[
                h.b[f"The pile: {in_brief(pile.coins, [lot.thing for lot in pile.lots])}."],
                [" It weighs ", rule_link(Encumbrance.id, f"{pounds:,} lb"), f". {self._pace(pounds)}"],
            ],
            [self._row(lot, names) for lot in pile.lots],
            h.details(id="pile-coins")[
                h.summary["Correct or spend the coins"],
                h.form(".one-line")[
                    [
                        box(coin, coin, f"pile-{coin}", count or "", hint="0")
                        for coin, count in vars(pile.coins).items()
                    ],
                    do(self.coins_correct, "Correct", named("Correct the coins"), seen=seen),
                ],
                h.form(".one-line")[
                    box("A shared expense", "spent", "pile-spent", hint="12 gp 5 sp", numeric=False),
                    do(self.coins_spend, "Spend", named("Spend from the pile"), seen=seen),
                ],
            ],
        ]

    def _pace(self, pounds: int) -> str:
        bearers = [sheet for each in self.living if (sheet := Sheet(each, self.campaign)).condition.can_act]
        if not bearers:
            return "Nobody is there to carry it."
        before, after, room = piling.burden(self.campaign, piling.with_containers(self.pile, bearers), pounds)
        if not before:
            return "Somebody in the party is already too laden to move."
        if after == before:
            return f"Spread among {len(bearers)}, it leaves the party's move at {before}."
        effect = f"slows the party from move {before} to {after}" if after else "is more than the party can carry"
        limits = ", ".join(f"{most:,} lb at move {move}" for move, most in room.items() if move > after)
        return f"Spread among {len(bearers)}, it {effect}. They can take {limits}."

    def _row(self, lot: Lot, names: dict[str, str]) -> h.Element:
        id, pounds = mark(lot), weight_of(self.campaign, lot.thing)
        is_open = self.app.params.get("lot") == str(id)
        facts = [f"{pounds:,g} lb"] * bool(pounds) + [f"for {names[lot.to]}" if lot.to in names else "for nobody yet"]
        face = two_lines(h.bdi[self.described(lot.thing)], ", ".join(facts))
        return h.div(".lot", id=f"lot-{id}")[
            do(self.lot_open, face, {"aria-expanded": str(is_open).lower()}, lot="" if is_open else str(id)),
            is_open and self._controls(lot, names),
        ]

    def _controls(self, row: Lot, names: dict[str, str]) -> h.Element:
        thing, lot, known = row.thing, mark(row), is_known(row.thing)
        pounds = "" if thing.weight is None else f"{thing.weight:g}"
        takers = (
            do(self.lot_assign, ["For ", h.bdi[name]], TAP_ONLY | pressed(id == row.to), lot=lot, who=id)
            for id, name in (names | {"": "nobody"}).items()
        )
        return h.div(".panel")[
            h.form[
                thing.count > 1
                and box("How many to assign or sell", "count", f"lot-count-{lot}", hint=str(thing.count)),
                h.div(".buttons")[takers],
                h.div(".one-line")[
                    box("Price of each", "price", f"lot-price-{lot}", hint=str(thing.price or "in gp"), numeric=False),
                    do(self.lot_sell, "Sell", TAP_ONLY | named("Sell into the pile"), lot=lot),
                ],
            ],
            h.div(".buttons")[
                do(self.lot_identify, "Mark as unidentified" if known else "Identify", lot=lot, known=not known),
                do(self.lot_remove, "Remove", named("Remove from the pile"), lot=lot),
            ],
            h.details(id=f"correct-{lot}")[
                h.summary["Correct it"],
                h.form(".fields")[
                    box("It is really", "really", f"lot-really-{lot}", hint="as it is", numeric=False),
                    box("How many", "number", f"lot-number-{lot}", thing.count, hint="1"),
                    box("Worth of each", "worth", f"lot-worth-{lot}", thing.price or "", hint="none", numeric=False),
                    box("Weight of each, lb", "weight", f"lot-weight-{lot}", pounds, hint="by the book", numeric=False),
                    do(self.lot_correct, "Correct", named("Correct the row"), lot=lot),
                ],
            ],
        ]
