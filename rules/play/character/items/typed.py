"""A belonging as people type it."""

import re
from dataclasses import replace
from functools import cache
from typing import TypeVar

from rules.book.armour_class import read_armour_class
from rules.book.equipment import ITEMS, on_sale
from rules.book.equipment.coins import Purse
from rules.book.equipment.enchantment import Edge, Enchantment
from rules.book.equipment.weapons import BUNDLE, CARTRIDGES, STONES, Make, Weapon
from rules.book.potions import Potion
from rules.book.reference.items import MagicItem
from rules.book.reference.spells import Spell
from rules.engine import Campaign, Chance, Dice, RulesError, reading
from rules.engine.errors import quoted
from rules.records.character import (
    HEAVIEST,
    LONGEST_NAME,
    MOST_CHARGES,
    MOST_HELD_SPELLS,
    MOST_ITEMS,
    MOST_PLUS,
    Belonging,
)

from .edges import edges_apart, with_edges
from .facts import AMMUNITION, ARMS, PLUS, is_loose, plus_in
from .own import OwnItem, own_entry, own_item_in

T = TypeVar("T")

DEAREST = 10_000_000
_ITS_NAME = "itsname"
_NUMBER = r"(?<![\w.,/])[0-9.][0-9.,/]*(?: [0-9]/[0-9])?"
_COINS = r"gp|sp|cp|(?:gold|silver|copper) (?:pieces?|coins?)|gold(?= each|$)"
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_OTHER_NAMES = {
    "sword": "long-sword",
    "broadsword": "long-sword",
    "greatsword": "two-handed-sword",
    "axe": "battle-axe",
    "bow": "short-bow",
    "crossbow": "light-crossbow",
    "quarterstaff": "staff",
    "halberd": "polearm",
    "plate armour": "plate",
    "chain armour": "chain",
    "bolts": "light-bolts",
    "crossbow bolts": "light-bolts",
    "quarrels": "light-bolts",
    "sling bullets": "sling-stones",
    "pistol": "revolver",
    "flask of oil": "oil",
}
_OTHER_TITLES = {
    "belt of giant strength": "girdle of giant strength",
    "bracers of armour": "bracers of defence",
    "displacer cloak": "cloak of displacement",
    "elven boots": "boots of elvenkind",
    "elven cloak": "cloak of elvenkind",
    "eyes of charming": "lenses of charming",
    "flame tongue": "flaming weapon",
    "frost brand": "freezing weapon",
    "gauntlets of ogre strength": "gauntlets of ogre power",
    "mace of disruption": "hallowed weapon",
    "magic carpet": "carpet of flying",
    "necklace of fireballs": "necklace of firebaubles",
    "necklace of missiles": "necklace of firebaubles",
    "potion of delusion": "potion of false hope",
    "potion of fire resistance": "potion of fire warding",
    "potion of flying": "potion of flight",
    "potion of gaseous form": "potion of mist",
    "potion of shrinking": "potion of diminution",
    "scroll of protection from lycanthropes": "scroll of protection from werebeasts",
    "staff of the magi": "staff of wizardry",
    "stone of good luck": "luckstone",
    "wand of frost": "wand of cold",
    "wand of paralyzation": "wand of paralysis",
    "wand of secret door detection": "wand of trap detection",
}


def _stem(name: str) -> str:
    """The same for a plural, and for other spacing."""
    words = re.findall(r"[^\W_]+", name.lower().replace("armor", "armour").replace("defense", "defence"))
    return "".join(re.sub("(?<=..)(es|e|s)$", "", each) for each in words)


def _stems(name: str) -> set[str]:
    """A potion of healing is a healing potion too."""
    return {_stem(name), _stem(" ".join(reversed(name.split(" of ", 1))))}


@cache
def _plain_items() -> dict[str, str]:
    names = {id: id for id in ITEMS if id != "ring"} | {item.name.partition(" (")[0]: id for id, item in ITEMS.items()}
    return {_stem(name): id for name, id in (_OTHER_NAMES | names).items()}


