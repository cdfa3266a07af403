"""Everything that a device has saved, as the browser hands it over: JSON text by key."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar, cast

from rules.engine import RulesError

from .format import Format

T = TypeVar("T")


@lru_cache(maxsize=128)
def _read(format: Format[Any], text: str) -> object:
    """Most records are the same from one tap to the next."""
    return format.read(text)


def key(format: Format[Any], id: str = "") -> str:
    return f"{format.kind}/{id}" if id else format.kind


class Store:
    """Reads records when they are asked for, and collects the changes for the browser to write.

    A record that cannot be read is never written over: only `remove` touches it. `now` is in milliseconds.
    """

    def __init__(self, texts: Mapping[str, str] | None = None, now: int = 0) -> None:
        self.texts = dict(texts or {})
        self.now = now
        self.changes: dict[str, str | None] = {}
        self.unreadable: dict[str, str] = {}
        """The reason, by key, for each record that was asked for and could not be read."""

    def get(self, format: Format[T], id: str = "") -> T | None:
        """The record, or None if there is none or it cannot be read."""
        if (text := self.texts.get(key(format, id))) is None:
            return None
        try:
            return cast(T, _read(format, text))
        except RulesError as error:
            self.unreadable[key(format, id)] = str(error)
            return None

    def ids(self, format: Format[Any]) -> list[str]:
        prefix = f"{format.kind}/"
        return sorted(name.removeprefix(prefix) for name in self.texts if name.startswith(prefix))

    def all(self, format: Format[T]) -> list[T]:
        return [record for id in self.ids(format) if (record := self.get(format, id)) is not None]

    def put(self, format: Format[T], record: T, *, stamp: bool = True) -> None:
        """Stores a record, under its `id` if it has one. Its `changed`, if it has one, moves on unless told not to."""
        id = getattr(record, "id", "")
        before = self.get(format, id)
        if reason := self.unreadable.get(key(format, id)):
            raise RulesError(f"The saved {format.kind} was left as it is. {reason}")
        if record == before:
            return
        if stamp and hasattr(record, "changed"):
            record = replace(cast(Any, record), changed=max(self.now, getattr(before, "changed", 0) + 1))
        self.texts[key(format, id)] = self.changes[key(format, id)] = format.text(record)

    def put_text(self, name: str, text: str) -> None:
        """Stores a record of any kind as it stands, over whatever has this `key`."""
        self.texts[name] = self.changes[name] = text
        self.unreadable.pop(name, None)

    def remove(self, name: str) -> None:
        """Forgets the record with this `key`."""
        if self.texts.pop(name, None) is not None:
            self.changes[name] = None
            self.unreadable.pop(name, None)
