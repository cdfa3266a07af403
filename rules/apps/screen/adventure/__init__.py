"""The Adventure tab: one of the GM's adventures, a room at a time."""

from contextlib import suppress
from functools import partial

from rules.engine import RulesError
from rules.material.document import Piece
from rules.ui import markup as h
from rules.ui.views.material.adventure.parts import Writer
from rules.ui.views.material.adventure.plan import plan_view

from ..explore import ExplorePanel
from .choosing import ChoosingPanel
from .part import AdventurePart
from .rooms import RoomsPanel
from .tapping import TappingPanel

ADVENTURE_PANELS = (ChoosingPanel, RoomsPanel, TappingPanel)


class AdventurePanel(AdventurePart):
    def _room_and_map(self, piece: Piece) -> tuple[h.Node, h.Node]:
        run, rooms = self.run(piece), self.app.panel(RoomsPanel)
        if not (part := rooms.open_part(run)):
            return h.p["This adventure has no text yet."], None
        controls = partial(self.app.panel(TappingPanel).controls, piece)
        writer = Writer(self.campaign, run.adventure, partial(rooms.leading, piece), controls)
        visited, here = [each.id for each in run.adventure.parts if run.is_visited(each)], run.here
        return (
            h.section("#adventure-room")[
                h.h2(id=f"room-{part.id}", data_in_view=True)[h.bdi[part.title if part.id != "start" else piece.name]],
                rooms.presence(piece, run, part),
                writer.body(part),
                rooms.onward(piece, run, part),
            ],
            h.div(".adventure")[
                [
                    plan_view(writer, each, visited=visited, here=here.id if here else "")
                    for each in run.adventure.plans
                ],
                rooms.listing(piece, run, part),
                rooms.wandering(piece, run),
            ],
        )

    def reminder(self) -> h.Node:
        """The room that the party is in, to read beside another tab."""
        with suppress(RulesError):
            if (piece := self.app.panel(ChoosingPanel).chosen) and (here := (run := self.run(piece)).here):
                writer = Writer(self.campaign, run.adventure, partial(self.app.panel(RoomsPanel).leading, piece))
                return h.details("#screen-room.adventure", open=True)[h.summary[h.bdi[here.title]], writer.body(here)]
        return None

    def view(self, to_the_fight: h.Node) -> tuple[h.Node, h.Node]:
        """The tab, and what stands beside it on a wide window."""
        choosing = self.app.panel(ChoosingPanel)
        if not (piece := choosing.chosen):
            return choosing.view(None), None
        try:
            room, map = self._room_and_map(piece)
            now, is_wide = self.app.panel(ExplorePanel).now(to_the_fight), self.app.is_wide
            table = room if is_wide else h.div(".adventure-table")[room, map]
            return h.div("#adventure.adventure")[now, table, choosing.view(piece)], is_wide and map
        except RulesError as error:
            return [h.p(".warning")[h.bdi[piece.name], f" cannot be run. {error}"], choosing.view(None)], None
