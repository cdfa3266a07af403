from contextlib import suppress
from dataclasses import replace

import pytest
from markupsafe import Markup

from macros.site.addresses import plain
from rules.book.abilities import Ability
from rules.book.bearer import ActiveStatus, Swing
from rules.book.outcomes import Inflict, walk
from rules.book.reference.spells import Spell
from rules.book.statuses.boons import UnderSpell
from rules.book.time import DAY, HOUR, TURN
from rules.engine import RulesError, Table, total
from rules.engine.chance import Rolled
from rules.play.acting import actions_of, perform
from rules.ui import markup as h
from rules.ui.views.values import shown
from site_tests.specimens import changed, every_sort, monster, person, scripted, statuses, under, used

# The spells that bear on a fight. Range, ground and who may cast a spell are the table's affair.
APPLIED = """
    cure-light-wounds protection-from-evil bless-spell hold-person silence-15-foot-radius continual-light cure-disease
    prayer-spell remove-curse cure-serious-wounds neutralize-poison protection-from-evil-10-foot-radius finger-of-death
    insect-plague raise-dead blade-barrier word-of-recall earthquake-spell holy-word restoration-spell resurrection
    charm-person magic-missile shield-spell sleep-spell darkness-15-foot-radius detect-invisibility invisibility-spell
    mirror-image phantasmal-force strength-spell web-spell dispel-magic explosive-runes fireball haste-spell
    invisibility-10-foot-radius lightning-bolt monster-summoning-i protection-from-normal-missiles slow-spell
    charm-monster dimension-door fear-spell ice-storm monster-summoning-ii wall-of-fire cloudkill feeblemind
    hold-monster monster-summoning-iii transmute-rock-to-mud anti-magic-shell death-spell disintegrate
    invisible-stalker-spell monster-summoning-iv repulsion stone-to-flesh delayed-blast-fireball mass-invisibility
    monster-summoning-v power-word-stun mass-charm power-word-blind maze-spell power-word-kill time-stop
    sticks-to-snakes animate-object aerial-servant-spell monster-summoning-vi monster-summoning-vii
"""
PROMPTED = """
    snake-charm dispel-evil quest-spell conjuration-of-animals symbol-spell
    fly-spell suggestion-spell confusion-spell polymorph-other wall-of-ice animate-dead conjuration-of-elementals
    magic-jar teleport geas meteor-swarm prismatic-sphere shape-change
"""


@pytest.fixture
def caster(campaign):
    """Somebody with no sheet, who needs nothing prepared."""
    return monster(campaign, "normal-human", name="Caster")


@pytest.fixture
def cast(campaign, caster):
    def cast(id, targets, faces=(), level=9, class_id="", reversed=False):
        return used(caster, campaign.rule(id).action(level, class_id, reversed), targets, faces)

    return cast


def several(campaign, id, number):
    return [monster(campaign, id, name=f"{id} {n}") for n in range(number)]


def page(campaign, id):
    rule = campaign.rule(id)
    tables = [each for name in dir(type(rule)) if isinstance(each := getattr(type(rule), name), Table)]
    cells = [Markup(h.fragment[shown(list(row))]).striptags() for table in tables for row in table.rows]
    return " ".join(" ".join([plain(rule, rule.text), plain(rule, rule.ruling), *cells]).split())


def test_most_spells_are_applied_in_full_and_the_rest_prompt_the_gm(campaign):
    applied, prompted = APPLIED.split(), PROMPTED.split()
    assert (len({*applied, *prompted}), len(applied)) == (91, 73)
    assert [id for id in applied + prompted if campaign.rule(id).action(12).needs_the_gm] == prompted


def test_an_applied_spell_does_more_than_mark_its_time(campaign):
    def does_something(id):
        leaves = (each for each in walk(campaign.rule(id).action(12).outcomes) if not each.parts)
        return any(not (isinstance(each, Inflict) and each.status is UnderSpell) for each in leaves)

    assert [id for id in APPLIED.split() if not does_something(id)] == []


def test_a_spell_that_only_marks_its_time_is_never_aimed_at_a_foe(campaign):
    actions = [spell.action(12) for spell in campaign.all(Spell)]
    marks = [each for each in actions if list(each.outcomes) == [Inflict(UnderSpell, name=each.name)]]
    assert marks
    assert [each.name for each in marks if each.aim.is_hostile] == []


