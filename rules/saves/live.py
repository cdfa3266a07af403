"""What a device says to a live table, and what it does with what it hears. Nothing else is ever sent but rolls."""

from collections.abc import Collection
from dataclasses import replace

from rules.engine import Campaign, RulesError
from rules.records.character import Character

from . import deleted, parcel, party, sharing
from .character import CHARACTER
from .merging.arriving import Arrival, Copy, Offer, take, weigh
from .merging.keeping import GM, SIGNATURE, Signature, settled
from .parcel import Parcel
from .store import Store
from .table import BOARD, Board, Table

LEDGER, OF_THE_GM = "ledger", "board"


def seated(store: Store, table: Table, but: Collection[str] = ()) -> list[Character]:
    """The characters that this device keeps in step: the GM's party, or a player's own."""
    ids = party.ids(store) if table.is_gm else table.characters
    return [character for id in ids if id not in but and (character := store.peek(CHARACTER, id))]


def called(store: Store, table: Table) -> str:
    if table.is_gm:
        return GM
    own = seated(store, table)
    names = " & ".join(each.name for each in [each for each in own if not each.health.dead] or own)
    return names or (store.peek(SIGNATURE) or Signature()).name or "a visitor"


def _packed(copy: Copy) -> str:
    return parcel.packed(Parcel((copy,)))


def to_say(store: Store, table: Table, board: Board | None, *, but: Collection[str] = ()) -> dict[str, str]:
    """By subject, as "KIND TEXT"."""
    said = {OF_THE_GM: f"{OF_THE_GM} {BOARD.text(board)}"} if board else {}
    for each in seated(store, table, but):
        copy = Copy(each.id, each.name, settled(store, each).ledger)
        said[f"{LEDGER}/{each.id}"] = f"{LEDGER} {_packed(copy)}"
    return said


def _is_wanted(store: Store, table: Table, id: str) -> bool:
    """The GM takes in a newcomer once. Nobody who has been sent away or deleted comes back by themselves."""
    if table.is_gm:
        return id in party.ids(store) or id not in table.characters
    is_deleted = id not in store.ids(CHARACTER) and any(each.character == id for each in deleted.recent(store))
    return id in table.characters and not is_deleted


def hear(store: Store, campaign: Campaign, table: Table, kind: str, text: str) -> tuple[Table, list[Offer]]:
    if kind != LEDGER:
        raise RulesError("That message is from a newer book. Update the site.")
    offers = []
    for copy in sharing.opened(text).copies:
        if not (copy.ledger and copy.ledger.base and _is_wanted(store, table, copy.id)):
            continue
        members = party.ids(store) if table.is_gm else []
        is_new_to_the_party = table.is_gm and copy.id not in members
        if is_new_to_the_party and len(members) >= party.MOST_MEMBERS:
            raise RulesError(f"{copy.name} cannot join, as a party is limited to {party.MOST_MEMBERS} members.")
        offer = weigh(store, campaign, copy)
        disputed = {id: each for id, each in table.disputed.items() if id != copy.id}
        if offer.arrival is Arrival.RIVAL:
            disputed[copy.id] = _packed(copy)
        else:
            take(store, offer, keeps_flags=True)
        if is_new_to_the_party:
            party.join(store, copy.id)
        table = replace(table.seating([copy.id]), disputed=disputed)
        offers.append(offer)
    return table, offers
