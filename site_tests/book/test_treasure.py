from fractions import Fraction

from rules.book.potions import Potions, roll_potion
from rules.book.treasure import Treasure, roll_hoard
from rules.engine import odds, roll


def test_each_face_gives_the_potion_that_the_table_prints(campaign):
    table = campaign[Potions].table
    assert table.columns[0] == "d12"
    assert [(face, roll(roll_potion, campaign, faces=[face]).outcome) for face in range(1, 13)] == table.rows


def test_a_hoard_grows_with_its_guardians(campaign):
    coins, gem, potion, scroll = [1, 2, 3, 4, 5], [7, 3, 4], [15, 6], [18, 2]
    hoard = roll(roll_hoard, campaign, faces=[*coins, *gem, *potion, *scroll], hit_dice=9).outcome
    assert (hoard.gold, hoard.silver) == (6 * 5 * 9, 9 * 5 * 9)
    assert list(map(str, hoard.finds)) == ["A gem worth 70 gp", "Potion of healing", "A spell scroll of level 2"]


def test_a_gm_can_make_hoards_richer_and_finds_rarer(campaign):
    tuned = campaign.changed({"treasure.richness": 20, "treasure.dice_a_find": 10})
    hoard = roll(roll_hoard, tuned, faces=[1, 1, 1, 1, 1, 1], hit_dice=10).outcome
    assert (hoard.gold, hoard.silver, len(hoard.finds)) == (600, 400, 1)


def test_the_table_of_finds_covers_its_die_and_matches_the_roll(campaign):
    rule = campaign[Treasure]
    assert [row[0] for row in rule.table.rows] == ["1–6", "7–11", "12–14", "15–17", 18, 19, 20]
    found = odds(lambda chance, _: rule.find(chance), campaign)
    assert found.where(lambda find: find.name == "A gem") == Fraction(5, 20)
    assert found.where(lambda find: find.rule) == Fraction(3, 20)