@pytest.mark.parametrize(
    ("id", "figures"),
    [
        ("cure-light-wounds", ["Chaotic"]),
        ("cure-disease", ["Chaotic"]),
        ("cure-serious-wounds", ["Chaotic"]),
        ("protection-from-evil", ["magic armour"]),
        ("continual-light", ["sunlight"]),
        ("prayer-spell", ["friend or foe"]),
        ("raise-dead", ["Up to 8, 50%", "Up to 12, 75%"]),
        ("find-the-path", ["way out"]),
        ("aerial-servant-spell", ["+17", "240 feet", "Strength 18", "50%"]),
        ("symbol-spell", ["enemy", "twice as long", "75 damage"]),
        ("wind-walk", ["through walls"]),
        ("hold-portal", ["resists magic"]),
        ("wizard-lock", ["resists magic"]),
        ("knock-spell", ["Every door"]),
        ("explosive-runes", ["Everybody", "60%", "75%", "removed"]),
        ("monster-summoning-i", ["goblins for dwarves"]),
        ("suggestion-spell", ["1%"]),
        ("confusion-spell", ["again each turn", "afresh"]),
        ("wall-of-ice", ["fire magic"]),
        ("contact-other-plane", ["3, 25%, 70%, 1%", "8, 70%, 25%, 45%", "12, 95%, 1%, 85%"]),
        ("magic-jar", ["soul is lost"]),
        ("teleport", ["75%", "20%, 1d10×10", "5%, 1d4×10"]),
        ("invisible-stalker-spell", ["No Dispel Magic"]),
        ("reincarnation", ["1, Bugbear", "11, Human", "20, Wyvern"]),
        ("phase-door", ["twice yours"]),
        ("simulacrum", ["Animate Dead", "Limited Wish", "1% a week", "90%"]),
        ("clone-spell", ["kill"]),
        ("mass-charm", ["Charm Person"]),
        ("permanency", ["twice your level"]),
        ("prismatic-sphere", ["Red, 12", "Orange, 24", "Yellow, 48", "Violet"]),
        ("wish-spell", ["level 8"]),
    ],
)
def test_an_entry_prints_the_base_games_figures(campaign, id, figures):
    assert [each for each in figures if each not in page(campaign, id)] == []


def test_the_last_summoning_has_the_stone_golem_before_the_storm_giant(campaign):
    assert campaign.rule("monster-summoning-vii").monsters[7:9] == ((1, "stone-golem"), (1, "storm-giant"))


def test_magic_missile_never_stops_gaining_darts(campaign):
    assert [campaign.rule("magic-missile").darts_at(level) for level in (14, 15, 20)] == [5, 7, 9]


def test_sleep_takes_the_rolled_number_and_spares_the_undead_and_the_strong(campaign, cast):
    foes = [monster(campaign, "skeleton"), monster(campaign, "troll"), *several(campaign, "orc", 4)]
    after = cast("sleep-spell", foes, [1, 2])
    assert [statuses(each) for each in after] == [{}, {}, *[{"asleep": HOUR}] * 3, {}]


def test_sleep_takes_the_weakest_first(campaign, cast):
    after = cast("sleep-spell", [monster(campaign, "ogre"), *several(campaign, "goblin", 2)], [8, 8])
    assert [bool(each.statuses) for each in after] == [False, True, True]


def test_hold_person_lasts_by_the_class_and_is_harder_to_resist_alone(campaign, cast):
    bandit = monster(campaign, "bandit")
    face = bandit.body.save + 1
    assert statuses(cast("hold-person", [bandit], [face], class_id="cleric")[0]) == {"paralysed": 9 * TURN}
    assert statuses(cast("hold-person", [bandit], [face], 5, "magic-user")[0]) == {"paralysed": HOUR + 5 * TURN}
    assert statuses(cast("hold-person", [bandit], [face + 1])[0]) == {}


@pytest.mark.parametrize("id", ["hold-person", "charm-person", "mass-charm", "feeblemind"])
def test_a_spell_for_people_passes_a_wolf_by(campaign, cast, id):
    assert statuses(cast(id, [monster(campaign, "wolf")])[0]) == {}


