"""Where to find a spell that more than one class has."""

from rules.engine import Rule, Standing, Table

from ...sources import THIS_BOOK
from . import Spell


class SharedSpells(Rule):
    id = "shared-spells"
    title = "Spells that classes share"
    reference = True
    source = THIS_BOOK
    standing = Standing.RULING
    text = """
        A spell that several classes have is printed once, with each class's level, range and duration. These are
        printed among another class's spells.

        {elsewhere}
    """

    @property
    def elsewhere(self) -> Table:
        shared = [(entry, spell) for spell in self.campaign.all(Spell) for entry in spell.entries[1:]]
        shared.sort(key=lambda pair: (pair[0].class_id, pair[0].level))
        return Table(("Spell", "Level"), [(spell, f"{entry.caster} {entry.level}") for entry, spell in shared])
