"""Keeping the monsters that are pasted straight into a fight or an encounter."""

from collections.abc import Iterable, Sequence

from rules.book.reference.monsters import Monster
from rules.material.monster import OwnMonster
from rules.play.fight.calls import Call, unread
from rules.saves.material import keep_pieces
from rules.ui import markup as h
from rules.ui.app import App
from rules.ui.views.lines import commas, rule_link, warnings


def keep_monsters(app: App, monsters: Iterable[Monster | None]) -> h.Node:
    """Says which were new, and how they were read."""
    if not (new := {each.id: each for each in monsters if isinstance(each, OwnMonster) and not each.is_kept}):
        return None
    keep_pieces(app.store, [each.piece for each in new.values()])
    app.reread_material()
    links = commas(rule_link(id, h.bdi[each.title]) for id, each in new.items())
    readings = [h.li[h.bdi[each.title], ": ", said] for each in new.values() for said in each.readings]
    return [
        h.p["Kept in My material: ", links, "."],
        bool(readings) and h.details[h.summary["How it was read"], h.ul[readings]],
    ]


def keep_pasted(app: App, calls: Sequence[Call]) -> h.Node:
    return [keep_monsters(app, (each.monster for each in calls)), strays(calls)]


def strays(calls: Sequence[Call]) -> h.Node:
    return warnings(unread(calls))
