"""Rules on pages."""

import inspect
import re
from collections.abc import Iterable
from functools import partial

from rules.book import is_homebrew
from rules.book.reference.monsters import Monster
from rules.engine import Diagram, Example, Rule, RulesError, Setting, Standing, Table
from rules.engine.errors import unknown
from rules.engine.prose import Part, Passage, Placeholder, parts
from rules.engine.reads import reads
from rules.saves.material_link import LANDING
from rules.ui import markup as h
from rules.ui.views.emblems import emblem
from rules.ui.views.material.house_rule import BOOKS_TEXT, in_place
from rules.ui.views.material.prose import rolling
from rules.ui.views.values import cell, filled, shown, value_of

from ...files import refuse
from ...pictures.emblems import of_rule
from ...site import setting_usage
from .. import lint
from ..backlinks import leaners
from ..edition import Claim, Page
from ..glossary import linked
from . import block, directive, inline, literal
from .star import star

MOST_LEANERS_UNFOLDED = 3
# Code, a link, a tag or an address.
_NOT_WORDS = re.compile(r"(```.*?```|`[^`]*`|\[[^\[\]]*\]\([^()]*\)|<[a-z/][^<>]*>|https?://\S+)", re.DOTALL)


@directive
def rule(page: Page, id: str, level: int = 2) -> str:
    """A rule with its heading, credit and prose."""
    placed = page.campaign.rule(id)
    page.edition.place(id, page.url)
    printed = [
        *map(block, (_credit(placed), _facts(placed))),
        prose(page, placed, linked(type(placed))),
        _aside(page, placed, "correction", "Corrected.", placed.correction),
        _aside(page, placed, "ruling", "The book's ruling.", placed.ruling),
        _aside(page, placed, "adapted", "Adapted.", placed.adapted),
    ]
    own = [each for each in page.edition.house_rules if each.about and each.about.id == id]
    replacing, adding = (
        [block(in_place(page.edition.played, each)) for each in own if each.replaces is replaces]
        for replaces in (True, False)
    )
    if replacing and placed.active:
        printed = ['<details class="replaced" markdown="1">', str(h.summary[BOOKS_TEXT]), *printed, "</details>"]
    picture = emblem(id) if of_rule(type(placed)) else ""
    parts = [
        f'<section class="rule" data-rule="{id}"{"" if placed.active else " data-off"} markdown="1">',
        f"{'#' * level} {picture}{literal(placed.title)} {{#{id}}}",
        block(h.div[star(placed), copy_link(id, placed.title)]),
        *([*replacing, *printed, *adding] if placed.active else printed),
        block(_leaning(placed)),
        block(_copying(placed)),
        "</section>",
        *([] if placed.active else [*replacing, *adding]),  # A rule that is off is hidden, and these still hold.
    ]
    return "\n\n".join(filter(None, parts))


@directive
def rules(page: Page, kind: str, /, level: int = 2, **having: object) -> str:
    """Every rule of a kind that has these attributes, by title, but for those that some page asks for more exactly."""
    book = page.campaign.book.rules.values()
    if kind not in (kinds := {base.__name__ for each in book for base in each.__mro__}):
        raise unknown("kind of rule", kind, kinds)
    claim = Claim(kind, having)
    closer = [other for other in page.edition.claims if other.precision > claim.precision]
    chosen = [each for each in book if claim.covers(each) and not any(other.covers(each) for other in closer)]
    return "\n\n".join(rule(page, each.id, level) for each in sorted(chosen, key=lambda each: each.title))


@directive
def value(page: Page, mark: str) -> str:
    """A value of a rule's, such as "backgrounds.bonus:+", in a page's own words."""
    return _marked(page, Placeholder.named(mark))


@directive
def when(page: Page, id: str, on: str, off: str = "") -> str:
    """A page's own words while a rule is on, and others while it is off. Both are prose, as in that rule."""
    return prose(page, page.campaign.rule(id), f"{{if {id}:{on}}}{{unless {id}:{off}}}")


def _marked(page: Page, placeholder: Placeholder) -> str:
    """A placeholder's value, marked with its name wherever a campaign could change it."""
    if (read := setting_usage.marks(page.campaign).get(placeholder)) is None:
        refuse(lint.unfillable(placeholder, page.campaign))
        read = page.edition.quoted[placeholder] = reads(partial(filled, placeholder), page.campaign)
    value = value_of(placeholder, page.campaign)
    owner = page.campaign.book[placeholder.rule]
    declared = inspect.getattr_static(owner, placeholder.name, None)
    marks = {}
    if keys := setting_usage.keys(read, page.campaign):
        marks = {"data-live": str(placeholder), "data-reads": keys}
    if isinstance(declared, Setting):
        marks["data-setting"] = f"{placeholder.rule}.{placeholder.name}"
    if isinstance(value, Table | Example | Diagram):
        return block(h.div(".figure", marks)[shown(value)])
    html = shown(value, placeholder.form)
    return inline(h.span(marks)[html] if marks else html)


