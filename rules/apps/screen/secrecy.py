"""Rolls that only the GM may see."""

import htpy as h


def veiled(result: h.Node, id: str | None = None) -> h.Element:
    return h.details(".veiled", id=id)[h.summary["Secret roll: tap to see"], result]
