"""What the panels of the page share."""

from collections.abc import Sequence
from urllib.parse import urlencode

from rules.engine.prose import series
from rules.material.comments import without_comments
from rules.material.document import Kind, Piece
from rules.material.names import named_in
from rules.play.character.items.facts import is_known
from rules.records.character import Character
from rules.saves import CHARACTER
from rules.saves.material import ids_used_by, keep_pieces, kept_pieces
from rules.saves.material_drafts import discard
from rules.saves.material_link import LANDING
from rules.ui import markup as h
from rules.ui.app import App, Panel

MOST_USERS = 5


def way_to(label: h.Node, classes: str = ".button", /, **params: str) -> h.Element:
    """A link and not an action, so that Back leads back."""
    return h.a(classes, href=f"site:{LANDING}{'?' * bool(params)}{urlencode(params)}")[label]


def _some(names: Sequence[str]) -> h.Element:
    more = len(names) - MOST_USERS
    return h.bdi[series([*names[:MOST_USERS], *[f"{more} more"] * (more > 0)])]


class MaterialPart(Panel[App]):
    @property
    def kept(self) -> dict[str, Piece]:
        return kept_pieces(self.store)

    def keep(self, pieces: Sequence[Piece]) -> None:
        """What they replace can be brought back."""
        kept = self.kept
        discard(self.store, (old for each in pieces if (old := kept.get(each.id)) and old.text != each.text))
        keep_pieces(self.store, pieces)
        self.app.reread_material()

    def still_used(self, piece: Piece) -> h.Node:
        """A warning of what goes by its name. Ask while it is still in the book."""
        ids = {each.id for each in (piece, *piece.inner)}
        others = (each for each in self.kept.values() if each.id != piece.id)
        users = [each.name for each in others if ids & set(named_in(self.campaign, without_comments(each.text)))]
        users += [f"{name}'s sheet" for name in self._holders(piece)]
        return bool(users) and h.p(".warning")["“", h.bdi[piece.name], "” is still named in ", _some(users), "."]

    def handed_out(self, piece: Piece) -> h.Node:
        """A warning that an edit of an item does not reach the figures of those that characters have."""
        holders = self._holders(piece) if piece.kind is Kind.ITEM else []
        kept = "Those handed out keep their weight, price, plus and charges: see the gear of "
        return bool(holders) and h.p(".warning")[kept, _some(holders), "."]

    def _holders(self, piece: Piece) -> list[str]:
        def has(character: Character) -> bool:
            things = (each.name for each in character.gear if is_known(each))
            return piece.id in ids_used_by(character) or (piece.kind is Kind.ITEM and piece.name in things)

        return [each.called for each in self.store.all(CHARACTER) if has(each)]
