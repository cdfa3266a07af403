from fractions import Fraction

import pytest

from rules.book.combat.attacks import attack_roll
from rules.book.combat.brawling import Brawling, Dazed, Punch, knockout_roll, take_punch
from rules.book.combat.grappling import Grappler, Grappling, Hold, InstantCapture, break_free, grapple, with_both_pools
from rules.engine import RulesError, odds, roll
from rules.tools.brawl import BrawlTool
from rules.tools.grapple import GrappleTool
from rules.tools.knockout import KnockoutTool
from rules.tools.overbear import OverbearTool
from rules.ui import markup as h

SMALL = Fraction(1, 2)


def punch(chance, campaign, *, need=10, dazed=False, trained=False):
    blow = attack_roll(chance, campaign, need=need, modifiers=[campaign[Dazed].opening()] if dazed else [])
    return take_punch(chance, campaign, blow=blow, save=15, dazed=dazed, trained=trained)


def fractions(*written):
    return [Fraction(each) for each in written]


@pytest.mark.parametrize(
    ("need", "expected"),
    [(10, ("11/20", "7/20", "49/200")), (17, ("1/5", "1/20", "7/200")), (20, ("1/20", "1/20", "7/200"))],
)
def test_how_often_a_punch_hits_forces_a_save_and_dazes(campaign, need, expected):
    chances = BrawlTool(campaign, {"need": need, "save": 15}).odds()
    threatens = odds(attack_roll, campaign, need=need).where(campaign[Brawling].threatens)
    assert [1 - chances["miss"], threatens, chances["dazed"]] == fractions(*expected)


@pytest.mark.parametrize(("inputs", "mean"), [({}, "11/20"), ({"strong": "on"}, "11/10"), ({"fists": "d6"}, "77/40")])
def test_the_mean_damage_of_a_punch(campaign, inputs, mean):
    tool = BrawlTool(campaign, {"need": 10, **inputs})
    assert odds(lambda chance, _: tool.procedure(chance).damage, campaign).mean == Fraction(mean)


@pytest.mark.parametrize(("score", "drops"), [(7, "13/20"), (10, "1/2"), (15, "1/4"), (18, "1/10"), (20, "1/20")])
def test_the_knockout_roll_wants_a_low_die(campaign, score, drops):
    assert odds(knockout_roll, campaign, constitution=score)[True] == Fraction(drops)
    assert not roll(knockout_roll, campaign, faces=[1], constitution=score).outcome


def test_a_dazed_victim_is_easier_to_hit_and_may_drop(campaign):
    assert KnockoutTool(campaign, {"need": 10, "constitution": 10}).odds()["knocked_out"] == Fraction(13, 40)


def test_one_punch_dazes_and_the_next_knocks_out(campaign):
    def one_two(chance, campaign):
        return chance.repeat(lambda chance, last: punch(chance, campaign, dazed=last is Punch.DAZED), Punch.MISS, 2)

    assert odds(one_two, campaign)[Punch.KNOCKED_OUT] == Fraction(637, 8000)


def test_the_knockout_is_rolled_before_a_fresh_daze(campaign):
    assert roll(punch, campaign, faces=[20, 11], dazed=True).outcome is Punch.KNOCKED_OUT
    assert roll(punch, campaign, faces=[20, 10, 2], dazed=True).outcome is Punch.DAZED


def test_a_daze_lasts_through_the_next_round(campaign):
    assert str(campaign[Dazed].term) == "2 rounds"


def test_trained_fists_daze_unless_switched_off(campaign):
    assert odds(punch, campaign, trained=True)[Punch.DAZED] == Fraction(49, 200)
    assert odds(punch, campaign.changed({"trained-fists.daze": False}), trained=True)[Punch.DAZED] == 0


def test_without_unarmed_combat_a_punch_only_hurts_and_the_tool_says_why(campaign):
    tool = BrawlTool(campaign.changed({"unarmed-combat.on": False}))
    assert tool.odds().chances == {"miss": Fraction(9, 20), "hit": Fraction(11, 20)}
    assert tool.remarks(None) == ["Brawling is switched off at this table."]


def test_the_last_punch_may_spare_unless_fists_are_lethal(campaign):
    assert [campaign[Brawling].may_spare(1, hit_points) for hit_points in (1, 2)] == [True, False]
    assert not campaign.changed({"brawling.lethal": True})[Brawling].may_spare(1, 1)


@pytest.mark.parametrize(
    ("dice", "target", "expected"),
    [
        (1, 1, ("5/12", "1/6", "5/12", "1/2")),
        (2, 1, ("181/216", "5/72", "5/54", "181/201")),
        (3, 1, ("1261/1296", "5/324", "5/432", "1261/1276")),
        (2, 2, ("575/1296", "73/648", "575/1296", "1/2")),
        (1, 4, ("1/1296", "5/2592", "2585/2592", "2/2587")),
        (4, 4, ("85759/186624", "7553/93312", "85759/186624", "1/2")),
        (3, 8, ("13663/30233088", "715/1492992", "120819785/120932352", "54652/120874437")),
    ],
)
def test_the_contest_of_hit_dice(campaign, dice, target, expected):
    chances = GrappleTool(campaign, {"holding": 1, "hit_dice": dice, "target_hit_dice": target}).odds()
    pin, tie, thrown = chances["pinned"], chances["struggle"], chances["thrown_off"]
    assert [pin, tie, thrown, pin / (1 - tie)] == fractions(*expected)


