"""A house rule: by itself, at the book's rule that it changes, and in a list of the table's."""

from collections.abc import Sequence

from rules.engine import Campaign
from rules.material.document import Piece
from rules.material.house_rule import HouseRule, read
from rules.ui import markup as h

from ..lines import rule_link
from .facts import facts
from .prose import prose

BOOKS_TEXT = "The book's rule"
"""On the fold that holds a replaced rule's own text."""


def _verb(rule: HouseRule) -> str:
    return "In place of" if rule.replaces else "Adds to"


def summary(campaign: Campaign, piece: Piece) -> str:
    rule = read(campaign, piece)
    under = f"Under {rule.campaign_name}" if rule.campaign_name else "Under every campaign"
    return f"{_verb(rule)} {rule.about.title} · {under}" if rule.about else under


def _about_the_tools(rule: HouseRule) -> h.Node:
    """So that the text and a tool never disagree in silence."""
    if not (about := rule.about):
        return h.p(".aside")["The tools and sheets do not play this rule, so apply it by hand."]
    if not about.active:
        says = "The book's rule is off at this table, so the tools and sheets play neither."
    elif rule.replaces:
        says = "The tools and sheets still play the book's rule, not this one."
    else:
        says = "The tools and sheets play the book's rule without this."
    settings = h.a(href=f"site:table/settings/?rule={about.id}")[f"Settings for {about.title}"]
    return h.p(".aside")[says, bool(about.settings()) and [" ", settings]]


def _text(campaign: Campaign, rule: HouseRule) -> h.Node:
    return [prose(campaign, rule.prose), _about_the_tools(rule)]


def view(campaign: Campaign, piece: Piece) -> h.Node:
    rule = read(campaign, piece)
    under = h.bdi[rule.campaign_name] if rule.campaign_name else "Every campaign"
    about = rule.about is not None and rule_link(rule.about.id, rule.about.title)
    return [
        facts([(_verb(rule), about), ("Under", under)]),
        not rule.holds(campaign) and h.p(".aside")["It does not hold under the campaign in use."],
        _text(campaign, rule),
    ]


def in_place(campaign: Campaign, rule: HouseRule) -> h.Element:
    """For within the book's rule: above its folded text if it `replaces` that, and otherwise after it."""
    says = "This table's own rule, in place of the book's: " if rule.replaces else "This table adds: "
    if rule.about and not rule.about.active:
        says = f"This table's own rule for {rule.about.title}: "
    return h.div(".changed", data_house_rule=rule.piece.id)[
        h.p(".credit")[h.b[says], rule_link(rule.piece.id, h.bdi[rule.piece.name])], _text(campaign, rule)
    ]


def mention(rule: HouseRule) -> h.Element:
    """For beside a tool, or the gist of the book's rule."""
    assert rule.about
    return h.p(".warning", data_house_rule=rule.piece.id)[
        "This table's own rule, ",
        rule_link(rule.piece.id, h.bdi[rule.piece.name]),
        f", {'stands in place of' if rule.replaces else 'adds to'} {rule.about.title}. ",
        "Only the book's rule is used here.",
    ]


def listed(campaign: Campaign, rules: Sequence[HouseRule]) -> h.Node:
    """In full, under a heading of the second level."""

    def one(rule: HouseRule) -> h.Node:
        changed = rule.about
        about = changed is not None and h.p(".credit")[f"{_verb(rule)} ", rule_link(changed.id, changed.title)]
        return [h.h3[h.bdi[rule.piece.name]], about, _text(campaign, rule)]

    return bool(rules) and [h.h2["This table's own rules"], map(one, rules)]
