"""A room or a section of an adventure."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from rules.engine import Campaign
from rules.material.adventure import Adventure, Section
from rules.material.adventure.passages import TAPS, Passage, Use
from rules.material.adventure.plan import Square
from rules.play.adventure import Tap, taps_of
from rules.play.adventure.taps import passed_over
from rules.ui import markup as h

from ...lines import commas
from ...values import shown
from ..prose import prose, words

DONE = {Use.FIGHT: "Met", Use.TRAP: "Sprung", Use.TREASURE: "Taken"}

_LINK = re.compile(r'<a href="#room-([\w.-]+)">')


@dataclass(frozen=True)
class Writer:
    """An app gives `leading`, the attributes that make a link open a room, and `controls` for each tap by its place."""

    campaign: Campaign
    adventure: Adventure
    leading: Callable[[str], Mapping[str, str]] | None = None
    controls: Callable[[Section, int, Tap], h.Node] | None = None

    def link(self, id: str, more: Mapping[str, str] | None = None) -> h.Element:
        return h.a({**(self.leading(id) if self.leading else {}), **(more or {})}, href=f"#room-{id}")

    def _led(self, node: h.Node) -> h.Node:
        if not self.leading:
            return node
        # The GM's own "<" and quotes are escaped by now, so this finds only the links that `prose` made.
        return Markup(_LINK.sub(lambda it: str(self.link(it[1])).removesuffix("</a>"), str(h.fragment[node])))

    def words(self, markdown: str) -> h.Node:
        return self._led(words(self.campaign, self.adventure.linked(markdown)))

    def _passage(self, passage: Passage) -> h.Node:
        if passage.use in TAPS:
            return h.p[h.b[f"{passage.use.label}: "], self.words(passage.text)]
        if passage.use is Use.ALOUD:
            return h.blockquote(".aloud")[h.p(".aloud-label")["Read aloud"], prose(self.campaign, passage.text)]
        return self._led(prose(self.campaign, self.adventure.linked(passage.text)))

    def _tap(self, part: Section, place: int, tap: Tap) -> h.Element:
        passage = part.passages[tap.passage]
        is_found = passage.use is not tap.use
        label = h.b[f"{tap.use.label}, from the text: "] if is_found else "Read as: "
        return h.div(".room-tap", data_use=tap.use.value)[
            not is_found and self._passage(passage),
            h.p(class_={"aside": not is_found})[label, shown(tap.reading)]
            if tap.reading
            else h.p(".warning")[f"This {tap.use} has no button. {tap.fault}"],
            self.controls(part, place, tap) if self.controls and tap.reading else None,
        ]

    def _ways(self, part: Section) -> h.Node:
        rooms, plans = self.adventure.rooms, self.adventure.plans
        ways = {id: how for plan in plans if part.id in plan.labels for id, how in plan.ways_from(part.id).items()}
        links: list[h.Node] = [
            [self.link(id)[h.bdi[room.title]], ways[id] is not Square.FLOOR and f" ({ways[id].label.lower()})"]
            for id, room in rooms.items()
            if id in ways
        ]
        return bool(links) and h.p(".room-ways")["Leads to ", commas(links), "."]

    def body(self, part: Section) -> h.Node:
        taps, nodes = taps_of(self.campaign, part), list[h.Node]()
        for place, passage in enumerate(part.passages):
            own = [(n, tap) for n, tap in enumerate(taps) if tap.passage == place]
            nodes.append(not (own and passage.use in TAPS) and self._passage(passage))
            nodes += [self._tap(part, *each) for each in own]
        return [nodes, [h.p(".aside")[each] for each in passed_over(self.campaign, part)], self._ways(part)]
