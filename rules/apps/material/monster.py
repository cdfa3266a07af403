from urllib.parse import urlencode

from rules.engine import RulesError
from rules.material.document import Kind, Piece
from rules.material.monster import of_piece
from rules.ui import markup as h

from .base import way_to
from .part import KindPanel


class MonsterPanel(KindPanel):
    kind = Kind.MONSTER
    sample = """\
# Monster: Cave lurker

Hit dice: 4+1
Armour class: 7 [12]
Attacks: 2 claws (1d3), bite (1d6 + poison)
Move: 9
Morale: 8
Special: poison (+2 save); surprises on 1-4

It hangs over a path, as still as a stone, until somebody walks under it.
"""

    def offers(self) -> h.Node:
        return h.p(".aside")[
            "Any monster of ", h.a(href="site:gm/bestiary/")["the bestiary"], " can be copied and changed."
        ]

    def controls(self, piece: Piece) -> h.Node:
        try:
            number = of_piece(self.campaign, piece).block.number or 1
        except RulesError:
            return None
        meet = urlencode({"tab": "explore", "meet": f"{number} {piece.name}"})
        return h.div(".buttons")[
            h.a(".button.go", href=f"site:table/screen/?{meet}")["Meet them"],
            way_to("Make a copy", copy=piece.id),
        ]
