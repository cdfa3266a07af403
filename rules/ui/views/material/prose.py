"""The GM's Markdown as HTML. Mistune only parses it: every element is made here, so markup in it stays text."""

import html
import re
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, cast
from urllib.parse import unquote

import mistune
from mistune.plugins.formatting import strikethrough
from mistune.plugins.table import table

from rules.engine import Campaign, Dice, RulesError
from rules.material.document import field_of
from rules.material.library import piece_at
from rules.material.names import WIKI_LINK, id_called, mentions
from rules.ui import markup as h

from ..lines import rule_link

Token = dict[str, Any]

MOST_MARKS = 200

_POOL = r"[0-9]{0,3}d(?:[0-9]{1,4}|%)(?:k[hl][0-9]{1,2})?"
_DICE = re.compile(
    rf"(?<![^\W_]){_POOL}(?:(?: ?\+ ?|[-−–])(?:{_POOL}|[0-9]{{1,4}})){{0,5}}(?: ?[x×*] ?[0-9]{{1,6}}(?:,[0-9]{{3}})?)?"
    r"(?=[cseghp]p\b|[\W_]|$)",
    re.IGNORECASE,
)
_IN_THE_SITE = re.compile(r"site:(?:[\w-]+/)*(?:\?[\w=&%+.,*-]*)?(?:#[\w-]*)?|#[\w-]+", re.ASCII)
_PLAIN = {"emphasis": h.em, "strong": h.strong, "strikethrough": h.s, "list_item": h.li, "block_quote": h.blockquote}
_PLAIN |= {"paragraph": h.p, "table_row": h.tr, "table_body": h.tbody}
_LONG_GAP = re.compile(r"([^\S\n]{80})[^\S\n]+")  # Mistune takes the square of its length.
_HEADINGS = (h.h3, h.h4, h.h5, h.h6)


def _times(inline: mistune.InlineParser, found: re.Match[str], state: mistune.InlineState) -> int:
    state.append_token({"type": "text", "raw": "×"})
    return found.end()


class _Inline(mistune.InlineParser):
    def __call__(self, s: str, env: MutableMapping[str, Any]) -> list[Token]:
        """Pairing marks takes the square of their number, so a paragraph with too many is shown as it was typed."""
        if sum(map(s.count, "*_[~`<")) > MOST_MARKS:
            return [{"type": "text", "raw": s}]
        return super().__call__(re.sub(r"[^\S\n]{3,}", "  ", s), env)


_MARKDOWN = mistune.Markdown(inline=_Inline(), plugins=[table, strikethrough])
_MARKDOWN.inline.register("times", r"\*(?<=[0-9]\*)(?=[0-9])", _times, before="emphasis")


@lru_cache(maxsize=256)
def _blocks(markdown: str) -> list[Token]:
    return cast(list[Token], _MARKDOWN(_LONG_GAP.sub(r"\1", markdown)))


def prose(campaign: Campaign, markdown: str) -> h.Node:
    """Paragraphs, lists, quotes and tables. Dice roll, and names lead to their entries."""
    blocks = _blocks(markdown)
    depths = sorted({each["attrs"]["level"] for each in blocks if each["type"] == "heading"})
    return _Writer(campaign, depths).all(blocks)


def words(campaign: Campaign, markdown: str) -> h.Node:
    """As `prose`, for what stands within a line or a cell."""
    return _Writer(campaign).all(_MARKDOWN.inline(markdown, {"ref_links": {}}))


def rolling(text: str) -> list[h.Node]:
    """Plain text whose dice roll on a tap."""
    return list(_between(text, [(each.start(), each.end(), _die(each[0])) for each in _DICE.finditer(text)]))


def _die(typed: str) -> h.Node:
    try:
        return h.button(".dice", type="button", data_dice=str(Dice(typed.replace(",", ""))))[typed]
    except RulesError:
        return typed


def _between(
    text: str, marked: Sequence[tuple[int, int, h.Node]], rest: Callable[[str], h.Node] = str
) -> Iterator[h.Node]:
    """The marked stretches of a text as their nodes, and the `rest` made of the others."""
    at = 0
    for start, end, node in marked:
        yield from (rest(text[at:start]), node)
        at = end
    yield rest(text[at:])


