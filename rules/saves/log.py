"""The evening's log, as the GM's screen keeps it."""

from dataclasses import dataclass

from .format import Format
from .store import Store

MOST_ENTRIES = 200
LONGEST_ENTRY = 400


@dataclass(frozen=True)
class Entry:
    text: str
    secret: bool = False


@dataclass(frozen=True)
class Log:
    entries: tuple[Entry, ...] = ()
    """The oldest first."""

    @property
    def text(self) -> str:
        """What the players may read."""
        return "\n".join(entry.text for entry in self.entries if not entry.secret)


LOG = Format("log", Log, most_characters=200_000)


def log(store: Store, text: str, *, secret: bool = False) -> None:
    """Adds a line, cut short if need be. The oldest lines make room."""
    line = " ".join(text.split())
    if len(line) > LONGEST_ENTRY:
        line = f"{line[: LONGEST_ENTRY - 1]}…"
    entries = (store.get(LOG) or Log()).entries
    store.put(LOG, Log((*entries, Entry(line, secret))[-MOST_ENTRIES:]))
