from fractions import Fraction

import pytest

from rules import api
from rules.book import BOOK
from rules.book.alignment import Alignment
from rules.book.experience import Award, ByChallenge, Haul, Way, hit_dice_of, offer
from rules.book.foes import HitDice
from rules.book.reference.monsters import Monster
from rules.engine import Campaign, RulesError

HAUL = Haul(party=4, gold=1250, chaotic_hit_dice=9, other_hit_dice=3)


def offers(campaign, haul=HAUL, **character):
    sides = (Alignment.LAWFUL, Alignment.NEUTRAL)
    return tuple(offer(campaign, haul=haul, alignment=side, **character).xp for side in sides)


def run(preset=None, **inputs):
    return api.handle({"op": "tool", "tool": "experience", "seed": 1, "inputs": inputs, "campaign": {"preset": preset}})


def test_the_lawful_earn_for_chaotic_foes_and_the_neutral_for_gold(campaign):
    assert offers(campaign) == (225, 312)


def test_the_prime_bonus_comes_before_the_only_rounding(campaign):
    assert offers(campaign, prime=True) == (236, 328)


def test_the_piles_are_level_at_a_hundred_gold_a_hit_die(campaign):
    assert offers(campaign, HAUL._replace(gold=900)) == (225, 225)


def test_the_first_edition_pays_everybody_for_everything():
    assert offers(Campaign(BOOK, preset="original")) == (612, 612)


def test_the_base_game_pays_each_foe_by_its_challenge_level():
    haul = HAUL._replace(challenges=["A", 3, 3, 17])
    assert offers(Campaign(BOOK, preset="pulp"), haul) == ((1250 + 5 + 60 + 60 + 3500) // 4,) * 2


def test_the_bestiary_agrees_with_the_table_of_challenge_levels(campaign):
    monsters = campaign.all(Monster)
    assert [each.xp for each in monsters] == [ByChallenge.worth(each.challenge) for each in monsters]


@pytest.mark.parametrize("preset", [None, *BOOK.presets])
def test_a_table_earns_in_exactly_one_way(preset):
    assert len(Campaign(BOOK, preset=preset).active(Way)) == 1


def test_pluses_are_ignored_and_small_fry_count_half():
    assert [hit_dice_of(HitDice.read(typed)) for typed in ("4+1", "1", "1-1")] == [4, 1, Fraction(1, 2)]


def test_anothers_choice_changes_your_award_only_where_claimants_divide(campaign):
    haul = HAUL._replace(lawful=1)
    assert offers(campaign, haul) == (225, 312)
    assert offers(campaign.changed({"experience.claimants": True}), haul) == (900, 416)


def test_an_extra_award_goes_whole_to_each_who_qualifies(campaign):
    awards = [
        Award("City", 1),
        Award("Princess", 10, "lawful"),
        Award("Shrine", 100, "cleric"),
        Award("Mine", 1000, "dwarf"),
    ]
    assert offers(campaign, Haul(4, awards=awards), traits=["cleric", "elf"]) == (111, 101)


def test_the_chaotic_earn_nothing(campaign):
    with pytest.raises(RulesError, match="Only Lawful and Neutral"):
        offer(campaign, haul=HAUL, alignment=Alignment.CHAOTIC)


def test_the_tool_shows_its_division():
    reply = run(gold="1,250", chaotic_hit_dice=9, other_hit_dice=3, party=4)
    assert reply["facts"] == {"lawful": 225, "neutral": 312}
    assert "1,250 gp: 1,250 XP ÷ 4 = 312½" in [line["text"] for line in reply["lines"]]


def test_the_tool_reads_halves_lists_and_awards_and_takes_its_own_inputs_back():
    reply = run("pulp", gold=0, party=1, chaotic_hit_dice="2½", challenges="a, 2 x 3", award=7, award_for="Law")
    assert reply["facts"] == {"lawful": 102, "neutral": 95}
    assert run("pulp", **reply["inputs"]) == reply


def test_bare_hit_dice_count_as_the_weakest_foes_under_challenge_levels():
    assert run("pulp", gold=0, party=1, chaotic_hit_dice=2.5, other_hit_dice=1)["outcome"] == "55 XP each"


@pytest.mark.parametrize(
    ("inputs", "reason"),
    [
        ({"party": 0}, "out of range"),
        ({"gold": -5}, "out of range"),
        ({"other_hit_dice": "4+1"}, "not a number"),
        ({"other_hit_dice": "1.3"}, "wholes and halves"),
        ({"challenges": "orc"}, "not a challenge level"),
        ({"challenges": "1*900, 2*900"}, "limit"),
        ({"award_for": "clerik"}, "cleric"),
        ({"lawful": 5}, "cannot have 5"),
    ],
)
def test_bad_input_is_refused_with_its_cause(inputs, reason):
    with pytest.raises(RulesError, match=reason):
        run(**inputs)
