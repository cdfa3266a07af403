from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import api
from rules.book.classes.cleric import Turning
from rules.book.foes import Foes, HitDice, roll_hit_points
from rules.book.reference.monsters import Monster
from rules.engine import Dice, RulesError, d, odds, roll
from rules.ui import markup as h
from rules.ui.views.values import shown


@pytest.mark.parametrize(
    ("typed", "hit_points", "bonus", "save"),
    [
        ("1", "d8", 1, 17),
        (" 4 + 1 HD ", "4d8+1", 4, 13),
        ("HD: 7", "7d8", 7, 9),
        ("1−1", "d8-1", 0, 18),
        ("2-1", "2d8-1", 2, 16),
        ("½", "d4", 0, 18),
        ("0.5", "d4", 0, 18),
        ("1d6 HP", "d6", 0, 18),
        ("12+1d4 hp", "12d8+d4", 12, 3),
        ("20 hit dice", "20d8", 15, 3),
    ],
)
def test_hit_dice_give_hit_points_attack_bonus_and_save(campaign, typed, hit_points, bonus, save):
    rule, hit_dice = campaign[Foes], HitDice.read(typed)
    assert rule.hit_points(hit_dice) == Dice(hit_points)
    assert (rule.attack_bonus(hit_dice), rule.save(hit_dice)) == (bonus, save)
    assert HitDice.read(str(hit_dice)) == hit_dice


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("ogre", "not hit dice"),
        ("3d8", "not hit dice"),
        ("8 hp", "not hit dice"),
        ("1 1/2", "not hit dice"),
        ("0", "run from 1"),
        ("51", "run from 1"),
        ("6-8", "a range"),
        ("2+99", "At most 50"),
    ],
)
def test_what_is_not_hit_dice_is_refused_with_its_cause(typed, cause):
    with pytest.raises(RulesError, match=cause):
        HitDice.read(typed)


@given(st.text("0123456789d+-/ hp", max_size=8))
def test_any_text_is_refused_or_reads_as_hit_dice_that_print_back(text):
    try:
        hit_dice = HitDice.read(text)
    except RulesError:
        return
    assert HitDice.read(str(hit_dice)) == hit_dice


def test_no_foe_starts_the_fight_dead(campaign):
    assert roll(roll_hit_points, campaign, faces=[1], dice=Dice("d8-1")).outcome == 1
    assert odds(roll_hit_points, campaign, dice=Dice("d8-1"))[1] == Fraction(1, 4)


def test_the_foe_tool_gives_all_three_figures():
    reply = api.handle({"op": "tool", "tool": "foe", "seed": 1, "inputs": {"hit_dice": "2+1", "faces": "3, 8"}})
    assert (reply["outcome"], reply["facts"]) == (12, {"attack_bonus": 2, "save": 16})


def facts(monster):
    return {label: str(h.fragment[shown(value)]) for label, value in monster.facts}


def test_a_bandit_is_ready_for_a_fight(campaign):
    bandit = campaign.find(Monster, "Bandit", "monster")
    assert (bandit.hit_points, bandit.attack_bonus, bandit.save, bandit.better_by, bandit.xp) == (d(8), 1, 17, 2, 15)
    assert facts(bandit)["Armour class"] == "7 [12]"


def test_a_berserkers_frenzy_is_in_his_attack_roll(campaign):
    assert dict(campaign.rule("berserker-warrior").facts)["Attack roll"] == Dice("d20+3")


def test_an_adult_dragon_has_fixed_hit_points_and_breath_to_match(campaign):
    dragon = campaign.rule("red-dragon")
    assert (dragon.hit_points.bounds, dragon.breath_damage) == ((40, 40), 40)


def test_a_wyvern_bites_or_stings(campaign):
    bite, sting = (h.fragment[shown(dice)] for dice in (Dice("2d8"), d(6)))
    assert facts(campaign.rule("wyvern"))["Attacks"] == f"bite {bite}; or sting {sting} and poison"


def test_every_monsters_hit_points_attack_roll_and_damage_roll_on_a_tap(campaign):
    for monster in campaign.all(Monster):
        printed = facts(monster)
        assert f'data-dice="{monster.hit_points}"' in printed["Hit points"]
        assert 'data-dice="1d20' in printed["Attack roll"]
        damage = [attack.damage.bounds for routine in monster.routines for attack in routine]
        assert damage
        assert printed["Attacks"].count("data-dice") == sum(least < most for least, most in damage)


def test_a_blow_that_needs_no_dice_is_put_in_words(campaign):
    printed = [facts(campaign.rule(id))["Attacks"] for id in ("small-giant-centipede", "trapper-beast", "viper")]
    assert printed == ["bite (poison only)", "fold (no damage)", "bite 1 point and poison"]


def test_the_bestiary_and_the_turning_table_agree(campaign):
    turned = {monster.title: monster.turned_as for monster in campaign.all(Monster) if monster.turned_as}
    assert Turning.undead.items() <= turned.items()
    assert (turned["Wraith"], turned["Banshee"], "Orc" in turned) == (7, 9, False)
