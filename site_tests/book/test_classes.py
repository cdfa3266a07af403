import sys
from fractions import Fraction

import pytest

from macros.pages.lint import faults
from rules import tools
from rules.book import BOOK, PRESETS
from rules.book.armour_class import both_ways, descending
from rules.book.classes import CharacterClass
from rules.book.classes.cleric import Rebuke, Turned, Turning, turn_undead
from rules.book.classes.monk import Monk, MonkFeats, climb, slow_fall
from rules.book.classes.scout import scout_skill
from rules.book.classes.thief import Guild, Reading, Scrolls, count_followers, found_guild, read_scroll
from rules.book.talents.styles import FightingStyles
from rules.engine import Book, Campaign, RulesError, d, odds, roll
from rules.play.character.legality import objections
from rules.play.character.sheet import Sheet
from rules.tools.character import CharacterTool
from rules.ui import markup as h


def test_armour_class_is_printed_both_ways():
    assert [both_ways(n) for n in (-1, 0, 2, 10)] == ["10 [9]", "9 [10]", "7 [12]", "−1 [20]"]


@pytest.mark.parametrize(
    ("preset", "ids"),
    [
        (None, "cleric fighter fighting-man magic-user monk scout thief"),
        ("pulp", "cleric fighter magic-user thief"),
        ("original", "cleric fighter magic-user scout"),
        ("western", "cleric fighting-man magic-user monk"),
    ],
)
def test_each_preset_offers_its_authors_classes(preset, ids):
    assert sorted(each.id for each in Campaign(BOOK, preset=preset).active(CharacterClass)) == ids.split()


@pytest.mark.parametrize(
    ("id", "row"),
    [
        ("fighter", (20, 1_350_000, "9d8+22", "+13", 5)),
        ("fighting-man", (10, 350_000, "9d8+2", "+7", 6)),
        ("thief", (11, 450_000, "9d6+13", "+7", 4)),
        ("cleric", (20, 940_000, "9d6+11", "+11", 4)),
        ("magic-user", (20, 1_200_000, "11d4+9", "+8", 5)),
        ("monk", (10, 350_000, "9d6+1", "+5", 5)),
        ("scout", (4, 4_800, "4d4", "+0", 12)),
        ("scout", (13, 500_000, "10d4+1", "+7", 5)),
    ],
)
def test_level_tables_run_to_the_top(campaign, id, row):
    level, xp, dice, attack, save = campaign.rule(id).levels.rows[row[0] - 1]
    assert (level, xp, str(dice), attack, save) == row
    assert [campaign.rule(id).level_for(points) for points in (xp - 1, xp)] == [level - 1, level]


def test_a_novice_scout_succeeds_five_times_in_six(campaign):
    chances = [odds(scout_skill, campaign, level=level)[True] for level in (1, 4, 5, 8, 9)]
    assert chances == [Fraction(5, 6)] * 2 + [Fraction(9, 10)] * 2 + [Fraction(11, 12)]
    assert odds(scout_skill, campaign.changed({"scout-skills.novice_sides": 8}), level=1)[True] == Fraction(7, 8)


def test_three_skills_running_test_a_novice_scout(campaign):
    thrice = odds(lambda chance, _: all(scout_skill(chance, campaign, level=1) for _ in range(3)), campaign)
    assert thrice[True] == Fraction(125, 216)
    deft_thief = tools.find("task")(campaign, {"class": "thief", "skill": "stealth", "ability": 1})
    assert deft_thief.odds()["success"] ** 3 == Fraction(1331, 8000)


def test_a_thief_overtakes_a_novice_scout_at_eighth_level(campaign):
    scout = odds(scout_skill, campaign, level=1)[True]
    thieves = (tools.find("task")(campaign, {"class": "thief", "skill": "stealth", "level": n}) for n in (7, 8))
    assert [thief.odds()["success"] > scout for thief in thieves] == [False, True]


def test_scrolls_fail_more_often_with_the_spells_level(campaign):
    assert [campaign[Scrolls].failure(level, 12) for level in range(1, 10)] == [7, 9, 11, 13, 15, 17, 19, 21, 23]
    assert [campaign[Scrolls].failure(level, 14) for level in range(1, 10)] == [6, 8, 10, 12, 14, 16, 18, 20, 22]


@pytest.mark.parametrize(
    ("level", "intelligence", "spell_level", "chances"),
    [
        (6, 14, 3, "9/10 3/50 1/25"),
        (10, 14, 3, "9/10 2/25 1/50"),
        (6, 12, 1, "93/100 21/500 7/250"),
        (11, 12, 6, "83/100 289/2000 51/2000"),
    ],
)
def test_a_scroll_backfires_only_on_a_failed_save(campaign, level, intelligence, spell_level, chances):
    found = odds(read_scroll, campaign, level=level, intelligence=intelligence, spell_level=spell_level)
    assert [str(found[each]) for each in Reading] == chances.split()


@pytest.mark.parametrize(("level", "intelligence"), [(5, 18), (6, 11)])
def test_a_green_or_dull_thief_cannot_read_a_scroll(campaign, level, intelligence):
    with pytest.raises(RulesError, match="needs level 6 and Intelligence 12"):
        roll(read_scroll, campaign, level=level, intelligence=intelligence, spell_level=1)


