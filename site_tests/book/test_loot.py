from fractions import Fraction
from random import Random

import pytest

import rules
from rules import api
from rules.book import BOOK
from rules.book.combat.encounters import Resolve
from rules.book.dungeon.hirelings import Answer, Pay, Role, answer_offer, hireling_morale, make_offer
from rules.book.dungeon.loot import divide, read_shares
from rules.book.dungeon.terms import Terms
from rules.book.equipment.coins import Purse
from rules.engine import Campaign, RulesError, odds, roll
from rules.play.loot.typed import read_coins, read_hoard

PLAIN = Campaign(BOOK)
HALF = Fraction(1, 2)


def test_each_kind_of_coin_is_divided_apart_and_none_is_changed():
    facts = rules.run("divide", gp=100, sp=7, cp=3, shares="1,1,1,0.5").facts
    assert facts["shares"] == [{"gp": 28, "sp": 2, "cp": 0}] * 3 + [{"gp": 14, "sp": 1, "cp": 0}]
    assert facts["left"] == {"gp": 2, "sp": 0, "cp": 3}


def test_a_lone_number_is_one_persons_share_and_says_how_to_split_evenly():
    def remarks(shares):
        return api.handle({"op": "tool", "tool": "divide", "seed": 1, "inputs": {"shares": shares}})["remarks"]

    assert remarks("4")[0] == "Person 1, 4 shares: 1,000 gp" and remarks("4")[-1].endswith("4 people, type 4x1.")
    assert remarks("4x1")[3:] == ["Person 4, 1 share: 250 gp", "Left over: 0 gp"]


def test_any_division_keeps_every_coin_and_leaves_fewer_than_one_a_head():
    random = Random(1)
    for _ in range(500):
        coins = Purse(*(random.randrange(10 ** random.randrange(1, 9)) for _ in range(3)))
        shares = [Fraction(random.randrange(1, 9), random.randrange(1, 5)) for _ in range(random.randrange(1, 9))]
        parts, left = divide(coins, shares)
        assert sum(parts, left) == coins and all(0 <= count < len(shares) for count in vars(left).values())
        assert len(set(zip(shares, parts, strict=True))) == len(set(shares))


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "1,1,0.5",
            "1, 1, 1/2",
            "1 1 ½",
            "1 1 1/2",
            "1,1,½",
            "1;1;0,5",
            "1, 1, 0,5",
            " 1 , 1 , .5, ",
            "1:1:0.5",
            "1\n1\n1 / 2",
        ),
        *("2x1, 1/2", "2 × 1, 50%", "1, 1 and 0.5", "full, full, half", "１，１，０．５", "[1, 1, 0.5]", [1, 1, 0.5]),
    ],
)
def test_shares_are_read_as_people_type_them(typed):
    assert read_shares(typed) == (1, 1, HALF)


@pytest.mark.parametrize("typed", ["1, 1½", "1 1½", "1, 1 1/2", "1,1 ½", "1, 1.5", "1, 1 and a half"])
def test_a_share_and_a_half_is_one_share(typed):
    assert read_shares(typed) == (1, 1 + HALF)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("1,1,0,5", "one share or two"),
        ("1,-1", "not a share"),
        ("1/0", "not a share"),
        ("Brann", "not a share"),
        ("0, 0", "Somebody must"),
        ("101x1", "100 people"),
        ("1001", "0 to 1,000"),
    ],
)
def test_shares_that_cannot_be_told_are_refused(typed, cause):
    with pytest.raises(RulesError, match=cause):
        read_shares(typed)


def hoard(typed, faces=(), campaign=PLAIN):
    return roll(lambda chance, _: read_hoard(chance, campaign, typed), campaign, seed=1, faces=faces).outcome


def test_a_hoard_is_read_as_an_adventure_prints_it():
    coins, things, notes = hoard(
        "10,400 gp, 2000sp, 3 gems worth 50 gp each, dagger +1, potion of healing; 300 ep, 20 pp"
    )
    gems, dagger, potion = things
    assert coins == Purse(10_650, 2_000) and notes == ("300 ep is taken as 150 gp.", "20 pp is taken as 100 gp.")
    assert (gems.count, gems.price, gems.weight) == (3, Purse(50), 0.1)
    assert (dagger.item, dagger.plus) == ("dagger", 1) and "healing" in potion.item


