"""Under every tab: the dice tray, and the switch for secret rolls."""

import htpy as h

from rules.book.dice import Notation
from rules.engine import Chance, Dice, d
from rules.engine.prose import number
from rules.saves.log import log
from rules.saves.screen import SCREEN, Preferences
from rules.toolkit.app import App, Form, action, do, lines_of
from rules.views.controls import pressed
from rules.views.lines import faces, verdict


class DiceTray(App):
    @property
    def secret_rolls(self) -> bool:
        return (self.store.get(SCREEN) or Preferences()).secret_rolls

    @action
    def tray_secret(self, chance: Chance, form: Form) -> h.Node:
        self.store.put(SCREEN, Preferences(secret_rolls=form.flag("on")))
        return self.secret_rolls and h.p["Results stay hidden until you tap them, and out of the copied log."]

    @action
    def tray_roll(self, chance: Chance, form: Form) -> h.Node:
        dice = Dice(form.text("dice", default=None))
        rolled = number(chance.roll(dice, self.campaign[Notation], dice.label or "Roll"))
        what, thrown = f"{dice} {dice.label}".strip(), lines_of(chance)[-1].faces
        log(self.store, f"Rolled {what}: {rolled}.")
        return [verdict(rolled, what), len(thrown) > 1 and h.p[faces(thrown)]]

    def tray_view(self) -> h.Element:
        secret = self.secret_rolls
        return h.section("#screen-dice", aria_label="Dice tray")[
            h.div(".chips")[[do("tray_roll", f"d{sides}", dice=d(sides)) for sides in self.campaign[Notation].common]],
            h.form(".one-line", id="any-dice", data_keep=True)[
                h.input(name="dice", aria_label="Dice", placeholder="2d6+1", autocapitalize="off", spellcheck="false"),
                do("tray_roll", "Roll"),
                do("tray_secret", ["✓ " * secret, "Secret rolls"], pressed(secret), on=not secret),
            ],
        ]