def test_a_fireball_is_rolled_once_and_does_nothing_to_a_fire_giant(campaign, cast):
    foes = [*several(campaign, "ogre", 2), monster(campaign, "fire-giant")]
    assert [each.health.damage for each in cast("fireball", foes, [6, 5, 4, 20, 1], level=3)] == [7, 15, 0]


def test_magic_resistance_is_rolled_before_the_spell_takes_hold(campaign, cast):
    unicorn = monster(campaign, "unicorn")
    assert [cast("magic-missile", [unicorn], [3, face], level=1)[0].health.damage for face in (25, 26)] == [0, 4]


def test_a_cure_heals_and_its_reverse_harms(campaign, cast):
    (harmed,) = cast("cure-serious-wounds", [monster(campaign, "ogre")], [4, 4], reversed=True)
    assert (harmed.health.damage, cast("cure-light-wounds", [harmed], [3])[0].health.damage) == (10, 6)


def test_bless_adds_to_hit_for_an_hour(campaign, cast):
    (blessed,) = cast("bless-spell", [person(campaign)])
    assert statuses(blessed) == {"blessed": HOUR}
    assert total(blessed.profile.lines(lambda each: each.to_hit(blessed.bearer, Swing()))) == 1


@pytest.mark.parametrize(("level", "penalty"), [(9, -1), (10, -2), (20, -3)])
def test_prayer_worsens_saves_by_the_casters_level(campaign, cast, level, penalty):
    assert total(cast("prayer-spell", [monster(campaign, "orc")], level=level)[0].save_modifiers()) == penalty


def test_holy_word_goes_by_hit_dice(campaign, cast):
    foes = [monster(campaign, id) for id in ("ogre", "hill-giant", "roc", "purple-worm")]
    slain, *others = cast("holy-word", foes, [3, 4, 2], level=17)
    assert slain.health.dead
    assert [statuses(each) for each in others] == [{"stunned": 7 * TURN}, {"deafened": 2 * TURN}, {}]


@pytest.mark.parametrize(
    ("id", "hit_points", "faces", "left"),
    [
        ("power-word-stun", 35, [3, 4], {"stunned": 7 * TURN}),
        ("power-word-stun", 36, [3], {"stunned": 3 * TURN}),
        ("power-word-stun", 71, [], {}),
        ("power-word-blind", 40, [3, 4], {"blinded": 7 * DAY}),
        ("power-word-blind", 80, [3], {"blinded": 3 * DAY}),
        ("power-word-blind", 81, [], {}),
    ],
)
def test_a_power_word_goes_by_hit_points(campaign, cast, id, hit_points, faces, left):
    assert statuses(cast(id, [monster(campaign, "roc", hit_points)], faces)[0]) == left


def test_cloudkill_kills_only_the_weak_and_living(campaign, cast):
    foes = [monster(campaign, id) for id in ("ogre", "zombie", "lion")]
    assert [each.health.dead for each in cast("cloudkill", foes, [1])] == [True, False, False]


def test_a_web_holds_a_giant_for_less_time_than_an_orc(campaign, cast):
    after = cast("web-spell", [monster(campaign, "hill-giant"), monster(campaign, "orc")], [2])
    assert [statuses(each) for each in after] == [{"stuck": 2 * TURN}, {"stuck": 4 * TURN}]


def test_a_wall_of_fire_burns_the_undead_twice_as_badly_and_can_be_met_again(campaign, caster):
    foes = [monster(campaign, "wraith"), monster(campaign, "ogre")]
    wall = campaign.rule("wall-of-fire").action(7)
    keeper, *burnt = (each.creature for each in scripted([5], lambda chance: perform(chance, caster, wall, foes)))
    assert [each.health.damage for each in burnt] == [10, 5]
    assert used(keeper, actions_of(keeper)[0], foes[1:], [2])[0].health.damage == 2


def test_light_ends_magical_darkness_but_not_blindness(campaign, cast):
    (dark,) = cast("darkness-15-foot-radius", [under(person(campaign), "blinded")])
    assert statuses(dark) == {"blinded": None, "in-darkness": HOUR}
    assert statuses(cast("light-spell", [dark])[0]) == {"blinded": None}


