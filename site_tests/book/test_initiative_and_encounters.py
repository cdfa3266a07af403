from fractions import Fraction

import pytest

from rules.book.combat.encounters import Morale, Nerve, Reaction, Reactions, Resolve, morale, reaction
from rules.book.combat.rounds import Combatant, initiative
from rules.engine import Line, odds, roll
from rules.tools.initiative import InitiativeTool
from rules.tools.surprise import SurpriseTool

ORC = Combatant("Orc")


def order(campaign, faces, party, foes=(ORC,), **inputs):
    return roll(initiative, campaign, faces=faces, sides={"Party": party, "Foes": foes}, **inputs).outcome


def test_empty_hands_seldom_beat_a_weapon(campaign):
    chances = InitiativeTool(campaign, {"unarmed": "on"}).odds().chances
    assert chances == {"party": Fraction(1, 6), "tie": Fraction(1, 9), "foes": Fraction(13, 18)}


def test_fist_against_fist_is_even(campaign):
    chances = InitiativeTool(campaign, {"unarmed": "on", "foes_unarmed": "on"}).odds()
    assert chances["party"] == chances["foes"] == Fraction(5, 12)


def test_only_the_unarmed_member_drops_down_the_order(campaign):
    party = [Combatant("Brann", armed=False), Combatant("Isha")]
    assert order(campaign, [5, 4], party) == (("Isha",), ("Orc",), ("Brann",))
    assert order(campaign.changed({"unarmed-combat.on": False}), [5, 4], party) == (("Brann", "Isha"), ("Orc",))


def test_a_daze_slows_only_the_friendless_and_adds_to_empty_hands(campaign):
    assert order(campaign, [5, 4], [Combatant("Odo", dazed=True), Combatant("Wen")])[0] == ("Odo", "Wen")
    assert order(campaign, [6, 2], [Combatant("Odo", armed=False, dazed=True)]) == (("Odo", "Orc"),)


def test_a_fast_draw_acts_first_in_the_first_round_unless_surprised(campaign):
    party = [Combatant("Kid", fast_draw=True), Combatant("Doc")]
    assert order(campaign, [1, 6], party, first_round=True) == (("Kid",), ("Orc",), ("Doc",))
    assert order(campaign, [1, 6], party) == (("Orc",), ("Kid", "Doc"))
    assert order(campaign, [6], [party[0]._replace(surprised=True)], first_round=True) == (("Orc",),)


def test_the_dice_decide_between_fast_draws(campaign):
    kid, rival = Combatant("Kid", fast_draw=True), Combatant("Rival", fast_draw=True)
    assert order(campaign, [2, 3], [kid], [rival], first_round=True) == (("Rival",), ("Kid",))


def test_individual_initiative_rolls_a_die_each(campaign):
    each = campaign.changed({"initiative.individual": True})
    assert order(each, [1, 6, 3], [Combatant("Brann"), Combatant("Isha")]) == (("Isha",), ("Orc",), ("Brann",))


def test_each_side_is_surprised_one_time_in_three_unless_it_is_ready(campaign):
    assert SurpriseTool(campaign).odds()["both"] == Fraction(1, 9)
    assert SurpriseTool(campaign, {"party": 0}).odds().chances == {"foes": Fraction(1, 3), "neither": Fraction(2, 3)}


def test_the_reaction_table_is_the_procedure_written_out(campaign):
    table = campaign[Reactions].table
    assert table.columns[0] == "2d6"
    assert [row[:2] for row in table.rows] == list(zip(("2", "3–5", "6–8", "9–11", "12"), Reaction, strict=True))
    assert odds(reaction, campaign)[Reaction.UNCERTAIN] == Fraction(4, 9)


def test_modifiers_may_carry_a_reaction_off_either_end_of_the_table(campaign):
    assert roll(reaction, campaign, faces=[1, 1], modifiers=[Line("Insult", -2)]).outcome is Reaction.ATTACKS
    assert roll(reaction, campaign, faces=[6, 6], modifiers=[Line("Gift", 2)]).outcome is Reaction.ENTHUSIASTIC


@pytest.mark.parametrize(("nerve", "holds"), list(zip(Nerve, ("5/18", "7/12", "5/6", "1"), strict=True)))
def test_nerve_decides_how_often_a_side_fights_on(campaign, nerve, holds):
    assert odds(morale, campaign, nerve=nerve)[Resolve.HOLDS] == Fraction(holds)


@pytest.mark.parametrize(("before", "now", "due"), [(6, 4, False), (4, 3, True), (3, 2, False), (6, 0, False)])
def test_morale_is_due_once_as_a_side_falls_to_half(campaign, before, now, due):
    assert campaign[Morale].is_due(at_start=6, before=before, now=now) is due
