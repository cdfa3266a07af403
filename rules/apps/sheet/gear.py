"""The purse and the pack."""

from dataclasses import replace
from typing import Annotated

from rules.book.equipment import ITEMS
from rules.book.equipment.coins import Coins, Purse
from rules.book.equipment.weapons import Make
from rules.engine import Chance, reading
from rules.play.character import belongings
from rules.play.character.attacks import make_of
from rules.play.character.items.at_work import is_trinket
from rules.play.character.items.facts import is_magic
from rules.play.character.shopping import give
from rules.records.character import Belonging
from rules.saves.character import LARGEST_NUMBER
from rules.ui import markup as h
from rules.ui.actions import Between, action, do
from rules.ui.form import Form
from rules.ui.views.controls import COUNTS, box, menu, named, pressed
from rules.ui.views.lines import rule_link, warnings
from rules.ui.views.sheet import belonging_text

from .controls import button, columns, rows, section
from .item_facts import ItemFacts
from .item_uses import ItemUses
from .pack import PackPart, key_of
from .shop import Shop
from .sums import Sums

MOST_COINS = 10_000_000
COINS = {coin: coin for coin in vars(Purse())}


def _coins(form: Form, name: str) -> Purse:
    """A coin that is typed after the number goes before the menu's."""
    typed = reading.measure(form.text(name), COINS)[1] or form.text("coin", default="gp")
    coin = reading.choice(typed, "coin", {each: [each] for each in COINS})
    return Purse(**{coin: form.number(name, 0, MOST_COINS, units=[coin])})


