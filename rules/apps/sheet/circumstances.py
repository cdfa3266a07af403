"""What the GM has said about the next roll. It lives in the address, and is no part of the character."""

from rules.book.combat.backstab import Approach
from rules.engine import Chance, Line, reading
from rules.records.character import LONGEST_NAME
from rules.ui import markup as h
from rules.ui.actions import action
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.controls import pressed

from .base import SheetBase
from .controls import button

LARGEST_MODIFIER = 30
FIELDS = ("ac", "modifier", "ability", "tools")


class Circumstances(Panel[SheetBase]):
    @property
    def modifier(self) -> Line:
        return Line(
            "The GM's modifier", Form(self.app.params).number("modifier", -LARGEST_MODIFIER, LARGEST_MODIFIER, 0)
        )

    def approach_button(self, approach: Approach, label: h.Node) -> h.Element:
        chosen = self.app.params.get("approach") == approach
        return button(self.choose, label, pressed(chosen), sets="approach", approach=None if chosen else approach)

    def foe_button(self, kind: str, label: str) -> h.Element:
        chosen = self.app.params.get("foe") == kind
        return button(self.choose, label, pressed(chosen), sets="foe", foe="" if chosen else kind)

    def difficulty_button(self, step: int, label: str) -> h.Element:
        chosen = self.app.params.get("difficulty") == str(step)
        return button(self.choose, label, pressed(chosen), sets="difficulty", difficulty=None if chosen else step)

    def choices(self, id: str, names: tuple[str, ...], *fields: h.Node) -> h.Element:
        return h.form(".fields", id=id, data_do=self.choose.name)[
            h.input(type="hidden", name="sets", value=",".join(names)), fields
        ]

    @action
    def choose(
        self,
        chance: Chance,
        form: Form,
        *,
        sets: str = "",
        approach: Approach | None = None,
        difficulty: int | None = None,
        foe: str = "",
    ) -> h.Node:
        """`sets` lists what to remember. A blank is let go, as by a second tap on a button."""
        names = reading.items(sets)
        if "approach" in names:
            self.app.remember(approach=approach.value if approach else "")
        if "foe" in names:
            self.app.remember(foe=foe[:LONGEST_NAME])
        if "difficulty" in names:
            self.app.remember(difficulty="" if difficulty is None else str(difficulty))
        self.app.remember(**{name: form.text(name, most=40) for name in FIELDS if name in names})
        return None
