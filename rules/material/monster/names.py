"""Finding a monster by what a GM calls it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rules.book.reference.monsters import Monster
from rules.engine import reading

from ..counting import forms
from ..document import OWN, words_of
from ..stat_blocks.names import singular


@lru_cache(maxsize=2_048)
def _keys(title: str) -> frozenset[str]:
    """The same for its words in any order, and for them run together."""
    words = words_of(title)
    return frozenset((" ".join(sorted(words)), "".join(words)))


def _spellings(name: str) -> set[str]:
    """With any one word as each singular that it could have: "Rats, Giant" and "hounds of night" are plurals too."""
    words = words_of(name)
    singulars = ([*words[:at], form, *words[at + 1 :]] for at, word in enumerate(words) for form in forms(word))
    return {key for each in singulars for key in (" ".join(sorted(each)), "".join(each))}


def is_own(monster: Monster) -> bool:
    return monster.id.startswith(OWN)


@lru_cache(maxsize=2_048)
def _keys_of(title: str, id: str) -> frozenset[str]:
    """One of the GM's own may have been headed in the plural."""
    return _keys(title) | _keys(id) | _keys(singular(title) if id.startswith(OWN) else title)


def titled(monsters: Iterable[Monster], name: str) -> list[Monster]:
    """Those with this title. The GM's own come before the book's, and one spelt just so before a plural."""
    spellings, words = _spellings(name), words_of(name)
    found = [each for each in monsters if spellings & _keys_of(each.title, each.id)]
    found = list(filter(is_own, found)) or found
    return [each for each in found if words_of(each.title) == words] or found


def called(monsters: Sequence[Monster], name: str, *, in_part: bool = False) -> list[Monster]:
    """By title, or else by another word for them, or else by part of a title."""
    singulars = set(forms(name))
    found = titled(monsters, name) or [each for each in monsters if singulars & set(map(reading.slug, each.words))]
    if in_part and not found:
        titles = {each: f"-{reading.slug(each.title)}-" for each in monsters}
        found = [each for each, title in titles.items() if any(f"-{form}-" in title for form in singulars)]
    return found
