from fractions import Fraction

import pytest

from rules import api, tools
from rules.book.downtime import Job, Stay, do_job, jobs_for
from rules.engine import RulesError, odds, roll

WEEK = Stay(town=5_000, days=7)


def work(campaign, id, faces, **stay):
    return roll(do_job, campaign, faces=faces, job=campaign.rule(id), stay=WEEK._replace(**stay))


def job_odds(campaign, id, **stay):
    found = campaign.rule(id).odds(WEEK._replace(**stay))
    assert found.exact
    return found


@pytest.mark.parametrize(
    ("id", "stay", "low", "high", "mean"),
    [
        ("gambling", {}, -19, 80, "61/2"),
        ("gambling", {"days": 28}, -76, 320, "122"),
        ("gambling", {"days": 364}, -988, 4160, "1586"),
        ("performing", {"town": 1_000}, 2, 24, "13"),
        ("performing", {"town": 999}, 1, 12, "13/2"),
        ("fishing", {"days": 1}, 4, 7, "11/2"),
        ("fletching", {"days": 1}, 40, 100, "70"),
        ("valuing", {"price": 100}, 90, 110, "100"),
        ("valuing", {"price": 15}, 14, 16, "15"),
    ],
)
def test_a_job_has_its_printed_range(campaign, id, stay, low, high, mean):
    found = job_odds(campaign, id, **stay)
    assert (min(found.weights), max(found.weights), found.mean) == (low, high, Fraction(mean))


@pytest.mark.parametrize(("id", "bounds", "mean"), [("laboratory-work", (32, 50), 41), ("research", (51, 70), "121/2")])
def test_a_fee_has_its_printed_range(campaign, id, bounds, mean):
    fee = campaign.rule(id).fee
    assert (fee.bounds, fee.mean) == (bounds, Fraction(mean))


@pytest.mark.parametrize(
    ("id", "stay"),
    [
        ("performing", {"days": 14}),
        ("fletching", {"days": 9}),
        ("research", {}),
        ("laboratory-work", {"days": 1, "items": 2}),
    ],
)
def test_the_short_way_to_the_odds_agrees_with_the_work_itself(campaign, id, stay):
    the_long_way = Job.odds(campaign.rule(id), WEEK._replace(**stay))
    assert the_long_way.exact
    assert job_odds(campaign, id, **stay).chances == the_long_way.chances


def test_a_gambler_loses_about_one_week_in_five_and_seldom_a_month(campaign):
    week, month = job_odds(campaign, "gambling"), job_odds(campaign, "gambling", days=28)
    assert [str(each) for each in (week.where(lambda sp: sp < 0), week[0], week.where(lambda sp: sp > 0))] == [
        "19/100",
        "1/100",
        "4/5",
    ]
    assert month.where(lambda sp: sp < 0) == Fraction(1502501, 100000000)


def test_a_gambler_usually_earns_more_than_a_town_minstrel(campaign):
    def gambler_wins(chance, campaign):
        won, earned = (do_job(chance, campaign, job=campaign.rule(id), stay=WEEK) for id in ("gambling", "performing"))
        return won.silver > earned.silver

    assert odds(gambler_wins, campaign)[True] == Fraction(67, 100)


def test_gambling_shows_each_week_and_leaves_a_debt_past_the_purse(campaign):
    result = work(campaign, "gambling", [1, 25], days=20, purse=4)
    assert [(line.text, line.amount) for line in result.lines] == [("Week 1", -19), ("Week 2", 5)]
    assert result.outcome == (-14, "14 sp lost", 14, -14, 0, 10)
    assert work(campaign, "gambling", [1], purse=19).outcome.debt == 0


def test_a_small_town_stops_a_gambler_but_only_warns_a_scholar(campaign):
    with pytest.raises(RulesError, match="2,000 people"):
        work(campaign, "gambling", [50], town=1_999)
    assert work(campaign, "gambling", [50], town=2_000).outcome.silver == 30
    research = campaign.rule("research")
    assert "5,000" in research.warning(WEEK._replace(town=4_999))
    assert research.warning(WEEK) == ""
    assert work(campaign, "research", [1, 20], town=10).outcome.figure == 1


def test_nobody_works_on_bed_rest_though_anybody_can_name_a_price(campaign):
    with pytest.raises(RulesError, match="bed rest"):
        work(campaign, "performing", [1, 1], bed_rest=True)
    assert work(campaign, "valuing", [21], price=200, bed_rest=True).outcome.figure == 220


