"""What a placeholder's value looks like on the page."""

import htpy as h

from rules.engine import Campaign, Dice, Example, Rule, Table
from rules.engine.prose import Phrase, Placeholder, worded

from .lines import rule_link, working


def dice(expression: Dice) -> h.Element:
    """Dice that roll on a tap."""
    text = str(expression)
    return h.button(".dice", type="button", data_dice=text)[text]


def shown(value: object, form: str = "") -> h.Node:
    if isinstance(value, Table):
        return table(value)
    if isinstance(value, Example):
        return h.div(".example")[h.p[h.b["Example. "], value.scene], working(value.lines), h.p[value.ending]]
    if isinstance(value, Phrase):
        return [shown(part) for part in value.parts]
    if isinstance(value, Dice):
        return dice(value)
    if isinstance(value, Rule):
        return rule_link(value.id, value.title)
    if type(value) in (list, tuple):
        assert isinstance(value, list | tuple)
        return [[", " if i else "", shown(item, form)] for i, item in enumerate(value)] or "–"
    return "–" if value is None else worded(value, form)


def table(value: Table) -> h.Element:
    return h.table(".figures")[
        h.thead[h.tr[[h.th(scope="col")[column] for column in value.columns]]],
        h.tbody[
            [h.tr[h.th(scope="row")[shown(name)], [h.td[shown(cell)] for cell in cells]] for name, *cells in value.rows]
        ],
    ]


def value_of(placeholder: Placeholder, campaign: Campaign) -> object:
    return getattr(campaign.rule(placeholder.rule), placeholder.name)


def filled(placeholder: Placeholder, campaign: Campaign) -> str:
    """A placeholder's HTML under a campaign."""
    return str(h.fragment[shown(value_of(placeholder, campaign), placeholder.form)])
