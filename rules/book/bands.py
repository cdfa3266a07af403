"""Tables that go by bands of an ability score."""

from collections.abc import Mapping


def banded(table: Mapping[int, int], score: int) -> int:
    """The entry for a score, in a table keyed by the top of each band. Anything higher takes the last."""
    return table[min((top for top in table if score <= top), default=max(table))]
