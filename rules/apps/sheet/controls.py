"""The sheet's small parts. Each has one look everywhere."""

from collections.abc import Mapping
from typing import cast

import htpy as h

from rules.engine import Campaign
from rules.toolkit import Number
from rules.toolkit.app import do


def button(
    action: str, label: h.Node, /, *, pressed: bool | None = None, says: str | None = None, **values: object
) -> h.Element:
    """A button that Enter in a field never presses. `says` is its name for a screen reader."""
    state = None if pressed is None else str(pressed).lower()
    return do(action, label, {"type": "button", "aria-pressed": state, "aria-label": says}, **values)


def heading(title: h.Node) -> h.Element:
    return h.h3(".sheet-head")[title]


def labelled(id: str, label: str, control: h.Node) -> h.Element:
    return h.div(".field")[h.label(for_=id)[label], control]


def number_field(id: str, name: str, label: str, value: object = "", hint: str | None = None) -> h.Element:
    box = h.input(id=id, name=name, value=str(value), placeholder=hint, inputmode="numeric", autocomplete="off")
    return labelled(id, label, box)


def signed_field(campaign: Campaign, id: str, name: str, label: str, value: object, limit: int) -> h.Element:
    return Number(label, key=name, low=-limit, high=limit).field(cast(int, value), campaign, id)


def text_field(id: str, name: str, label: str, most: int, value: str = "") -> h.Element:
    return labelled(id, label, h.input(id=id, name=name, value=value, maxlength=most, autocomplete="off"))


def menu(id: str, name: str, label: str, options: Mapping[str, str], chosen: str = "") -> h.Element:
    listed = [h.option(value=value, selected=value == chosen)[text] for value, text in options.items()]
    return labelled(id, label, h.select(id=id, name=name)[listed])


def fold(id: str, title: str, *body: h.Node) -> h.Element:
    return h.details(id=id)[h.summary[title], body]
