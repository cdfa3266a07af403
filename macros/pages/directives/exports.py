"""The book on paper and in other tools."""

import re
from textwrap import dedent

from rules.api.foundry import left_out, roll_tables
from rules.ui import markup as h

from ...exports.booklet import SLOT
from ...exports.downloads import FOUNDRY
from ..edition import Page
from . import block, directive, inline
from .material import mentions
from .rules import prose


@directive
def booklet(page: Page) -> str:
    """Every rule off the reference shelf, with contents. It is filled in once all pages are rendered."""
    return f"\n\n{SLOT}\n\n"


@directive
def gist(page: Page, id: str, *figures: str) -> str:
    """A rule's opening paragraph and those of its tables that are named, away from the rule's own page."""
    rule = page.campaign.rule(id)
    opening = re.split(r"\n\s*\n", dedent(rule.text).strip())[0]
    parts = [
        f'<div class="gist" data-rule="{id}"{"" if rule.active else " data-off"} markdown="1">',
        f"**[{inline(rule.title)}](rule:{id}).** {prose(page, rule, opening)}",
        *(prose(page, rule, f"{{{name}}}") for name in figures),
        *mentions(page, [id]),
        "</div>",
    ]
    return "\n\n".join(parts)


@directive
def foundry_tables(page: Page) -> str:
    """A download of each random table, or the reason why there is none."""
    links = [
        h.li(data_rule=each.rule.id, data_off=not each.rule.active)[
            h.a(href=f"site:{FOUNDRY}{each.file}", download=each.file)[each.document["name"]]
        ]
        for each in roll_tables(page.campaign)
    ]
    missing = [
        h.li(data_rule=each.rule.id, data_off=not each.rule.active)[each.notice] for each in left_out(page.campaign)
    ]
    return block(h.ul(".downloads", data_feature="foundry")[links, missing])
