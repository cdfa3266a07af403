from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import api
from rules.book.travel.forecast import Forecast, anyone, down_by_hour
from rules.book.travel.marcher import FRESH, Strain
from rules.book.travel.notation import read_hour, read_route, read_spans, written_route, written_spans
from rules.book.travel.pace import Effort, Gait, Travel, hours_a_hex
from rules.book.travel.terrain import Terrain
from rules.book.travel.traveller import Traveller
from rules.book.travel.wilds import encounter, mishaps, stray
from rules.engine import RulesError, odds, roll
from rules.tools.march import MarchTool
from rules.tools.sunstroke import SunstrokeTool
from rules.tools.travel import TravelTool

CROSSING = "plains,plains,hills,desert,desert,badlands"


def typed(words):
    return dict(word.split("=") for word in words.split())


def march(campaign, words):
    return MarchTool(campaign, typed(words))


def travel(campaign, words):
    return TravelTool(campaign, typed(words))


@pytest.mark.parametrize(
    ("sides", "dice", "failures", "all_pass"),
    [(8, [8, 6] + [4] * 6, "43/8", "5/65536"), (6, [6] + [4] * 7, "23/4", "1/32768"), (4, [4] * 8, "6", "1/65536")],
)
def test_the_constitution_die_shrinks_each_hour(campaign, sides, dice, failures, all_pass):
    tool = march(campaign.changed({"heat.clothing": "1"}), f"terrain=desert dress=clothing con=d{sides}")
    assert [line.dice.sides for line in tool.roll(1).lines if "check" in line.text] == dice
    failed = odds(lambda chance, _: tool.procedure(chance).traveller.toll, campaign)
    assert (failed.mean, failed[0]) == (F(failures), F(all_pass))


def test_each_gait_has_its_speeds(campaign):
    assert [60 * hours_a_hex(campaign, gait, Effort.NORMAL) for gait in Gait] == [96, 160, F(480, 7), 96, 160]
    assert [miles for *_, miles in campaign[Travel].speeds.rows] == [25, 15, 35, 25, 15]
    efforts = (Effort.NORMAL, Effort.FORCED, Effort.HURRIED)
    miles = [[str(5 / hours_a_hex(campaign, gait, effort)) for effort in efforts] for gait in list(Gait)[:3]]
    assert miles == [["25/8", "5/2", "5"], ["15/8", "5/3", "5/2"], ["35/8", "10", "15"]]


@pytest.mark.parametrize(
    ("going", "desert_hexes", "hours", "days"),
    [("dress=light", 2.5, "88/5", 3), ("dress=heavy", 1.5, "88/3", 4), ("mode=horse dress=heavy", 3.5, "88/7", 2)],
)
def test_terrain_multiplies_time_and_progress_carries_overnight(campaign, going, desert_hexes, hours, days):
    assert march(campaign, f"terrain=desert {going}").distance() == {"hexes": desert_hexes}
    tool = travel(campaign, f"route={CROSSING} {going}")
    assert (tool.road.cost, sum(day.marching for day in tool.days), len(tool.days)) == (11, F(hours), days)


def test_three_desert_hexes_in_a_day_take_two_forced_hours(campaign):
    (day,) = travel(campaign, "route=desert*3 hours=12").days
    assert [hour.effort for hour in day.hours] == [Effort.NORMAL] * 8 + [Effort.FORCED] * 2


