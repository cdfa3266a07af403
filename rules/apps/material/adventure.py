from urllib.parse import quote

from rules.engine import Chance
from rules.material.adventure.starter import starter
from rules.material.document import Kind, Piece
from rules.material.library import piece_at
from rules.saves.material import keep_starter
from rules.saves.progress import PROGRESS, keep_progress
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form

from .part import KindPanel


class AdventurePanel(KindPanel):
    kind = Kind.ADVENTURE
    sample = """\
# Adventure: The old mill

Wandering: level 1, every 3 turns

The miller has not been seen since the flood.

```map
.....###.....
..1....+..2..
.....###..^..
```

## 1. The grinding floor

> Flour lies on everything, and small tracks cross it.

The tracks lead to room 2.

Fight: 1d4+1 giant rats

## 2. The loft

Trap: A loose beam. Save or take 1d6.

Treasure: 120 sp, a silver cup worth 25 gp
"""

    @action
    def adventure_starter(self, chance: Chance, form: Form) -> h.Node:
        keep_starter(self.store)
        self.app.reread_material()
        self.app.params = {"open": starter().id}
        return h.p[f"“{starter().name}” is yours now, to run or to change."]

    def renamed(self, old: Piece, new: Piece) -> None:
        if progress := self.store.get(PROGRESS, old.id):
            keep_progress(self.store, self.campaign, new, progress)

    def offers(self) -> h.Node:
        return not piece_at(self.campaign, starter().id) and do(self.adventure_starter, "Take the starter adventure")

    def controls(self, piece: Piece) -> h.Node:
        return h.p[
            h.a(href=f"site:table/screen/?tab=adventure&adventure={quote(piece.id)}")["Run it on the GM's screen"]
        ]
