from rules.book.equipment.coins import Purse
from rules.engine import Chance, RulesError
from rules.material.document import Kind, Piece
from rules.play.character.items.own import OwnItem
from rules.play.character.items.typed import charged
from rules.play.loot.pile import called, is_enchanted, unidentified
from rules.saves.pile import add_to_pile
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form

from .part import KindPanel


class ItemPanel(KindPanel):
    kind = Kind.ITEM
    sample = """\
# Item: Lamplighter
Like: short sword +1
Casts: Light, twice a day
Price: 900 gp

A watchman's blade. It grows warm when a door within 30 feet is forced.
"""

    def _rule(self, id: str) -> OwnItem | None:
        return next((self.campaign[each] for each in self.campaign.book.own(OwnItem) if each.id == id), None)

    def controls(self, piece: Piece) -> h.Node:
        if not (rule := self._rule(piece.id)):
            return None
        return [
            h.div(".buttons")[
                do(self.item_to_pile, "Put in the party's pile", id=piece.id),
                is_enchanted(self.campaign, rule.thing)
                and do(self.item_to_pile, "Put in unidentified", id=piece.id, known=False),
            ],
            h.p(".aside")["Or type its name into a sheet's gear, or into a hoard."],
        ]

    @action
    def item_to_pile(self, chance: Chance, form: Form, *, id: str, known: bool = True) -> h.Node:
        if not (rule := self._rule(id)):
            raise RulesError("That item is no longer here.")
        thing = charged(self.campaign, rule.thing, chance)
        things = [thing] if known else unidentified(self.campaign, [thing])
        add_to_pile(self.store, self.campaign, Purse(), things)
        pile = h.a(href="site:table/screen/?tab=loot")["the party's pile"]
        return h.p[h.bdi[called(self.campaign, things[0], for_gm=True)], " is in ", pile, "."]
