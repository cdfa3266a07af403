"""What the fighting tools show alike."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from rules.engine import Odds, Rule
from rules.ui import markup as h

from .odds import chances


def switched_off(rule: Rule) -> list[str]:
    """A warning, where a tool is rolled for a rule that the table does not use."""
    return [] if rule.active else [f"{rule.title} is switched off at this table."]


def possible(odds: Odds[Any], labels: Mapping[str, str]) -> h.Element:
    """The odds, without rows for what cannot happen."""
    return chances(odds, {outcome: label for outcome, label in labels.items() if odds[outcome]})


def next_roll(text: str, tool: str, inputs: Mapping[str, object]) -> h.Element:
    """A link to the tool for what happens next, filled in."""
    return h.p[h.a(".button", href=f"site:tools/{tool}/?{urlencode(inputs)}")[text]]
