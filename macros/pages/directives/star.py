"""The button that stars a rule, wherever the rule is shown."""

from rules.engine import Rule
from rules.ui import markup as h


def star(rule: Rule) -> h.Element:
    return h.button(".star", type="button", value=rule.id, data_feature="star", aria_label=f"Star {rule.title}")
