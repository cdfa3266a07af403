"""The step for gear: the heirloom, a ready kit, and shopping with a running purse and load."""

from rules.book.abilities import Ability
from rules.book.armour_class import both_ways
from rules.book.equipment import ITEMS, Item, on_sale
from rules.book.equipment.armour import Armour, Shield
from rules.book.equipment.coins import Coins
from rules.book.equipment.encumbrance import Encumbrance
from rules.book.equipment.gear import TRANSPORT
from rules.book.equipment.weapons import Weapon, Weapons
from rules.engine import Chance, Option
from rules.engine.errors import unknown
from rules.play.character.draft import Drafted, with_kit
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.controls import COUNTS, named

from .choices import Choice, choice, choices, refuse, step
from .drafting import BuilderStep


class ShopSection(Option):
    WEAPONS = "weapons"
    ARMOUR = "armour"
    GEAR = "gear"
    TRANSPORT = "transport"


class ShopStep(BuilderStep):
    def _stock(self, section: ShopSection) -> list[Item]:
        ammunition = {weapon.ammunition for weapon in self.campaign[Weapons].offered}

        def section_of(item: Item) -> ShopSection:
            if isinstance(item, Weapon) or item in ammunition:
                return ShopSection.WEAPONS
            if isinstance(item, Armour | Shield):
                return ShopSection.ARMOUR
            return ShopSection.TRANSPORT if item in TRANSPORT else ShopSection.GEAR

        return [item for item in on_sale(self.campaign).values() if section_of(item) is section]

    def _barred(self, drafted: Drafted, item: Item) -> str:
        sheet = drafted.sheet
        if not drafted.class_.allows(item):
            return f"Barred to a {drafted.class_.title.lower()}"
        if item.cost and item.cost > drafted.left:
            return f"Too dear at {self.campaign[Coins].price(item.cost)}"
        if item.weight and not self.campaign[Encumbrance].move(
            sheet.load.total + item.weight, sheet.scores[Ability.STR]
        ):
            return "Too heavy to carry"
        return ""

    def _ware(self, drafted: Drafted, item: Item) -> h.Element:
        sheet, facts = drafted.sheet, [self.campaign[Coins].price(item.cost)]
        outfit = sheet.outfit
        if isinstance(item, Weapon):
            outfit, facts = outfit._replace(large_weapon=item.large), [*facts, item.dice]
        elif isinstance(item, Armour):
            outfit, facts = outfit._replace(dress=item.dress), [*facts, f"AC {both_ways(item.better_by)}"]
        elif isinstance(item, Shield):
            outfit = outfit._replace(shield=True)
        facts += [f"{item.weight} lb"] if item.weight else []
        if outfit != sheet.outfit:
            facts += [
                f"hinders {t.title}" for t in sheet.traits if t.hindrance(outfit) and not t.hindrance(sheet.outfit)
            ]
        owned = drafted.draft.bought.get(item.id, 0)
        barred = self._barred(drafted, item)
        state = {"aria-disabled": "true" if barred else None, "class": "owned" if owned else None}
        label = [item.name, owned > 0 and f" ×{owned}", " ", h.small[barred or " · ".join(facts)]]
        return do(self.buy, label, state | COUNTS, item=item.id)

    def _heirloom(self, drafted: Drafted) -> h.Node:
        return (
            bool(drafted.heirlooms)
            and h.form("#heirloom.field", data_do=self.choose_heirloom.name)[
                h.label(for_="heirloom-item")["Your heirloom, free"],
                h.select("#heirloom-item", name="item")[
                    h.option(value="")["Choose…"],
                    [
                        h.option(value=each.id, selected=each is drafted.heirloom)[each.name]
                        for each in drafted.heirlooms
                    ],
                ],
            ]
        )

    def _basket(self, drafted: Drafted) -> h.Node:
        def row(id: str, count: int) -> h.Element:
            item = ITEMS.get(id)
            name = item.name if item else id
            barred = item and not drafted.class_.allows(item) and h.small[" barred to your class"]
            label = [name, count > 1 and f" ×{count}", barred, h.span(aria_hidden="true")[" ✕"]]
            return do(self.put_back, label, named(f"Put back one {name}, of {count}") | COUNTS, item=id)

        return bool(drafted.draft.bought) and [
            h.p(".label")["Tap to put back", do(self.put_back_all, "Put back all")],
            h.div(".basket")[[row(id, count) for id, count in drafted.draft.bought.items()]],
        ]

    def view(self, drafted: Drafted) -> h.Node:
        if not drafted.has_class:
            return step("gear", "Gear", Coins.id, h.p(".aside")["Your gold is rolled when you choose a class."])
        sheet, draft, coins = drafted.sheet, drafted.draft, self.campaign[Coins]
        purse = str(drafted.shopper.purse) if drafted.left >= 0 else f"−{coins.in_coins(-drafted.left)}"
        figures = {
            "Purse": purse,
            "Load": f"{sheet.load.total:,} lb",
            "Move": str(sheet.move),
            "AC": both_ways(sheet.armour_class.total),
        }
        shelf = next((each for each in ShopSection if each == self.app.params.get("shelf")), None)
        kit = "Complete my kit" if draft.bought and not draft.ready_kit else "Take a ready kit"
        return step(
            "gear",
            "Gear",
            Coins.id,
            h.p(".till", role="status")[
                [h.span[h.small[label], " ", h.b[value], " "] for label, value in figures.items()]
            ],
            self._heirloom(drafted),
            choices(
                "Ready kit",
                choice(self.take_kit, Choice(kit, f"Out of your {drafted.gold:,} gp", chosen=draft.ready_kit)),
                "whole",
            ),
            h.p(".label")["Or shop for yourself"],
            choices(
                "Shelves",
                [choice(self.open_shelf, Choice(each.label, chosen=each is shelf), shelf=each) for each in ShopSection],
                "short",
            ),
            shelf and choices(shelf.label, [self._ware(drafted, item) for item in self._stock(shelf)], "wares"),
            self._basket(drafted),
            [h.p(".warning")[line.text] for line in sheet.hindrances],
            sheet.character.purse != drafted.shopper.purse
            and h.p(".aside")["So much gold would slow you down, so most of what is left becomes a letter of credit."],
        )

    @action
    def open_shelf(self, chance: Chance, form: Form, *, shelf: ShopSection) -> h.Node:
        if self.app.params.pop("shelf", None) != shelf:
            self.app.params["shelf"] = shelf
        return None

    @action
    def choose_heirloom(self, chance: Chance, form: Form) -> h.Node:
        id, allowed = form.text("item"), [item.id for item in self.app.drafted.heirlooms]
        if id and id not in allowed:
            raise unknown("heirloom", id, allowed)
        return self.app.change(chance, heirloom=id)

    @action
    def take_kit(self, chance: Chance, form: Form) -> h.Node:
        refuse("A ready kit", "" if self.app.drafted.has_class else "choose a class first")
        return self.app.adopt(chance, with_kit(self.campaign, self.app.draft))

    @action
    def buy(self, chance: Chance, form: Form, *, item: str) -> h.Node:
        stock, bought = on_sale(self.campaign), self.app.draft.bought
        if item not in stock:
            raise unknown("item on sale", item, stock)
        refuse(stock[item].name, self._barred(self.app.drafted, stock[item]))
        return self.app.change(chance, bought=bought | {item: bought.get(item, 0) + 1}, ready_kit=False)

    @action
    def put_back(self, chance: Chance, form: Form, *, item: str) -> h.Node:
        counts = {id: count - (id == item) for id, count in self.app.draft.bought.items()}
        return self.app.change(chance, bought={id: count for id, count in counts.items() if count}, ready_kit=False)

    @action
    def put_back_all(self, chance: Chance, form: Form) -> h.Node:
        return self.app.change(chance, bought={}, ready_kit=False)
