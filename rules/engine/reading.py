"""Values as people type them. Each reader gives the clean value or a RulesError that says what it wanted."""

import re
from collections.abc import Iterable, Mapping
from enum import StrEnum
from fractions import Fraction
from typing import Self, TypeVar

from .errors import RulesError, quoted, unknown

T = TypeVar("T")

# Not NFKC, which would turn d6² into d62.
_PLAIN = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "−–—‐‑‒﹣"), "-"),
    **dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"), ""),
    **str.maketrans({"×": "*", "✕": "*", "÷": "/", "≥": ">=", "≤": "<=", "½": " 1/2"}),
}
_DIRECTIONS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_GAPS = re.compile(r"[\s_/,-]+")
_FLAGS = dict.fromkeys(("yes", "y", "on", "true", "1"), True) | dict.fromkeys(("no", "n", "off", "false", "0"), False)

# What people write after a number.
GOLD = ("gp", "gold")
HIT_POINTS = ("hp", "hit points", "points", "pts", "damage", "dmg")
EXPERIENCE = ("xp", "exp")


class Option(StrEnum):
    """A closed set of choices. A member is `"id"`, or `("id", "Label", *other names)`."""

    label: str
    aliases: tuple[str, ...]

    def __new__(cls, value: str, label: str = "", *aliases: str) -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.label = label or value.replace("-", " ").capitalize()
        member.aliases = aliases
        return member


def mended(text: str) -> str:
    """The text with a mark for any half of a character, such as an emoji cut in two, which no link or file can hold.

    Controls of direction go, as they would turn whatever is written after the text.
    """
    return text if text.isascii() else re.sub("[\ud800-\udfff]", "\ufffd", _DIRECTIONS.sub("", text))


def plain(text: object) -> str:
    """The text with typeset signs made plain, invisible marks gone and spaces evened out."""
    typed = str(text)
    return " ".join((typed if typed.isascii() else mended(typed).translate(_PLAIN)).split())


def slug(text: object) -> str:
    """A name as an id: "Magic User" and "magic_user" are both "magic-user"."""
    if type(text) is str and text.isalnum() and text.isascii():
        return text.lower()
    return _GAPS.sub("-", plain(text).lower()).strip("-")


def measure(text: object, units: Iterable[str]) -> tuple[str, str]:
    """What was typed before one of these units, and which one. Without any, the text and nothing."""
    typed = plain(text)
    unit = next((each for each in units if typed.lower().removesuffix(".").endswith(each)), "")
    return typed.removesuffix(".")[: -len(unit)].rstrip() if unit else typed, unit


def whole_number(text: object, low: int, high: int, units: Iterable[str] = ()) -> int:
    typed = measure(text, units)[0] if units else plain(text)
    match = re.fullmatch(r"([+-]?) ?([0-9]{1,30}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,9})(?:\.0{1,2})?", typed)
    if not match:
        raise RulesError(f"{quoted(text)} is not a whole number.")
    number = int(match[1] + match[2].replace(",", ""))
    _check_limits(number, low, high)
    return number


def fraction(text: object, low: Fraction | int, high: Fraction | int) -> Fraction:
    """Reads 2, 1.5, 1,5, 3/2 and 1 1/2."""
    typed = plain(text)
    if match := re.fullmatch(r"(?:([0-9]{1,6}) )?([0-9]{1,6}) ?/ ?([1-9][0-9]{0,2})", typed):
        number = int(match[1] or 0) + Fraction(int(match[2]), int(match[3]))
    elif re.fullmatch(r"[0-9]{1,6}|[0-9]{0,6}[.,][0-9]{1,2}", typed):
        number = Fraction(typed.replace(",", "."))
    else:
        raise RulesError(f"{quoted(text)} is not a number such as 2, 1.5 or 1/3.")
    _check_limits(number, low, high)
    return number


def _check_limits(number: Fraction | int, low: Fraction | int, high: Fraction | int) -> None:
    if not low <= number <= high:
        raise RulesError(f"{number} is out of range: use {low} to {high}.")


def flag(text: object) -> bool:
    word = plain(text).lower()
    if word not in _FLAGS:
        raise RulesError(f"{quoted(text)} is neither on nor off.")
    return _FLAGS[word]


def choice(text: object, kind: str, options: Mapping[T, Iterable[str]]) -> T:
    """The option that goes by this name. Each option lists its names, the id first."""
    names = {option: [slug(name) for name in known] for option, known in options.items()}
    word = slug(text)
    for option, known in names.items():
        if word in known:
            return option
    raise unknown(kind, text, (known[0] for known in names.values()))


OptionT = TypeVar("OptionT", bound=Option)


def option(text: object, kind: str, options: Iterable[OptionT]) -> OptionT:
    return choice(text, kind, {each: (each, each.label, *each.aliases) for each in options})


def items(text: object) -> list[str]:
    """A list as typed: split at commas, semicolons and line ends."""
    parts = text if isinstance(text, list | tuple) else [text]
    return [item for part in parts for piece in re.split(r"[,;，\n]", str(part)) if (item := plain(piece))]