@pytest.mark.parametrize(
    ("inputs", "chance"),
    [
        ("rest=11-14 hp=6", "0"),
        ("start=8 hp=6", "203/384"),
        ("start=8", "35/768"),
        ("start=8 dress=heavy", "1458095875/1610612736"),
        ("rest=11-14 dress=heavy", "12897475/18874368"),
        ("terrain=desert dress=clothing hp=4", "2085159/2097152"),
        ("terrain=desert dress=clothing con=d4", "2740751073/4294967296"),
        ("terrain=desert dress=clothing", "1242565515/2147483648"),
        ("terrain=desert dress=clothing hp=30", "19683/2147483648"),
        ("terrain=desert", "21725701/25165824"),
        ("terrain=desert dress=heavy", "519469609203/549755813888"),
        ("terrain=desert dress=clothing rest=11-14", "140270589/536870912"),
        ("terrain=desert dress=heavy start=18", "0"),
        ("terrain=desert start=18 hours=10 hp=6", "9/128"),
        ("terrain=desert start=18 hours=10", "0"),
        ("rest=11-14 hours=12 hp=6", "17739/32768"),
        ("pace=hurried hours=3 hp=6", "203/384"),
        ("hurry=6-9 hours=5 hp=6", "203/384"),
        ("terrain=desert pace=hurried start=11 hours=2", "427/3072"),
        ("terrain=desert dress=heavy armour=animal", "1242565515/2147483648"),
        ("terrain=desert mode=horse pace=hurried", "21725701/25165824"),
        ("fatigue=14 rest=6-9", "1"),
    ],
)
def test_a_day_has_its_exact_chance_of_collapse(campaign, inputs, chance):
    assert march(campaign, inputs).odds()["collapses"] == F(chance)


@pytest.mark.parametrize(
    ("switch", "inputs", "chance"),
    [
        ("heat.stacks=off", "pace=hurried start=11 hours=2", "0"),
        ("heat.trigger=both", "dress=clothing hp=6", "9/32"),
        ("heat.trigger=both", "dress=clothing", "0"),
        ("hourly-checks.shrinks=off", "dress=clothing", "3382081/16777216"),
        ("heat.on=off", "dress=heavy hp=1", "0"),
        ("fatigue.constitution=on", "dress=clothing hp=3 constitution=10", "1242565515/2147483648"),
    ],
)
def test_switches_change_a_desert_day(campaign, switch, inputs, chance):
    assert march(campaign.changed(typed(switch)), f"terrain=desert {inputs}").odds()["collapses"] == F(chance)


def test_the_chance_of_being_down_grows_by_the_hour(campaign):
    tool = march(campaign, "terrain=desert dress=clothing hp=6 hours=4")
    assert down_by_hour(tool.traveller, tool.days) == [0, F(9, 128), F(9, 32), F(17739, 32768)]


@pytest.mark.parametrize(("dress", "mean"), [("clothing", "115/8"), ("light", "161/8"), ("heavy", "207/8")])
def test_heavier_dress_costs_more_fatigue(campaign, dress, mean):
    tool = march(campaign, f"terrain=desert dress={dress} hp=200")
    assert odds(lambda chance, _: tool.procedure(chance).traveller.toll, campaign).mean == F(mean)


@pytest.mark.parametrize(
    ("plan", "chance"),
    [
        ("start=6", "85057735463183178431124676124871818989/85070591730234615865843651857942052864"),
        ("start=6 hours=3", "214653615293/824633720832"),
        ("start=16", "9/1024"),
        ("start=18", "0"),
    ],
)
def test_a_party_s_risk_combines_each_traveller_s(campaign, plan, chance):
    party = ["dress=heavy con=d8 hp=14", "hp=12", "dress=clothing hp=11", "dress=clothing con=d4 hp=8"]
    assert anyone(march(campaign, f"terrain=desert {each} {plan}").odds()["collapses"] for each in party) == F(chance)


@pytest.mark.parametrize(
    ("traveller", "percents"),
    [
        ("dress=heavy con=d8 hp=14", ["89.32", "7.69", "0.88"]),
        ("hp=12", ["89.80", "7.29", "0.00"]),
        ("dress=clothing hp=11", ["75.23", "0.44", "0.00"]),
        ("dress=clothing con=d4 hp=8", ["94.40", "13.18", "0.00"]),
    ],
)
def test_each_of_that_party_has_a_chance_of_their_own(campaign, traveller, percents):
    plans = ("start=6", "start=6 hours=3", "start=16")
    risks = (march(campaign, f"terrain=desert {traveller} {plan}").odds()["collapses"] for plan in plans)
    assert [round(100 * risk, 2) for risk in risks] == [F(each) for each in percents]


def test_a_camp_shorter_than_a_full_sleep_is_only_rest_as_the_rule_says(campaign):
    traveller, strain = march(campaign, "hp=40").traveller, Strain(30)
    hours = campaign.rule("time").sleep
    assert traveller.camp(strain, hours - 1) == traveller.rested(strain, hours - 1)
    assert traveller.camp(strain, hours) != traveller.rested(strain, hours)
    assert "a shorter one, like a halt on the way, is only [rest]" in " ".join(campaign.rule("journeys").text.split())


