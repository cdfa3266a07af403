"""A piece of the GM's material as it was read: in a preview, on its own page, and in a published book.

These views have no buttons of an app's. They raise RulesError for a piece that `kinds.check` refuses.
"""

from collections.abc import Callable
from typing import NamedTuple

from rules.engine import Campaign
from rules.material.document import Kind, Piece
from rules.ui import markup as h

from . import adventure, house_rule, item, monster, spell, table


class Views(NamedTuple):
    summary: Callable[[Campaign, Piece], str]
    """A few words, for a list."""
    view: Callable[[Campaign, Piece], h.Node]
    """All of it but its name. Any headings start at the third level."""


VIEWS = {
    Kind.MONSTER: Views(monster.summary, monster.view),
    Kind.TABLE: Views(table.summary, table.view),
    Kind.ITEM: Views(item.summary, item.view),
    Kind.SPELL: Views(spell.summary, spell.view),
    Kind.RULE: Views(house_rule.summary, house_rule.view),
    Kind.ADVENTURE: Views(adventure.summary, adventure.view),
}
