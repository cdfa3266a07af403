"""Items as people type them, and what they are then called."""

import pytest

from rules.book import BOOK
from rules.book.equipment.coins import Purse
from rules.book.equipment.enchantment import Edge, Enchantment
from rules.book.equipment.weapons import Make
from rules.book.reference.items import MagicItem
from rules.book.reference.spells import Spell
from rules.book.treasure import Find
from rules.engine import Campaign, RulesError
from rules.engine.chance import Rolled
from rules.play.character.items import belonging_of, name_of, read_belonging, weight_of
from rules.play.character.items.typed import _OTHER_TITLES, read_price, read_spells
from rules.records.character import Belonging

PLAIN = Campaign(BOOK)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("dagger +1", Belonging("dagger", plus=1)),
        ("  DAGGER(+ 1) ", Belonging("dagger", plus=1)),
        ("+2 chainmail", Belonging("chain", plus=2)),
        ("a +1 long sword", Belonging("long-sword", plus=1)),
        ("2 +1 daggers", Belonging("dagger", 2, plus=1)),
        ("hammer +1", Belonging("war-hammer", plus=1)),
        ("two-handed sword", Belonging("two-handed-sword")),
        ("3 potions of healing", Belonging("potion-of-healing", 3)),
        ("two healing potions", Belonging("potion-of-healing", 2)),
        ("torches ×6", Belonging("torch", 6)),
        ("ring of protection +2", Belonging(plus=2, magic=Enchantment("ring-of-protection"))),
        ("sword +1, +2 vs. undead", Belonging("long-sword", plus=1, magic=Enchantment(edges=(Edge("undead", 2),)))),
        ("Mace +1/+3 versus reptiles", Belonging("mace", name="Heavy mace (add 2 by hand against reptiles)", plus=1)),
        ("scroll of protection vs. undead", Belonging(magic=Enchantment("scroll-of-protection-from-undead"))),
        ("bracers of defense", Belonging(magic=Enchantment("bracers-of-defence"))),
        ("bracers AC 4", Belonging(magic=Enchantment("bracers-of-defence"))),
        ("Bracers of defense (AC 2 [17])", Belonging(magic=Enchantment("greater-bracers-of-defence"))),
        ("2 potions of flying", Belonging("potion-of-flight", 2)),
        ("elven cloak", Belonging(magic=Enchantment("cloak-of-elvenkind"))),
        ("gauntlets of ogre strength", Belonging(magic=Enchantment("gauntlets-of-ogre-power"))),
        ("10 bullets +1", Belonging("sling-stones", 10, plus=1)),
        ("3 shells", Belonging(count=3, name="Shells")),
        ("ring", Belonging(name="Ring")),
        ("cursed sword −1", Belonging("long-sword", plus=-1, magic=Enchantment(cursed=True))),
        ("12 arrows +1", Belonging("arrows", 12, plus=1)),
        ("40 arrows", Belonging("arrows", 2)),
        ("silver dagger", Belonging("dagger", make=Make.SILVER)),
        ("elven dagger +1", Belonging("dagger", name="Elven dagger", plus=1)),
        ("flaming mace +2", Belonging("mace", plus=2, magic=Enchantment("flaming-weapon"))),
        ("wand of cold (3 charges)", Belonging(magic=Enchantment("wand-of-cold", 3))),
        ("wand of fireballs, 2 charges", Belonging(magic=Enchantment("spell-wand", 2, ("fireball",)))),
        (
            "scroll of sleep and light",
            Belonging(magic=Enchantment("spell-scroll", None, ("sleep-spell", "light-spell"))),
        ),
        ("scroll of heraldry", Belonging(name="Scroll of heraldry")),
        ("unidentified potion of flight", Belonging("potion-of-flight", magic=Enchantment(known=False))),
        ("gold idol 500 gp 10 lb", Belonging(name="Gold idol", weight=10, price=Purse(500))),
        ("necklace, worth 1,200gp, 1/2 lb", Belonging(name="Necklace", weight=0.5, price=Purse(1200))),
        ("3 gems 50 sp each", Belonging(count=3, name="Gems", price=Purse(sp=50))),
        ("50 gold rings", Belonging(count=50, name="Gold rings")),
        ("10 ft chain", Belonging(name="10 ft chain")),
        ("Letter of credit for 50 gp", Belonging(name="Letter of credit for 50 gp")),
    ],
)
def test_an_item_is_read_as_people_type_it(typed, expected):
    assert read_belonging(PLAIN, typed) == expected


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "names no item"),
        ("500 gp", "names no item"),
        ("3 gems 50 gp", "each or all"),
        ("2d6 gems", "starts with dice"),
        ("12 arrows", "bundles of 20"),
        ("sword +1 +3", "more than one plus.*whom the second is against"),
        ("dagger +12", "at most 9"),
        ("idol 5 gp 3 sp", "more than one price"),
        ("idol 1.5 gp", "not a whole number"),
        ("0 torches", "out of range"),
        ("scroll of sleep and firebal", "Did you mean “fireball”"),
        ("x" * 101, "limited to 100"),
    ],
)
def test_what_is_ambiguous_is_refused_with_the_cause(typed, cause):
    with pytest.raises(RulesError, match=cause):
        read_belonging(PLAIN, typed)


