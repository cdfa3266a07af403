"""The GM's own material: a record for each piece, which holds its text and nothing that could be read from that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from rules.engine import Campaign, RulesError
from rules.material.document import LONGEST_PIECE, MOST_CHARACTERS, MOST_PIECES, Piece, joined
from rules.material.library import pieces_in, with_material
from rules.records.character import Character

from .format import Format
from .store import Store, key


@dataclass(frozen=True)
class Material:
    """It has no time of change, so a backup's differing copy is put to the reader and never wins by itself."""

    id: str
    name: str
    """For whatever lists records without reading them."""
    text: str


def _faults(record: Material) -> Iterator[str]:
    try:
        if [each.id for each in pieces_in(record.text)] != [record.id]:
            yield "its text is not the one thing that its id names"
    except RulesError as error:
        yield str(error).rstrip(".")


# As JSON, a character may take six.
MATERIAL = Format("material", Material, faults=_faults, most_characters=6 * LONGEST_PIECE + 1_000)


@lru_cache(maxsize=4)
def _read(texts: tuple[tuple[str, str], ...]) -> tuple[list[Piece], dict[str, str]]:
    store = Store(dict(texts))
    return [pieces_in(record.text)[0] for record in store.all(MATERIAL)], store.unreadable


def kept_pieces(store: Store) -> dict[str, Piece]:
    """By id, without their inner pieces."""
    pieces, unreadable = _read(tuple(each for each in store.texts.items() if each[0].startswith(f"{MATERIAL.kind}/")))
    store.unreadable |= unreadable
    return {each.id: each for each in pieces}


def ids_used_by(character: Character) -> set[str]:
    """Those of their spells and magic items, without any that is unidentified."""
    magic = [each.magic for each in character.gear if each.magic and each.magic.known]
    spells = {*character.spells, *(each.spell for each in character.prepared)}
    return spells | {id for each in magic for id in (each.id, *each.spells)}


def with_kept(campaign: Campaign, store: Store) -> Campaign:
    """The campaign with the device's material in its book."""
    return with_material(campaign, tuple(each.text for each in kept_pieces(store).values()))


def keep_pieces(store: Store, pieces: Sequence[Piece]) -> None:
    """Each takes the place of any with its kind and name. A device holds no more than one file could bring back."""
    after = [*(kept_pieces(store) | {each.id: each for each in pieces}).values()]
    if sum(1 + len(each.inner) for each in after) > MOST_PIECES or len(joined(after)) > MOST_CHARACTERS:
        raise RulesError(
            f"A device keeps up to {MOST_PIECES} monsters, tables and other things, in {MOST_CHARACTERS:,} characters. "
            "Save some as a file and delete them first."
        )
    for each in pieces:
        store.put(MATERIAL, Material(each.id, each.name, each.text))


def keep_starter(store: Store) -> None:
    """A copy that the GM has already, and may have changed, stays as it is."""
    from rules.material.adventure.starter import starter  # Every app imports this module.

    if starter().id not in kept_pieces(store):
        keep_pieces(store, [starter()])


def forget_piece(store: Store, id: str) -> None:
    store.remove(key(MATERIAL, id))