def _raw(tokens: Sequence[Token]) -> str:
    return "".join(each.get("raw") or _raw(each.get("children", ())) or " " for each in tokens)


def _joined(tokens: Sequence[Token]) -> Iterator[Token]:
    """Text that runs on is one token. A line ends where its writer meant it to, and not where a PDF's column did."""
    text: list[str] = []
    for place, token in enumerate(tokens):
        if token["type"] == "text":
            text.append(html.unescape(token["raw"]))
        elif token["type"] == "softbreak" and not (
            (text and text[-1].endswith((".", ":", "!", "?"))) or field_of(_raw(tokens[place + 1 : place + 3]))
        ):
            text.append(" ")
        else:
            yield from ({"type": "text", "raw": "".join(text)}, token)
            text = []
    yield {"type": "text", "raw": "".join(text)}


class _Writer(NamedTuple):
    campaign: Campaign
    depths: Sequence[int] = ()
    """Those of the text's headings, which are closed up."""
    is_inert: bool = False
    """Within a link or a heading, where nothing more can be tapped."""
    set_apart: bool = False

    def all(self, tokens: Sequence[Token]) -> h.Node:
        return [self._one(each) for each in _joined(tokens) if each.get("raw") != ""]

    def _one(self, token: Token) -> h.Node:
        kind, within, raw = token["type"], token.get("children", ()), token.get("raw", "")
        attributes, inert = token.get("attrs", {}), self._replace(is_inert=True)
        match kind:
            case "text":
                return raw if self.is_inert else self._text(raw)
            case "heading":
                depth = sum(each < attributes["level"] for each in self.depths)
                return _HEADINGS[min(depth, len(_HEADINGS) - 1)][inert.all(within)]
            case "list":
                return (h.ol(start=attributes.get("start")) if attributes["ordered"] else h.ul)[self.all(within)]
            case "link":
                return self._link(attributes["url"], inert.all(within))
            case "image":
                return h.i[f"[Picture: {_raw(within).strip() or unquote(attributes['url'])[:80]}]"]
            case "table":
                return h.div(".figure", tabindex=0)[h.table(".figures")[self.all(within)]]
            case "table_head":
                return h.thead[h.tr[self.all(within)]]
            case "table_cell":
                return (h.th(scope="col") if attributes["head"] and within else h.td)[self.all(within)]
            case "codespan":
                return rolling(raw) if _DICE.fullmatch(raw) and not self.is_inert else h.code[raw]
            case "block_code":
                return h.pre(".stat-block")[raw.rstrip()]
            case "block_html":
                return h.p[raw]
            case "thematic_break":
                return h.hr
            case "softbreak" | "linebreak":
                return h.br
            case "inline_html":
                return h.br if re.fullmatch("<br ?/?>", raw, re.IGNORECASE) else raw
        nodes = self._replace(set_apart=kind in ("emphasis", "strong")).all(within)
        return _PLAIN[kind][nodes] if kind in _PLAIN else nodes

    def _text(self, text: str) -> h.Node:
        links = [
            (each.start(), each.end(), rule_link(id_called(self.campaign, each[1]), each[2] or each[1]))
            for each in WIKI_LINK.finditer(text)
        ]
        return list(_between(text, links, self._named))

    def _named(self, text: str) -> h.Node:
        found = mentions(self.campaign, text, set_apart=self.set_apart) if text.strip() else ()
        links = [(each.start, each.end, rule_link(each.id, text[each.start : each.end])) for each in found]
        return list(_between(text, links, rolling))

    def _link(self, url: str, label: h.Node) -> h.Node:
        """One that leads anywhere else is only its words."""
        scheme, _, id = unquote(url).partition(":")
        if self.is_inert:
            return label
        if scheme == "rule" and (piece_at(self.campaign, id) or id in self.campaign.book.rules):
            return rule_link(id, label)
        if re.match("https?://", url, re.IGNORECASE):
            return h.a(href=url, rel="noopener noreferrer")[label]
        return h.a(href=url)[label] if _IN_THE_SITE.fullmatch(url) else label
