"""Everything that a device has saved, as the browser hands it over: JSON text by key."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar, cast

from rules.engine import Campaign, RulesError

from .format import Format

T = TypeVar("T")


@lru_cache(maxsize=2_500)
def _reader(format: Format[Any], id: str) -> Callable[[str], object]:
    """Most records are the same from one tap to the next. Each is remembered as it is, and as it was before."""
    return lru_cache(maxsize=2)(format.read)


def key(format: Format[Any], id: str = "") -> str:
    return f"{format.kind}/{id}" if id else format.kind


class Store:
    """Reads records when they are asked for, and collects the changes for the browser to write.

    A record that cannot be read is never written over: only `remove` touches it. Nor is it taken for a deleted one:
    see `refuse_guesswork`. `now` is in milliseconds, and the reader's `zone` in minutes east of Greenwich.
    """

    def __init__(self, texts: Mapping[str, str] | None = None, now: int = 0, zone: int = 0) -> None:
        self.texts = dict(texts or {})
        self.now = now
        self.zone = zone
        self.changes: dict[str, str | None] = {}
        self.edited: set[str] = set()
        """The keys of those changes that were made here, and not brought in as copies."""
        self.noted: dict[str, str] = {}
        """Those changes that are kept even if they were made while drawing, and that Undo leaves."""
        self.merged: list[str] = []
        """The keys of the characters who were changed only by what another device had done."""
        self.warnings: list[str] = []
        """For the reader, about what could not be kept and was not worth refusing the action for."""
        self.unreadable: dict[str, str] = {}
        """The reason, by key, for each record that was asked for and could not be read."""
        self._missed: list[str] = []
        self._worked_out: dict[Hashable, Any] = {}

    def once(self, work: Callable[["Store", Campaign], T], campaign: Campaign) -> T:
        """What some work makes of the records, done again only after one has changed. It must be immutable."""
        if (work, campaign) not in self._worked_out:
            self._worked_out[work, campaign] = work(self, campaign)
        return cast(T, self._worked_out[work, campaign])

    def _change(self, name: str, text: str | None) -> None:
        if text is None:
            del self.texts[name]
        else:
            self.texts[name] = text
        self.changes[name] = text
        self.unreadable.pop(name, None)
        self._worked_out.clear()

    def get(self, format: Format[T], id: str = "") -> T | None:
        """The record, or None if there is none or it cannot be read."""
        record = self.peek(format, id)
        if key(format, id) in self.unreadable:
            self._missed.append(key(format, id))
        return record

    def refuse_guesswork(self) -> None:
        """Raises if changes were made without a record that `get` could not read, as if there were no such record."""
        if self.changes != self.noted and (
            name := next((each for each in self._missed if each in self.unreadable), None)
        ):
            raise RulesError(
                f"Nothing was changed, as a saved {name.partition('/')[0]} cannot be opened. {self.unreadable[name]}"
            )

    def peek(self, format: Format[T], id: str = "") -> T | None:
        """As `get`, for a caller that loses nothing by going on without a record that cannot be read."""
        if (text := self.texts.get(key(format, id))) is None:
            return None
        try:
            return cast(T, _reader(format, id)(text))
        except RulesError as error:
            self.unreadable[key(format, id)] = str(error)
            return None

    def ids(self, format: Format[Any]) -> list[str]:
        prefix = f"{format.kind}/"
        return sorted(name.removeprefix(prefix) for name in self.texts if name.startswith(prefix))

    def all(self, format: Format[T]) -> list[T]:
        return [record for id in self.ids(format) if (record := self.peek(format, id)) is not None]

    def put(self, format: Format[T], record: T, *, stamp: bool = True) -> None:
        """Stores a record, under its `id` if it has one. Its `changed`, if it has one, moves on unless told not to."""
        id = getattr(record, "id", "")
        before = self.peek(format, id)
        if reason := self.unreadable.get(key(format, id)):
            raise RulesError(f"The saved {format.kind} was left as it is. {reason}")
        if record == before:
            return
        if stamp and hasattr(record, "changed"):
            record = replace(cast(Any, record), changed=max(self.now, getattr(before, "changed", 0) + 1))
        self._change(key(format, id), format.text(record))
        if stamp:
            self.edited.add(key(format, id))

    def note(self, format: Format[T], record: T) -> None:
        """As `put`, for what keeps track of the other records."""
        name = key(format, getattr(record, "id", ""))
        was, is_acted_on = self.texts.get(name), self.changes.get(name, "") != self.noted.get(name, "")
        self.put(format, record, stamp=False)
        if self.texts[name] != was and not is_acted_on:
            self.noted[name] = self.texts[name]

    def put_text(self, name: str, text: str) -> None:
        """Stores a record of any kind as it stands, over whatever has this `key`."""
        self._change(name, text)

    def remove(self, name: str) -> None:
        """Forgets the record with this `key`."""
        if name in self.texts:
            self._change(name, None)