def test_a_table_may_cap_the_level_of_scrolls(campaign):
    with pytest.raises(RulesError, match="up to level 1"):
        roll(read_scroll, campaign.changed({"thief-scrolls.capped": True}), level=6, intelligence=14, spell_level=3)


def test_a_guild_draws_five_to_ten_thieves(campaign):
    followers = odds(count_followers, campaign, people=3000)
    assert (min(followers.weights), max(followers.weights), followers.mean) == (5, 10, Fraction(15, 2))
    assert followers.mean * Guild.follower_level.mean == Fraction(75, 4)
    assert roll(found_guild, campaign, faces=[1, 4, 3, 2, 1, 1], people=3000).outcome == (4, 3, 2, 1, 1)
    with pytest.raises(RulesError, match="3,000"):
        roll(found_guild, campaign, people=2999)


def test_a_monks_dice_grow_in_size(campaign):
    monk, levels = campaign[Monk], range(1, 11)
    assert [monk.strike(n).sides for n in levels] == [4, 4, 6, 6, 8, 8, 10, 10, 12, 12]
    assert [campaign[MonkFeats].meditation(n).sides for n in levels] == [4, 6, 6, 8, 8, 10, 10, 12, 12, 12]
    assert [descending(monk.defence(n)) for n in levels] == [8, 7, 6, 5, 4, 3, 2, 1, 1, 1]
    handful = campaign.changed({"monk.extra_dice": True})[Monk].strike(9)
    assert handful == d(4, count=5)
    assert (monk.strike(9).mean, handful.mean) == (Fraction(13, 2), Fraction(25, 2))


@pytest.mark.parametrize(("level", "unhurt", "mean"), [(1, "1/64", "63/8"), (9, "27/64", "21/8")])
def test_a_monk_slows_each_full_stretch_of_a_fall(campaign, level, unhurt, mean):
    damage = odds(slow_fall, campaign, level=level, feet=39)
    assert (damage[0], damage.mean) == (Fraction(unhurt), Fraction(mean))


def test_a_monk_climbs_three_times_in_four(campaign):
    assert odds(climb, campaign)[True] == Fraction(3, 4)
    assert odds(climb, campaign.changed({"monk-feats.sure_climb": True}))[True] == Fraction(11, 12)


def test_a_fighter_gains_styles_up_to_five(campaign):
    assert [campaign[FightingStyles].held_at(n) for n in (1, 3, 4, 7, 8, 11, 12, 16)] == [2, 2, 3, 3, 4, 4, 5, 5]


def test_turning_gets_easier_with_rank(campaign):
    no, turned, destroyed = Turned
    wight = [campaign[Turning].need(level, 5) for level in (1, 2, 3, 4, 5, 6, 7, 8, 9, 13, 14, 18)]
    assert wight == [20, 19, 16, 13, 10, 7, 4, turned, turned, destroyed, destroyed, destroyed]
    assert [campaign[Turning].need(level, 13) for level in (8, 9, 10, 17, 20)] == [no, 20, 19, 16, 13]
    assert roll(turn_undead, campaign, faces=[5, 5, 3, 4, 1, 2, 3], level=1, challenge=1).outcome == Rebuke(
        turned, 7, 6
    )
    assert roll(turn_undead, campaign, faces=[5, 4], level=1, challenge=1).outcome == Rebuke(no)


RANGER = """
from rules.book.abilities import Ability
from rules.book.classes import CharacterClass, hit_die_of
from rules.book.classes.fighter import Fighter
from rules.book.sources import THIS_BOOK


class Ranger(CharacterClass):
    id = "ranger"
    title = "Ranger"
    source = THIS_BOOK
    text = "You shoot at {aim:+}.\\n\\n{levels}"
    prime = Ability.CON
    hit_sides = hit_die_of(10)
    experience = Fighter.experience
    attack_bonuses = Fighter.attack_bonuses
    aim = 3

    def to_hit(self, bearer, swing):
        return [self.line(self.aim)] if swing.missile else []

    def hit_points(self, bearer):
        return [self.line(bearer.level, "Hardy")]
"""


def test_a_new_class_is_one_new_file(tmp_path, monkeypatch):
    (tmp_path / "ranger.py").write_text(RANGER)
    monkeypatch.syspath_prepend(tmp_path)
    campaign = Campaign(Book("rules.book", "ranger", presets=PRESETS))
    tool = CharacterTool(campaign, {"class": "Ranger", "level": 3})
    del sys.modules["ranger"]
    result = tool.roll(1)
    assert objections(result.outcome, campaign) == []
    assert ("Hardy", 3) in [line[:2] for line in Sheet(result.outcome, campaign).hit_points.lines]
    assert 'href="rule:ranger">Ranger</a> </span> <b class="amount">+3' in str(h.fragment[tool.roll_view(result, None)])
    assert campaign.rule("ranger") in [row[0] for row in campaign.rule("classes").table.rows]
    assert list(faults(campaign.book["ranger"], campaign)) == []
