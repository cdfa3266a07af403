"""What a placeholder's value looks like on the page."""

import re

from rules.engine import Campaign, Diagram, Dice, Example, Rule, RulesError, Stretch, Table
from rules.engine.prose import Link, Phrase, Placeholder, Spelling, worded
from rules.ui import markup as h

from .lines import commas, rule_link, working

_DICE_LIKE = re.compile(r"(\b\d*d[\d%F][^\s,;)]*(?<!\.))")


def dice(expression: Dice | str) -> h.Element:
    """Dice that roll on a tap."""
    text = str(expression)
    return h.button(".dice", type="button", data_dice=text)[text]


def shown(value: object, form: str = "") -> h.Node:
    if isinstance(value, Table):
        return table(value)
    if isinstance(value, Example):
        return h.div(".example")[h.p[h.b[f"{value.label} "], value.scene], working(value.lines), h.p[value.ending]]
    if isinstance(value, Diagram):
        return diagram(value)
    if isinstance(value, Phrase):
        return [shown(part) for part in value.parts]
    if isinstance(value, Dice | Spelling):
        return dice(value)
    if isinstance(value, Link):
        return rule_link(value.rule, value.text)
    if isinstance(value, Rule):
        return rule_link(value.id, value.title)
    if type(value) in (list, tuple):
        assert isinstance(value, list | tuple)
        if form in ("and", "or"):
            *others, last = [shown(item) for item in value] or ["–"]
            return [commas(others), f" {form} " * bool(others), last]
        return commas(shown(item, form) for item in value) or "–"
    return "–" if value is None else worded(value, form)


def cell(value: object) -> h.Node:
    """A value in a table or among a rule's figures, where dice written in plain words roll on a tap too."""
    if type(words := shown(value)) is not str:
        return words
    return [_rollable(part) if i % 2 else part for i, part in enumerate(_DICE_LIKE.split(words))]


def _rollable(text: str) -> h.Node:
    try:
        Dice(text)
    except RulesError:
        return text
    return dice(text.replace("*", "×"))


def table(value: Table) -> h.Element:
    def heading(name: object) -> h.Element:
        is_range = isinstance(name, str) and re.fullmatch(r"\d+–\d+", name)
        return h.th(scope="row", class_="range" if is_range else None)[cell(name)]

    return h.table(".figures")[
        h.thead[h.tr[[h.th(scope="col")[cell(column)] for column in value.columns]]],
        h.tbody[[h.tr[heading(name), [h.td[cell(each)] for each in rest]] for name, *rest in value.rows]],
    ]


def diagram(value: Diagram) -> h.Element:
    def drawn(stretch: Stretch) -> h.Element:
        length, look, name, note = stretch
        return h.span(class_=look, style=f"--length:{length}")[name and h.b[name], note]

    rows = [h.div(style=f"--whole:{sum(each.length for each in row)}")[map(drawn, row)] for row in value.rows]
    return h.div(".diagram")[h.p(".unseen")[value.told], h.div(".drawing", aria_hidden="true")[rows]]


def value_of(placeholder: Placeholder, campaign: Campaign) -> object:
    rule = campaign.rule(placeholder.rule)
    if rule.reference or callable(getattr(type(rule), placeholder.name, None)):
        # No other value has a former name, and the list brings the reference shelf with it.
        from rules.book.reference.former_names import FORMER_NAMES

        if figure := FORMER_NAMES.get((rule.id, placeholder.name)):
            return figure(rule)
    return getattr(rule, placeholder.name)


def filled(placeholder: Placeholder, campaign: Campaign) -> str:
    """A placeholder's HTML under a campaign."""
    return str(h.fragment[shown(value_of(placeholder, campaign), placeholder.form)])
