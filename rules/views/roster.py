"""A character in a line or two, for lists."""

import htpy as h

from rules.book.armour_class import both_ways
from rules.book.character.sheet import Sheet


def kind(sheet: Sheet) -> str:
    return f"Level {sheet.level} {sheet.race.title.lower()} {sheet.class_.title.lower()}"


def vitals(sheet: Sheet) -> str:
    armour = both_ways(sheet.armour_class.total).replace(" ", "\N{NO-BREAK SPACE}")
    return f"HP\N{NO-BREAK SPACE}{sheet.hit_points.total} · AC\N{NO-BREAK SPACE}{armour}"


def who(sheet: Sheet) -> h.Element:
    return h.span(".who")[h.bdi[sheet.character.name], " ", h.small[f"{kind(sheet)} · {vitals(sheet)}"]]