@pytest.mark.parametrize(
    "typed",
    [
        *(
            "1,200 gp, 30 sp",
            "1200gp 30sp",
            "1,200 GP and 30 SP.",
            "1 200 gold pieces & 30 silver",
            "1200 g.p.; 30 s.p.",
        ),
        *("Treasure: 1200 gold, 30 silver coins", "- 1,200 gp\n- 30 sp", "GP: 1200\nSP: 30", "1200 gp + 30 sp"),
        *("1000 gp,200 gp,30 sp", "2,406 ep"),
    ],
)
def test_coins_are_read_however_they_are_written(typed):
    coins, things, _ = hoard(typed)
    assert coins in (Purse(1_200, 30), Purse(1_203)) and not things


@pytest.mark.parametrize(
    "typed",
    [
        *("3 gems (50 gp each)", "3 x 50 gp gems", "three gems, worth 50gp each", "3 gems worth 150 gp in total"),
        *(
            "3 gems valued at 50 gp ea.",
            "3 gems (10 pp each)",
            "3 50gp gems",
            "3 gems, 50 gp each",
        ),
    ],
)
def test_a_worth_is_not_taken_for_coins(typed):
    coins, (gems,), _ = hoard(typed)
    assert (coins, gems.name, gems.count, gems.price) == (Purse(), "Gems", 3, Purse(50))


@pytest.mark.parametrize(
    ("typed", "coins", "things"),
    [
        ("dagger +1,200 gp", Purse(200), 1),
        ("20 gold rings", Purse(), 1),
        ("flint and steel", Purse(), 1),
        ("scroll of sleep, light, 5 gp", Purse(5), 1),
        ("50 gp and a ruby (red, flawed, 1,000 gp) and a dagger + 1", Purse(50), 2),
        ("500 gp worth of silk. 12 cp", Purse(cp=12), 1),
    ],
)
def test_a_hoard_is_cut_only_between_things(typed, coins, things):
    found = hoard(typed)
    assert (found.coins, len(found.things)) == (coins, things)


def test_a_sum_after_a_thing_with_no_worth_is_said_to_be_coins():
    assert hoard("ruby, 500 gp").notes == ("500 gp is taken as coins, not as the worth of “ruby”.",)


def test_dice_in_a_hoard_are_rolled():
    coins, (gems,), _ = hoard("2d6x100 gp, 1d4 gems worth 10 gp each", faces=[3, 4, 2])
    assert (coins, gems.count) == (Purse(700), 2)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3 gems worth 150 gp", "each or all"),
        ("3 gems worth 100 gp in all", "divide evenly"),
        ("a golden chest containing 500 gp", "coins or a price"),
        ("500 gp in gems", "coins or a price"),
        ("Each carries 2d6 sp", "coins or a price"),
        ("10.400 gp", "not a whole number"),
        ("10k gp", "not a whole number"),
        ("500", "no coin"),
        ("1000 coins", "no coin"),
        ("100g 20s", "no coin"),
        ("gold 100", "no coin"),
        ("200 gp dagger +1", "coins or a price"),
        ("200 gp (in jewellery)", "coins or a price"),
        ("1 gp, " * 61, "limit of 60"),
        ("-50 gp", "out of range"),
        ("gems (50 gp, 100 gp)", "more than one sum"),
        (";", "no coin"),
        ("no treasure", "no coin"),
        ("2 pouches of 30 gp each", "coins or a price"),
    ],
)
def test_a_hoard_that_could_be_misread_is_refused(typed, cause):
    with pytest.raises(RulesError, match=cause):
        hoard(typed)


def test_platinum_follows_the_table_and_odd_electrum_is_silver():
    assert hoard("20 pp, 1 ep", campaign=PLAIN.changed({"other-coins.platinum": 10})).coins == Purse(200, 5)
    assert read_coins("12", PLAIN) + read_coins("2gp 5 silver", PLAIN) == Purse(14, 5)


def test_an_offer_has_the_odds_of_a_reaction_roll():
    adventurer, porter = (odds(answer_offer, PLAIN, role=role) for role in (Role.ADVENTURER, Role.PORTER))
    assert [adventurer[each] * 36 for each in Answer] == [10, 16, 9, 1]
    assert [porter[each] * 36 for each in Answer] == [3, 12, 15, 6]


def test_charisma_pay_and_eagerness_all_add_to_loyalty():
    offer = roll(make_offer, PLAIN, faces=[4, 3, 3, 3, 3], role=Role.MAN_AT_ARMS, charisma=1, pay=Pay.GENEROUS)
    assert offer.outcome == (Answer.EAGER, Terms(Purse(4), "0", 9 + 1 + 2 + 3))


def test_half_pay_halves_a_wage_or_a_share():
    porter, adventurer = (
        roll(make_offer, PLAIN, faces=[6, 5, 1, 1, 1], role=role, pay=Pay.MEAN).outcome.terms
        for role in (Role.PORTER, Role.ADVENTURER)
    )
    assert (porter, adventurer) == (Terms(Purse(sp=5), "0", 1), Terms(Purse(), "1/4", 1))


