"""The stored form of the GM's map. It is a record apart from the trek, so that a tap need not write it again."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.book.maps.legend import read_meanings
from rules.book.maps.text_mapper import MOST_CHARACTERS, read_map
from rules.engine import RulesError

from .format import Format


@dataclass(frozen=True)
class SavedMap:
    text: str
    """In Text Mapper's format, as it was given."""
    words: tuple[str, ...] = ()
    """The GM's own meanings, such as "coast=plains"."""


def _faults(map: SavedMap) -> Iterator[str]:
    try:
        read_map(map.text)
        read_meanings(map.words)
    except RulesError as error:
        yield str(error).rstrip(".")


MAP = Format("map", SavedMap, required=("text",), faults=_faults, most_characters=2 * MOST_CHARACTERS)