def prose(page: Page, rule: Rule, text: str) -> str:
    """Prose of a rule as Markdown, with its values and passages marked."""
    cut = parts(type(rule), text)
    return _markdown(page, map(_rolling, cut) if is_homebrew(rule.__module__) else cut)


def _rolling(part: Part) -> Part:
    """Homebrew may have dice typed into its prose."""
    if isinstance(part, Passage):
        return part._replace(parts=[_rolling(each) for each in part.parts])
    if isinstance(part, Placeholder):
        return part
    stretches = enumerate(_NOT_WORDS.split(part))
    return "".join(each if n % 2 else "".join(map(_as_markdown, rolling(each))) for n, each in stretches)


def _as_markdown(node: h.Node) -> str:
    return node if isinstance(node, str) else inline(node)


def _markdown(page: Page, cut: Iterable[Part]) -> str:
    return "".join(
        each if isinstance(each, str) else _passage(page, each) if isinstance(each, Passage) else _marked(page, each)
        for each in cut
    )


def _passage(page: Page, passage: Passage) -> str:
    """One that does not stand is hidden and not left out, for a link may bring it back."""
    words = _markdown(page, passage.parts)
    marks = f'data-{passage.word}="{" ".join(passage.rules)}"{"" if passage.stands(page.campaign) else " hidden"}'
    is_figure = words.startswith("\n\n")
    return f"\n\n<div {marks}>{words.strip()}</div>\n\n" if is_figure else words and f"<span {marks}>{words}</span>"


def names(rules: Iterable[Rule]) -> h.Element:
    """Links to some rules, each of which leaves the page with its rule."""
    return h.span(".names")[[[" ", h.span[shown(rule)]] for rule in rules]]


def _aside(page: Page, rule: Rule, kind: str, heading: str, text: str) -> str:
    return text and f'<div class="{kind}" markdown="1">\n\n**{heading}** {prose(page, rule, text)}\n\n</div>'


def copy_link(id: str, title: str) -> h.Element:
    label = f"Copy link to {title}"
    return h.button(
        ".copy-link", type="button", value=id, data_feature="copy-link", aria_label=label, title="Copy link"
    )


def _leaning(rule: Rule) -> h.Node:
    others = [rule.campaign[other] for other in leaners(rule.campaign).get(rule.id, ())]
    if len(others) > MOST_LEANERS_UNFOLDED:
        return h.details(".leaning")[h.summary["Used by other rules"], h.p[names(others)]]
    return bool(others) and h.p(".leaning")["Used by", names(others)]


def _copying(rule: Rule) -> h.Node:
    link = h.a(href=f"site:{LANDING}?copy={rule.id}", aria_label=f"Copy and change {rule.title}")["Copy and change"]
    return isinstance(rule, Monster) and h.p(".leaning", data_search_exclude=True)[link]


def _credit(rule: Rule) -> h.Element:
    return h.p(".credit", data_search_exclude=True)[
        h.a(href=f"site:credits/#{rule.source.id}")[rule.source.author],
        " ",
        h.span(f".standing.{rule.standing}")[_standing(rule)],
        " ",
        h.span(".off-badge")["Off at this table"],
    ]


def _standing(rule: Rule) -> str:
    if rule.standing is not Standing.AS_WRITTEN:
        return rule.standing.label + ", and adapted" * bool(rule.adapted)
    return "Adapted" if rule.adapted else rule.standing.label + ", with a ruling" * bool(rule.ruling)


def _facts(rule: Rule) -> h.Node:
    """The figures of a rule that has `facts`, such as a spell's range."""
    facts = getattr(rule, "facts", ())
    if facts and (read := reads(lambda campaign: getattr(campaign[type(rule)], "facts", ()), rule.campaign)):
        raise RulesError(
            f"The facts of “{rule.id}” depend on {min(read)}, and a campaign link cannot change facts. "
            "Print that figure in the rule's text, through a placeholder."
        )
    return bool(facts) and h.dl(".facts")[[h.div[h.dt[label], " ", h.dd[cell(value)], " "] for label, value in facts]]
