"""Which picture each rule, chapter and terrain has, and the two ways in which it reaches a reader.

A built page holds its own emblems. What the engine draws takes them from a sheet of symbols.
"""

import json
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from rules.book.classes import CharacterClass
from rules.book.reference.items import MagicItem
from rules.book.reference.monsters import Monster
from rules.book.statuses import Status
from rules.engine import Book, Rule
from rules.ui import markup as h
from rules.ui.views.emblems import EMBLEMS, OWN, TERRAINS

from ..runtime.packages import GAME_ICONS
from .outlines import GRID, coarse

CHOICES: dict[str, dict[str, str]] = tomllib.loads(Path(__file__).with_name("choices.toml").read_text(encoding="utf-8"))
KINDS = ((CharacterClass, "classes", "class"), (Monster, "monsters", "monster"), (Status, "statuses", "status"))
_BOX = f"0 0 {GRID} {GRID}"
_NAMED = re.compile(rf'<svg [^>]*><use href="site:{EMBLEMS}#([^"]+)"></use></svg>')


def of_rule(rule: type[Rule]) -> str | None:
    """The name of its icon, if it is of a kind that has one."""
    if issubclass(rule, MagicItem):
        return CHOICES["items"][rule.kind]
    chosen = (
        CHOICES[group].get(rule.id, CHOICES["stock"][stock]) for kind, group, stock in KINDS if issubclass(rule, kind)
    )
    return next(chosen, None)


def of_page(path: str) -> str | None:
    return CHOICES["chapters"].get(path.removesuffix(".md"))


@cache
def _icon_set() -> Any:
    return json.loads(GAME_ICONS.files("icons.json")["icons.json"])


@cache
def _drawing(icon: str) -> h.Node:
    outlines = re.findall(r' d="([^"]+)"', _icon_set()["icons"][icon]["body"])
    return [h.path(d=coarse(each, _icon_set()["width"])) for each in outlines]


def drawn(icon: str) -> h.Element:
    return h.svg(".emblem", aria_hidden="true", viewBox=_BOX)[_drawing(icon)]


def _by_rule(book: Book) -> dict[str, str]:
    return {OWN: CHOICES["stock"]["monster"]} | {id: icon for id, rule in book.rules.items() if (icon := of_rule(rule))}


def drawn_in(page: str, book: Book) -> str:
    """A page with each emblem that it names drawn in place, so that it needs no sheet."""
    icons = _by_rule(book) if _NAMED.search(page) else {}
    return _NAMED.sub(lambda named: str(drawn(icons.get(named[1], CHOICES["stock"]["monster"]))), page)


def headed(content: str, path: str) -> str:
    """A chapter with its emblem in its heading. Any other page is left as it is."""
    icon = of_page(path)
    return re.sub(r"<h1\b[^>]*>", lambda tag: f"{tag[0]}{drawn(icon)}", content, count=1) if icon else content


def _sheet(icons: Mapping[str, str]) -> str:
    credit = h.desc[
        "From game-icons.net, by Lorc, Delapouite and others, under CC BY 3.0. The outlines are simplified."
    ]
    symbols = [h.symbol(id=id, viewBox=_BOX)[_drawing(icon)] for id, icon in icons.items()]
    return str(h.svg(xmlns="http://www.w3.org/2000/svg")[credit, symbols])


def sheets(book: Book) -> dict[str, str]:
    """By path in the site. The engine draws no magic item's emblem."""
    items = {id for id, rule in book.rules.items() if issubclass(rule, MagicItem)}
    wanted = {id: icon for id, icon in _by_rule(book).items() if id not in items}
    return {EMBLEMS: _sheet(wanted), TERRAINS: _sheet(CHOICES["terrains"])}
