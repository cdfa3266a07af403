"""What the GM looks up about a member of the party, in a line or two of their row."""

from collections import Counter

from rules.book.armour_class import both_ways
from rules.play.character.sheet import Sheet
from rules.ui import markup as h


def figures(armour: int, save: int, move: int) -> h.Element:
    named: dict[str, str | int] = {"AC": both_ways(armour), "Save": save, "Move": move}
    return h.small(".glance")[[[" ", h.span[name, " ", h.strong[figure]]] for name, figure in named.items()]]


def spells(sheet: Sheet) -> h.Node:
    """Those that are prepared and not yet cast."""
    left = Counter(
        spell.action(sheet.level, reversed=each.reversed).name for each, spell in sheet.prepared if not each.spent
    )
    names = ", ".join(name + f" ×{count}" * (count > 1) for name, count in left.items())
    return bool(sheet.prepared) and h.small(".spells-left")[f" Spells: {names or 'none left'}"]
