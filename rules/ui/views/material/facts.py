"""The figures above a piece's text, set as those of the book's entries are."""

from collections.abc import Iterable

from rules.ui import markup as h


def facts(pairs: Iterable[tuple[str, h.Node]]) -> h.Element:
    """Those with no value are left out."""
    return h.dl(".facts")[[h.div[h.dt[label], " ", h.dd[value], " "] for label, value in pairs if value]]