@pytest.mark.parametrize(
    ("attackers", "target", "expected"),
    [
        (1, 1, ("1/2", "0", "1/12", "5/24", "5/24", "5/24")),
        (4, 4, ("1/16", "1/16", "2443/93312", "48973/62208", "23155/186624", "11491/186624")),
        (6, 4, ("1/64", "11/32", "79045/2985984", "543215/995328", "615319/1492992", "102103/1492992")),
    ],
)
def test_one_round_of_a_mob(campaign, attackers, target, expected):
    rounds = odds(grapple, campaign, attackers=[Grappler(11)] * attackers, target_hit_dice=target)
    holds, captured = rounds.map(lambda result: result.hold), rounds.where(lambda result: result.captured)
    found = [holds[Hold.MISSED], captured, holds[Hold.STRUGGLE], holds[Hold.THROWN_OFF], holds[Hold.PINNED]]
    assert [*found, holds[Hold.PINNED] - captured] == fractions(*expected)


@pytest.mark.parametrize(("on", "pinned"), [(True, "665403341/1934917632"), (False, "729373955/104485552128")])
def test_instant_capture_lets_a_mob_take_a_hero(campaign, on, pinned):
    tool = GrappleTool(campaign.changed({"instant-capture.on": on}), {"attackers": 6, "target_hit_dice": 8})
    assert tool.odds()["pinned"] == Fraction(pinned)


def test_the_warning_about_crowds_holds_even_where_nobody_grapples(campaign):
    rule = campaign.changed({"unarmed-combat.on": False})[InstantCapture]
    assert (rule.mob_pins, rule.mob_pins_without) == ("34.4%", "0.7%")


def test_six_giants_on_a_dragon_still_get_exact_odds(campaign):
    assert GrappleTool(campaign, {"attackers": 6, "hit_dice": 30, "target_hit_dice": 30}).odds().exact


def test_a_grip_kept_from_a_tie_needs_no_roll_and_does_not_count_towards_capture(campaign):
    mob = [Grappler(11, holding=True)] * 2 + [Grappler(11)] * 3
    result = roll(grapple, campaign, faces=[11, 10, 11, 1, 2, 3, 4, 6, 5], attackers=mob, target_hit_dice=2)
    assert result.outcome == (Hold.THROWN_OFF, (0, 1, 2, 4), False)
    assert [line.amount for line in with_both_pools(result.lines)][-2:] == [10, 11]


def test_the_view_shows_who_hit_both_pools_and_the_way_into_next_round(campaign):
    tool = GrappleTool(campaign, {"attackers": 2, "faces": "3 15 4 4"})
    result = tool.roll(1)
    assert tool.facts(result) == {"holders": [2], "instant_capture": False, "attackers_pool": 4, "target_pool": 4}
    view = str(h.fragment[tool.roll_view(result, None)])
    assert view.index("misses") < view.index("hits") < view.index("pool") < view.index("holding=1")


def test_small_creatures_count_a_whole_die_or_by_the_switch_a_half(campaign):
    assert campaign[Grappling].pool([SMALL] * 3) == 3
    halves = campaign.changed({"grappling.halves": True})[Grappling]
    assert [halves.pool([SMALL] * count) for count in (1, 3, 4)] == [1, 1, 2]


@pytest.mark.parametrize(("typed", "read"), [("4+1", 4), ("1-1", SMALL), ("½", SMALL), ("d6 hp", SMALL), ("3 HD", 3)])
def test_hit_dice_are_read_as_a_stat_block_prints_them(campaign, typed, read):
    assert GrappleTool(campaign, {"hit_dice": typed}).hit_dice == read


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [({"attackers": 7}, "Only 6"), ({"holding": 2}, "only 1"), ({"hit_dice": "ogre"}, "hit_dice")],
)
def test_an_impossible_grapple_is_refused_with_its_cause(campaign, inputs, cause):
    with pytest.raises(RulesError, match=cause):
        GrappleTool(campaign, inputs).odds()


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ({"save": 15}, ("7/48", "1/16", "7/20")),
        ({"attackers": 6, "target_hit_dice": 4, "save": 12}, ("11387453/29859840", "102103/3317760", "891/1280")),
    ],
)
def test_overbearing_pins_or_only_floors(campaign, inputs, expected):
    chances = OverbearTool(campaign, inputs).odds()
    easier = OverbearTool(campaign.changed({"overbearing.hit_is_enough": True}), inputs).odds()
    assert [chances["pinned"], chances["prone"], easier["pinned"]] == fractions(*expected)


def test_nobody_escapes_a_pin_unless_the_table_allows_it(campaign):
    tables = campaign, campaign.changed({"pinned.escape": True})
    assert [odds(break_free, each, holders=[1], target_hit_dice=1)[True] for each in tables] == [0, Fraction(5, 12)]
