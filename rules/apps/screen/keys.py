"""The keys of the screen on a wide window. features/keys.js presses the control that a key is given to."""

from rules.engine import Option
from rules.ui import markup as h
from rules.ui.views.controls import tick


class Key(Option):
    NEXT = "N", "Next round, or next turn in the dungeon"
    ATTACK = "A", "Attack"
    ALL = "G", "The whole group attacks"
    TARGET = "T", "Aim at the next target"
    PASS = "P", "Pass"
    OTHER_SIDE = "X", "The other side acts"
    YES = "Y", "Take the coloured answer to the first question"
    DAMAGE = "D", "Type damage for whoever is chosen"
    FOES = "F", "Type foes to add, or to meet"
    ROLL = "R", "Type dice to roll"
    UNDO = "U", "Undo"

    @property
    def given(self) -> dict[str, str]:
        """The attribute of the control that it presses, or of the field that it goes to."""
        return {"aria-keyshortcuts": self.value}


def tab_key(place: int) -> dict[str, str]:
    """The digits, in the keyboard's order."""
    return {"aria-keyshortcuts": "1234567890"[place]}


def keys_view() -> h.Element:
    keys = {"1 to 0": "The tabs, in order"} | {each.value: each.label for each in Key} | {"Esc": "Leave a field"}
    return h.details("#screen-keys", data_feature="keys", data_own=True)[
        h.summary["Keys"],
        h.dl[[[h.dt[h.kbd[key]], h.dd[label]] for key, label in keys.items()]],
        tick("Use these keys", "keys", on=True),
    ]
