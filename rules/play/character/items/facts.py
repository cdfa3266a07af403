"""What the book makes of a belonging."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import TypeVar

from rules.book.bearer import Nature
from rules.book.equipment import ITEMS
from rules.book.equipment.armour import Armour, Shield
from rules.book.equipment.coins import Purse
from rules.book.equipment.enchantment import Edge, Enchantment
from rules.book.equipment.encumbrance import Encumbrance
from rules.book.equipment.weapons import BUNDLE, Make, Weapon
from rules.book.potions import Potion
from rules.book.reference.items import ItemKind, MagicItem
from rules.book.reference.items.naming import true_name
from rules.book.reference.spells import Spell
from rules.book.treasure import Find
from rules.engine import Campaign, Rule
from rules.engine.prose import series, signed
from rules.engine.reading import plain, slug
from rules.records.character import Belonging

RuleT = TypeVar("RuleT", bound=Rule)

ARMS = {id: item for id, item in ITEMS.items() if isinstance(item, Weapon | Armour | Shield)}
AMMUNITION = {each.ammunition.id for each in ARMS.values() if isinstance(each, Weapon) and each.ammunition}
PLUS = r"(?:(?<!d[0-9])(?<!d[0-9] )(?<!d[0-9]{2})(?<!d[0-9]{2} )\+ ?|(?<![^ (])-)[0-9]+\b(?![.,/][0-9])"
"""As in "Dagger +1" and "Sword -2", but not "1d8+1" or "Mark-2"."""
VERSUS = r"(?:vs?\b\.?|versus\b|against\b)"


def plus_in(name: str) -> int:
    found = re.search(PLUS, plain(name))
    return int(found[0].replace(" ", "")) if found else 0


def known_rules(campaign: Campaign, kind: type[RuleT], ids: Iterable[str]) -> list[RuleT]:
    def rule_of(id: str) -> type[Rule] | None:
        """`with_book_ids` knows no homebrew, whose ids may therefore still be as a file had them."""
        rules = campaign.book.rules if kind.reference else campaign.book.core
        return rules.get(id) or rules.get(slug(id))

    return [campaign[rule] for rule in map(rule_of, dict.fromkeys(ids)) if rule and issubclass(rule, kind)]


def magic_of(campaign: Campaign, belonging: Belonging) -> MagicItem | None:
    """Its entry, if it has one. Only then is the shelf read."""
    magic = belonging.magic
    return next(iter(known_rules(campaign, MagicItem, [magic.id])), None) if magic and magic.id else None


def potion_of(campaign: Campaign, belonging: Belonging) -> Potion | None:
    return next(iter(known_rules(campaign, Potion, [belonging.item])), None)


def is_known(belonging: Belonging) -> bool:
    return belonging.magic is None or belonging.magic.known


def is_magic(belonging: Belonging) -> bool:
    return bool(belonging.plus or belonging.magic)


def is_loose(belonging: Belonging) -> bool:
    """Whether it is magic ammunition, which is counted by the shot and not by the bundle."""
    return is_magic(belonging) and belonging.item in AMMUNITION


def weight_of(campaign: Campaign, belonging: Belonging) -> float:
    """Of the whole stack, in pounds."""
    each = belonging.weight
    if each is None and (item := ITEMS.get(belonging.item)):
        each = item.weight / (BUNDLE if is_loose(belonging) else 1)
    elif each is None:
        each = rule.weight if (rule := magic_of(campaign, belonging)) else 0
    return round(each * belonging.count, 2)


def foe_in_words(foe: str) -> str:
    return next((each.label.lower() for each in Nature if each == foe), foe)


def edges_in_words(edges: Iterable[Edge]) -> str:
    """Such as "+2 vs orcs and goblins, +3 vs dragons"."""
    by_plus = groupby(edges, key=lambda each: each.plus)
    return ", ".join(f"{signed(plus)} vs {series(foe_in_words(it.foe) for it in same)}" for plus, same in by_plus)


def name_of(campaign: Campaign, belonging: Belonging, *, for_gm: bool = False) -> str:
    """Without its count or its charges. What is not identified goes by its looks, except `for_gm`."""
    marks = ["heirloom"] * belonging.heirloom + [belonging.make or ""] * (belonging.make not in (None, Make.PLAIN))
    if is_known(belonging) or for_gm:
        name = belonging.name or _true_name(campaign, belonging)
        if belonging.plus and belonging.plus != plus_in(name):
            name += f" {signed(belonging.plus)}"
        if magic := belonging.magic:
            if magic.edges and not re.search(rf"(?i)[0-9] ?{VERSUS}", name):
                name += f"{',' * bool(belonging.plus)} {edges_in_words(magic.edges)}"
            marks += [f"against {each.label.lower()}" for each in Nature if each == magic.foe]
            marks += ["cursed"] * (magic.cursed and "cursed" not in name.lower())
    else:
        name = _looks(campaign, belonging)
    marks += ["unidentified"] * (not is_known(belonging))
    return f"{name} ({', '.join(marks)})" if marks else name


def _plain_name(belonging: Belonging) -> str:
    name = item.name if (item := ITEMS.get(belonging.item)) else ""
    return name.removesuffix(f" ({BUNDLE})") if is_loose(belonging) else name


def _looks(campaign: Campaign, belonging: Belonging) -> str:
    if rule := magic_of(campaign, belonging):
        return _plain_name(belonging) or rule.looks or rule.kind.label
    if potion_of(campaign, belonging):
        return ItemKind.POTION.label
    # A "Black amulet of doom" looks like an amulet.
    nouns = re.findall(r"[^\W\d_][^\s,()]*", re.split(r"(?i) of |[,(]", belonging.name)[0])
    return _plain_name(belonging) or (nouns[-1].capitalize() if nouns else "Something")


def _true_name(campaign: Campaign, belonging: Belonging) -> str:
    rule, magic, item = magic_of(campaign, belonging), belonging.magic or Enchantment(), _plain_name(belonging)
    if rule is None:
        return item or (potion.title if (potion := potion_of(campaign, belonging)) else belonging.item or magic.id)
    return true_name(rule, item, [spell for id in magic.spells for spell in known_rules(campaign, Spell, [id])])


def belonging_of(find: Find) -> Belonging:
    """What has a worth weighs as a gem does."""
    item = find.item or (find.rule.id if isinstance(find.rule, Potion) else "")
    name = "" if item or (find.magic and find.magic.id) else re.sub("^An? ", "", find.name)
    return Belonging(
        item,
        find.count,
        name=name[:1].upper() + name[1:],
        plus=find.plus,
        weight=1 / Encumbrance.coins_a_pound if find.worth and name else None,
        price=Purse(find.worth) if find.worth else None,
        magic=find.magic,
    )
