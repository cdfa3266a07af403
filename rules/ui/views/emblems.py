"""A rule's picture. Only its name is given here: the build draws it (macros/pictures), so the engine carries none."""

from rules.ui import markup as h

EMBLEMS = "assets/emblems.svg"
TERRAINS = "assets/terrains.svg"
OWN = "own-monster"


def _path(id: str) -> str:
    return f"{EMBLEMS}#{OWN if not id or id.startswith('my-') else id}"


def emblem(id: str) -> h.Element:
    """For a class, a monster or a status, in the colour and size of the text. A GM's own, or no id, gets a stock one.

    It goes beside the name, so a screen reader passes over it.
    """
    return h.svg(".emblem", aria_hidden="true")[h.use(href=f"site:{_path(id)}")]


def emblem_to_come(id: str) -> h.Element:
    """Its place in a list that would be too heavy with them all drawn. features/listing.js fills it."""
    return h.svg(".emblem", aria_hidden="true")[h.use(data_path=_path(id))]


def terrain_symbol(ground: str, x: int, y: int, size: int) -> h.Element:
    """For the inside of a drawing."""
    return h.use(href=f"site:{TERRAINS}#{ground}", x=str(x), y=str(y), width=size, height=size)
