"""Ticking some of the explorers."""

from collections.abc import Sequence

from rules.engine import RulesError
from rules.engine.prose import series
from rules.play.creature import Creature
from rules.ui import markup as h
from rules.ui.form import Form
from rules.ui.views.controls import tick


def ticks(people: Sequence[Creature], label: str, *, everybody: bool = False) -> h.Element:
    return h.div(".fight-ticks", role="group", aria_label=label)[
        everybody and tick("All", "everybody"),
        [tick(h.bdi[each.name], "people", value=each.id) for each in people],
    ]


def ticked(people: Sequence[Creature], form: Form) -> list[Creature]:
    """In marching order."""
    if form.flag("everybody"):
        return list(people)
    ids = set(form.items("people"))
    if ids - {each.id for each in people}:
        raise RulesError("Somebody who was ticked has died or left the party. Look again.")
    return [each for each in people if each.id in ids]


def names(people: Sequence[Creature]) -> str:
    return series(each.name for each in people)
