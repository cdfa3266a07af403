"""Keeping a foe that was typed by hand, while it fights or as the fight ends."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from rules.book.reference.monsters import Monster
from rules.engine import Chance
from rules.engine.prose import series
from rules.material.document import MOST_CHARACTERS, cut, joined, words_of
from rules.material.monster import names
from rules.material.monster.pasting import Arrivals
from rules.material.monster.reading import piece_of
from rules.play.fight.keeping import as_fought
from rules.play.fight.scene import Scene
from rules.ui import markup as h
from rules.ui.actions import Longest, action, do
from rules.ui.form import Form

from ..pasted import keep_monsters
from .part import FightPart


class KeepingPanel(FightPart):
    @action
    def fight_keep(self, chance: Chance, form: Form, *, text: Annotated[str, Longest(MOST_CHARACTERS)]) -> h.Node:
        """The button holds their pieces, as the fight may be over."""
        arrivals = Arrivals(self.campaign, "mine")
        return self.kept([arrivals.of_piece(each) for each in cut(text).pieces])

    def kept(self, monsters: Sequence[Monster]) -> h.Node:
        titles = series(each.title for each in monsters)
        return keep_monsters(self.app, monsters) or (titles and h.p[h.bdi[titles], " can be called by name."])

    def offer(self, scene: Scene, places: Iterable[int]) -> h.Node:
        """For those of these bands that have no monster, unless one of the GM's has their name by now."""
        typed = dict(as_fought(scene, place) for place in places if not scene.fight.bands[place].monster)
        own = list(filter(names.is_own, self.campaign.all(Monster))) if typed else []
        pieces = [
            piece_of(name, text) for name, text in typed.items() if words_of(name) and not names.titled(own, name)
        ]
        label: h.Node = ["Keep ", h.bdi[series(each.name for each in pieces)], " in My material"]
        return bool(pieces) and h.div(".buttons")[do(self.fight_keep, label, text=joined(pieces))]
