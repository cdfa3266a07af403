"""An item: one of the book's under a name and figures of its own, or a thing that the book has nothing like."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from rules.book.actions import Action, Aim
from rules.book.bearer import Bearer
from rules.book.classes import CharacterClass
from rules.book.equipment import ITEMS
from rules.book.equipment.enchantment import Enchantment
from rules.book.equipment.weapons import Make, Weapon
from rules.book.outcomes import Prompt
from rules.book.potions import Potion
from rules.book.reference.items import ItemKind, MagicItem, Works
from rules.engine import Campaign, Dice, RulesError, reading
from rules.engine.errors import quoted, unknown
from rules.play.character.items.edges import edges_apart, with_edges
from rules.play.character.items.facts import AMMUNITION, ARMS, is_magic, magic_of, plus_in, potion_of
from rules.play.character.items.own import OwnItem
from rules.play.character.items.typed import read_price, read_spells, read_uncharged, read_weight
from rules.records.character import MOST_CHARGES, MOST_HELD_SPELLS, MOST_PLUS, Belonging

from .document import Piece, field_of, words_of
from .labels import OWN_SOURCE, as_rule_text, hollow, labelled, misspelt, reading_of
from .library import printed

LABELS = {
    "like": ("based on", "counts as"),
    "weight": (),
    "price": ("cost", "worth", "value"),
    "plus": ("bonus",),
    "charges": (),
    "casts": ("spell", "spells"),
    "caster level": (),
    "cursed": (),
    "magic": ("magical",),
    "works": (),
    "looks": ("looks like",),
}
_FIGURES = ("ac", "armour-class", "armor-class", "damage", "dmg", "to-hit", "attack", "save", "healing", "heals")
SOMETHING = "Strange object"
_WORKS = {
    Works.WORN: ("worn", "while worn", "when worn"),
    Works.USED: ("used", "when used"),
    Works.CARRIED: ("carried", "while carried", "when carried"),
    Works.CONSUMED: ("once", "consumed", "one use", "single use", "used up"),
    Works.WIELDED: ("wielded", "while wielded", "when wielded"),
}
_USUALLY = {
    ItemKind.WEAPON: Works.WIELDED,
    ItemKind.ARMOUR: Works.WORN,
    ItemKind.RING: Works.WORN,
    ItemKind.POTION: Works.CONSUMED,
    ItemKind.SCROLL: Works.CONSUMED,
}
_CLOTHES = ("amulet", "belt", "boots", "bracers", "cloak", "crown", "gloves", "helm", "mask", "necklace", "robe")
_TIMES = {"once": 1, "twice": 2, "thrice": 3, "two": 2, "three": 3}
_DAILY = re.compile(
    r"(?i)[ ,(]+(once|twice|thrice|two|three|[0-9]{1,2}) ?(?:times|x|\*)? ?(?:a |per |each |/ ?)day\)?$"
)


class Described(OwnItem):
    source = OWN_SOURCE
    words: ClassVar[tuple[str, ...]] = ()
    ruling = correction = ""

    usual: ClassVar[Belonging]
    spell_list: ClassVar[str] = ""
    """As typed. It may name the GM's own spells, which only a campaign that has them knows."""

    @cached_property
    def thing(self) -> Belonging:
        try:
            spells = _spells(self.campaign, self.spell_list)
        except RulesError:
            spells = ()
        magic = self.usual.magic
        return replace(self.usual, magic=replace(magic, spells=(*magic.spells, *spells))) if magic else self.usual


class Unlike(MagicItem):
    """Magic that the book has nothing like. Beyond its plus and its spells, the GM says what it does."""

    def uses(self, bearer: Bearer, enchantment: Enchantment) -> Iterable[Action]:
        is_called_on = self.works in (Works.USED, Works.CONSUMED) or enchantment.charges is not None
        if is_called_on and not self.holds_spells:
            yield Action(self.title, [Prompt("Apply what its description says.")], Aim.SELF, rule=self)


class Read(NamedTuple):
    rule: type[Described]
    like: Belonging
    prose: str
    notes: Sequence[str]


def _spells(campaign: Campaign, typed: str) -> tuple[str, ...]:
    """An item with no charges casts a spell once a day for each time that it holds it."""
    daily = _DAILY.search(typed)
    spells = read_spells(campaign, _DAILY.sub("", typed)) if typed else ()
    if daily and len(spells) > 1:
        raise RulesError(f"{quoted(daily[0].strip(' ,'))} could mean each or all. Name a spell once for each casting.")
    times = _TIMES.get(daily[1].lower()) or reading.whole_number(daily[1], 1, MOST_HELD_SPELLS) if daily else 1
    return spells * times


