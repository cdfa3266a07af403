"""The live table, as a sheet and the GM's screen show it."""

from collections.abc import Sequence

from rules.engine import Campaign
from rules.saves.table import Handout
from rules.ui import markup as h

from .lines import rule_link


def handout(campaign: Campaign, sent: Handout) -> h.Node:
    if not sent.rule:
        return h.span(".handed")[h.bdi[sent.text]]
    rule = campaign.book.rules.get(sent.rule)
    return rule_link(rule.id, rule.title) if rule else "A rule that this copy of the book lacks."


def handouts(campaign: Campaign, sent: Sequence[Handout]) -> h.Node:
    rows = [h.li(id=f"handout-{each.number}")[handout(campaign, each)] for each in reversed(sent)]
    return bool(rows) and h.ul("#handouts.roster")[rows]


def presence() -> h.Element:
    """features/live.js says here who is connected, and lists their rolls."""
    return h.section("#live", data_feature="live", data_own=True, aria_label="The live table")