@pytest.mark.parametrize(
    ("loyalty", "holds"),
    {3: 0, 4: 10, 6: 10, 7: 15, 8: 15, 9: 21, 12: 21, 13: 26, 14: 26, 15: 30, 18: 30, 19: 36}.items(),
)
def test_loyalty_moves_the_odds_of_morale(loyalty, holds):
    assert odds(hireling_morale, PLAIN, loyalty=loyalty)[Resolve.HOLDS] == Fraction(holds, 36)


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("gold ring, 75 gp value", "gold ring worth 75 gp"),
        ("3 rubies (10, 50 and 100 gp)", "ruby worth 10 gp; ruby worth 50 gp; ruby worth 100 gp"),
        ("2 topazes (10 gp, 50 gp)", "topaz worth 10 gp; topaz worth 50 gp"),
        ("a leather sack with 300 sp", "300 sp"),
        ("1,200 sp in a locked iron chest; 20 gp (in a sack)", "1,200 sp, 20 gp"),
        ("5 garnets @ 100 gp", "5 garnets worth 100 gp each"),
        ("a scroll with sleep and magic missile", "scroll of sleep and magic missile"),
        ("Gold: 300\nSilver: 1,200", "300 gp, 1200 sp"),
        ("tapestry worth 300 gp, weighs 50 lb; statue, 20 lb", "tapestry (300 gp, 50 lb); statue (20 lb)"),
        ("50' of rope, a 10-foot pole, half a dozen torches", "rope, pole, 6 torches"),
        ("two 100 gp pearls", "2 pearls worth 100 gp each"),
    ],
)
def test_an_adventures_wording_reads_as_the_plain_one(typed, plain):
    assert hoard(typed) == hoard(plain)


def test_gems_and_their_prices_must_be_as_many():
    with pytest.raises(RulesError, match="2 prices for 3"):
        hoard("3 gems (10, 50 gp)")


@pytest.mark.parametrize(
    "typed", ["12 arrows", "twelve arrows", "arrows x12", "arrows (12)", "a dozen arrows", "a quiver of 12 arrows"]
)
def test_odd_arrows_are_counted_by_the_shot(typed):
    (arrows,) = hoard(typed).things
    assert (arrows.name, arrows.count, arrows.weight, arrows.plus) == ("Loose arrows", 12, 0.05, 0)


@pytest.mark.parametrize(
    "typed",
    [
        *("Sting (short sword +1)", "a short sword +1 named Sting", "short sword +1, called “Sting”"),
        *("Sting (short sword +1, 500 gp)", 'short sword +1 named "Sting", worth 500 gp'),
        *(
            "Sting, short sword +1",
            "short sword +1, Sting",
            "20 gp, “Sting”, a Short Sword +1",
            "Sting: short sword +1",
        ),
        "Sting, short sword +1, +3 vs. orcs, worth 500 gp",
    ],
)
def test_a_weapon_may_have_a_name(typed):
    _, (sword,), (note,) = hoard(typed)
    assert (sword.name, sword.item, sword.plus) == ("Sting", "short-sword", 1) and "taken as the name" in note


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Sting, Short Sword +1", "Sting"),
        ("Sting, dagger", "Sting"),
        ("Ruby, dagger +1", "Ruby"),
        ("Bear claw, dagger +1", "Bear claw"),
    ],
)
def test_what_may_be_a_weapons_name_is_pointed_out(typed, name):
    _, things, (note,) = hoard(typed)
    assert len(things) == 2 and "taken as two things" in note
    assert hoard(note.partition("type “")[2].removesuffix("”.")).things[0].name == name


def test_a_name_between_two_weapons_is_given_to_neither():
    _, things, notes = hoard("mace +1, Sting, dagger +1")
    assert len(things) == 3 and ["taken as two things" in each for each in notes] == [True, True]


@pytest.mark.parametrize("typed", ["Sting; short sword +1", "Rope, dagger +1", "A ruby, dagger +1", "Ruby, 2 daggers"])
def test_things_that_are_plainly_two_bring_no_note(typed):
    _, things, notes = hoard(typed)
    assert (len(things), notes) == (2, ())


def test_a_radius_stays_with_its_ring():
    (wide,), (plain,) = hoard("ring of protection +1, 5' radius").things, hoard("ring of protection +1").things
    assert (wide.name, wide.plus, wide.magic) == ("Ring of protection (5' radius)", 1, plain.magic)
