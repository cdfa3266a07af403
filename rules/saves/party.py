"""Which of a device's characters are travelling and fighting together."""

from dataclasses import dataclass

from rules.book.character import Character
from rules.engine import RulesError

from .character import CHARACTER
from .format import Format
from .store import Store

MOST_MEMBERS = 20


@dataclass(frozen=True)
class Party:
    members: tuple[str, ...] = ()


PARTY = Format("party", Party)


def members(store: Store) -> list[Character]:
    """The party in marching order. A member whose character was deleted is simply absent."""
    ids = (store.get(PARTY) or Party()).members
    return [character for id in ids if (character := store.get(CHARACTER, id))]


def join(store: Store, id: str) -> None:
    ids = [each for each in (store.get(PARTY) or Party()).members if each in store.ids(CHARACTER)]
    if id not in ids:
        if len(ids) >= MOST_MEMBERS:
            raise RulesError(f"A party is limited to {MOST_MEMBERS} members.")
        store.put(PARTY, Party((*ids, id)))


def leave(store: Store, id: str) -> None:
    store.put(PARTY, Party(tuple(each for each in (store.get(PARTY) or Party()).members if each != id)))
