"""The buttons that the builder's steps are made of."""

from typing import NamedTuple

from rules.engine import Rule, RulesError
from rules.ui import markup as h
from rules.ui.actions import Handler, Values, do
from rules.ui.views.lines import rule_link
from rules.ui.views.values import shown


class Choice(NamedTuple):
    """What a choice's button shows."""

    label: str
    note: str = ""
    chosen: bool = False
    barred: str = ""


def choice(asks: Handler[Values], offer: Choice, /, *args: Values.args, **values: Values.kwargs) -> h.Element:
    """A barred choice shows its reason in place of its note. It stays in reach of the keyboard and a screen reader."""
    label, note, chosen, barred = offer
    state = {
        "type": "button",
        "aria-pressed": "true" if chosen else "false",
        "aria-disabled": "true" if barred and not chosen else None,
    }
    return do(asks, [label, (barred or note) and [" ", h.small[barred or note]]], state, *args, **values)


def choices(label: str, buttons: h.Node, kind: str = "") -> h.Element:
    return h.div(class_=["choices", kind], role="group", aria_label=label)[buttons]


def step(id: str, title: str, rule: str, *body: h.Node) -> h.Element:
    return h.section(".step", id=f"step-{id}")[h.h2[rule_link(rule, title)], body]


def reading(rules: list[Rule]) -> h.Node:
    return bool(rules) and h.p(".aside")["Read about: ", shown(rules)]


def refuse(name: str, reason: str) -> None:
    """Raises the reason that a choice is barred for, if there is one."""
    if reason:
        raise RulesError(f"{name}: {reason[0].lower()}{reason[1:]}.")