def _like(campaign: Campaign, typed: str) -> Belonging:
    like = read_uncharged(campaign, typed)
    if not (like.item or (like.magic and like.magic.id)):
        entries = (each.title for each in (*campaign.all(MagicItem), *campaign.all(Potion)))
        raise unknown("item", like.name, map(str.lower, (*(each.name for each in ITEMS.values()), *entries)))
    if like.name:
        raise RulesError(f"{quoted(typed)} says more than the book's item has. Put the rest in the text.")
    return replace(like, count=1)


def _charges(typed: str) -> Dice | int:
    typed = reading.measure(typed, ("charges", "charge"))[0]
    if "d" not in typed.lower():
        return reading.whole_number(typed, 0, MOST_CHARGES)
    low, high = (dice := Dice(typed)).bounds
    if low < 0 or high > MOST_CHARGES:
        raise RulesError(f"an item has from 0 to {MOST_CHARGES}.")
    return dice


_READERS: dict[str, Any] = {
    "weight": read_weight,
    "price": read_price,
    "plus": lambda typed: reading.whole_number(typed, -MOST_PLUS, MOST_PLUS),
    "charges": _charges,
    "caster level": lambda typed: reading.whole_number(typed, 1, CharacterClass.top_level),
    "cursed": reading.flag,
    "magic": reading.flag,
    "works": lambda typed: reading.choice(typed, "way of working", _WORKS),
}


@dataclass
class _Item:
    """`given` has each line's value, read."""

    campaign: Campaign
    piece: Piece
    given: dict[str, Any]

    @cached_property
    def like(self) -> Belonging:
        with reading_of("like"):
            return _like(self.campaign, self.given["like"]) if "like" in self.given else Belonging()

    @cached_property
    def entry(self) -> MagicItem | None:
        return magic_of(self.campaign, self.like)

    @cached_property
    def plus(self) -> int:
        texts = self.given.get("like", ""), self.piece.name
        typed = {self.given.get("plus"), *(plus_in(edges_apart(each)[1]) or None for each in texts)}
        if len(pluses := [each for each in typed if each is not None]) > 1:
            raise RulesError("Its name and its lines give different pluses. Keep one.")
        with reading_of("plus"):
            return reading.whole_number(next(iter(pluses), self.like.plus), -MOST_PLUS, MOST_PLUS)

    @cached_property
    def is_magic(self) -> bool:
        """Only if something says so."""
        signs = is_magic(self.like) or self.plus or self.given.get("cursed") or {"charges", "casts"} & {*self.given}
        if signs and self.given.get("magic") is False:
            raise RulesError("It says “Magic: no”, but only magic has a plus, charges, a spell or a curse.")
        is_headed_so = "magic" in words_of(self.piece.text.partition(":")[0])
        return bool(signs or self.given.get("magic", is_headed_so))

    @cached_property
    def needs_an_entry(self) -> bool:
        """Whether the book's entry or a bare plus falls short of it, so that it works only where it is described."""
        is_only_a_plus = self.plus and (self.like.item in ARMS or self.like.item in AMMUNITION)
        has_more = {"casts", "works", "caster level", "looks", *["charges"] * (not self.entry)} & {*self.given}
        return bool(has_more) or not (self.entry or is_only_a_plus)

    @cached_property
    def noun(self) -> str:
        """What its name says that it is, as in "Ring of ashes"."""
        words = words_of(re.split("(?i) of |,", self.piece.name)[0])
        return next(
            (each for each in reversed(words) if each in (*_CLOTHES, *ItemKind) and each != ItemKind.WONDER), ""
        )

    def kind(self) -> ItemKind:
        if self.like.item in ARMS or self.like.item in AMMUNITION:
            is_weapon = self.like.item in AMMUNITION or isinstance(ARMS[self.like.item], Weapon)
            return ItemKind.WEAPON if is_weapon else ItemKind.ARMOUR
        is_a_kind = self.noun not in ("", *_CLOTHES, ItemKind.WEAPON, ItemKind.ARMOUR)
        return ItemKind(self.noun) if is_a_kind else ItemKind.WONDER

    def works(self) -> Works:
        if works := _USUALLY.get(self.kind()):
            return works
        if self.plus or self.noun in _CLOTHES:
            return Works.WORN
        return Works.USED if {"charges", "casts"} & {*self.given} else Works.CARRIED

    def belonging(self) -> Belonging:
        like, given = self.like, self.given
        thing = replace(like, name=self.piece.name, weight=given.get("weight", like.weight), plus=self.plus)
        thing = replace(thing, price=given.get("price", like.price))
        if potion_of(self.campaign, like):
            if self.plus or {"charges", "casts", "works"} & {*given}:
                raise RulesError("One that is like a potion has no plus, charges or spell. Take out “Like”, or those.")
            return replace(thing, magic=Enchantment(cursed=True) if given.get("cursed") else None)
        if not self.is_magic:
            # A weapon with no make goes by its name.
            sounds_magic = like.item and {"magic", "magical", "enchanted"} & {*words_of(thing.name)}
            return replace(thing, make=like.make or (Make.PLAIN if sounds_magic else None))
        edged = with_edges(self.campaign, replace(like, plus=self.plus), edges_apart(self.piece.name)[0])
        magic = edged.magic or Enchantment()
        charges = given.get("charges", magic.charges)
        magic = replace(
            magic,
            id=self.piece.id if self.needs_an_entry else magic.id,
            charges=None if isinstance(charges, Dice) else charges,
            cursed=given.get("cursed", magic.cursed),
        )
        return replace(thing, magic=None if magic == Enchantment() else magic)

    def magic(self, thing: Belonging) -> dict[str, Any]:
        """A MagicItem's attributes. The rest are those of the entry that it is like."""
        own: dict[str, Any] = {"plain": thing.item, "plus": thing.plus, "cursed": thing.magic and thing.magic.cursed}
        if not self.entry:
            own |= {"kind": self.kind(), "works": self.works(), "looks": self.noun.capitalize() or SOMETHING}
        own |= {"holds_spells": True} if "casts" in self.given else {}
        named = ("charges", "works", "caster level", "looks")
        return own | {name.replace(" ", "_"): self.given[name] for name in named if name in self.given}


