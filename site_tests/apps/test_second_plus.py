"""A weapon such as "sword +1, +3 vs dragons": typed, played, stored and merged."""

from dataclasses import replace

import pytest

from rules.book.equipment.enchantment import Edge, Enchantment
from rules.book.reference.monsters import Monster
from rules.engine import RulesError
from rules.engine.chance import Rolled
from rules.material import item
from rules.material.document import cut
from rules.play.adventure.treasure import hoard_of, hoard_phrase
from rules.play.character.items import name_of
from rules.play.character.shot import read_found
from rules.play.loot.typed import read_hoard
from rules.records.character import Belonging
from rules.saves import CHARACTER
from rules.ui.views.values import shown
from site_tests.apps.test_magic_gear import PLAIN, fight, harm, owner
from site_tests.apps.test_merging import BRANN, both, changing, plus
from site_tests.apps.test_sheet import Player

SWORD = Belonging("long-sword", plus=1, magic=Enchantment(edges=(Edge("dragon", 3),)))


def found(typed):
    return read_found(PLAIN, typed, Rolled(1))


def blow(weapon, foe):
    """The damage of a sure hit with a 2 on its die."""
    gm = fight(owner("fighter", f"*{weapon}"), foe)
    gm.do("fight_attack", who="ann", faces=[20, 2])
    return harm(gm)


@pytest.mark.parametrize(
    "typed",
    [
        *("Sword +1/+3 vs dragons", "sword +1, +3 vs. Dragons", "sword +1 (+3 vs dragons)", "sword +1/3 v. dragon"),
        *("sword (+1, +3 versus all dragons)", "+1 sword, +3 against dragons", "+1/+3 long sword vs dragons"),
        *("sword+1/+3vs.dragons", "sword +1; +3 to hit and damage vs dragons", "a sword +1 and +3 vs dragons"),
    ],
)
def test_it_is_read_alike_on_a_sheet_and_in_a_hoard(typed):
    assert found(typed) == SWORD and read_hoard(Rolled(1), PLAIN, typed)[1:] == ((SWORD,), ())


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("sword +1, +2 vs orcs and +3 vs. lycanthropes", "Long sword +1, +2 vs orcs, +3 vs werebeasts"),
        ("mace +2, +5 vs orcs, goblins, and lizard men", "Heavy mace +2, +5 vs orcs, goblins and lizardmen"),
        ("flame tongue +1, +2 vs regenerators", "Flaming long sword +1, +2 vs regenerating creatures"),
        ("dagger +2 vs spell-users (50 gp), cursed", "Dagger +2 vs magic-users and clerics (cursed)"),
        ("10 arrows +1, +3 vs giants", "Arrows +1, +3 vs giants"),
        ("Sting, short sword +1/+2 vs spiders", "Sting +1, +2 vs spiders"),
    ],
)
def test_it_may_have_several_foes_other_magic_and_a_name(typed, name):
    (thing,) = read_hoard(Rolled(1), PLAIN, typed).things
    assert name_of(PLAIN, thing) == name and found(typed) == thing


def test_an_adventures_treasure_and_an_own_item_may_have_one():
    hoard = hoard_of(PLAIN, "20 gp, Sting, a sword +1, +3 vs. dragons")
    assert read_hoard(Rolled(1), PLAIN, hoard).things == (replace(SWORD, name="Sting"),)
    text = "# Item: Wyrmbite\nLike: sword +1/+3 vs dragons\n# Item: Old blade +1/+3 vs dragons\nLike: sword"
    things = [item.read(PLAIN, piece).rule.usual for piece in cut(text).pieces]
    assert [replace(each, name="") for each in things] == [SWORD, SWORD]
    assert [name_of(PLAIN, each) for each in things] == ["Wyrmbite +1, +3 vs dragons", "Old blade +1/+3 vs dragons"]


@pytest.mark.parametrize(("foe", "adds"), [("red dragon", True), ("orc", False)])
def test_the_attack_button_has_the_damage_that_it_adds(foe, adds):
    gm = fight(owner("fighter", "*sword +1, +3 vs dragons"), foe)
    gm.tap("Ann")
    assert ("(+2 against this foe), needs" in gm.text) == adds


def test_an_adventure_says_when_a_name_could_be_either_weapons():
    said = str(shown(hoard_phrase(PLAIN, "axe +1, Sting, short sword +1")))
    assert "“Sting” and “short sword +1” are taken as two things" in said and "short sword +1 named Sting" in said
    assert "two things" not in str(shown(hoard_phrase(PLAIN, "axe +1; Sting, short sword +1")))


def test_the_list_of_foes_ends_where_a_hoard_goes_on():
    coins, (sword, rope), _ = read_hoard(Rolled(1), PLAIN, "sword +1, +3 vs. dragons, rope, 20 gp")
    assert (coins.gp, sword, rope.item) == (20, SWORD, "rope")


