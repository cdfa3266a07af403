"""What a procedure leaves behind: its outcome, and the lines that explain it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from .dice import Dice, Face

T_co = TypeVar("T_co", covariant=True)


class Line(NamedTuple):
    """One step of the working: a roll (it has `dice`), a modifier, or a remark (it has no `amount`)."""

    text: str
    amount: int | None = None
    rule: str | None = None
    counted: bool = True
    reason: str = ""
    dice: Dice | None = None
    faces: tuple[Face, ...] = ()
    is_secret: bool = False
    """True if its amount is for the GM alone."""

    def struck(self, reason: str) -> "Line":
        """The same line, still shown but left out of the sum."""
        return self._replace(counted=False, reason=reason)


def total(lines: Iterable[Line]) -> int:
    return sum(line.amount or 0 for line in lines if line.counted)


def best_of(lines: Iterable[Line]) -> list[Line]:
    """The lines with all but the highest struck out. Of equals, the first stands."""
    found = list(lines)
    standing = [i for i, line in enumerate(found) if line.counted]
    best = max(standing, key=lambda i: found[i].amount or 0, default=None)
    return [line.struck("does not stack") if line.counted and i != best else line for i, line in enumerate(found)]


@dataclass(frozen=True)
class Result(Generic[T_co]):
    outcome: T_co
    lines: tuple[Line, ...]
    seed: int | None
