"""An entry of the trek's log."""

from rules.book.travel.terrain import Terrain
from rules.records.trek import FOES
from rules.ui import markup as h
from rules.ui.views.met import meet_them


def entry_view(entry: str, terrain: Terrain | None) -> h.Element:
    heading, *lines = entry.split("\n")
    told = [meet_them(line.removeprefix(FOES), terrain) if line.startswith(FOES) else h.p[line] for line in lines]
    return h.div(".trek-entry")[h.b[heading], told]
