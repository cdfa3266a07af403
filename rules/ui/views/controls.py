"""Form controls, each with one look in every tool and app. `name` is what a form sends, and `id` is for the label."""

from collections.abc import Mapping

from rules.ui import markup as h


def labelled(label: h.Node, id: str, control: h.Node) -> h.Element:
    return h.div(".field")[h.label(for_=id)[label], control]


def box(
    label: str, name: str, id: str, value: object = "", *, hint: str = "", numeric: bool = True, most: int | None = None
) -> h.Element:
    """A field to type in. `numeric` brings up a phone's number pad, and `most` limits the characters."""
    control = h.input(
        id=id,
        name=name,
        value=str(value),
        placeholder=hint or None,
        inputmode="numeric" if numeric else None,
        maxlength=most,
        autocomplete="off",
    )
    return labelled(label, id, control)


def growing(
    name: str, id: str, value: str = "", hint: str = "", attributes: Mapping[str, str] | None = None, **more: bool
) -> h.Element:
    """A one-line field that keeps the lines of a paste. Enter presses its form's button, as in any other."""
    typing = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false", "enterkeyhint": "go"}
    return h.textarea(".growing", typing, attributes or {}, id=id, name=name, rows=1, placeholder=hint or None, **more)[
        value
    ]


def select(name: str, id: str, labels: Mapping[str, str], chosen: str = "") -> h.Element:
    """`labels` are by the value that each option sends."""
    options = [h.option(value=value, selected=value == chosen)[text] for value, text in labels.items()]
    return h.select(id=id, name=name)[options]


def menu(label: str, name: str, id: str, labels: Mapping[str, str], chosen: str = "") -> h.Element:
    return labelled(label, id, select(name, id, labels, chosen))


def tick(label: h.Node, name: str, *, on: bool = False, value: str | None = None) -> h.Element:
    return h.label(".tick")[h.input(type="checkbox", name=name, value=value, checked=on), h.span[label]]


def pressed(state: bool) -> dict[str, str]:
    """The attributes of a button that stays down."""
    return {"aria-pressed": "true" if state else "false"}


COUNTS = {"data-counts": ""}
"""The attribute of a button for which every tap counts, such as a die or "one more". Any other acts once when it is
double-tapped. Its action must be a step and not a total, as a second tap may come before the view is drawn again."""


TAP_ONLY = {"type": "button"}
"""The attribute of a button that Enter in a field never presses. Enter presses the first in the form without it."""


def named(name: str) -> dict[str, str]:
    """The attribute of a button whose own words say too little, alone or after "Undo". `name` starts with them."""
    return {"aria-label": name}


def two_lines(first: h.Node, second: h.Node) -> h.Node:
    """The face of a button that says what it will do."""
    return [h.b[first], " ", h.small[second]]