class _Words:
    """What is left of the text as each part is taken out."""

    def __init__(self, typed: str) -> None:
        self.typed = self.left = reading.plain(typed)

    def take(self, pattern: str, what: str) -> re.Match[str] | None:
        found = list(re.finditer(pattern, self.left, re.IGNORECASE))
        if len(found) > 1:
            raise RulesError(f"{quoted(self.typed)} has more than one {what}. Keep one.")
        if found:
            rest = f"{self.left[: found[0].start()]} {self.left[found[0].end() :]}"
            rest = re.sub(r"(?<=\()[ ,;]+|[ ,;]+(?=\))", "", rest).replace("()", "")
            self.left = " ".join(rest.split()).strip(" ,;:-")
        return found[0] if found else None

    def price(self) -> Purse | None:
        found = self.take(rf"(?:worth |at )?(?<!of )(?<!for )({_NUMBER}) ?({_COINS})\b\.?", "price")
        return found and Purse(**{f"{found[2][0].lower()}p": reading.whole_number(found[1], 0, DEAREST)})

    def weight(self) -> float | None:
        found = self.take(rf"(?:weighing |weighs )?({_NUMBER}) ?(?:lbs?|pounds?)\b\.?(?: of\b)?", "weight")
        return read_weight(found[1]) if found else None

    def charges(self) -> int | None:
        found = self.take(rf"(?:with )?({_NUMBER}) charges?\b", "count of charges")
        return reading.whole_number(found[1], 0, MOST_CHARGES) if found else None

    def edges(self) -> list[Edge]:
        found, self.left = edges_apart(self.left)
        return found

    def plus(self) -> int | None:
        if len(re.findall(PLUS, self.left)) > 1:
            raise RulesError(
                f"{quoted(self.typed)} has more than one plus. Keep one, or say whom the second is against, "
                "as in “sword +1, +3 vs dragons”."
            )
        found = self.take(PLUS, "plus")
        if found and abs(plus_in(found[0])) > MOST_PLUS:
            raise RulesError(f"{quoted(self.typed)}: a plus or a minus is at most {MOST_PLUS}.")
        return plus_in(found[0]) if found else None

    def count(self) -> int | None:
        if re.match(r"(?i)[0-9]*d[0-9]", self.left):
            raise RulesError(f"{quoted(self.typed)} starts with dice. Roll them, and type how many there are.")
        self.left = re.sub(r"(?i)^an? (?=\S)", "", self.left)
        first = rf"^({_NUMBER}|{'|'.join(_COUNTS)})(?: ?[x*] | ?\*| (?!(?:ft|feet|foot|inch|handed)\b))"
        if not (found := self.take(rf"{first}|(?: x| ?\*) ?([0-9][0-9,]*)$", "count")):
            return None
        typed = (found[1] or found[2]).lower()
        return _COUNTS.index(typed) + 1 if typed in _COUNTS else reading.whole_number(typed, 1, MOST_ITEMS)


def read_weight(typed: str) -> float:
    """In pounds. A comma may mark thousands or a decimal."""
    number = reading.measure(typed, ("lb", "lbs", "pound", "pounds"))[0]
    return round(float(reading.fraction(re.sub(",(?=[0-9]{3})", "", number), 0, HEAVIEST)), 2)


def read_price(typed: str) -> Purse:
    """Such as "50", which is gold, or "5 gp 3 sp"."""
    price = Purse()
    for part in re.split(r"(?i)(?<=[a-z]),? (?=[0-9])", reading.plain(typed)):
        number, coin = reading.measure(part, ("gp", "sp", "cp", "gold", "silver", "copper"))
        price += Purse(**{f"{coin[:1] or 'g'}p": reading.whole_number(number, 0, DEAREST)})
    return price


def called(campaign: Campaign, belonging: Belonging, typed: str) -> Belonging:
    """Under a name of its own, and with any pluses that were typed in it. The book's name is none of its own."""
    words = _Words(typed)
    edges, plus = words.edges(), words.plus()
    name = typed if plus is None and not edges else words.left
    is_the_books = belonging.item and _plain_items().get(_stem(name)) == belonging.item
    named = replace(belonging, name="" if is_the_books else name, plus=belonging.plus if plus is None else plus)
    return with_edges(campaign, named, edges)


