from rules.material.document import Kind, Piece
from rules.ui import markup as h

from .part import KindPanel


class SpellPanel(KindPanel):
    kind = Kind.SPELL
    sample = """\
# Spell: Rime lash
Level: Magic-user 2
Range: 60 feet
Save: half
Damage: 1d4 cold per level

A whip of frost cracks across one foe, and puts out any torch within 5 feet of it.
"""

    def controls(self, piece: Piece) -> h.Node:
        return h.p(".aside")["A character on this device learns and prepares it on the sheet's Spells tab."]
