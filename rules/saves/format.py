"""A stored format: a frozen dataclass as JSON, with a version and a step from each version to the next."""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from rules.engine import RulesError
from rules.engine.errors import quoted
from rules.engine.reading import mended

from .hand_edited import as_number
from .typed import Converters, Misfit, reader

T = TypeVar("T")
Json = dict[str, Any]


class Format(Generic[T]):
    """A record holds numbers, text, enums, tuples, dicts and further frozen dataclasses.

    Once a version is released, change the record only by adding a step to `upgrades`, which raises the version.
    `required` names the fields that may not fall back on their defaults, `faults` lists values that nothing could be
    worked out from, and `converters` reads the types that JSON has no form for. `tidied` has the last word on a record
    that was read.
    """

    def __init__(
        self,
        kind: str,
        record: type[T],
        *,
        upgrades: Sequence[Callable[[Json], Json]] = (),
        required: Sequence[str] = (),
        faults: Callable[[T], Iterable[str]] = lambda record: (),
        converters: Converters | None = None,
        tidied: Callable[[T], T] = lambda record: record,
        most_characters: int = 50_000,
    ) -> None:
        self.kind = kind
        self.record = record
        self.upgrades = upgrades
        self.version = len(upgrades) + 1
        self.required = required
        self.faults = faults
        self.tidied = tidied
        self.most_characters = most_characters
        self.converters = converters or {}

    @cached_property
    def _typed(self) -> Callable[[Json], T]:
        return reader(self.record, self.converters)

    def text(self, record: T) -> str:
        """The stored form as JSON text. Refuses what `read` would refuse, so nothing unreadable is ever stored."""
        text = json.dumps(
            {"format": self.version, **vars(record)}, default=vars, ensure_ascii=False, separators=(",", ":")
        )
        self._check_length(text)
        if fault := next(iter(self.faults(record)), None):
            raise RulesError(f"That cannot be kept: {fault}.")
        return text

    def write(self, record: T) -> Json:
        stored: Json = json.loads(self.text(record))
        return stored

    def read(self, stored: object) -> T:
        """From the stored form or its JSON text, of this version or an earlier one."""
        version, fields = self._opened(
            stored if isinstance(stored, str) else json.dumps(stored, ensure_ascii=False, separators=(",", ":"))
        )
        try:
            for upgrade in self.upgrades[version - 1 :]:
                fields = upgrade(fields)
            if missing := [key for key in self.required if key not in fields]:
                raise RulesError(f"This {self.kind} is damaged: it has no {', '.join(missing)}.")
            record = self._typed(fields)
        except (Misfit, ValueError, TypeError, AttributeError, LookupError) as error:
            where = ".".join(error.args) if isinstance(error, Misfit) else error
            raise RulesError(f"This {self.kind} is damaged, at {quoted(where)}.") from None
        if fault := next(iter(self.faults(record)), None):
            raise RulesError(f"This {self.kind} is damaged: {fault}.")
        return self.tidied(record)

    def _check_length(self, text: str) -> None:
        if len(text) > self.most_characters:
            raise RulesError(f"A stored {self.kind} is limited to {self.most_characters:,} characters of text.")

    def _opened(self, text: str) -> tuple[int, Json]:
        self._check_length(text)
        try:
            fields = json.loads(mended(text).lstrip("\ufeff"))
            if "\\u" in text:  # Half a character may be written as an escape.
                fields = json.loads(mended(json.dumps(fields, ensure_ascii=False)))
        except (ValueError, RecursionError):
            raise RulesError(f"This is not a whole {self.kind}. It may have been cut short.") from None
        version = as_number(fields.pop("format", None)) if isinstance(fields, dict) else None
        if type(version) is not int or version < 1:
            raise RulesError(f"This is not a stored {self.kind}: it has no format number.")
        if version > self.version:
            raise RulesError(
                f"This {self.kind} is in format {version}, from a newer book. Update the site and try again."
            )
        return version, fields
