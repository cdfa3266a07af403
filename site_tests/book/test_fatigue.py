from rules.book.abilities import Ability, Grade
from rules.book.fatigue import Fatigue


def test_fatigue_must_pass_current_hit_points_so_a_scratch_can_drop_you(campaign):
    collapses = campaign[Fatigue].collapses
    assert [collapses(6, 6), collapses(7, 6), collapses(6, 5)] == [False, True, True]


def test_a_table_may_count_constitution_as_well(campaign):
    assert campaign[Fatigue].collapses(1, 0, 10)
    assert not campaign.changed({"fatigue.constitution": True})[Fatigue].collapses(10, 0, 10)


def test_strength_and_dexterity_drop_one_step_however_tired_you_are(campaign):
    grade = campaign[Fatigue].grade
    assert [grade(Ability.STR, Grade.GOOD, fatigue) for fatigue in (0, 1, 9)] == [Grade.GOOD, Grade.PLAIN, Grade.PLAIN]
    assert grade(Ability.DEX, Grade.POOR, 3) is Grade.POOR
    assert grade(Ability.CON, Grade.GOOD, 3) is Grade.GOOD


def test_rest_and_sleep_cure_fatigue_unless_only_magic_does(campaign):
    usual, harsh = campaign[Fatigue], campaign.changed({"fatigue.recovery": "magic"})[Fatigue]
    assert [usual.after_rest(5, 3), usual.after_rest(2, 3), usual.after_sleep(20)] == [2, 0, 0]
    assert [harsh.after_rest(5, 3), harsh.after_sleep(20)] == [5, 20]
