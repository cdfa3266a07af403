"""The step for alignment."""

from rules.book.alignment import Alignment, Alignments
from rules.engine import Chance
from rules.play.character.draft import Drafted
from rules.ui import markup as h
from rules.ui.actions import action
from rules.ui.form import Form

from .choices import Choice, choice, choices, refuse, step
from .drafting import BuilderStep


class AlignmentStep(BuilderStep):
    def view(self, drafted: Drafted) -> h.Node:
        buttons = [
            choice(
                self.choose_alignment,
                Choice(each.label, chosen=each is drafted.draft.alignment, barred=_side(each)),
                side=each,
            )
            for each in Alignment
        ]
        return step("alignment", "Alignment", Alignments.id, choices("Alignment", buttons, "short"))

    @action
    def choose_alignment(self, chance: Chance, form: Form, *, side: Alignment) -> h.Node:
        refuse(side.label, _side(side))
        return self.app.change(chance, alignment=side)


def _side(alignment: Alignment) -> str:
    return "" if alignment in Alignments.playable else "Not for players"
