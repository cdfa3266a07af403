"""What the tabs share: finding a member, and a result told once in the answer bar and once in the log."""

from collections.abc import Iterable

from rules.engine import Line, RulesError
from rules.engine.prose import number, signed
from rules.records.character import Character
from rules.saves import Store, party
from rules.saves.log import log
from rules.ui import markup as h
from rules.ui.views.lines import verdict, working


def member(store: Store, id: str) -> Character:
    """The member of the party whose button was pressed."""
    found = next((each for each in party.members(store) if each.id == id), None)
    if found is None:
        raise RulesError("That character is no longer in the party.")
    return found


def _spoken(line: Line) -> str:
    if line.amount is None:
        return line.text
    return f"{line.text}: {number(line.amount)}" if line.dice else f"{line.text} {signed(line.amount)}"


def log_working(store: Store, text: str, lines: Iterable[Line]) -> None:
    said = "; ".join(_spoken(line) for line in lines if line.counted)
    log(store, f"{text} {said}{'.' * bool(said)}")


def tell(store: Store, headline: str, detail: str, lines: Iterable[Line], *, good: bool | None = None) -> h.Node:
    lines = list(lines)
    log_working(store, f"{headline}: {detail}.", lines)
    return [verdict(headline, detail, good=good), working(lines)]


NOBODY = h.p(".aside")["Nobody is in the party yet. Add characters on the Party tab."]
