"""Creatures met, as the tools and the trek show them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar
from urllib.parse import urlencode

from rules.book.met import Met
from rules.book.travel.terrain import Terrain
from rules.book.travel.wildlife import WildCreatures
from rules.engine import Campaign, Line, Result
from rules.ui import markup as h

from .lines import rule_link

T = TypeVar("T")


def linked(campaign: Campaign, met: Sequence[Met]) -> h.Node:
    """Such as "An ogre and 7 orcs", each leading to its entry."""
    first, *others = met
    links = [[" and ", rule_link(each.monster, each.worded(campaign))] for each in others]
    return [rule_link(first.monster, first.worded(campaign).capitalize()), links]


def meet_them(foes: str, terrain: Terrain | None = None) -> h.Element:
    """`foes` are as a fight reads them. With a `terrain` they are met outdoors."""
    query = {"tab": "explore", "meet": foes} | ({"in": terrain.value} if terrain else {})
    address = f"site:table/screen/?{urlencode(query)}"
    return h.p[h.a(".button", href=address)["Meet them on the GM's screen"]]


def with_creatures_in_words(result: Result[T]) -> Result[T]:
    """A seed's list of dice is promised to bots, so those for the creature and its number are told as remarks."""

    def told(line: Line) -> Line:
        is_rolled = line.rule == WildCreatures.id and line.dice
        return Line(f"{line.text}: {line.dice} rolled {line.amount}.", rule=line.rule) if is_rolled else line

    return replace(result, lines=tuple(map(told, result.lines)))


def as_facts(met: Sequence[Met]) -> list[dict[str, Any]]:
    return [
        {"id": each.monster, "count": each.count} | ({"hit_dice": str(each.hit_dice)} if each.hit_dice else {})
        for each in met
    ]
