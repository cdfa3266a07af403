"""The book's own ids for what a hand-edited character names in another case, or by title."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache

from rules.book import BOOK
from rules.book.classes import CharacterClass
from rules.book.equipment import ITEMS
from rules.book.potions import Potion
from rules.book.professions import Profession
from rules.book.races import Race
from rules.book.reference.spells import Spell
from rules.book.talents import Talent
from rules.engine import Rule
from rules.engine.reading import slug
from rules.records.character import Belonging, Character


def _by_name(titles: Mapping[str, str]) -> dict[str, str]:
    """Each id by its title's slug and by itself, which comes first where the two clash."""
    return {slug(title): id for id, title in titles.items()} | {id: id for id in titles}


@cache
def _rules(kind: type[Rule]) -> dict[str, str]:
    return _by_name({rule.id: rule.title for rule in BOOK.of_kind(kind)})


@cache
def _items() -> dict[str, str]:
    return _rules(Potion) | _by_name({id: item.name for id, item in ITEMS.items()})


def item_id(typed: str) -> str:
    return _items().get(slug(typed).rstrip("."), typed)


def with_book_ids(character: Character, *, thorough: bool = False) -> Character:
    """What the book does not know stays as it is.

    So, unless `thorough`, does whatever is spelt as an id is: it may be homebrew, and spells are slow to load.
    """

    def id_of(kind: type | None, typed: str) -> str:
        if (name := slug(typed).rstrip(".")) == typed and not thorough:
            return typed
        return (_rules(kind) if kind else _items()).get(name, typed)

    def ids_of(kind: type[Rule], typed: Iterable[str]) -> tuple[str, ...]:
        return tuple(id_of(kind, each) for each in typed)

    def with_item(each: Belonging) -> Belonging:
        return each if (id := id_of(None, each.item)) == each.item else replace(each, item=id)

    return replace(
        character,
        class_id=id_of(CharacterClass, character.class_id),
        race=id_of(Race, character.race),
        professions=ids_of(Profession, character.professions),
        picks=tuple(replace(each, id=id_of(Talent, each.id)) for each in character.picks),
        gear=tuple(map(with_item, character.gear)),
        spells=ids_of(Spell, character.spells),
        prepared=tuple(replace(each, spell=id_of(Spell, each.spell)) for each in character.prepared),
    )
