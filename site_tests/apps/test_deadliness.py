import json
from collections import Counter
from fractions import Fraction
from functools import cache

import pytest

from rules import api
from rules.api._request import read_request
from rules.apps.screen.fight.estimate import figures
from rules.engine import RulesError
from rules.play.fight.deadliness import Tally, run
from rules.ui import markup as h
from site_tests.fighting import BRANN, HEROES, Gm

FIGHTS = 1_000
TIE = Fraction(1, 6)
FIRST = (1 - TIE) / 2


def estimate(gm, fights, seed=1, turns=10**9):
    tally = Tally()
    while tally.fights < fights:
        tally = run(gm.scene, tally, seed=seed, until=fights, turns=turns)
    return tally


def swing(need, sides, plus=0):
    """The chance of each amount of damage, from the face that is needed on a d20."""
    hit = Fraction(21 - need, 20)
    return {0: 1 - hit} | {face + plus: hit / sides for face in range(1, sides + 1)}


def duel(ours, theirs, our_blow, their_blow, suffer):
    """Exact chances of "won", "dead" and "down", and the mean length, worked out with none of the book's code.

    `our_blow(state)` and `their_blow` are chances of damage, and `suffer(state, damage)` those of our next state.
    """

    def strike(us, them):
        return [(p, max(them - damage, 0)) for damage, p in our_blow(us).items()]

    def struck(us):
        return [(p * q, after) for damage, p in their_blow.items() for after, q in suffer(us, damage).items()]

    @cache
    def outcome(us, them):
        if isinstance(us, str) or not them:
            return Counter({us if isinstance(us, str) else "won": 1})
        after = Counter()
        for p, left in strike(us, them):
            for q, state in struck(us):
                after[state, left] += TIE * p * q
                after[state if left else us, left] += FIRST * p * q
        for q, state in struck(us):
            for p, left in [(1, them)] if isinstance(state, str) else strike(state, them):
                after[state, left] += FIRST * p * q
        moved, chances = 1 - after.pop((us, them)), Counter({"rounds": 1})
        for state, p in after.items():
            chances.update({key: p * value for key, value in outcome(*state).items()})
        return Counter({key: value / moved for key, value in chances.items()})

    return outcome(ours, theirs)


def assert_agrees(tally, exact):
    assert exact["won"] + exact["dead"] + exact["down"] == 1
    for count, chance in ((tally.wins, exact["won"]), (tally.deaths, exact["dead"])):
        assert abs(count / tally.fights - chance) < 1.5 * tally.margin(count)
    mean = sum(rounds * count for rounds, count in enumerate(tally.lengths)) / tally.fights
    assert mean == pytest.approx(float(exact["rounds"]), rel=0.06)


def test_a_duel_of_common_folk_agrees_with_the_exact_odds():
    gm = Gm()
    gm.add("guard, 1 HD", side="party", hit_points="7", armour_class="14", damage="d8", nerve="fearless")
    gm.add("raider, 2 HD", hit_points="6", armour_class="12", damage="d6", nerve="fearless")
    exact = duel(7, 6, lambda _: swing(11, 8), swing(12, 6), lambda hp, hit: {hp - hit if hit < hp else "dead": 1})
    assert_agrees(estimate(gm, FIGHTS), exact)


def test_a_pulp_heros_duel_agrees_with_the_exact_odds():
    """Brann has 2 hit points and 8 Constitution left, and so fights and saves at −2 throughout."""
    gm = Gm(BRANN)
    gm.wound("Brann", damage=12, constitution_lost=7)
    gm.add("raider, 3 HD", hit_points="8", armour_class="10", damage="d12", nerve="fearless")

    def suffer(left, damage):
        if damage >= left:
            return {"dead": 1}
        stays_up = Fraction(4, 20) if damage and left - damage < 8 else 1
        return {left - damage: stays_up, "down": 1 - stays_up}

    assert_agrees(estimate(gm, FIGHTS), duel(10, 8, lambda _: swing(11, 8, 1), swing(11, 12), suffer))


@pytest.fixture
def ambush():
    gm = Gm(*HEROES)
    gm.add("6 bandits")
    return gm


def test_seeded_runs_repeat_however_the_work_is_split(ambush):
    assert estimate(ambush, 15) == estimate(ambush, 15, turns=1) != estimate(ambush, 15, seed=2)


def test_a_fight_that_nobody_can_win_stops_and_is_not_won():
    gm = Gm(attacks__naturals="off")
    for side in ("party", "foes"):
        gm.add("statue, 1 HD", side=side, armour_class="30")
    tally = estimate(gm, 2)
    assert (tally.wins, tally.deaths, tally.rounds(0.5)) == (0, 0, 100)


def test_the_margin_is_never_nothing():
    tally = Tally(100, 0, (0, 100))
    assert tally.margin(tally.wins) == pytest.approx(tally.margin(tally.deaths)) == pytest.approx(0.037, abs=0.001)


def test_batches_build_on_each_other_and_compare_a_flipped_rule(ambush):
    request = {"op": "deadliness", "saves": ambush.saves, "flip": "pulp-hit-points.on", "seed": 5}
    reply = api.handle(request)
    first = reply["tallies"]
    for _ in range(40):
        reply = api.handle(read_request(json.dumps(request | {"tallies": reply["tallies"]})))
    pulp, deadly = reply["tallies"]
    assert pulp.fights > first[0].fights
    assert deadly.deaths / deadly.fights > pulp.deaths / pulp.fights + 0.3
    assert not reply["done"]
    assert all(words in reply["html"] for words in ("Your rules", "Without pulp hit points", "An estimate from", "±"))


def test_an_estimate_needs_two_sides():
    with pytest.raises(RulesError, match="each side"):
        api.handle({"op": "deadliness", "saves": Gm(BRANN).saves})


@pytest.mark.parametrize("wins", [0, 10])
def test_the_figures_say_what_a_lost_fight_leaves_uncounted(wins):
    shown = str(h.fragment[figures({"Your rules": Tally(wins, 0, (0, 10))}, [])])
    assert ("A lost fight counts only" in shown) is (wins == 0)
    assert "mostly" not in shown
