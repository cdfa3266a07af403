"""Tools on pages, each with its default odds already worked out."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from rules import tools
from rules.engine import Campaign, Rule, RulesError
from rules.engine.reads import reads
from rules.ui import Tool
from rules.ui import markup as h

from ...site import setting_usage
from ..edition import Page
from . import block, directive
from .material import mentions
from .rules import names

MOST_ROWS_UNFOLDED = 2  # Longer odds would stand between a reader and the next rule.


@directive
def tool(page: Page, name: str, inputs: Mapping[str, object] | None = None, /, **more_inputs: object) -> str:
    """A tool beside its rule."""
    return _tool(page, name, {**(inputs or {}), **more_inputs}, own_page=False)


@directive
def tool_page(page: Page, name: str) -> str:
    """A tool on its own page, where it takes its inputs from the address."""
    found = tools.find(name, page.campaign.book)
    related = h.p(".aside")["Rules:", names(page.campaign[rule] for rule in found.rules)]
    below = block([bool(found.rules) and related, _embedding(page, name)])
    above = "".join([block(h.p[found.summary]), *mentions(page, [rule.id for rule in found.rules])])
    return above + _tool(page, name, {}, own_page=True) + below


def _embedding(page: Page, name: str) -> h.Node:
    """The HTML for a frame, to copy; and the way back to the book, which shows only inside a frame."""
    return [
        h.details(".embed", data_feature="embed")[
            h.summary["Put this tool on your own page"],
            h.textarea(readonly=True, rows=5, aria_label="The HTML to paste"),
            h.p[h.button(type="button")["Copy"], " ", h.span(".aside", role="status")],
        ],
        h.p(".aside.from-the-book")[
            h.a(href=f"site:tools/{name}/", target="_blank")[f"From {page.campaign.name or 'the Living Rulebook'}"]
        ],
    ]


@directive
def tool_list(page: Page, *first: str) -> str:
    """A card for every tool: those named, then the rest by title."""
    rest = sorted(
        (each for each in tools.every(page.campaign.book) if each.name not in first), key=lambda each: each.title
    )
    cards = [
        h.a(href=f"site:tools/{each.name}/")[h.b[each.title], " ", h.span[each.summary]]
        for each in (*map(tools.find, first), *rest)
    ]
    return block(h.div(".cards", data_search_exclude=True)[cards])


class _Drawn(NamedTuple):
    filled: Tool[Any]
    fields: Markup
    forecast: Markup
    refusal: str = ""


def _drawn(name: str, inputs: Mapping[str, object], id: str, campaign: Campaign) -> _Drawn:
    """A tool under a campaign. What only the campaign's switches refuse is told to the reader, and stops no build."""
    filled = None
    try:
        filled = tools.find(name, campaign.book)(campaign, inputs)
        filled.untick_what_is_off()
        return _Drawn(filled, _html(filled.fields(id)), _html(filled.odds_view(filled.odds())))
    except RulesError as refusal:
        # The plain book refuses only a mistake in the page.
        plain = tools.find(name, campaign.book)(Campaign(campaign.book), inputs)
        plain.odds()
        return _Drawn(filled or plain, _html((filled or plain).fields(id)), Markup(), str(refusal))


def _html(view: h.Node) -> Markup:
    return Markup(h.fragment[view])


def _tool(page: Page, name: str, inputs: Mapping[str, object], *, own_page: bool) -> str:
    page.tools.append(name)
    id = f"try-{name}" + (f"-{count}" if (count := page.tools.count(name)) > 1 else "")
    drawn: list[_Drawn] = []
    read = reads(lambda campaign: drawn.append(_drawn(name, inputs, id, campaign)), page.edition.played)
    filled, fields, forecast, refusal = drawn[0]
    named = [value.id for key, value in filled.values.items() if key in inputs and isinstance(value, Rule)]
    # One input only picks the page's topic.
    example: h.Node = len(inputs) > 1 and [" ", h.small["an example is filled in"]]
    odds, is_long = h.div(".forecast")[forecast], forecast.count("<tr") > MOST_ROWS_UNFOLDED
    return block(
        h.div(
            ".tool",
            id=id,
            data_feature="tool",
            data_name=name,
            data_reads=setting_usage.keys(read, page.campaign),
            data_given=" ".join(inputs) or None,
            data_needs=" ".join(named) or None,
            data_own_page=own_page,
            data_search_exclude=True,
            role="group",
            aria_label=filled.title,
        )[
            not own_page and h.p(".tool-title")[h.a(href=f"site:tools/{name}/")[filled.title], example],
            h.form(autocomplete="off")[h.div(".fields")[fields], h.button(".primary")[filled.action]],
            h.noscript[h.p(".aside")["Rolling needs JavaScript. The odds below are for the values shown."]],
            h.p(class_={"status": True, "error": bool(refusal)}, role="status")[refusal],
            h.output(data_tool=name, aria_live="off"),
            h.details(".odds-fold")[h.summary["Odds"], odds] if is_long and not own_page else odds,
            filled.keeps_history and h.div(".history", data_feature="history", hidden=True),
        ]
    )
