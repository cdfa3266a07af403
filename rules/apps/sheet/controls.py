"""The sheet's small parts. Each has one look everywhere."""

from collections.abc import Mapping, Sequence
from typing import cast

from rules.engine import Campaign
from rules.ui import Number
from rules.ui import markup as h
from rules.ui.actions import Handler, Values, do
from rules.ui.views.controls import TAP_ONLY

ROLLS = {"class": "rolls"}
"""The attribute of a button that is marked with a die."""


def button(
    asks: Handler[Values],
    label: h.Node,
    attributes: Mapping[str, str] | None = None,
    /,
    *args: Values.args,
    **values: Values.kwargs,
) -> h.Element:
    """A button that Enter in a field never presses."""
    return do(asks, label, {**(attributes or {}), **TAP_ONLY}, *args, **values)


def rows(each: Sequence[h.Node]) -> h.Element:
    return h.div(".sheet-rows")[each]


def heading(title: h.Node) -> h.Element:
    return h.h3(".sheet-head")[title]


def section(title: h.Node, *body: h.Node) -> h.Element:
    return h.section[heading(title), body]


def columns(*each: h.Node) -> h.Element:
    """Side by side on a wide screen, and one after another on a phone."""
    return h.div(".sheet-columns")[[h.div[column] for column in each]]


def pair(main: h.Node, mark: h.Node) -> h.Element:
    """A button, and the question mark that explains it."""
    return h.div(".sheet-pair")[main, mark]


def rule_mark(id: str, name: str) -> h.Element:
    return h.a(".button.explains", href=f"rule:{id}", aria_label=f"Explain {name}")


def tiles(each: Sequence[h.Node]) -> h.Element:
    return h.div(".sheet-tiles")[each]


def signed_field(campaign: Campaign, id: str, name: str, label: str, value: object, limit: int) -> h.Element:
    return Number(label, key=name, low=-limit, high=limit).field(cast(int, value), campaign, id)
