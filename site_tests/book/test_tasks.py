from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules import tools
from rules.book.abilities import Ability, Grade, StepDice, step_check
from rules.book.ability_words import AbilityWords, pick_grades
from rules.book.skills import Skill
from rules.book.tasks import Task, Tasks, attempt
from rules.engine import Dice, Odds, RulesError, d, odds, roll


def success(campaign, typed):
    return tools.find("task")(campaign, [each.split("=") for each in typed.split()]).odds()["success"]


def test_a_sailor_swims_the_river_on_a_ten(campaign):
    task = Task(Skill.SWIMMING, [campaign.rule("sailor")], ability=1, difficulty=-2)
    result = roll(attempt, campaign, faces=[10], task=task, save=12)
    assert result.outcome == "success"
    assert [(line.amount, line.rule) for line in result.lines] == [
        (10, "tasks"),
        (1, "abilities"),
        (-2, "difficulty"),
        (4, "sailor"),
    ]


@pytest.mark.parametrize(("ids", "first", "floor"), [(("thief", "cleric"), 14, 4), (("fighter", "magic-user"), 15, 5)])
def test_saves_improve_by_one_a_level_to_a_floor(campaign, ids, first, floor):
    for id in ids:
        assert [campaign.rule(id).save_at(level) for level in range(1, 13)] == [*range(first, floor - 1, -1), floor]


@pytest.mark.parametrize(
    ("typed", "chance"),
    [
        ("", "3/10"),
        ("class=fighter", "3/10"),
        ("save=12 ability=1 difficulty=-2 skill=swimming professions=sailor", "3/5"),
        ("class=fighter level=5 ability=1 difficulty=-2 skill=swimming professions=sailor", "13/20"),
        ("save=15 ability=1 skill=lore professions=scholar", "11/20"),
        ("class=thief skill=locks", "1/2"),
        ("class=thief skill=locks professions=locksmith ability=1", "3/5"),
        ("class=thief skill=locks tools=none", "2/5"),
        ("class=thief race=halfling skill=stealth ability=1", "3/4"),
        ("class=fighter race=dwarf professions=mason skill=stonework", "7/10"),
        ("class=fighter professions=farmer,sailor skill=weather", "1/2"),
        ("class=fighter professions=burglar skill=locks tools=fine ability=1", "3/5"),
        ("save=15 professions=alchemist skill=identify-potions ability=1", "7/20"),
        ("save=15 professions=alchemist skill=identify-potions ability=1 tools=lab", "11/20"),
        ("save=15 difficulty=+10", "4/5"),
        ("save=15 difficulty=−10", "1/20"),
        ("class=thief level=11 skill=climbing", "19/20"),
        ("class=fighter other=-4", "1/10"),
        ("class=thief skill=locks dress=chain", "7/20"),
        ("class=thief skill=locks dress=chain professions=locksmith", "11/20"),
        ("save=15 professions=hunter skill=stealth", "3/10"),
        ("save=15 professions=hunter skill=outdoor-stealth", "1/2"),
        ("Class=Magic_User Skill=SWIM professions=Sailor;", "1/2"),
    ],
)
def test_the_chance_of_a_task(campaign, typed, chance):
    assert success(campaign, typed) == Fraction(chance)


def test_a_thief_reaches_the_ceiling_at_tenth_level(campaign):
    by_level = [success(campaign, f"class=thief skill=locks level={level}") for level in range(1, 12)]
    assert by_level.index(Fraction(19, 20)) + 1 == 10


def test_the_bonus_that_does_not_stack_is_struck_out(campaign):
    result = tools.find("task")(campaign, {"class": "thief", "skill": "locks", "professions": "locksmith"}).roll(1)
    assert [(line.rule, line.amount, line.counted) for line in result.lines[1:]] == [
        ("thief", 3, False),
        ("locksmith", 4, True),
    ]


def test_a_table_may_stop_race_bonuses_stacking(campaign):
    typed = "class=fighter race=dwarf professions=mason skill=stonework"
    assert success(campaign.changed({"stacking.race": False}), typed) == Fraction(1, 2)


def test_difficulty_past_its_ends_is_refused(campaign):
    with pytest.raises(RulesError, match="from −10 to \\+10"):
        success(campaign, "difficulty=11")


def test_the_worked_example_follows_the_table(campaign):
    assert "save of 11" in campaign[Tasks].swimmer.ending and "65%" in campaign[Tasks].swimmer.ending
    assert "60%" in campaign.changed({"fighter.save": 16})[Tasks].swimmer.ending


def test_step_dice_pass_on_the_target_or_more(campaign):
    passes = [odds(step_check, campaign, die=die)[True] for die in StepDice.ladder]
    assert passes == [Fraction(each) for each in ("1/4", "1/2", "5/8", "7/10", "3/4")]
    assert [campaign[StepDice].die(grade) for grade in Grade] == [d(4), d(6), d(8)]


def test_the_chances_of_rolling_a_score():
    rolled = Odds(Dice("3d6").weights())
    chances = [str(rolled.where(lambda score, least=least: score >= least)) for least in (9, 10, 12, 13, 15)]
    assert chances == ["20/27", "5/8", "3/8", "7/27", "5/54"]


def test_the_legal_sets_of_words(campaign):
    sets = [
        grades
        for grades in product(Grade, repeat=6)
        if not campaign[AbilityWords].objection(dict(zip(Ability, grades, strict=True)))
    ]
    assert Counter(grades.count(Grade.GOOD) for grades in sets) == {1: 192, 2: 225, 3: 80}
    standard = [grades for grades in sets if sum(grades) == 1]
    assert Counter(grades.count(Grade.GOOD) for grades in standard) == {1: 6, 2: 60, 3: 60}
    picked = odds(lambda chance, campaign: frozenset(pick_grades(chance, campaign).items()), campaign)
    assert len(picked.weights) == len(standard)
