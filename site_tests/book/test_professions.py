from fractions import Fraction
from itertools import product

import pytest

from macros.pages.lint import faults
from rules import tools
from rules.book import BOOK, PRESETS
from rules.book.abilities import Abilities, Ability, Grade
from rules.book.ability_words import AbilityWords
from rules.book.bearer import Bearer, Stance, Swing
from rules.book.downtime import Stay, do_job, jobs_for
from rules.book.professions import Backgrounds, Chart, Goods, Profession, roll_professions
from rules.engine import Book, Campaign, Odds, odds, roll
from rules.ui import markup as h


def scores(rest=18, **given):
    return {ability: given.get(ability, rest) for ability in Ability}


def ids(rules):
    return [rule.id for rule in rules]


def choices(campaign, scores):
    return sum(len(campaign[Backgrounds].hands(chart, scores)) for chart in Chart)


def test_the_charts_run_in_the_authors_order(campaign):
    first, second = (" ".join(ids(campaign[Backgrounds].listed(chart))) for chart in Chart)
    assert first == "alchemist aristocrat doctor frontiersman hunter scholar"
    assert second == (
        "blacksmith farmer fisher fletcher gambler leatherworker locksmith mason merchant minstrel sailor sentinel"
    )


def test_brigand_and_burglar_join_the_first_chart_where_no_class_is_stealthy(campaign):
    honest = Campaign(BOOK, {"backgrounds.on": True}, preset="western")
    assert ids(honest[Backgrounds].listed(Chart.FIRST))[6:] == ["brigand", "burglar"]
    assert (choices(campaign, scores()), choices(honest, scores())) == (72, 74)


@pytest.mark.parametrize(
    ("inputs", "chance"),
    [
        ({"skill": "lore", "professions": "scholar", "ability": 1, "save": 15}, "11/20"),
        ({"skill": "locks", "class": "thief", "professions": "locksmith", "ability": 1}, "3/5"),
        ({"skill": "stonework", "class": "fighter", "race": "dwarf", "professions": "mason"}, "7/10"),
        ({"skill": "weather", "class": "fighter", "professions": "farmer,sailor"}, "1/2"),
        ({"skill": "locks", "class": "fighter", "professions": "burglar", "ability": 1, "tools": "fine"}, "3/5"),
        ({"skill": "identify-potions", "professions": "alchemist", "ability": 1, "save": 15}, "7/20"),
        ({"skill": "identify-potions", "professions": "alchemist", "ability": 1, "save": 15, "tools": "lab"}, "11/20"),
        ({"skill": "identify-items", "professions": "scholar", "ability": 1, "save": 15}, "7/20"),
        ({"skill": "outdoor-stealth", "professions": "hunter", "save": 15}, "1/2"),
    ],
)
def test_a_trade_gives_its_chance_at_a_task(campaign, inputs, chance):
    tool = tools.find("task")(campaign, inputs)
    assert tool.odds()["success"] == Fraction(chance)
    assert tool.remarks(None) == []


def test_a_hunter_adds_nothing_to_stealth_indoors_and_is_told_where_the_trade_counts(campaign):
    tool = tools.find("task")(campaign, {"skill": "stealth", "professions": "hunter", "save": 15})
    assert tool.odds()["success"] == Fraction(3, 10)
    assert tool.remarks(None) == ["Hunter would add to “Stealth outdoors”. Choose that task if it fits."]


def test_an_alchemist_is_warned_off_a_magic_item(campaign):
    assert tools.find("task")(campaign, {"skill": "identify-items", "professions": "alchemist"}).remarks(None)


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (scores(10, str=15), (4, 11, 59)),
        (scores(10, str=15, con=15, cha=7), (4, 11, 59)),
        (scores(10, str=7, int=15, wis=15, dex=15, cha=7), (6, 10, 51)),
    ],
)
def test_scores_narrow_the_charts(campaign, given, expected):
    open_trades = [len(campaign[Backgrounds].allowed(chart, given)) for chart in Chart]
    assert (*open_trades, choices(campaign, given)) == expected


def test_the_number_of_characters_that_words_and_trades_can_make(campaign):
    arrays = [grades for grades in product(Grade, repeat=len(Ability)) if sum(grades) == 1]
    scored = [campaign[AbilityWords].scores(dict(zip(Ability, grades, strict=True))) for grades in arrays]
    assert sum(choices(campaign, each) for each in scored) == 7045


def test_the_chance_of_rolling_a_requirement(campaign):
    score = Odds(campaign[Abilities].dice.weights())
    at_least = {least: score.where(least.__le__) for least in (9, 10, 12, 13, 15)}
    assert list(map(str, at_least.values())) == ["20/27", "5/8", "3/8", "7/27", "5/54"]


def test_a_doctor_needs_both_scores(campaign):
    def qualifies(chance, campaign):
        int, wis = (chance.roll(campaign[Abilities].dice, None, "Score") for _ in range(2))
        return not campaign.rule("doctor").unmet(scores(int=int, wis=wis))

    assert odds(qualifies, campaign)[True] == Fraction(25, 64)