@pytest.mark.parametrize(("inputs", "chance"), [("hours=11", "5/16"), ("hours=2 pace=hurried", "5/18")])
def test_a_horse_takes_damage_with_no_check_and_its_rider_none(campaign, inputs, chance):
    tool = march(campaign, f"mode=horse start=18 hp=1 {inputs}")
    assert (tool.facts(tool.roll(1))["animal"]["chance"], tool.odds()["collapses"]) == (chance, 0)


def test_animals_feel_the_heat_only_where_the_table_says_so(campaign):
    def founders(campaign):
        tool = march(campaign, "mode=mule terrain=desert animal_hp=14")
        return down_by_hour(tool.animal, tool.days)[-1]

    assert [founders(campaign), founders(campaign.changed({"mounts.heat": True}))] == [0, F(1242565515, 2**31)]


@pytest.mark.parametrize(
    ("inputs", "days", "chance"),
    [
        ("start=6", 3, "16805742673/19327352832"),
        ("dress=heavy con=d8 hp=14 start=16", 4, "9/1024"),
        ("dress=clothing con=d4 hp=8 start=15", 3, "135/1024"),
    ],
)
def test_a_journey_collapses_if_any_day_does(inputs, days, chance):
    reply = api.handle({"op": "tool", "tool": "travel", "seed": 1, "inputs": typed(f"route={CROSSING} {inputs}")})
    assert (reply["facts"]["cost"], reply["facts"]["days"], reply["odds"]["chances"]["collapses"]) == (11, days, chance)


@pytest.mark.parametrize("recovery", ["rest", "magic"])
@pytest.mark.parametrize("inputs", ["rest=9-10,12-14 fatigue=3", "hours=20 hp=60", "start=17 hurry=17-19"])
def test_the_forecast_ends_at_the_journey_s_odds(campaign, recovery, inputs):
    tool = travel(campaign.changed({"fatigue.recovery": recovery}), f"route={CROSSING},desert*5 {inputs}")
    assert down_by_hour(tool.traveller, tool.days, Strain(tool.fatigue))[-1] == tool.odds()["collapses"] > 0


def test_identical_days_are_worked_out_once(campaign, monkeypatch):
    hours, hour = [], Traveller.hour
    monkeypatch.setattr(Traveller, "hour", lambda *arguments: hours.append(1) or hour(*arguments))

    def work(hexes):
        hours.clear()
        tool = travel(campaign.changed(), f"route=desert*{hexes}")  # A new campaign has no hours kept.
        assert tool.odds().exact
        assert down_by_hour(tool.traveller, tool.days)
        return len(hours)

    assert work(5) == work(75)


@pytest.mark.parametrize(
    ("switch", "inputs", "days"),
    [
        ("", "dress=heavy armour=animal", 3),
        ("", "dress=heavy armour=pack", 4),
        ("", "mode=horse slowest=cart", 4),
        ("night-travel.slowness=1.5", "start=18", 4),
        ("travel.whole_hexes=on", "dress=heavy", 5),
        ("terrain.desert=5", "", 4),
        ("travel.day=10", "", 3),
    ],
)
def test_load_company_and_switches_change_the_days(campaign, switch, inputs, days):
    assert len(travel(campaign.changed(typed(switch)), f"route={CROSSING} {inputs}").days) == days


def test_an_hour_reads_aloud_and_shade_brings_the_fallen_round(campaign):
    tool = travel(campaign, "route=desert hp=3 rest=7-8")
    sun, shade, *_ = tool.days[0].hours
    fall = roll(lambda chance, _: tool.traveller.hour(chance, Strain(), sun), campaign, faces=[3, 4])
    assert fall.lines[-1].text == "The traveller collapses at 07:00 with 4 Fatigue, more than 3."
    rest = roll(lambda chance, _: tool.traveller.hour(chance, fall.outcome, shade), campaign)
    assert (rest.outcome, "comes round" in rest.lines[0].text) == (Strain(3, 0), True)


