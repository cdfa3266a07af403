"""A weapon or a magic item that is typed with a name of its own."""

import re
from contextlib import suppress
from dataclasses import replace

from rules.engine import Campaign, RulesError
from rules.records.character import LONGEST_NAME, Belonging

from .edges import by_hand, is_a_kind
from .facts import ARMS, is_magic
from .own import own_item_in
from .typed import read_uncharged

NAME = r"""["“]?(?!An? |(?:Cursed|Unidentified)\b)(?P<name>[A-Z][A-Za-z'’ -]*)["”]?"""
_NAMED = (
    rf"(?P<thing>.+?),? (?:named|called) {NAME}(?P<more>,? (?:\(|worth).*)?",
    rf"{NAME} \((?P<thing>.+?)\)(?P<more>[^)]*)",
)
_SIDE_BY_SIDE = (rf"{NAME}(?:[,:]| -) (?P<thing>.+)", rf"(?P<thing>.*[+-] ?[0-9].*), {NAME}")
"""A name that comes last needs a plus before it, as "Sword, Short" has no name."""


def known(campaign: Campaign, text: str) -> Belonging | None:
    """What the book or the GM's material has an entry for, or what has a plus."""
    with suppress(RulesError):
        if (thing := read_uncharged(campaign, text)).item or is_magic(thing) or own_item_in(campaign, text):
            return thing
    return None


def may_be_named(thing: Belonging | None) -> bool:
    return thing is not None and thing.count == 1 and (thing.item in ARMS or bool(thing.magic))


def name_apart(campaign: Campaign, text: str) -> tuple[str, str]:
    """The name out of "Sting, short sword +1" or "short sword +1 named Sting", if there is one, and the rest.

    The text is known to be one thing. After a scroll or a weapon's foes, a comma may only go on with their list.
    """
    for pattern in (*_NAMED, *_SIDE_BY_SIDE):
        found = re.fullmatch(pattern, text)
        if not found or len(found["name"]) > LONGEST_NAME or own_item_in(campaign, text):
            continue
        name, thing = found["name"], known(campaign, found["thing"])
        if not (thing and may_be_named(thing)) or known(campaign, name):
            continue
        if pattern in _NAMED or (thing.item in ARMS and not (found.start("name") > 1 and is_a_kind(campaign, name))):
            return name, found["thing"] + (found.groupdict().get("more") or "")
    return "", text


def with_name(thing: Belonging, name: str) -> Belonging:
    """It keeps whatever its old name left to the table."""
    return replace(thing, name=f"{name} {by_hand(thing)}".strip()) if name else thing