def test_strength_goes_by_class_and_stops_at_the_highest_score(campaign, cast):
    def strength(class_id, score, faces):
        return cast("strength-spell", [person(campaign, class_id, scores={Ability.STR: score})], faces)[0]

    found = [strength("fighter", 10, [2, 3]), strength("fighter", 16, [4, 4]), strength("cleric", 10, [6])]
    assert [each.bearer.scores[Ability.STR] for each in [*found, strength("magic-user", 10, [])]] == [15, 18, 16, 10]


def test_dispel_magic_has_the_chance_of_one_level_over_the_other(campaign, cast):
    held = person(campaign).with_statuses([ActiveStatus("paralysed", level=10), ActiveStatus("poisoned")])
    after = [list(statuses(cast("dispel-magic", [held], [face], level=5)[0])) for face in (50, 51)]
    assert after == [["poisoned"], ["paralysed", "poisoned"]]


def test_cure_disease_only_eases_a_mummys_rot(campaign, cast):
    assert list(statuses(cast("cure-disease", [under(person(campaign), "rotting", "diseased")])[0])) == ["rot-eased"]


def test_a_slow_poison_is_stopped_by_neutralize_poison_and_not_by_remove_curse(campaign, cast):
    victim = under(person(campaign), "fatally-poisoned")
    cured = [list(statuses(cast(spell, [victim])[0])) for spell in ("neutralize-poison", "remove-curse")]
    assert cured == [[], ["fatally-poisoned"]]
    assert changed(victim, lambda change: change.lift(lambda *_: True, runs_out=True)).health.dead


def test_remove_curse_lifts_one_curse_at_a_time_and_the_deadliest_first(campaign, cast):
    curses = ["cursed", "lycanthropy", "rot-eased", "doomed"]
    victim = under(person(campaign), *curses)
    while curses:
        (victim,) = cast("remove-curse", [victim])
        curses.pop()
        assert list(statuses(victim)) == curses


@pytest.mark.parametrize(
    ("constitution", "faces", "lives"), [(8, [50], True), (8, [51], False), (12, [75], True), (13, [], True)]
)
def test_the_raised_must_survive_the_shock_and_then_rest(campaign, cast, constitution, faces, lives):
    corpse = changed(person(campaign, scores={Ability.CON: constitution}), lambda change: change.kill())
    (after,) = cast("raise-dead", [corpse], faces)
    assert (not after.health.dead, statuses(after)) == (lives, {"unfit": 7 * DAY} if lives else {})


def test_nobody_is_raised_from_dust(campaign, cast):
    (dust,) = cast("disintegrate", [monster(campaign, "bandit")], [1])
    with pytest.raises(RulesError, match="beyond raising"):
        cast("resurrection", [dust], [1])


def test_restoration_gives_back_every_level_and_lays_the_caster_up(campaign, caster):
    drained = monster(campaign, "troll").with_statuses([ActiveStatus("drained", amount=3)])
    spell = campaign.rule("restoration-spell").action(17)
    changes = scripted([4, 5], lambda chance: perform(chance, caster, spell, [drained]))
    assert [statuses(each.creature) for each in changes] == [{"unfit": 9 * DAY}, {}]


def test_stone_to_flesh_asks_a_save_only_when_reversed(campaign, cast):
    (statue,) = cast("stone-to-flesh", [person(campaign)], [1], reversed=True)
    assert (statuses(statue), statuses(cast("stone-to-flesh", [statue])[0])) == ({"petrified": None}, {})


def test_a_summoning_calls_the_row_that_is_rolled(campaign, caster):
    spell = campaign.rule("monster-summoning-i").action(5)
    ((call, cause),) = scripted([5], lambda chance: perform(chance, caster, spell, [caster]))[0].calls
    assert (call.monster, str(call.number), str(call.after), cause.lasts) == ("orc", "1d3", "1 turn", 6)


@pytest.mark.parametrize("level", [1, 20])
def test_every_spell_runs_on_every_sort_of_creature(campaign, caster, level):
    ran, living = set(), every_sort(campaign)
    corpse = living[0].with_health(replace(living[0].health, dead=True))
    for spell in campaign.all(Spell):
        for action in (
            spell.action(level, entry.class_id, turned) for entry in spell.entries for turned in (False, True)
        ):
            for seed, target in enumerate([*living, corpse]):
                with suppress(RulesError):
                    assert perform(Rolled(seed), caster, action, [target])[0].events
                    ran.add(spell.id)
    assert ran == {spell.id for spell in campaign.all(Spell)}