def test_research_is_paid_for_win_or_lose_and_stops_on_success(campaign):
    takings = work(campaign, "research", [10, 13, 5, 14], days=28, intelligence=1).outcome
    assert (takings.figure, takings.days, takings.gold, takings.silver) == (1, 14, 115, 0)


def test_what_a_clever_scholar_can_expect_to_spend_on_an_item(campaign):
    weekly = job_odds(campaign, "research", intelligence=1)[1]
    assert job_odds(campaign, "research", intelligence=1, days=21)[0] == (1 - weekly) ** 3
    assert (1 / weekly, campaign.rule("research").fee.mean / weekly) == (Fraction(20, 7), Fraction(1210, 7))


def test_without_retries_a_failure_is_final(campaign):
    takings = work(campaign.changed({"downtime.retries": False}), "research", [10, 2], days=28).outcome
    assert (takings.figure, takings.days, takings.gold) == (0, 7, 60)


def test_one_day_in_a_laboratory_tries_every_potion_for_one_fee(campaign):
    takings = work(campaign, "laboratory-work", [1, 1, 11, 10, 11], days=1, items=3).outcome
    assert (takings.summary, takings.gold) == ("2 of 3 identified", 32)
    assert job_odds(campaign, "laboratory-work", days=1, intelligence=1)[1] == Fraction(11, 20)


def test_repairs_cost_a_tenth_and_stop_when_the_stay_does(campaign):
    metal = work(campaign, "smithing", [], days=2, items=3, price=75).outcome
    leather = work(campaign, "leatherwork", [], days=2, items=3, price=5).outcome
    assert (metal.figure, metal.days, metal.gold) == (2, 2, 15)
    assert (leather.figure, leather.days, leather.gold) == (3, Fraction(3, 2), Fraction(3, 2))


def test_arrows_cost_the_tables_share_of_their_price(campaign):
    assert work(campaign, "fletching", [4], days=1).outcome.gold == 1
    assert work(campaign.changed({"downtime.materials": 50}), "fletching", [4], days=1).outcome.gold == 5


@pytest.mark.parametrize(
    ("traits", "jobs"),
    [
        ("fighter farmer", set()),
        ("gambler minstrel", {"gambling", "performing"}),
        ("blacksmith fletcher", {"smithing", "fletching", "valuing"}),
        ("thief", {"founding-a-guild"}),
        ("alchemist", {"laboratory-work"}),
        ("scholar", {"laboratory-work", "research"}),
    ],
)
def test_a_characters_traits_say_what_work_there_is(campaign, traits, jobs):
    assert {job.id for job in jobs_for(campaign, [campaign.rule(id) for id in traits.split()])} == jobs


def test_a_guild_needs_a_master_thief_and_a_town_to_hide_in(campaign):
    with pytest.raises(RulesError, match="level 9"):
        work(campaign, "founding-a-guild", [], level=8)
    with pytest.raises(RulesError, match="3,000 people"):
        work(campaign, "founding-a-guild", [], level=9, town=2_999)
    assert work(campaign, "founding-a-guild", [1, 4, 3, 2, 1, 1], level=9).outcome.summary == "5 thieves in the guild"
    assert job_odds(campaign, "founding-a-guild").mean == Fraction(15, 2)


def test_a_banned_trade_takes_its_job_with_it(campaign):
    strict = campaign.changed({"gambler.on": False})
    assert jobs_for(strict, [strict.rule("gambler")]) == []
    assert "No character" in tools.find("downtime")(strict).remarks(None)[-1]


def test_the_tool_rolls_and_draws_every_job_at_its_limits(campaign):
    for job in campaign.all(Job):
        inputs = {"job": job.title, "town": "12,000", "weeks": 52, "days": 30, "items": 2, "price": 100_000}
        reply = api.handle({"op": "tool", "tool": "downtime", "inputs": inputs, "seed": 1, "html": "form"})
        assert reply["facts"]["summary"] in reply["html"]["roll"]


def test_the_tool_says_when_a_stay_is_too_short(campaign):
    with pytest.raises(RulesError, match="at least 1 week"):
        tools.find("downtime")(campaign, {"weeks": 0, "days": 6}).odds()
