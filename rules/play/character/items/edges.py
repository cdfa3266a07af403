"""A weapon's other pluses, as in "sword +1, +3 vs dragons": reading them, and which creatures the book can tell."""

import re
from collections.abc import Iterable
from dataclasses import replace

from rules.book.bearer import Nature
from rules.book.equipment import ITEMS
from rules.book.equipment.enchantment import Edge, Enchantment
from rules.book.equipment.weapons import Weapon
from rules.book.reference.monsters import Monster
from rules.book.reference.monsters.monster import FLYING, REGENERATING, plural_of
from rules.engine import Campaign, RulesError, reading
from rules.engine.errors import quoted
from rules.engine.prose import series
from rules.records.character import MOST_EDGES, MOST_PLUS, Belonging

from .facts import AMMUNITION, VERSUS, name_of

_BY_HAND = "by hand against"
_CLAUSE = re.compile(
    r"(?i)[,;/ ]*(?:(?:and|or|but) )?(?P<open>\()?(?:\+ ?|(?<=[0-9]/))(?P<plus>[0-9]+)(?: to hit and damage)?"
    r"(?P<thing>(?: (?!(?:to|on|damage|dmg)\b)[^\W\d][^\s,;()+]*){0,3}?)"  # As in "+1/+3 sword vs dragons".
    rf" ?{VERSUS} ?"
    r"(?P<foes>(?:(?! (?:x ?[0-9]|(?:and|or|but) \+|cursed\b|named\b|called\b))(?:[^\W\d]|[ '&/,-]))*[^\W\d])"
    r"(?(open)\)?)"
)
_FILLER = r"(?:the|all|any|an?|creatures?|monsters?|beings?|things?)"
_OTHER_WORDS = {
    Nature.PERSON: ("humanoids",),
    Nature.ENCHANTED: ("magical creatures",),
    Nature.CHAOTIC: ("chaos", "creatures of chaos"),
    Nature.FIERY: ("fire creatures", "fire-using creatures", "fire-dwelling creatures"),
    Nature.WEREBEAST: ("weres",),
    Nature.WIZARD: ("mages", "magicians", "sorcerers"),
    REGENERATING: ("regenerators", "creatures that regenerate"),
    FLYING: ("flyers", "fliers"),
}
_TOO_WIDE = ("beasts", "serpents")
"""Each ends one monster's name, and means more than that monster."""


def _key(words: str) -> str:
    """The same for one and for many, and with or without "creatures"."""
    bare = re.sub(rf"\b{_FILLER}\b", "", words.lower())
    return plural_of(re.sub(r"[\W_]", "", bare))


def _kinds(campaign: Campaign) -> dict[str, tuple[str, ...]]:
    """The foes that some words stand for, by the words' key."""
    names = {kind for each in campaign.all(Monster) for kind in each.kinds}
    plurals = {each: plural_of(each) for each in sorted(names) if plural_of(each) in names}
    found: dict[str, tuple[str, ...]] = {_key(each): (many,) for one, many in plurals.items() for each in (one, many)}
    found |= {_key(words): (each.value,) for each in Nature for words in (each, each.label, *each.aliases)}
    found |= {_key(words): (str(foe),) for foe, others in _OTHER_WORDS.items() for words in others}
    found |= dict.fromkeys(map(_key, ("spell users", "spellcasters")), (Nature.WIZARD.value, Nature.PRIEST.value))
    return {key: foes for key, foes in found.items() if key not in (_key(""), *_TOO_WIDE)}


def is_a_kind(campaign: Campaign, words: str) -> bool:
    return all(_key(each) in _kinds(campaign) for each in _listed(words))


def _listed(foes: str) -> list[str]:
    return [each.strip() for each in re.split(r"(?i)[,&/]|\b(?:and|or)\b", foes) if each.strip()]


def edges_apart(typed: str) -> tuple[list[Edge], str]:
    """Each with its foe as it was typed, and the rest of the text."""
    edges: list[Edge] = []

    def taken(clause: re.Match[str]) -> str:
        if (plus := int(clause["plus"])) > MOST_PLUS:
            raise RulesError(f"{quoted(typed)}: a plus or a minus is at most {MOST_PLUS}.")
        edges.extend(Edge(each, plus) for each in _listed(clause["foes"]))
        return clause["thing"]

    rest = _CLAUSE.sub(taken, typed)
    if len(edges) > MOST_EDGES:
        raise RulesError(f"A weapon has other pluses against at most {MOST_EDGES} kinds of foe.")
    return edges, re.sub(r" ?\( ?\)", "", rest).strip(" ,;") if edges else typed


def takes_edges(belonging: Belonging) -> bool:
    return belonging.item in AMMUNITION or isinstance(ITEMS.get(belonging.item), Weapon)


def _sorted(campaign: Campaign, typed: Iterable[Edge]) -> tuple[tuple[Edge, ...], list[Edge]]:
    """Those that the book can tell, in its own words, and the others."""
    kinds = _kinds(campaign)
    told = (Edge(foe, each.plus) for each in typed for foe in kinds.get(_key(each.foe), ()))
    return tuple(dict.fromkeys(told)), [each for each in typed if _key(each.foe) not in kinds]


def with_edges(campaign: Campaign, belonging: Belonging, typed: list[Edge]) -> Belonging:
    """What the book cannot play goes into the name, for the table to add."""
    if not typed:
        return belonging
    told, untold = _sorted(campaign, typed) if takes_edges(belonging) else ((), typed)
    if untold:
        name = name_of(
            campaign, replace(belonging, plus=0, make=None, magic=belonging.magic and _bare(belonging.magic))
        )
        sums = "; ".join(f"add {each.plus - belonging.plus} {_BY_HAND} {each.foe}" for each in untold)
        belonging = replace(belonging, name=f"{name} ({sums})")
    return replace(belonging, magic=replace(belonging.magic or Enchantment(), edges=told)) if told else belonging


def _bare(magic: Enchantment) -> Enchantment:
    return Enchantment(magic.id, spells=magic.spells)


def _cannot_tell(foes: Iterable[str]) -> str:
    return f"The book cannot tell which creatures are {series(map(quoted, foes))}"


def by_hand(belonging: Belonging) -> str:
    """The part of its name that `with_edges` added, if any."""
    found = re.search(rf"\(add -?[0-9]+ {_BY_HAND} .+\)$", belonging.name)
    return found[0] if found else ""


def left_to_the_table(belonging: Belonging) -> str:
    """A sentence, if its name has a plus that the book does not play."""
    if not (foes := re.findall(rf"{_BY_HAND} ([^;)]+)", by_hand(belonging))):
        return ""
    why = _cannot_tell(foes) if takes_edges(belonging) else "Only a weapon plays at another plus against some foes"
    return f"{why}, so add the difference yourself."


def read_edges(campaign: Campaign, typed: str) -> tuple[Edge, ...]:
    """Such as "+2 vs trolls, +3 vs dragons", and nothing else."""
    edges, rest = edges_apart(reading.plain(typed))
    if rest:
        raise RulesError(f"{quoted(typed)} is not of the form “+3 vs dragons”.")
    told, untold = _sorted(campaign, edges)
    if untold:
        raise RulesError(f"{_cannot_tell(each.foe for each in untold)}. Name a monster, or a kind such as giants.")
    return told
