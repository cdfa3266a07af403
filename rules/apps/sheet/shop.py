"""Buying gear, and adding what was found."""

from collections.abc import Iterable
from dataclasses import replace

from rules.book.equipment import ITEMS, on_sale
from rules.book.equipment.coins import Coins, Purse
from rules.book.equipment.enchantment import Enchantment
from rules.book.potions import Potions
from rules.book.reference.items import ItemKind, MagicItem
from rules.engine import Chance, RulesError
from rules.play.character import belongings
from rules.play.character.items import magic_of
from rules.play.character.items.at_work import is_trinket
from rules.play.character.items.edges import left_to_the_table
from rules.play.character.items.facts import is_magic, potion_of
from rules.play.character.items.lookalikes import lookalikes
from rules.play.character.items.typed import called, charged, fresh, recounted
from rules.play.character.shot import handed, read_found
from rules.records.character import LONGEST_NAME, MOST_ITEMS, Belonging
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.controls import box, labelled, named, tick
from rules.ui.views.lines import warnings
from rules.ui.views.sheet import belonging_text

from .controls import button
from .pack import PackPart, key_of
from .sums import Sums

MAGIC_SHELF = "magic-items"
SECRET = {"data-secret": "unidentified"}
"""With this ticked or typed, Undo does not repeat what was filled in."""


def _shelves(stock: Iterable[tuple[str, str, str]]) -> list[h.Element]:
    """From each item's shelf, id and label."""
    shelves: dict[str, list[h.Element]] = {}
    for shelf, id, label in stock:
        shelves.setdefault(shelf, []).append(h.option(value=id)[label])
    return [h.optgroup(label=shelf)[options] for shelf, options in shelves.items()]


class Shop(PackPart):
    def view(self) -> h.Node:
        price, sums = self.campaign[Coins].price, self.app.panel(Sums)
        items = sorted(on_sale(self.campaign).values(), key=lambda item: item.name)
        stock = [(type(item).__name__, item.id, f"{item.name}, {price(item.cost)}") for item in items]
        stock += [("Potion", each.id, each.title) for each in self.campaign[Potions].listed]
        own = h.option(value="")["Something of my own"]
        return [
            h.form("#shop", SECRET)[
                labelled("Item", "shop-item", h.select("#shop-item", name="item")[own, _shelves(stock)]),
                h.div(".fields")[
                    box("Its own name", "name", "shop-name", hint="Dagger +1", numeric=False, most=LONGEST_NAME),
                    box("How many", "count", "shop-count", hint="1"),
                ],
                h.div(".buttons")[
                    do(self.add, "Buy", named("Buy the item"), pay=True), button(self.add, "Add for free")
                ],
            ],
            h.div(".buttons")[sums.opener(MAGIC_SHELF, "Choose a magic item")],
            sums.is_open(MAGIC_SHELF) and self._magic_shelf(),
        ]

    def _magic_shelf(self) -> h.Element:
        """Drawn only when it is asked for, as the entries are slow to load."""
        stock = [(each.kind.label, each.title, each.id) for each in self.campaign.all(MagicItem)]
        stock += [(ItemKind.POTION.label, each.title, each.id) for each in self.campaign[Potions].listed]
        shelves = _shelves((kind, id, title) for kind, title, id in sorted(stock))
        return h.form("#magic-shelf.panel", SECRET)[
            labelled("Magic item", "magic-item", h.select("#magic-item", name="magic")[shelves]),
            tick("Not yet identified", "unidentified"),
            h.div(".buttons")[do(self.add_magic, "Add", named("Add the magic item"))],
        ]

    def _typed(self, chance: Chance, form: Form) -> Belonging:
        count, name = form.number("count", 1, MOST_ITEMS, 1), form.text("name", most=LONGEST_NAME)
        chosen = Belonging(form.text("item"), count)
        if not (self.app.sheet.thing(chosen) if chosen.item else name):
            raise RulesError("Choose an item, or give your own a name.")
        if chosen.item:
            return (
                form.read("name", lambda typed: recounted(chosen, called(self.campaign, chosen, typed)))
                if name
                else chosen
            )
        found = form.read("name", lambda typed: read_found(self.campaign, typed, chance))
        if "count" in form and found.count not in (1, count):
            raise form.refusal("count", "the name gives another number. Keep one of them.")
        return replace(found, count=max(count, found.count))

    def _bill(self, new: Belonging) -> Purse:
        if new.price:
            return Purse(*(coins * new.count for coins in vars(new.price).values()))
        if new.item not in ITEMS or is_magic(new):
            raise RulesError("That has no listed price. Add it for free, and spend what the GM asks.")
        return self.campaign[Coins].in_coins(ITEMS[new.item].cost * new.count)

    def _added(self, chance: Chance, new: Belonging, bill: Purse | None = None) -> h.Node:
        """Whatever still needs saying is asked for, with the item left open."""
        character = belongings.spend(self.app.character, self.campaign, bill) if bill else self.app.character
        rule, magic, advice = magic_of(self.campaign, new), new.magic or Enchantment(), ""
        if rule and magic.known and ((rule.holds_spells and not magic.spells) or (rule.foes and not magic.foe)):
            advice = f"Say which {'spells it holds' if rule.holds_spells else 'foe it is against'}, under “Change it”."
        elif magic.known and (left := left_to_the_table(new)):
            advice = left
        elif new.plus < 0 and magic.known and not magic.cursed:
            advice = "A minus alone is no curse. For one that clings, type “cursed” too, or tick it in “Change it”."
        elif new.plus and not rule and is_trinket(self.campaign, new):
            advice = "Its plus goes to armour class and saves while it is worn. If it is a weapon or armour, change it."
        elif like := lookalikes(self.campaign, new):
            advice = f"The book has no such magic item, so it is plain gear with no effect. Nearest: {'; '.join(like)}."
        if advice:
            self.app.remember(open=key_of(new))
        headline = f"{belonging_text(self.app.sheet, new)} {'bought' if bill else 'added'}"
        return [self.keep_gear(chance, handed(character, new), headline), warnings(filter(None, [advice]))]

    @action
    def add(self, chance: Chance, form: Form, *, pay: bool = False) -> h.Node:
        new = self._typed(chance, form)
        return self._added(chance, new, self._bill(new) if pay else None)

    @action
    def add_magic(self, chance: Chance, form: Form) -> h.Node:
        if not potion_of(self.campaign, new := Belonging(form.text("magic"))):
            new = fresh(form.read("magic", lambda typed: self.campaign.find(MagicItem, typed, "magic item")))
        magic = replace(new.magic or Enchantment(), known=not form.flag("unidentified"))
        return self._added(chance, charged(self.campaign, belongings.with_magic(new, magic), chance))
