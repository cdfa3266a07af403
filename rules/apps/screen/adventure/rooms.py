"""Going from room to room."""

import json
from dataclasses import replace

from rules.engine import Chance
from rules.material.adventure import Room, Section, read, wandering_of
from rules.material.document import Piece
from rules.play.adventure.progress import Run
from rules.play.delve.meeting import is_outdoors, moved_to
from rules.records.delve import Delve
from rules.saves.delve import DELVE
from rules.saves.log import log
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.controls import pressed
from rules.ui.views.material.adventure.parts import DONE

from .part import AdventurePart


class RoomsPanel(AdventurePart):
    def _wandering(self, piece: Piece) -> Delve:
        """The delve with the adventure's wandering monsters."""
        wandering = wandering_of(self.campaign, read(piece))
        if wandering.table is None:
            return self.delve
        return replace(moved_to(self.delve, wandering.table, self.campaign), every=wandering.every)

    def _set_wandering(self, piece: Piece) -> h.Node:
        if (delve := self._wandering(piece)) == self.delve:
            return None
        self.store.put(DELVE, delve)
        return h.p[f"Wandering monsters are now the adventure's: {read(piece).wandering}"]

    def enter(self, piece: Piece, part: Section) -> h.Node:
        """The first room to be entered brings the adventure's wandering monsters."""
        run = self.run(piece)
        is_first = isinstance(part, Room) and not run.is_inside
        if isinstance(part, Room) and run.here != part:
            log(self.store, f"Entered {part.title}.")
        self.keep(piece, run.marked(part, visited=True))
        wandering = is_first and self._set_wandering(piece)
        if is_first and run.here and not is_outdoors(self.delve, self.campaign):
            self.store.put(DELVE, replace(self.delve, lit=False))
        if isinstance(part, Room):
            self.store.put(DELVE, replace(self.delve, entered=True))
        return wandering

    def light_up(self, piece: Piece, part: Section) -> None:
        """What is met before any room, as in the village, is met in the light. The first room ends that."""
        if not (part.is_a_place or self.run(piece).is_inside):
            self.store.put(DELVE, replace(self.delve, lit=True))

    @action
    def adventure_look(self, chance: Chance, form: Form, *, adventure: str, room: str) -> None:
        self.show(piece := self.piece(adventure), self.part(piece, room).id)

    @action
    def adventure_enter(self, chance: Chance, form: Form, *, adventure: str, room: str) -> h.Node:
        self.show(piece := self.piece(adventure), room)
        return self.enter(piece, self.part(piece, room)) or None

    @action
    def adventure_unvisit(self, chance: Chance, form: Form, *, adventure: str, room: str) -> None:
        self.show(piece := self.piece(adventure), room)
        self.keep(piece, self.run(piece).marked(self.part(piece, room), visited=False))

    @action
    def adventure_wandering(self, chance: Chance, form: Form, *, adventure: str) -> h.Node:
        return self._set_wandering(self.piece(adventure))

    def leading(self, piece: Piece, room: str) -> dict[str, str]:
        return {"data-do": self.adventure_look.name, "data-with": json.dumps({"adventure": piece.id, "room": room})}

    def open_part(self, run: Run) -> Section | None:
        parts = run.adventure.parts
        asked = next((each for each in parts if each.id == self.app.params.get("room")), None)
        return asked or run.here or next(iter(parts), None)

    def presence(self, piece: Piece, run: Run, part: Section) -> h.Node:
        if not isinstance(part, Room):
            return None
        enter = "The party comes back" if run.is_visited(part) else "The party goes in"
        return h.div(".headline")[
            h.p["The party is here."]
            if run.here == part
            else do(self.adventure_enter, enter, {"class": "go"}, adventure=piece.id, room=part.id),
            run.is_visited(part) and do(self.adventure_unvisit, "Mark unvisited", adventure=piece.id, room=part.id),
        ]

    def onward(self, piece: Piece, run: Run, part: Section) -> h.Node:
        """A room on a map has its own ways out."""
        later = run.adventure.parts[run.adventure.parts.index(part) + 1 :]
        if not later or any(part.id in plan.labels for plan in run.adventure.plans):
            return None
        label: h.Node = ["Next: ", h.bdi[later[0].title]]
        return h.div(".buttons")[do(self.adventure_look, label, adventure=piece.id, room=later[0].id)]

    def wandering(self, piece: Piece, run: Run) -> h.Node:
        return (run.is_inside and self._wandering(piece) != self.delve) and h.div(".buttons")[
            do(self.adventure_wandering, "Use this adventure's wandering monsters", adventure=piece.id)
        ]

    def listing(self, piece: Piece, run: Run, shown: Section) -> h.Element:
        here = run.here

        def face(part: Section) -> h.Node:
            marks = ["here" if part == here else "visited"] * (isinstance(part, Room) and run.is_visited(part))
            marks += dict.fromkeys(DONE[each.use].lower() for each in run.done_in(part))
            return [h.bdi[part.title], bool(marks) and [" ", h.small[", ".join(marks)]]]

        return h.nav("#adventure-rooms", aria_label="Rooms")[
            [
                do(self.adventure_look, face(each), pressed(each == shown), adventure=piece.id, room=each.id)
                for each in run.adventure.parts
            ]
        ]
