"""Under every tab: the dice tray, and the switch for secret rolls."""

from itertools import groupby

from rules.book.dice import Notation
from rules.engine import Chance
from rules.engine.dice import rolls
from rules.saves.log import log
from rules.saves.screen import SCREEN, Preferences
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import App, Panel, lines_of
from rules.ui.form import Form
from rules.ui.views.controls import COUNTS, named, pressed
from rules.ui.views.lines import answers, faces, several, verdict, warnings

from .keys import Key


class DiceTrayPanel(Panel[App]):
    @property
    def secret_rolls(self) -> bool:
        return (self.store.peek(SCREEN) or Preferences()).secret_rolls

    @action
    def tray_secret(self, chance: Chance, form: Form, *, on: bool) -> h.Node:
        self.store.put(SCREEN, Preferences(secret_rolls=on))
        return self.secret_rolls and h.p["Results stay hidden until you tap them, and out of the copied log."]

    @action
    def tray_roll(self, chance: Chance, form: Form, *, die: int | None = None) -> h.Node:
        """A `die` with so many sides, or else the typed dice."""
        asked = rolls(f"d{die}" if die else form.text("dice", default=None))
        self.campaign[Notation].roll(chance, asked)
        lines = lines_of(chance)[-len(asked) :]
        names = [f"{dice} {dice.label}".strip() for dice in asked]
        for name, run in groupby(zip(names, lines, strict=True), key=lambda pair: pair[0]):
            log(self.store, f"Rolled {name}: {answers(line for _, line in run)}.")
        cautions = warnings(dict.fromkeys(dice.caution for dice in asked if dice.caution))
        if len(lines) > 1:
            return [several(lines), cautions]
        thrown = lines[0].faces
        shows_more = len(thrown) > 1 or asked[0].is_question
        return [verdict(answers(lines), names[0]), shows_more and h.p[faces(thrown)], cautions]

    def view(self) -> h.Element:
        secret = self.secret_rolls
        return h.section("#screen-dice", aria_label="Dice tray")[
            h.div(".chips")[
                [
                    do(self.tray_roll, f"d{sides}", named(f"d{sides} roll") | COUNTS, die=sides)
                    for sides in self.campaign[Notation].common
                ]
            ],
            h.form(".one-line", id="any-dice", data_keep=True)[
                h.input(
                    Key.ROLL.given,
                    name="dice",
                    aria_label="Dice",
                    placeholder="2d6+1",
                    autocapitalize="off",
                    spellcheck="false",
                ),
                do(self.tray_roll, "Roll", named("Roll the dice") | COUNTS),
                do(self.tray_secret, ["✓ " * secret, "Secret rolls"], pressed(secret), on=not secret),
            ],
        ]
