"""Numbers, the marks that open their sums, and overruling them. One thing on the sheet is open at a time."""

from dataclasses import replace
from typing import Annotated

from rules.book.wounds.health import LARGEST_AMOUNT
from rules.engine import Chance
from rules.engine.prose import signed
from rules.play.character.sheet import OVERRULED, Figure
from rules.ui import markup as h
from rules.ui.actions import Between, action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import COUNTS, TAP_ONLY, box, named
from rules.ui.views.lines import for_players, working

from .base import SheetBase
from .controls import button

Amount = Annotated[int, Between(-LARGEST_AMOUNT, LARGEST_AMOUNT)]


class Sums(Panel[SheetBase]):
    def opener(self, key: str, label: h.Node, says: str | None = None, *, explains: bool = False) -> h.Element:
        """One that `explains` is marked with a question mark."""
        attributes = {"aria-expanded": str(self.is_open(key)).lower(), "aria-label": says}
        return do(self.open, label, TAP_ONLY | attributes | {"class": {"explains": explains}}, key=key)

    def is_open(self, key: str) -> bool:
        return self.app.params.get("open") == key

    def value(self, figure: Figure, name: str, text: str) -> h.Node:
        overruled = figure.key in self.app.character.overruled
        return [h.b(title=name)[text], overruled and h.small(".overruled")["overruled"]]

    def number(self, figure: Figure, name: str, text: str, caption: h.Node = None) -> h.Element:
        """A number that is never rolled, so the whole of it opens its `sum`."""
        overruled = ", overruled" * (figure.key in self.app.character.overruled)
        label = [caption and h.span[caption], " ", self.value(figure, name, text)]
        return self.opener(figure.key, label, f"{name} {text}{overruled}: the sum", explains=True)

    def question(self, figure: Figure, name: str) -> h.Element:
        """Opens the `sum` of a number that is on a button to roll."""
        return self.opener(figure.key, None, f"Explain {name}", explains=True)

    def sum(
        self,
        figure: Figure,
        name: str,
        *more: h.Node,
        reads: int | None = None,
        sign: int = 1,
        opens_with: Figure | None = None,
    ) -> h.Node:
        """The working and the way to overrule it. A player types over what it `reads`, which a plus moves by `sign`."""
        if not self.is_open((opens_with or figure).key):
            return None
        key, was = figure.key, figure.total if reads is None else reads
        amount, seen = self.app.character.overruled.get(key, 0), mark(self.app.facts)
        return h.div(".panel", id=f"sum-{key}", role="group", aria_label=name)[
            h.b[name],
            working(for_players(figure.lines)) if figure.lines else h.p["Nothing adds to it."],
            more,
            h.form(".entry-row")[
                button(self.overrule, signed(-1), named(f"Overrule {name}: minus one") | COUNTS, key=key, by=-1),
                button(self.overrule, signed(1), named(f"Overrule {name}: plus one") | COUNTS, key=key, by=1),
                box("Change to", "number", f"sum-to-{key}", hint=str(was)),
                do(self.overrule, "Set", named(f"Set {name}"), key=key, was=was, sign=sign, seen=seen),
            ],
            bool(amount)
            and h.div(".buttons")[button(self.overrule, "Back to the book", key=key, by=-amount, seen=seen)],
        ]

    @action
    def open(self, chance: Chance, form: Form, *, key: str = "") -> h.Node:
        self.app.remember(open="" if self.is_open(key) else key)
        return None

    @action
    def overrule(
        self,
        chance: Chance,
        form: Form,
        *,
        key: str,
        by: Amount | None = None,
        was: Amount | None = None,
        sign: Annotated[int, Between(-1, 1)] = 1,
        seen: int | None = None,
    ) -> h.Node:
        """Moves a number `by` a step, or else from what it `was` to the typed one."""
        require_same(seen, mark(self.app.facts), "The sheet")
        if by is None:
            if was is None:
                raise form.refusal("was", "this needs filling in.")
            by = (form.number("number", -LARGEST_AMOUNT, LARGEST_AMOUNT) - was) * sign
        amount = self.app.character.overruled.get(key, 0) + by
        overruled = {name: each for name, each in (self.app.character.overruled | {key: amount}).items() if each}
        self.app.keep(replace(self.app.character, overruled=overruled))
        return h.p[f"{OVERRULED} by {signed(amount)}." if amount else "As the book has it."]
