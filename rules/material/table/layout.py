"""A table's text taken apart, before its dice are known."""

import re
from typing import NamedTuple

from rules.engine import reading

from .spans import Span

MOST_ROWS = 1_000
MOST_COLUMNS = 30
LONGEST_ROW = 2_000

BULLET = re.compile(r"[-*+][ \t]+|-(?=[“\"A-Z])|[•●▪◦·‣][ \t]*")
RULED = re.compile(r"[-=_*:|+ \t]{3,}")
STATS = re.compile(
    r"\b(?:(?:AC|HD|THAC0|Hit Dice|Armou?r Class)\b[*_:= ]{0,6}(?:-?[0-9½]|d[0-9])"
    r"|(?-i:AC|HD)[0-9]|[0-9]+ ?(?:AC|HD) ?/)",
    re.IGNORECASE,
)
"""The sign of a stat block."""
DIE = re.compile(
    r"(?<![\w+])[0-9]{0,2}d(?:%|[0-9]{1,4}(?:k[hl][0-9]?)?(?!\w))"
    r"(?: ?[+-] ?(?:[0-9]?d[0-9]{1,3}|[0-9]{1,2})\b)?",
    re.IGNORECASE,
)
ABOUT_A_CHECK = re.compile(r"\b(?:in|on|every|each|check) ", re.IGNORECASE)
"""Dice in such a line may say whether to roll on the table, and not how."""
_ROLL = re.compile(r"(?:(?:die|dice) )?(?:rolls?|die|dice|range|#|no\.?|nr\.?)", re.IGNORECASE)

Cells = list[str]


class Entry(NamedTuple):
    """A row as it is written. It has no `spans` in a list without numbers."""

    spans: tuple[Span, ...]
    cells: tuple[str, ...]


class Layout(NamedTuple):
    entries: list[Entry]
    form: str
    """Such as "a numbered list"."""
    before: list[str]
    after: list[str]
    """This and `before` are the lines that are no part of the rows."""
    roll_heading: str = ""
    columns: tuple[str, ...] = ()
    """The heading of each cell, if they have any."""
    readings: tuple[str, ...] = ()
    doubts: tuple[str, ...] = ()
    parts: tuple["Layout", ...] = ()
    """The tables in it, if there are several."""
    is_each: bool = False
    """Whether a roll takes every part, as against one that is chosen."""
    name: str = ""
    """Of a part."""


def lines_of(text: str) -> list[str]:
    """Without the marks of a quotation, a code fence or Obsidian's name for a block. Tabs and indents stay."""
    lines = (re.sub(r"^(?:> ?)+(?![=0-9])|^> (?=[0-9])", "", line) for line in re.split(r"\r\n?|\n", text))
    lines = (re.sub("[\u00ad\u200b\u2060\ufeff]", "", line).replace("\u00a0", " ").rstrip(" ") for line in lines)
    return [line if line.strip() else "" for line in lines if not re.fullmatch(r" *(```\w*|~~~|\^[\w-]+)", line)]


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def bare(line: str) -> str:
    """A title or a heading without its Markdown."""
    return reading.plain(re.sub(r"[*`]|__|\bdice:|^\[![\w-]+\][+-]?", "", line)).strip("#_: ")


def is_roll_heading(cell: str) -> bool:
    words = bare(cell)
    return bool(
        _ROLL.fullmatch(words) or DIE.fullmatch(re.sub(r"(?i)\b(roll|die|dice|result)\b|[()]", "", words).strip())
    )


def is_blank(cell: str) -> bool:
    return not cell.strip("-–— ")