@pytest.mark.parametrize("typed", ["sword +1, +3 damage vs orcs", "sword +1, -1 vs orcs", "sword +1, +12 vs orcs"])
def test_what_is_no_second_plus_is_refused(typed):
    for read in (found, lambda typed: read_hoard(Rolled(1), PLAIN, typed)):
        with pytest.raises(RulesError, match=r"more than one plus|at most 9"):
            read(typed)


def test_every_monster_can_be_named_as_one_or_as_many():
    for each in PLAIN.all(Monster):
        one, many = (found(f"sword +1, +2 vs {name}").magic.edges for name in (each.title, each.plural))
        assert one == many == (Edge(each.plural, 2),) and each.plural in each.kinds


@pytest.mark.parametrize(
    ("foes", "is_one", "is_none"),
    [
        ("dragons", "wyvern", "ogre"),
        ("giants", "hill giant", "giant rat"),
        ("goblins", "goblin", "hobgoblin"),
        ("humans", "bandit", "elf warrior"),
        ("regenerating creatures", "troll", "ogre"),
        ("trolls", "Cave troll: HD 7, AC 4, claw 1d6", "Troll hunter: HD 7, AC 4, spear 1d6"),
        ("dragons", "Mist dragon: HD 7, AC 4, bite 1d6", "Dragon turtle: HD 7, AC 4, bite 1d6"),
    ],
)
def test_in_a_fight_it_counts_against_its_foes_alone(foes, is_one, is_none):
    assert [blow(f"sword +1/+3 vs {foes}", each) for each in (is_one, is_none)] == [2 + 3, 2 + 1]


def test_it_hits_where_the_lower_plus_misses():
    for weapon, damage in (("sword +1/+3 vs ogres", 2 + 3), ("sword +1/+3 vs trolls", 0)):
        gm = fight(owner("fighter", f"*{weapon}"))
        gm.do("fight_attack", who="ann", faces=[11, 2] if damage else [11])
        assert harm(gm) == damage


def test_the_best_plus_that_fits_counts_and_wounds_what_needs_so_great_a_plus():
    assert blow("sword +1, +2 vs enchanted monsters, +3 vs golems", "iron golem") == 2 + 3
    assert blow("sword +1, +2 vs enchanted monsters, +3 vs demons", "iron golem") == 0


@pytest.mark.parametrize("foes", ["dragons", "hill giants"])
def test_on_a_sheet_a_tap_says_who_the_foe_is(foes):
    ann = Player(owner("fighter", f"*sword +1/+3 vs {foes}")).open("sheet", id="ann", ac="5")
    assert ann.press("Long sword", faces=[11]).startswith("Miss")
    ann.press(f"Against {foes} +2")
    assert ann.press("Long sword", faces=[11, 2]).startswith("Hit for 5")


def test_a_kind_that_the_book_cannot_tell_is_said_and_stays_in_the_name():
    typed, said = "sword +1, +2 vs reptiles, +3 vs dragons", "cannot tell which creatures are “reptiles”"
    ann = Player(owner("fighter"), "gear")
    assert said in ann.do("add", name=typed) and said in read_hoard(Rolled(1), PLAIN, typed).notes[0]
    assert ann.character.gear == (replace(SWORD, name="Long sword (add 1 by hand against reptiles)"),)


def test_it_can_be_given_to_a_listed_weapon_and_changed():
    ann = Player(owner("fighter"), "gear")
    ann.do("add", item="long-sword", name="+1/+3 vs dragons")
    assert ann.character.gear == (SWORD,)
    ann.press("Use, sell or drop")
    with pytest.raises(RulesError, match="cannot tell which creatures are “reptiles”"):
        ann.press("Save the item", edges="+2 vs reptiles")
    ann.press("Save the item", edges="+2 vs. orc")
    assert ann.character.gear[0].magic.edges == (Edge("orcs", 2),)
    ann.press("Save the item", edges="")
    assert ann.character.gear == (Belonging("long-sword", plus=1),)


def test_it_survives_storage_a_link_and_a_merge():
    brann, _ = both({"gear": plus(SWORD)}, {"xp": 10})
    assert brann.gear[-1] == SWORD and CHARACTER.read(CHARACTER.text(brann)) == brann
    keener = Enchantment(edges=(Edge("dragon", 4),))
    mine, theirs = {"gear": changing(SWORD, ready=True)}, {"gear": changing(SWORD, magic=keener)}
    assert both(mine, theirs, replace(BRANN, gear=(SWORD,)))[0].gear == (replace(SWORD, ready=True, magic=keener),)


def test_a_stored_plus_past_the_limit_is_refused():
    stored = CHARACTER.write(replace(BRANN, gear=(SWORD,)))
    stored["gear"][0]["magic"]["edges"][0]["plus"] = 10
    with pytest.raises(RulesError, match="a plus must be"):
        CHARACTER.read(stored)
