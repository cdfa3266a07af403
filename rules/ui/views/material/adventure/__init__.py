"""An adventure as it was read: all of it, with what each fight, trap and treasure was taken to be."""

from collections import Counter

from rules.engine import Campaign
from rules.engine.prose import counted, series
from rules.material.adventure import Room, Section, read
from rules.material.adventure.passages import TAPS
from rules.material.document import Piece
from rules.play.adventure import taps_of
from rules.play.adventure.taps import passed_over
from rules.ui import markup as h

from ...lines import commas
from .parts import Writer
from .plan import plan_view


def summary(campaign: Campaign, piece: Piece) -> str:
    return counted(len(read(piece).rooms), "room")


def _found(campaign: Campaign, piece: Piece) -> h.Node:
    taps = [tap for part in read(piece).parts for tap in taps_of(campaign, part)]
    ready, faults = Counter(each.use for each in taps if each.reading), sum(bool(each.fault) for each in taps)
    unsure = [part for part in read(piece).parts if any(passed_over(campaign, part))]
    links = commas(h.a(href=f"#room-{part.id}")[h.bdi[part.title]] for part in unsure)
    found = [summary(campaign, piece), *(counted(ready[use], use.value) for use in TAPS if ready[use])]
    return [
        h.p(".aside")[f"{series(found)}."],
        bool(faults) and h.p(".warning")[f"{counted(faults, 'line')} could not be read. The reason is under each."],
        bool(unsure) and h.p(".warning")["Something may still need a button in ", links, "."],
    ]


def _part(writer: Writer, part: Section) -> h.Element:
    return h.section(class_={"keyed": isinstance(part, Room)})[
        bool(part.name or isinstance(part, Room)) and h.h3(id=f"room-{part.id}")[h.bdi[part.title]],
        writer.body(part),
    ]


def view(campaign: Campaign, piece: Piece) -> h.Node:
    adventure = read(piece)
    writer = Writer(campaign, adventure)
    first = next((place for place, part in enumerate(adventure.parts) if isinstance(part, Room)), len(adventure.parts))
    return h.div(".adventure")[
        _found(campaign, piece),
        bool(adventure.wandering) and h.p(".aside")["Wandering: ", writer.words(adventure.wandering)],
        [_part(writer, each) for each in adventure.parts[:first]],
        [plan_view(writer, each) for each in adventure.plans],
        [_part(writer, each) for each in adventure.parts[first:]],
    ]