class GearTab(PackPart):
    def view(self) -> h.Node:
        sheet, sums = self.app.sheet, self.app.panel(Sums)
        gear = sorted(
            self.app.character.gear, key=lambda each: not (belongings.hands(each) or belongings.is_armour(each))
        )
        coins = h.form("#coins.entry-row")[
            box("Coins", "amount", "coins-amount"),
            menu("Kind", "coin", "coins-coin", COINS),
            button(self.earn, "Gain", named("Gain coins")),
            button(self.spend, "Spend", named("Spend coins")),
        ]
        load = h.div(".sheet-row")[h.span["Load"], sums.number(sheet.load, "Load", f"{sheet.load.total:,} lb")]
        return columns(
            section(["Purse: ", h.span("#purse")[str(self.app.character.purse)]], coins),
            section("Gear", rows([self._item(each) for each in gear]), load, sums.sum(sheet.load, "Load in pounds")),
            section("Buy or add", self.app.panel(Shop).view()),
        )

    def _verb(self, belonging: Belonging) -> str:
        if belongings.hands(belonging):
            return "Pack" if belonging.ready else "Wield"
        if is_trinket(self.campaign, belonging):
            return "Remove" if belonging.ready else "Wear"
        return "Pack" if belonging.ready else "Wear" * belongings.is_armour(belonging)

    def _item(self, belonging: Belonging) -> h.Node:
        sheet, sums, uses = self.app.sheet, self.app.panel(Sums), self.app.panel(ItemUses)
        name, key, verb = belonging_text(sheet, belonging), key_of(belonging), self._verb(belonging)
        entry, is_worn = sheet.entry_of(belonging), belongings.is_armour(belonging) or verb == "Remove"
        return [
            h.div(class_={"sheet-row": True, "ready": belonging.ready})[
                h.span[
                    rule_link(entry.id if entry else None, h.bdi[name]),
                    belonging.ready and [" ", h.small["worn" if is_worn else "in hand"]],
                ],
                verb and button(self.ready, verb, named(f"{verb} {name}"), key=key),
                not verb and uses.only_button(belonging),
                sums.opener(key, "…", f"Use, sell or drop {name}"),
            ],
            sums.is_open(key)
            and h.div("#item.panel")[
                uses.rows_of(belonging), self._parting(belonging), self.app.panel(ItemFacts).view(belonging)
            ],
        ]

    def _parting(self, belonging: Belonging) -> h.Element:
        key, name = key_of(belonging), self.app.sheet.name_of(belonging)
        drop, item = (
            "Drop all" if belonging.count > 1 else "Drop",
            not is_magic(belonging) and ITEMS.get(belonging.item),
        )
        offer, coin = self._in_one_coin(belonging.price) if belonging.price else ("", "")
        worth = (
            f"Worth {belonging.price}" if belonging.price else item and f"New: {self.campaign[Coins].price(item.cost)}"
        )
        return h.form("#parting")[
            h.div(".buttons")[
                belonging.count > 1
                and button(self.drop, "Use one", named(f"Use one {name}") | COUNTS, key=key, count=1),
                button(self.one_more, "One more", named(f"One more {name}") | COUNTS, key=key),
                button(self.drop, drop, named(f"{drop} {name}"), key=key, count=belonging.count),
            ],
            belongings.strikes(belonging)
            and not is_magic(belonging)
            and h.div(".buttons", role="group", aria_label="What it counts as")[
                [
                    button(self.mark_make, each.label, pressed(each is make_of(belonging)), key=key, make=each)
                    for each in Make
                ]
            ],
            h.div(".entry-row")[
                box("Sell one for", "price", f"sell-price-{key}", offer),
                menu("Coin", "coin", f"sell-coin-{key}", COINS, coin),
                do(self.sell, "Sell", named(f"Sell {name}"), key=key),
            ],
            worth and h.p(".caption")[f"{worth}. The GM names the offer."],
        ]

    def _in_one_coin(self, price: Purse) -> tuple[str, str]:
        """As a count of the smallest coin in it."""
        coin, worth = "cp" if price.cp else "sp" if price.sp else "gp", self.campaign[Coins].worth
        return str(worth(price) // worth(Purse(**{coin: 1}))), coin

    @action
    def ready(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        belonging, class_ = self.belonging(key), self.app.sheet.class_
        name, item = self.app.sheet.name_of(belonging), ITEMS.get(belonging.item)
        if belonging.ready:
            belongings.require_free(self.campaign, belonging)
            packed = belongings.pack(self.app.character, belonging, belonging.count)
            return self.keep_gear(chance, packed, f"{name} packed")
        barred = [f"{name} is barred to a {class_.title.lower()}."] if item and not class_.allows(item) else []
        wearing = belongings.put_on(self.campaign, self.app.character, belonging)
        return [self.keep_gear(chance, wearing, name), warnings(barred)]

    @action
    def mark_make(self, chance: Chance, form: Form, *, key: str, make: Make) -> h.Node:
        belonging, character = self.belonging(key), self.app.character
        marked = replace(belonging, make=make)
        self.app.keep(replace(character, gear=tuple(marked if each is belonging else each for each in character.gear)))
        self.app.remember(open=key_of(marked))
        return h.p[h.bdi[self.app.sheet.name_of(replace(belonging, make=None))], f" counts as {make}."]

    @action
    def one_more(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        self.app.keep(give(self.app.character, replace(self.belonging(key), count=1, ready=False)))
        return None

    @action
    def drop(
        self, chance: Chance, form: Form, *, key: str, count: Annotated[int, Between(0, LARGEST_NUMBER)] = 1
    ) -> h.Node:
        belonging = self.belonging(key)
        belongings.require_free(self.campaign, belonging)
        gone = belonging_text(self.app.sheet, replace(belonging, count=count))
        left = belonging.count - count
        headline = f"{gone}: {left:,} left" if left > 0 else f"{gone} gone"
        return self.keep_gear(chance, belongings.part_with(self.app.character, belonging, count), headline)

    @action
    def sell(self, chance: Chance, form: Form, *, key: str) -> h.Node:
        belonging, coins = self.belonging(key), _coins(form, "price")
        belongings.require_free(self.campaign, belonging)
        sold = belongings.earn(belongings.part_with(self.app.character, belonging, 1), coins)
        return self.keep_gear(chance, sold, f"{self.app.sheet.name_of(belonging)} sold for {coins}")

    @action
    def earn(self, chance: Chance, form: Form) -> h.Node:
        coins = _coins(form, "amount")
        return self.keep_gear(chance, belongings.earn(self.app.character, coins), f"{coins} gained")

    @action
    def spend(self, chance: Chance, form: Form) -> h.Node:
        coins = _coins(form, "amount")
        return self.keep_gear(chance, belongings.spend(self.app.character, self.campaign, coins), f"{coins} spent")
