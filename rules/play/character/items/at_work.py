"""Which of a character's magic items bear on them just now, and what a plus adds."""

import re
from collections.abc import Iterable, Iterator

from rules.book.bearer import Bearer, Threat
from rules.book.equipment.enchantment import MagicItems
from rules.book.reference.items import ItemKind, MagicItem, Works
from rules.engine import Campaign, Line
from rules.records.character import Belonging, Character

from .facts import AMMUNITION, ARMS, is_known, magic_of, name_of


class Protection(MagicItem):
    """The plus of something worn that is no armour."""

    id, title = MagicItems.id, MagicItems.title
    lines: tuple[Line, ...] = ()

    def armour_class(self, bearer: Bearer) -> Iterable[Line]:
        return self.lines

    def to_save(self, bearer: Bearer, threats: Iterable[Threat], against: Bearer | None) -> Iterable[Line]:
        return self.lines


class Edged(MagicItem):
    """A weapon's pluses against some kinds of foe. Where several fit, the best counts."""

    id, title = MagicItems.id, MagicItems.title
    usual = 0

    def bane_against(self, target: Bearer) -> tuple[int, int]:
        best = max((each.plus for each in self._enchantment.edges if target.is_of(each.foe)), default=self.usual)
        return best - self.usual, best - self.usual


def plus_line(campaign: Campaign, belonging: Belonging) -> Line:
    rule = is_known(belonging) and magic_of(campaign, belonging)
    line = (rule or campaign[MagicItems]).line(belonging.plus, name_of(campaign, belonging))
    return line._replace(is_secret=not is_known(belonging))


def is_trinket(campaign: Campaign, belonging: Belonging) -> bool:
    """Whether it is worn for its magic, and is neither weapon nor armour."""
    if belonging.item in ARMS or belonging.item in AMMUNITION:
        return False
    if rule := magic_of(campaign, belonging):
        return rule.works is Works.WORN
    return bool(belonging.plus or (belonging.magic and belonging.magic.cursed and belonging.name))


def is_ring(campaign: Campaign, belonging: Belonging) -> bool:
    if rule := magic_of(campaign, belonging):
        return rule.kind is ItemKind.RING
    return is_trinket(campaign, belonging) and bool(re.search(r"(?i)\brings?\b", belonging.name))


def may_use(rule: MagicItem, character: Character) -> bool:
    return not rule.users or character.class_id in rule.users


def at_hand(campaign: Campaign, character: Character) -> Iterator[tuple[Belonging, MagicItem | None]]:
    """Each magic thing that its owner can use, with its entry. One that must be worn is left out while it is packed."""
    rings = 0
    for each in character.gear:
        if not (each.count and (each.plus or each.magic)):
            continue
        if each.ready and is_ring(campaign, each):
            rings += 1
            if rings > MagicItems.most_rings:
                continue
        rule = magic_of(campaign, each)
        if not rule or (may_use(rule, character) and (each.ready or rule.works is not Works.WORN)):
            yield each, rule


def _owned(rule: MagicItem, belonging: Belonging) -> MagicItem:
    assert belonging.magic
    return rule.owned(belonging.magic, name_of(rule.campaign, belonging))


def at_work(campaign: Campaign, character: Character) -> list[MagicItem]:
    """Those that work by being worn or carried. Of two of a kind, the better counts."""
    found: dict[str, MagicItem] = {}
    pluses: dict[object, Line] = {}
    for each, rule in sorted(at_hand(campaign, character), key=lambda pair: -pair[0].plus):
        if rule and rule.works in (Works.WORN, Works.CARRIED):
            found.setdefault(rule.id, _owned(rule, each))
        if each.plus and each.ready and is_trinket(campaign, each):
            pluses.setdefault((rule or each.name, each.plus > 0), plus_line(campaign, each))
    if pluses:
        found[Protection.id] = protection = Protection(campaign)
        protection.lines = tuple(pluses.values())
    return list(found.values())


def in_its_blows(campaign: Campaign, character: Character, *things: Belonging) -> tuple[MagicItem, ...]:
    """The magic of a weapon and of what it shoots, which bears on no other attack."""
    found = []
    for each in things:
        if (rule := magic_of(campaign, each)) and rule.works is Works.WIELDED and may_use(rule, character):
            found.append(_owned(rule, each))
        if each.magic and each.magic.edges:
            found.append(edged := Edged(campaign).owned(each.magic, name_of(campaign, each)))
            edged.usual = each.plus
    return tuple(found)


def is_stuck(campaign: Campaign, belonging: Belonging) -> bool:
    """Whether its curse has taken hold."""
    if not (belonging.magic and belonging.magic.cursed):
        return False
    return belonging.ready or bool((rule := magic_of(campaign, belonging)) and rule.works is Works.CARRIED)


def not_for_them(campaign: Campaign, character: Character) -> Iterator[Line]:
    """A remark for each identified thing in use that is meant for other classes."""
    for each in character.gear:
        if each.ready and is_known(each) and (rule := magic_of(campaign, each)) and not may_use(rule, character):
            yield rule.line(None, f"{name_of(campaign, each)} does not work for your class.")