def read(campaign: Campaign, piece: Piece) -> Read:
    # "Cursed" and "Worn" may stand on a line by themselves.
    body = re.sub(r"(?im)^[-* ]{0,5}(?:(cursed)|(worn|used))[*. ]{0,4}$", _as_a_field, piece.body)
    values, prose = labelled(body, LABELS)
    given: dict[str, Any] = {}
    for label, typed in values.items():
        with reading_of(label):
            given[label] = _READERS.get(label, str)(typed)
    item = _Item(printed(campaign), piece, given)
    notes = [*misspelt(prose, LABELS), *hollow(piece.own_text, LABELS), *_unplayed(prose)]
    thing = item.belonging()
    attributes = {"id": piece.id, "title": piece.name, "text": as_rule_text(prose), "usual": thing}
    bases: tuple[type, ...] = (Described,)
    if is_magic(thing) and not potion_of(campaign, thing):
        attributes |= item.magic(thing) | {"spell_list": given.get("casts", "")}
        bases += (type(item.entry) if item.entry else Unlike,)
    elif idle := next((each for each in ("works", "caster level", "looks") if each in given), None):
        notes.append(f"“{idle.capitalize()}” counts only for a magic item. If this is one, add “Magic: yes”.")
    made = type(Described.__name__, bases, attributes)
    if issubclass(made, MagicItem) and thing.plus and not thing.item and made.works is not Works.WORN:
        notes.append("Its plus counts only if it is worn, or is like a weapon or armour.")
    if "like" not in given and (arm := read_uncharged(item.campaign, f"{_last_noun(piece.name)} +1").item) in ARMS:
        notes.append(f"It is no weapon or armour in play. If it should be, add “Like: {ARMS[arm].name.lower()}”.")
    return Read(made, item.like, prose, notes)


def _unplayed(prose: str) -> list[str]:
    """A note for each line that looks like a figure that a sheet would use."""
    lines = (line.strip() for line in prose.split("\n") if (field_of(line) or ("",))[0] in _FIGURES)
    return [f"{quoted(line)} is left to the GM. Sheets go by “Like”, “Plus” and “Casts”." for line in lines]


def _as_a_field(line: re.Match[str]) -> str:
    return "Cursed: yes" if line[1] else f"Works: {line[2]}"


def _last_noun(name: str) -> str:
    return "thing " + " ".join(each for each in words_of(re.split("(?i) of |,", name)[0])[-2:] if each.isalpha())


def rule(campaign: Campaign, piece: Piece) -> type[Described]:
    return read(campaign, piece).rule


def check(campaign: Campaign, piece: Piece) -> Sequence[str]:
    found = read(campaign, piece)
    try:
        _spells(campaign, found.rule.spell_list)
    except RulesError as error:
        return [*found.notes, f"It casts nothing as yet. {error}"]
    return found.notes