def recounted(before: Belonging, after: Belonging) -> Belonging:
    """The same ammunition, where it has gained or lost its magic and so is counted in another way."""
    if after.item not in AMMUNITION or is_loose(before) == is_loose(after):
        return after
    if is_loose(after):
        return replace(after, count=after.count * BUNDLE)
    if after.count % BUNDLE:
        raise RulesError(f"Plain ammunition is kept in bundles of {BUNDLE}, and {after.count:,} make no whole number.")
    return replace(after, count=after.count // BUNDLE)


def read_belonging(campaign: Campaign, typed: str, chance: Chance | None = None) -> Belonging:
    """What the book does not know is a thing of that name. With no `chance`, charges that are rolled must be typed."""
    return charged(campaign, read_uncharged(campaign, typed), chance)


def read_uncharged(campaign: Campaign, typed: str) -> Belonging:
    """With no charges but those that were typed."""
    if len(typed) > 2 * LONGEST_NAME:
        raise RulesError(f"An item is limited to {2 * LONGEST_NAME} characters.")
    words = _Words(typed)
    own = _own_item(campaign, words)
    price, weight, charges = words.price(), words.weight(), words.charges()
    is_of_each = (price or weight is not None) and words.take(r"\b(each|apiece)\b", "“each”")
    known = not words.take(r"\bunidentified\b", "“unidentified”")
    edges, plus, count = words.edges(), words.plus(), words.count()
    if not any(map(str.isalnum, words.left)) or (count and re.fullmatch(f"(?i){_COINS}|silver|copper", words.left)):
        raise RulesError(f"{quoted(typed)} names no item.")
    if (count or 1) > 1 and (price or weight) and not is_of_each:
        raise RulesError(f"{quoted(typed)} could mean each or all of them. Give the figure for one, then “each”.")
    found = _entry(campaign, words.left) if re.search(r"(?i)\bcursed\b", words.left) else None
    cursed = not found and bool(words.take(r"(?<=.)\bcursed\b|^cursed (?=\S)", "“cursed”"))
    found = found or own or _named(campaign, words.left, has_plus=bool(plus or edges) or cursed)
    found = with_edges(campaign, replace(found, plus=found.plus if plus is None else plus), edges)
    if len(found.name) > LONGEST_NAME:
        raise RulesError(f"A name is limited to {LONGEST_NAME} characters.")
    magic = found.magic or Enchantment()
    magic = replace(magic, charges=_either(charges, magic.charges), known=known, cursed=cursed or magic.cursed)
    found = replace(found, magic=None if magic == Enchantment() else magic)
    found = replace(found, weight=_either(weight, found.weight), price=_either(price, found.price))
    if found.item in AMMUNITION and count and not is_loose(found):
        if count % BUNDLE:
            raise RulesError(f"{quoted(typed)}: these are kept in bundles of {BUNDLE}. Type {BUNDLE}, or a multiple.")
        count //= BUNDLE
    return replace(found, count=count or 1)


def _either(typed: T | None, usual: T | None) -> T | None:
    return usual if typed is None else typed


def _own_item(campaign: Campaign, words: _Words) -> Belonging | None:
    """One of the GM's own, if the rest is only figures. Its name is taken out, as that may look like figures too."""
    if not (found := own_item_in(campaign, words.left)):
        return None
    rule, before, after = found
    rest = _Words(f"{before}{_ITS_NAME}{after}")
    rest.typed, left = words.typed, rest.left
    rest.price(), rest.weight(), rest.charges(), rest.plus(), rest.count()
    if re.sub(r"(?i)\b(each|apiece|unidentified|cursed|the)\b|[ ,;:.()-]", "", rest.left) != _ITS_NAME:
        return None
    words.left = left
    return rule.thing


def fresh(rule: MagicItem, *spells: str) -> Belonging:
    """One as it usually is, but for its charges."""
    if isinstance(rule, OwnItem):
        return rule.thing
    return Belonging(rule.plain, plus=rule.plus, magic=Enchantment(rule.id, spells=spells, cursed=rule.cursed))


def charged(campaign: Campaign, belonging: Belonging, chance: Chance | None) -> Belonging:
    """With the charges that it is found with, unless it has some already."""
    magic = belonging.magic
    if not (magic and magic.id and magic.charges is None):
        return belonging
    own = own_entry(campaign, belonging)
    rule = own if isinstance(own, MagicItem) else campaign.find(MagicItem, magic.id, "magic item")
    charges = rule.charges
    if chance and isinstance(charges, Dice):
        charges = chance.roll(charges, rule, "Charges")
    if isinstance(charges, Dice):
        raise RulesError(f"Say how many charges the {rule.kind} has, by typing “5 charges” or so after its name.")
    return replace(belonging, magic=replace(magic, charges=charges))


def read_spells(campaign: Campaign, typed: str) -> tuple[str, ...]:
    """A list of them. A title may have an "and" or a comma of its own, so the longest that fits is taken."""
    ids = {_stem(name): each.id for each in campaign.all(Spell) for name in (each.id, each.title)}
    parts, found = re.split(r"(?i)(?=[,;&]| and )", reading.plain(typed)), list[str]()
    while parts := [each for each in parts if each.strip(" ,;&")]:
        parts[0] = re.sub(r"(?i)^[,;&]|^ and ", "", parts[0])
        size = next((n for n in range(min(len(parts), 3), 0, -1) if _stem("".join(parts[:n])) in ids), 0)
        found.append(ids[_stem("".join(parts[:size]))] if size else campaign.find(Spell, parts[0], "spell").id)
        parts = parts[size or 1 :]
    if len(found) > MOST_HELD_SPELLS:
        raise RulesError(f"An item holds at most {MOST_HELD_SPELLS} spells.")
    return tuple(found)


def _entry(campaign: Campaign, name: str) -> Belonging | None:
    stem = _stem(name)
    rules = (each for each in campaign.all(MagicItem) if stem in (_stem(each.id), *_stems(each.title)))
    return next(map(fresh, rules), None)


def _in_the_books_words(campaign: Campaign, name: str, *, has_plus: bool) -> str:
    """Bullets are a gun's where there are guns, and bracers go by their armour class."""
    if shot := re.fullmatch(rf"(?i)(silver |magic )?(bullet{'|shell|round|stone' * has_plus})s?", name):
        for_a_gun = CARTRIDGES.id in on_sale(campaign) and shot[2].lower() != "stone"
        return (shot[1] or "") + (CARTRIDGES if for_a_gun else STONES).id
    if worn := re.fullmatch(r"(?i)bracers(?: of \w+)?[ ,(]+(ac ?[0-9]+(?: ?\[[0-9]+\])?)\)?", name):
        better_by = read_armour_class(worn[1])
        bracers = (each for each in campaign.all(MagicItem) if each.looks == "Bracers")
        return next((each.title for each in bracers if getattr(each, "better_by", None) == better_by), name)
    name = re.sub(r"(?i)(?<=protection )(?:vs?\.?|versus|against)(?= )", "from", name)
    return next((title for other, title in _OTHER_TITLES.items() if _stem(name) in _stems(other)), name)


def _named(campaign: Campaign, name: str, *, has_plus: bool) -> Belonging:
    name = _in_the_books_words(campaign, name, has_plus=has_plus)
    stem, (first, _, rest) = _stem(name), name.lower().partition(" ")
    if id := _plain_items().get(stem):
        return Belonging("war-hammer" if has_plus and id == "hammer" else id)
    if potion := next((each for each in campaign.all(Potion) if stem in _stems(each.title)), None):
        return Belonging(potion.id)
    id = _plain_items().get(_stem(rest), "")
    if first in (Make.SILVER, Make.MAGIC) and (id in AMMUNITION or isinstance(ITEMS.get(id), Weapon)):
        return Belonging(id, make=Make(first))
    if found := _entry(campaign, name) or _spell_holder(campaign, name):
        return found
    id, words = _arms_in(name)
    for general in ("weapon", "armour", *["sword"] * id.endswith("sword")) if id else ():
        found = _entry(campaign, name.replace(words, general))
        if found and type(ITEMS.get(found.item)) is type(ITEMS[id]):
            return replace(found, item=id)
    return Belonging(id if has_plus else "", name=name[:1].upper() + name[1:])


def _spell_holder(campaign: Campaign, name: str) -> Belonging | None:
    """Such as "scroll of sleep and light". One of no known spell is only a name, but a part is never dropped."""
    if not (found := re.fullmatch(r"(?i)(?:spell )?(scroll|wand)s?(?: of |: ?)(.+)|(.+) (scroll|wand)s?", name)):
        return None
    kind, spells = (found[1] or found[4]).lower(), found[2] or found[3]
    rule = next((each for each in campaign.all(MagicItem) if each.holds_spells and each.id == f"spell-{kind}"), None)
    try:
        return fresh(rule, *read_spells(campaign, spells)) if rule else None
    except RulesError:
        if re.search(r"(?i)[,;&]| and ", spells):
            raise
        return None


def _arms_in(name: str) -> tuple[str, str]:
    """The weapon or armour that ends "elven dagger" or starts "dagger of venom": its id, and the words for it."""
    words = name.partition(" of ")[0].split()
    for start in range(len(words)):
        ending = " ".join(words[start:])
        id = "war-hammer" if _stem(ending) == "hammer" else _plain_items().get(_stem(ending), "")
        if (id in ARMS or id in AMMUNITION) and ending.lower() not in ("chain", "plate", "leather"):
            return id, ending
    return "", ""
