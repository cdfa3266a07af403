"""What a kind of piece adds to the page of the GM's material."""

from typing import ClassVar

from rules.material.document import Kind, Piece
from rules.ui import markup as h
from rules.ui.app import App, Panel


class KindPanel(Panel[App]):
    kind: ClassVar[Kind]
    sample: ClassVar[str]
    """A short piece in the format, for the GM to start from."""

    def offers(self) -> h.Node:
        """For the page's front: something ready-made, which one tap adds."""
        return None

    def controls(self, piece: Piece) -> h.Node:
        """What can be done with one that is open, such as rolling it."""
        return None

    def renamed(self, old: Piece, new: Piece) -> None:
        """Moves whatever the screen remembers by its id."""