def test_every_magic_item_and_every_spell_is_found_by_its_title():
    for rule in PLAIN.all(MagicItem):
        found = read_belonging(PLAIN, rule.title, Rolled(1))
        assert (found.magic.id, found.magic.cursed, found.plus) == (rule.id, rule.cursed, rule.plus)
    for spell in PLAIN.all(Spell):
        assert read_spells(PLAIN, f"Sleep, {spell.title} and web") == ("sleep-spell", spell.id, "web-spell")


def test_every_other_title_is_read_as_an_entry():
    for other, title in _OTHER_TITLES.items():
        found = read_belonging(PLAIN, other, Rolled(1))
        assert name_of(PLAIN, found) == name_of(PLAIN, read_belonging(PLAIN, title, Rolled(1))) and not found.name


def test_bullets_are_cartridges_where_there_are_guns():
    assert read_belonging(Campaign(BOOK, preset="western"), "10 bullets +1") == Belonging("cartridges", 10, plus=1)


def test_a_price_is_gold_unless_it_says_otherwise():
    assert [*map(read_price, ("1,200", "5 gp 3 sp", "7cp"))] == [Purse(1200), Purse(5, 3), Purse(cp=7)]


@pytest.mark.parametrize(
    ("typed", "seen", "truth"),
    [
        ("unidentified flaming mace +2", "Heavy mace (unidentified)", "Flaming heavy mace +2 (unidentified)"),
        ("unidentified cursed shield -1", "Shield (unidentified)", "Shield −1 (cursed, unidentified)"),
        ("unidentified scroll of sleep", "Scroll (unidentified)", "Scroll of Sleep (unidentified)"),
        ("unidentified potion of poison", "Potion (unidentified)", "Potion of poison (unidentified)"),
        ("unidentified black amulet of doom +1", "Amulet (unidentified)", "Black amulet of doom +1 (unidentified)"),
        ("unidentified dagger of venom +1", "Dagger (unidentified)", "Dagger of venom +1 (unidentified)"),
        ("7 arrows +1", "Arrows +1", "Arrows +1"),
    ],
)
def test_what_is_not_identified_goes_by_its_looks_except_for_the_gm(typed, seen, truth):
    found = read_belonging(PLAIN, typed)
    assert (name_of(PLAIN, found), name_of(PLAIN, found, for_gm=True)) == (seen, truth)


def test_a_stack_weighs_what_it_is_told_to_or_what_the_book_says():
    typed = ("2 daggers +1", "chain mail +1 25 lb", "10 sling stones +1", "3 idols 1.5 lb each", "rope")
    assert [weight_of(PLAIN, read_belonging(PLAIN, each)) for each in typed] == [4, 25, 2.5, 4.5, 0]


def test_a_find_becomes_a_belonging():
    assert belonging_of(Find("A gem", 70)) == Belonging(name="Gem", weight=0.1, price=Purse(70))
    assert belonging_of(Find("Potion", rule=PLAIN.rule("potion-of-mist"))) == Belonging("potion-of-mist")
    wand = Enchantment("wand-of-cold", 25, known=False)
    assert name_of(PLAIN, belonging_of(Find("Wand of cold", magic=wand))) == "Wand (unidentified)"
