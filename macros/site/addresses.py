"""Each rule's permanent address, and the list of them all."""

import re
from typing import Any

from markupsafe import Markup

from rules.book.reference.monsters import Monster
from rules.engine import Campaign, Diagram, Dice, Example, Option, Rule, Setting, Table
from rules.engine.prose import Placeholder, pieces
from rules.engine.setting import written
from rules.ui import markup as h
from rules.ui.views.values import filled, value_of

from ..pages.edition import Edition

FORMAT = 1
DOCTYPE = Markup("<!doctype html>")
# Carries the query along, which a refresh cannot, so that a campaign survives the hop.
FORWARD = Markup(
    'const to = new URL(document.querySelector("link[rel=canonical]").href);'
    "to.search = location.search; location.replace(to)"
)


def plain(rule: Rule, prose: str) -> str:
    """Some of a rule's prose as plain text, without its tables, examples and diagrams."""

    def text(piece: str | Placeholder) -> str:
        if isinstance(piece, str):
            return piece
        is_block = isinstance(value_of(piece, rule.campaign), Table | Example | Diagram)
        return "" if is_block else Markup(filled(piece, rule.campaign)).striptags()

    markdown = "".join(map(text, pieces(type(rule), prose, rule.campaign)))
    return re.sub(r"\[([^\]]*)\]\([^)]*\)|\*", r"\1", markdown).strip()


def first_line(rule: Rule) -> str:
    """The opening of a rule as plain text."""
    paragraph = plain(rule, rule.text).partition("\n\n")[0]
    return re.split(r"(?<=.{60}[.!?]) ", " ".join(paragraph.split()))[0]


def forwarding_page(rule: Rule, edition: Edition, site_name: str) -> str:
    return forwarding(f"{edition.addresses[rule.id]}#{rule.id}", rule.title, first_line(rule), site_name)


def forwarding(place: str, title: str, summary: str, site_name: str) -> str:
    """The page at `r/ID/`. A chat reads its title and first line; a browser goes on to the place."""
    target = f"../../{place}"
    return DOCTYPE + str(
        h.html(lang="en")[
            h.head[
                h.meta(charset="utf-8"),
                h.meta(name="viewport", content="width=device-width,initial-scale=1"),
                h.meta(name="color-scheme", content="light dark"),
                h.title[f"{title} - {site_name}"],
                h.meta(name="description", content=summary),
                h.meta(property="og:title", content=title),
                h.meta(property="og:description", content=summary),
                h.meta(property="og:site_name", content=site_name),
                h.meta(property="og:type", content="article"),
                h.link(rel="canonical", href=target),
                h.link(rel="icon", href="data:,"),
                h.script[FORWARD],
                h.noscript[h.meta(http_equiv="refresh", content=f"0;url={target}")],
            ],
            h.body[h.main[h.h1[h.a(href=target)[title]], h.p[summary]]],
        ]
    )


def catalogue(edition: Edition) -> dict[str, Any]:
    """The content of rules.json. Its URLs are relative to the file."""
    campaign = edition.campaign
    return {
        "format": FORMAT,
        "campaign": campaign.written(),
        "rules": [_rule(campaign[rule], edition) for rule in campaign.book.rules.values()],
        "settings": [_setting(id, setting, campaign) for id, setting in campaign.book.settings.items()],
    }


def _rule(rule: Rule, edition: Edition) -> dict[str, Any]:
    return {
        "id": rule.id,
        "title": rule.title,
        "url": f"{edition.addresses[rule.id]}#{rule.id}",
        "address": f"r/{rule.id}/",
        "source": rule.source.author,
        "standing": rule.standing,
        **({"adapted": " ".join(plain(rule, rule.adapted).split())} if rule.adapted else {}),
        "summary": first_line(rule),
        "words": rule.words,
        "active": rule.active,
        **({"alignments": [each.value for each in rule.alignments]} if isinstance(rule, Monster) else {}),
    }


def _setting(id: str, setting: Setting[Any], campaign: Campaign) -> dict[str, Any]:
    default = setting.default
    entry = {
        "id": id,
        "label": setting.label,
        "default": written(default),
        "value": written(campaign.value(id, setting)),
        "presets": {preset: written(value) for preset, value in setting.presets.items()},
        "main": setting.main,
    }
    if isinstance(default, bool):
        return entry | {"type": "switch"}
    if isinstance(default, Option):
        return entry | {"type": "choice", "choices": list(type(default))}
    kind = "dice" if isinstance(default, Dice) else "number" if isinstance(default, int) else "fraction"
    return entry | {"type": kind, "low": written(setting.low), "high": setting.high}