@pytest.mark.parametrize(
    "text",
    ["desert*2", "2 desert", "Desert x2", "DESERT × 2", "2x deserts", "desert; desert,", "2 desert hexes", "desert 2",
     "desertx2", "desert (2)", "desert -> desert", "2*desert", "2 hexes of desert"],
)  # fmt: skip
def test_a_route_is_read_as_people_type_it(text):
    assert read_route(text) == (Terrain.DESERT,) * 2


def test_times_and_rests_are_read_as_people_type_them():
    assert {read_hour(text) for text in (6, "06:00", "6am", "6 A.M.", "0600", "6.00")} == {6}
    assert [read_hour(text) for text in ("6pm", "12am", "12pm", "noon", "24")] == [18, 0, 12, 12, 0]
    assert {read_spans(text) for text in ("11-14", "11:00–14:00", "11am to 2pm", "11-2pm")} == {frozenset({11, 12, 13})}
    assert written_spans(read_spans("22-2 and 9-10")) == ["09-10", "22-02"]


@pytest.mark.parametrize(
    ("inputs", "cause"),
    [
        ("route=dessert", "Did you mean “desert”"),
        ("route=desert,2", "stands alone"),
        ("route=desert*0", "out of range"),
        ("route=desert*-2", "with a count"),
        ("route=desert*1.5", "with a count"),
        ("route=desert*900,hills*900", "limit of 1,000 hexes"),
        ("route=mountains*900", "limit of 365 days"),
        ("start=6:30", "whole hours"),
        ("start=25", "time of day"),
        ("rest=11-2", "morning or afternoon"),
        ("rest=11", "span of hours"),
        ("rest=6-18 hours=13", "do not make a day"),
    ],
)
def test_bad_input_is_refused_with_its_cause(campaign, inputs, cause):
    with pytest.raises(RulesError, match=cause):
        travel(campaign, inputs).odds()


@given(st.lists(st.sampled_from(["desert", "hills", "2", "11", "x", "*", " ", ",", "-", ":", "pm", "(", "."])))
def test_any_route_or_span_is_refused_or_read_back_from_its_written_form(pieces):
    for read, written in ((read_route, written_route), (read_spans, written_spans)):
        try:
            value = read("".join(pieces))
        except RulesError:
            continue
        assert read(written(value)) == value


def test_the_wilds_use_the_base_game_s_chances(campaign):
    assert odds(stray, campaign, terrain=Terrain.DESERT)[True] == F(2, 5)
    assert odds(stray, campaign, terrain=Terrain.WOODS, guided=True)[True] == 0
    assert odds(encounter, campaign, terrain=Terrain.DESERT)["Undead"] == F(1, 30)
    assert "in a circle" in roll(stray, campaign, faces=[60, 8], terrain=Terrain.SWAMP).lines[-1].text


def test_mishaps_are_rolled_only_when_switched_on_and_leave_the_odds_alone(campaign):
    wild = campaign.changed({"getting-lost.on": True, "wandering-encounters.on": True})
    assert roll(mishaps, campaign, terrain=Terrain.HILLS).lines == ()
    assert roll(mishaps, wild, faces=[20, 1, 2, 13], terrain=Terrain.HILLS).outcome == (True, "Dragon")
    assert TravelTool(wild).odds() == TravelTool(campaign).odds()
    assert "getting-lost" in {line.rule for line in TravelTool(wild).roll(1).lines}


def test_the_sun_kills_the_unconscious_under_either_rule_for_wounds(campaign):
    deadly = campaign.changed({"pulp-hit-points.on": False})
    assert SunstrokeTool(deadly, typed("hours=4 dress=clothing hp=6")).odds()["dies"] == F(48843, 65536)
    assert SunstrokeTool(campaign, typed("hours=6 dress=heavy hp=13")).odds()["dies"] == F(198043191, 536870912)


def test_hours_kept_from_an_earlier_plan_change_neither_the_odds_nor_the_work_that_is_counted(campaign):
    def forecast():
        tool = travel(campaign, "route=desert*4")
        made = Forecast(tool.traveller)
        return made.day(made.starting(FRESH), tool.days[0])[0], vars(made.budget)

    assert forecast() == forecast()
