"""How magic items are used, and the magic in one particular item."""

from dataclasses import dataclass

from rules.engine import Rule

from ..sources import SWORDS_AND_WIZARDRY


@dataclass(frozen=True)
class Edge:
    """The plus that a weapon has against one kind of foe: a Nature, or one of a Bearer's `kinds`."""

    foe: str
    plus: int


@dataclass(frozen=True)
class Enchantment:
    """What sets this one apart from others of its kind, as it is stored. A plus is kept beside it."""

    id: str = ""
    """That of a MagicItem. It is blank for a potion of the book's short list, and for a thing with only a plus."""
    charges: int | None = None
    spells: tuple[str, ...] = ()
    """The ids of those written on a scroll, or held in a wand or a ring."""
    foe: str = ""
    """The Nature that a weapon was made to fight."""
    known: bool = True
    """False until it is identified."""
    cursed: bool = False
    """True while whoever uses it cannot put it down."""
    edges: tuple[Edge, ...] = ()


class MagicItems(Rule):
    id = "magic-items"
    title = "Using magic items"
    source = SWORDS_AND_WIZARDRY
    words = ("plus", "+1 sword", "wand", "charges", "read a scroll", "rings", "cursed item", "unidentified", "identify")
    text = """
        - **A weapon** adds its plus to hit and to damage, and [counts as magic](rule:silver-and-magic). So does
          ammunition. If it has a second plus against some foes, use that against them in place of the first.
        - **Armour or a shield** makes your [armour class](rule:armour-class) better by its plus.
        - **A ring or a cloak** with a plus adds it to your armour class and to every [save](rule:saving-throws). You
          can wear only {most_rings:ring/rings}.
        - **A wand or a staff** can be used even in melee. Each use spends a charge, if it has charges.
        - **A scroll** can be read by a class that has its spell{if thief-scrolls:, or by a
          [seasoned thief](rule:thief-scrolls)}. The spell then fades from it.
        - **A cursed thing** cannot be put down until [Remove Curse](rule:remove-curse) is cast on you.

        An item that names the classes who can use it does nothing for anybody else. Using an item takes your round.

        An item works even if you do not know what it is. You find out by drinking, reading or using it{if scholar:,
        from a [scholar](rule:scholar)}, or when the GM tells you. [Detect Magic](rule:detect-magic) shows only that it
        is magic, and [Read Magic](rule:read-magic) shows what a scroll holds without spending it.
    """
    adapted = "The time that an item takes to use and how you learn what it is are the book's."
    ruling = """
        Pluses from different things add up, as with a bow and its arrows, but of two rings or cloaks of a
        kind only the better counts. Magic ammunition is counted shot by shot.

        A wand needs no words, so neither silence nor a wound spoils it. A spell from a scroll is spoilt as any
        [other](rule:spellcasting) is. An item casts its spell at the lowest level at which anybody could cast it,
        unless its entry gives a level.

        A curse takes hold once you wear, wield or use the thing, or pick it up if it works by being carried. While a
        cursed weapon is in your hand, you can fight with no other weapon.
    """

    most_rings = 2
