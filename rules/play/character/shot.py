"""Plain ammunition that makes no whole bundle. The pile counts it by the shot, and a sheet by the bundle."""

from contextlib import suppress
from dataclasses import replace

from rules.book.equipment import ITEMS
from rules.book.equipment.weapons import BUNDLE
from rules.engine import Campaign, Chance, RulesError, reading
from rules.records.character import Belonging, Character

from .items.facts import AMMUNITION
from .items.named import name_apart, with_name
from .items.typed import read_belonging, read_uncharged
from .shopping import give

_NAMES = {id: f"Loose {ITEMS[id].name.partition(' (')[0].lower()}" for id in AMMUNITION}


def _loose(campaign: Campaign, typed: str) -> Belonging | None:
    """Such as "12 arrows". It is read as if it had a plus, since only then does a sheet's reader count single shots."""
    with suppress(RulesError):
        if (shot := read_uncharged(campaign, f"+1 {typed}")).item in _NAMES:
            return replace(shot, item="", plus=0, name=_NAMES[shot.item], weight=ITEMS[shot.item].weight / BUNDLE)
    return None


def read_found(campaign: Campaign, typed: str, chance: Chance) -> Belonging:
    """As `read_belonging`, but odd shot is taken too, and so is a name beside a weapon."""
    name, rest = name_apart(campaign, reading.plain(typed))
    try:
        return with_name(read_belonging(campaign, rest if name else typed, chance), name)
    except RulesError:
        if loose := _loose(campaign, typed):
            return loose
        raise


def handed(character: Character, thing: Belonging) -> Character:
    """With a thing that was found. Loose shot fills the open bundle, unless that would mix silver with plain."""
    id = next((id for id, name in _NAMES.items() if name == thing.name and not (thing.plus or thing.magic)), "")
    quiver = [each for each in character.gear if each.item == id and not (each.plus or each.magic)]
    if not id or any(each.make != thing.make for each in quiver):
        return give(character, thing)
    opened, gone = divmod(character.fired.get(id, 0) * bool(quiver) - thing.count, BUNDLE)
    character = replace(character, fired={each: n for each, n in (character.fired | {id: gone}).items() if n})
    return give(character, Belonging(id, -opened, make=thing.make)) if opened else character