def test_a_trade_already_taken_or_out_of_reach_is_rolled_again(campaign):
    result = roll(roll_professions, campaign, faces=[11, 11, 1, 2], scores=scores(str=9), chart=Chart.SECOND)
    assert ids(result.outcome) == ["sailor", "farmer"]
    assert [line.text for line in result.lines if "again" in line.text] == [
        "Sailor: already taken, so roll again",
        "Blacksmith: needs STR 10, so roll again",
    ]


def test_a_banned_trade_leaves_its_chart_and_the_die_shrinks(campaign):
    landlocked = campaign.changed({"sailor.on": "off"})
    assert landlocked[Backgrounds].second_chart.columns[0] == "d11"
    result = roll(roll_professions, landlocked, faces=[11, 2], scores=scores(), chart=Chart.SECOND)
    assert ids(result.outcome) == ["sentinel", "farmer"]


def test_with_every_trade_banned_nothing_is_rolled_and_the_rule_still_reads(campaign):
    bare = campaign.changed({f"{each.id}.on": False for each in campaign.all(Profession)})
    assert tools.find("professions")(bare).roll(1).outcome == ()
    assert list(faults(Backgrounds, bare)) == []


@pytest.mark.parametrize(
    ("id", "faces", "goods"),
    [
        ("alchemist", [3], Goods(potions=4)),
        ("aristocrat", [5, 6], Goods(gold=11, heirloom=True)),
        ("merchant", [1], Goods(items=("Trade goods worth 60 gp",))),
        ("minstrel", [1, 2], Goods(items=("Musical instrument worth 23 gp",))),
        ("doctor", [], Goods(items=("Medical kit (10 bandages, 5 salves, smelling salts)",))),
        ("burglar", [], Goods(items=("Fine lock picks",))),
        ("farmer", [], Goods()),
    ],
)
def test_a_trade_starts_with_its_goods(campaign, id, faces, goods):
    assert roll(lambda chance, _: campaign.rule(id).goods(chance), campaign, faces=faces).outcome == goods


@pytest.mark.parametrize(
    ("id", "name", "bounds", "mean"),
    [
        ("alchemist", "potions", (2, 4), 3),
        ("aristocrat", "purse", (2, 40), 21),
        ("merchant", "stock", (60, 120), 90),
        ("minstrel", "instrument", (22, 60), 41),
    ],
)
def test_starting_goods_have_the_printed_range(campaign, id, name, bounds, mean):
    dice = getattr(campaign.rule(id), name)
    assert (dice.bounds, dice.mean) == (bounds, mean)


def test_an_aristocrat_hits_better_only_from_a_warhorse(campaign):
    afoot = Bearer(1, scores())
    riding = afoot._replace(stances=frozenset({Stance.MOUNTED}))
    bonuses = [[line.amount for line in campaign.rule("aristocrat").to_hit(each, Swing())] for each in (afoot, riding)]
    assert bonuses == [[], [1]]


def test_every_requirement_is_told_to_the_player(campaign):
    assert [each.id for each in campaign.all(Profession) if bool(each.requires) != ("{requirements" in each.text)] == []


STEEPLEJACK = """
from rules.book.downtime import Wages, Yield
from rules.book.professions import Profession
from rules.book.skills import Skill


class Steeplejack(Profession):
    id = "steeplejack"
    title = "Steeplejack"
    text = "Add {bonus:+} to climb."
    skills = (Skill.CLIMBING,)


class Roofing(Wages):
    id = "roofing"
    title = "Roofing"
    text = "A week on the roofs earns {dice} sp."
    trade = Steeplejack
    yields = Yield(3, 6)
"""


def test_one_new_file_is_all_that_a_profession_needs(tmp_path, monkeypatch):
    (tmp_path / "steeplejack.py").write_text(STEEPLEJACK)
    monkeypatch.syspath_prepend(tmp_path)
    campaign = Campaign(Book("rules.book", "steeplejack", presets=PRESETS))
    steeplejack = campaign.rule("steeplejack")
    assert list(faults(type(steeplejack), campaign)) == []

    chart = campaign[Backgrounds].second_chart
    assert (chart.columns[0], chart.rows[12][:2]) == ("d13", (13, steeplejack))
    assert tools.find("professions")(campaign, {"chart": "second", "faces": "13 2"}).roll(1).outcome[0] is steeplejack

    task = tools.find("task")
    assert 'value="steeplejack"' in str(h.fragment[task(campaign).fields("task")])
    climb = task(campaign, {"skill": "climb", "professions": "steeplejack", "save": 15})
    assert climb.odds()["success"] == Fraction(1, 2)

    [job] = jobs_for(campaign, [steeplejack])
    assert roll(do_job, campaign, faces=[1, 2, 3], job=job, stay=Stay(town=100, days=7)).outcome.silver == 6
