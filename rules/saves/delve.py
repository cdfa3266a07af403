"""The stored form of a delve."""

from collections.abc import Iterator
from dataclasses import replace

from rules.book.foes import HitDice
from rules.book.time import TURN
from rules.book.wounds.health import LARGEST_AMOUNT
from rules.engine import RulesError
from rules.play.delve.meeting import TABLES, is_own
from rules.records.character import LONGEST_NAME
from rules.records.delve import MOST_KINDS, MOST_MET, Delve

from .format import Format
from .store import Store

MOST_TURNS = 1_000_000
LONGEST_INTERVAL = 144


def _faults(delve: Delve) -> Iterator[str]:
    if delve.table not in TABLES and not is_own(delve.table):
        yield "its table of wandering monsters is unknown"
    if not all(0 <= count <= MOST_TURNS for count in (delve.turns, delve.unchecked, delve.unrested)):
        yield f"a delve is limited to {MOST_TURNS:,} turns"
    if not 0 <= delve.begun < TURN:
        yield f"a turn has {TURN} rounds"
    if delve.every is not None and not 1 <= delve.every <= LONGEST_INTERVAL:
        yield f"checks are from 1 to {LONGEST_INTERVAL} turns apart"
    foes = delve.meeting.foes if delve.meeting else ()
    if len(foes) > MOST_KINDS or not all(1 <= each.count <= MOST_MET for each in foes):
        yield f"an encounter is limited to {MOST_KINDS} kinds of creature, and {MOST_MET:,} of each"
    for each in foes:
        if not 0 < len(each.name) <= LONGEST_NAME or len(each.own_name) > LONGEST_NAME:
            yield f"a name has from 1 to {LONGEST_NAME} characters"
        if not all(1 <= points <= LARGEST_AMOUNT for points in each.hit_points):
            yield f"hit points run from 1 to {LARGEST_AMOUNT:,}"
        try:
            HitDice.read(each.hit_dice or "1")
        except RulesError:
            yield "a creature's hit dice cannot be read"


# Format 2 only adds fields.
DELVE = Format("delve", Delve, upgrades=[dict], faults=_faults, most_characters=400_000)


def end_delve(store: Store) -> None:
    """The party is above ground. Where it was, and anything that it has met, are kept."""
    if (delve := store.peek(DELVE)) and delve.is_under_way:
        store.put(DELVE, replace(delve, turns=0, unchecked=0, unrested=0, entered=False, begun=0))
