"""Inputs for the two sides of a fight."""

import json
import re
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from string import ascii_uppercase
from typing import NamedTuple

from rules.book.classes import CharacterClass
from rules.book.races import Race
from rules.engine import Campaign, RulesError, reading
from rules.engine.chance import Rolled
from rules.engine.errors import quoted
from rules.play.character.making import roll_character
from rules.play.creature import Creature
from rules.play.fight.calls import LONGEST_PASTE, Call, read_calls
from rules.play.profiles import FISTS
from rules.records.character import Character
from rules.records.fight import MOST_PARTICIPANTS
from rules.saves import sharing
from rules.saves.party import MOST_MEMBERS
from rules.ui import markup as h

from .inputs import Input
from .views.controls import growing

MOST_TRIES = 4
_LEVEL = r"(?:level|lvl|lv|l)\.?"
_MEMBER = re.compile(
    rf"(?:(?P<count>[0-9]{{1,4}}) ?[x*]? (?!level [^0-9]))?"
    rf"(?:{_LEVEL} ?(?P<first>[0-9]{{1,4}}) |(?P<nth>[0-9]{{1,4}})(?:st|nd|rd|th)[ -]level )?"
    rf"(?P<class>[^0-9]+?)(?: ?(?:of )?(?:{_LEVEL})? ?(?P<last>[0-9]{{1,4}}))?(?: ?[x*] ?(?P<times>[0-9]{{1,4}}))?"
)


class TypedParty(NamedTuple):
    text: str
    characters: tuple[Character, ...]

    def __str__(self) -> str:
        return self.text


class TypedFoes(NamedTuple):
    text: str
    calls: tuple[Call, ...]

    def __str__(self) -> str:
        return self.text


def _members(campaign: Campaign, typed: str) -> list[tuple[CharacterClass, int]]:
    """One entry, such as "cleric 2", "4 fighters" or "fighter 3 x4"."""
    if not (found := _MEMBER.fullmatch(re.sub("^an? ", "", reading.plain(typed).lower().rstrip(".")))):
        raise RulesError(f"{quoted(typed)} is not a class and a level, such as “fighter 3”.")
    levels, name = [each for each in found.group("first", "nth", "last") if each], found["class"].strip()
    plurals = {
        re.sub("man$", "men", each.id).replace("thief", "thieve").removesuffix("s")
        for each in campaign.all(CharacterClass)
    }
    is_plural = reading.slug(name).removesuffix("s") in plurals and name.endswith(("s", "men"))
    if len(levels) > 1 or (found["count"] and (found["times"] or not (levels or is_plural or found["count"] == "1"))):
        raise RulesError(f"{quoted(typed)} could be a number or a level. Type “fighter 3”, or “fighter 3 x2” for two.")
    if is_plural:
        name = re.sub("men$", "man", name.removesuffix("s")).replace("thieve", "thief")
    level = reading.whole_number(levels[0] if levels else 1, 1, CharacterClass.top_level)
    count = reading.whole_number(found["count"] or found["times"] or 1, 1, MOST_MEMBERS)
    class_ = campaign.find(CharacterClass, name, "class")
    return [(class_, level)] * count


@lru_cache(maxsize=MOST_MEMBERS)
def _usual(campaign: Campaign, class_: CharacterClass, level: int, place: int) -> Character:
    """A human whom the book rolls the same way every time, and with a weapon if some tries give one."""
    human = next((each for each in campaign.active(Race) if not each.demi_human), None)
    name = f"{class_.title} {ascii_uppercase[place]}"
    seeds = range(place, MOST_TRIES * MOST_MEMBERS, MOST_MEMBERS)
    for seed in seeds:
        rolled = roll_character(Rolled(seed), campaign, class_=class_, race=human, level=level, name=name)
        if Creature.of_character(campaign, rolled).profile.arms().key != FISTS:
            break
    return replace(rolled, id=reading.slug(name))


class PartyInput(Input[TypedParty]):
    """Classes and levels, or stored characters as JSON or as their links."""

    wide = True
    most_characters = 400_000

    def read(self, typed: object, campaign: Campaign) -> TypedParty:
        items = typed if isinstance(typed, list | tuple) else [typed]
        is_stored = any(isinstance(each, dict) for each in items)
        text = json.dumps(items, default=str) if is_stored else ", ".join(map(str, items)).strip()
        if text.startswith(("[", "{", "`", "\ufeff")) or sharing.has_links(text):
            characters = sharing.arrivals(text, campaign)
        else:
            entries = filter(None, map(str.strip, re.split(r"[,;\n]| and ", text)))
            members = [member for each in islice(entries, MOST_MEMBERS + 1) for member in _members(campaign, each)]
            places = [
                [each for each, _ in members[:n]].count(class_)
                for n, (class_, _) in enumerate(members[: MOST_MEMBERS + 1])
            ]
            characters = [_usual(campaign, *member, place) for member, place in zip(members, places, strict=False)]
        if not 0 < len(characters) <= MOST_MEMBERS:
            raise RulesError(f"A party has from 1 to {MOST_MEMBERS} members.")
        return TypedParty(text, tuple(characters))


class FoesInput(Input[TypedFoes]):
    wide = True
    most_characters = LONGEST_PASTE

    def control(self, value: TypedFoes, campaign: Campaign, id: str) -> h.Node:
        return growing(self.key, id, self.typed(value), self.hint, data_takes_material=True)

    def read(self, typed: object, campaign: Campaign) -> TypedFoes:
        text = ", ".join(map(str, typed)) if isinstance(typed, list | tuple) else str(typed).strip()
        calls = read_calls(campaign, text)
        if sum(each.number.bounds[1] for each in calls) > (most := MOST_PARTICIPANTS - MOST_MEMBERS):
            raise RulesError(f"That could be more than the limit of {most} foes.")
        return TypedFoes(text, tuple(calls))
