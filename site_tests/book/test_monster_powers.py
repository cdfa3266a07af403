import re
from contextlib import suppress
from fractions import Fraction

import pytest

from macros.site.addresses import plain
from rules.book.abilities import Ability
from rules.book.bearer import DamageKind, Landed, Swing, Threat
from rules.book.outcomes import Split
from rules.book.reference.monsters import Monster
from rules.book.reference.monsters.powers import Remark
from rules.book.time import ROUND, TURN
from rules.engine import RulesError, total
from rules.engine.chance import Rolled
from rules.play.acting import actions_of, perform
from rules.play.applying import Cause, Change
from rules.play.events import What
from rules.play.passing import Activity, pass_time
from site_tests.specimens import changed, every_sort, monster, person, scripted, statuses, under, used

# The monsters with a power that bears on a fight. Range and ground are the table's affair, as a fight has no map.
APPLIED = """
    bear small-giant-centipede man-sized-giant-centipede giant-rat small-giant-spider man-sized-giant-spider
    greater-giant-spider giant-vampire-bat stirge wild-boar basilisk blink-dog chimera cockatrice gargoyle gorgon harpy
    hell-hound manticore medusa owlbear purple-worm unicorn white-dragon wyvern berserker-warrior bugbear dryad goblin
    kobold orc cloud-giant fire-giant frost-giant hill-giant stone-giant storm-giant ogre-mage troll banshee ghoul lich
    mummy skeleton spectre wight wraith zombie gelatinous-cube ochre-jelly air-elemental earth-elemental water-elemental
    djinni efreeti stalker salamander shadow doppelganger werebear werewolf
"""
PROMPTED = """
    black-dragon blue-dragon gold-dragon green-dragon red-dragon hydra vampire black-pudding grey-ooze fire-elemental
    wererat
"""
STEEL = frozenset({DamageKind.WEAPON})
SILVER, MAGIC, CLUB = (STEEL | {each} for each in (DamageKind.SILVER, DamageKind.MAGIC, DamageKind.BLUNT))


def page(campaign, id):
    rule = campaign.rule(id)
    return " ".join(f"{plain(rule, rule.text)} {plain(rule, rule.ruling)}".split())


def power(creature, name):
    return next(each for each in actions_of(creature) if each.name == name)


def land(change, attacker, name, face=15, need=15, again=False):
    hit = Landed(name, Swing(), change.creature.bearer, face, face, need, again)
    for each in attacker.profile.influences:
        change.apply(each.on_hit(attacker.bearer, hit), Cause.of(each, attacker))
    return change


def hit_by(attacker, name, target, faces=(), **roll):
    """The target after what comes with a hit, which leaves out the blow's own damage."""
    return changed(target, lambda change: land(change, attacker, name, **roll), faces)


def hurt(creature, amount, kinds=frozenset(), faces=()):
    return changed(creature, lambda change: change.hurt(amount, frozenset(kinds)), faces)


def later(creature, rounds):
    return scripted((), lambda chance: pass_time(chance, creature, rounds, Activity.BUSY)).creature


def test_most_monsters_are_applied_in_full_and_the_rest_prompt_the_gm(campaign):
    applied, prompted = APPLIED.split(), PROMPTED.split()
    assert (len({*applied, *prompted}), len(applied)) == (72, 61)
    asking = [id for id in applied + prompted if any(each.needs_the_gm for each in campaign.rule(id).every_power)]
    assert asking == prompted


def test_no_spell_that_an_applied_monster_casts_needs_the_gm(campaign):
    actions = [each for id in APPLIED.split() for each in actions_of(monster(campaign, id))]
    assert any(each.spell_key for each in actions)
    assert [each.name for each in actions if each.needs_the_gm] == []


def test_a_mere_remark_only_tells_of_other_sizes(campaign):
    remarks = {each.name for it in campaign.all(Monster) for each in it.every_power if isinstance(each, Remark)}
    assert remarks == {"Age", "Greater ones"}


def test_every_monster_has_an_alignment_a_number_appearing_and_morale(campaign):
    assert [it.id for it in campaign.all(Monster) if not (it.alignments and it.appearing and it.morale)] == []
    orc = campaign.rule("orc")
    assert (orc.alignments, orc.appearing, orc.morale) == (("chaotic",), "1d6+2, or 1d10×30 at home", 8)


def test_every_power_is_worded_in_whole_sentences(campaign):
    for it in campaign.all(Monster):
        for paragraph in plain(it, it.text).split("\n\n"):
            assert re.fullmatch(r"[A-Z].*\.", paragraph), it.id
            assert not re.search(r"  | [.,]|\. [a-z0-9]|\b1 times|None", paragraph), it.id


@pytest.mark.parametrize(
    ("id", "figures"),
    [
        ("bear", ["1d8"]),
        ("giant-fire-beetle", ["10 feet", "1d6 days"]),
        ("giant-rat", ["5%", "must save"]),
        ("greater-giant-spider", ["5 feet", "web must save"]),
        ("basilisk", ["−4", "10%"]),
        ("blink-dog", ["75%"]),
        ("gorgon", ["60 feet"]),
        ("hell-hound", ["10 feet", "2 damage", "8 damage"]),
        ("manticore", ["24", "180 feet"]),
        ("unicorn", ["360 feet", "once a day", "25%"]),
        ("black-dragon", ["60 feet long and 5 wide", "45%", " 5%", "ancient 8"]),
        ("blue-dragon", ["100 feet long and 5 wide", "65%", "15%"]),
        ("gold-dragon", ["90 feet long and 30 wide", "50 feet across", "25%"]),
        ("green-dragon", ["50 feet across", "55%", "10%"]),
        ("red-dragon", ["90 feet long and 30 wide", "75%", "20%"]),
        ("white-dragon", ["70 feet long and 30 wide", "60%"]),
        ("wyvern", ["60%"]),
        ("centaur", ["4 [15]"]),
        (
            "ogre-mage",
            [
                "60 feet long and 30 wide",
                "8d6",
                "Sleep and Charm Person once a day each",
                "Invisibility and Darkness (15-Foot Radius) at will",
            ],
        ),
        ("banshee", ["49%", "2d6 rounds", "3d6 hours"]),
        ("vampire", ["−2", "3d6 wolves", "3 hit points", "stake"]),
        ("black-pudding", ["two destroy plate"]),
        ("air-elemental", ["30 feet across and 100 high"]),
        ("earth-elemental", ["1d4+4 rounds", "1d6 less"]),
        ("water-elemental", ["60 feet", "1d4+4 rounds", "1 hour", "1d6 less"]),
        ("djinni", ["10 feet across", "mist", "Invisibility"]),
        ("salamander", ["3 [16]"]),
        ("doppelganger", ["Wizard Lock"]),
    ],
)
def test_an_entry_prints_the_base_games_figures(campaign, id, figures):
    assert [each for each in figures if each not in page(campaign, id)] == []


def test_the_stealthy_surprise_more_often(campaign):
    found = {it.id: it.surprises_on for it in campaign.all(Monster) if it.surprises_on}
    assert found == {"man-sized-giant-spider": 5, "wererat": 4, "bugbear": 3, "ceiling-lurker": 4}


def test_a_ghoul_paralyses_for_the_rolled_time_whoever_fails_to_save(campaign):
    ghoul = monster(campaign, "ghoul")
    assert statuses(hit_by(ghoul, "claw", person(campaign), [1, 2, 3, 4])) == {"paralysed": 9 * TURN}
    assert statuses(hit_by(ghoul, "bite", person(campaign), [20])) == {}


def test_a_ghoul_asks_no_save_of_an_elf_but_a_cube_does(campaign):
    for elf in (person(campaign, race="elf"), monster(campaign, "elf-warrior")):
        assert statuses(hit_by(monster(campaign, "ghoul"), "claw", elf)) == {}
        assert statuses(hit_by(monster(campaign, "gelatinous-cube"), "touch", elf, [1])) == {"paralysed": 6 * TURN}


@pytest.mark.parametrize(
    ("id", "attack", "bonus"),
    [
        ("small-giant-centipede", "bite", 4),
        ("man-sized-giant-centipede", "bite", 6),
        ("small-giant-spider", "bite", 2),
        ("man-sized-giant-spider", "bite", 1),
        ("greater-giant-spider", "bite", 0),
        ("medusa", "snakes", 0),
        ("purple-worm", "sting", 0),
        ("wyvern", "sting", 0),
    ],
)
def test_poison_kills_unless_the_save_is_made_with_its_bonus(campaign, id, attack, bonus):
    orc, it = monster(campaign, "orc"), monster(campaign, id)
    need = orc.body.save - bonus
    assert [hit_by(it, attack, orc, [face]).health.dead for face in (need - 1, need)] == [True, False]


def test_a_medusas_weapon_carries_no_poison(campaign):
    assert not hit_by(monster(campaign, "medusa"), "weapon", monster(campaign, "orc")).health.dead


def test_a_bear_hugs_on_the_second_claw_and_a_werebear_on_a_high_roll(campaign):
    bear, werebear, ogre = (monster(campaign, id) for id in ("bear", "werebear", "ogre"))
    assert hit_by(bear, "claw", ogre, [8], again=True).health.damage == 8
    assert hit_by(bear, "claw", ogre, face=20).health.damage == 0
    assert hit_by(werebear, "claw", ogre, [8, 7], face=18).health.damage == 15
    assert hit_by(werebear, "claw", ogre, face=17, again=True).health.damage == 0


@pytest.mark.parametrize(
    ("prey", "face", "need", "swallowed"),
    [("orc", 14, 10, True), ("orc", 13, 10, False), ("orc", 4, 2, True), ("roc", 20, 2, False)],
)
def test_a_purple_worm_swallows_what_fits_on_a_good_roll(campaign, prey, face, need, swallowed):
    after = hit_by(monster(campaign, "purple-worm"), "bite", monster(campaign, prey), face=face, need=need)
    assert ("swallowed" in statuses(after)) is swallowed


def test_a_salamanders_heat_is_fire_and_its_coils_crush_each_round(campaign):
    salamander = monster(campaign, "salamander")
    assert hit_by(salamander, "weapon", monster(campaign, "fire-giant"), [6]).health.damage == 0
    held = hit_by(salamander, "tail", monster(campaign, "ogre"), [2])
    assert (held.health.damage, statuses(held)) == (2, {"constricted": None})
    coils = [outcome for each in salamander.profile.influences for outcome in each.while_holding(salamander.bearer)]
    assert changed(held, lambda change: change.apply(coils, Cause()), [3, 4, 5]).health.damage == 14
    armour = salamander.profile.armour()
    assert (
        total(salamander.profile.lines(lambda each: each.to_be_hit(salamander.bearer, Swing(), held.bearer, armour)))
        == -2
    )


def test_a_werewolf_curses_only_a_person_under_half_their_hit_points(campaign):
    werewolf, bandit = monster(campaign, "werewolf"), monster(campaign, "bandit", 8)
    assert statuses(hit_by(werewolf, "bite", hurt(bandit, 4))) == {}
    assert statuses(hit_by(werewolf, "bite", hurt(bandit, 5))) == {"lycanthropy": None}
    assert statuses(hit_by(werewolf, "bite", hurt(monster(campaign, "wolf", 8), 5))) == {}


def test_a_wights_victim_who_has_no_level_to_lose_dies_and_rises(campaign):
    after = hit_by(monster(campaign, "wight"), "claw", person(campaign))
    assert (after.health.dead, statuses(after)) == (True, {"rising": None})


def test_a_shadow_saps_strength_and_makes_a_shadow_of_whoever_has_none(campaign):
    shadow = monster(campaign, "shadow")
    once = hit_by(shadow, "touch", person(campaign, scores={Ability.STR: 3}))
    assert (once.bearer.scores[Ability.STR], later(once, 9 * TURN).bearer.scores[Ability.STR]) == (2, 3)
    after = hit_by(shadow, "touch", hit_by(shadow, "touch", once))
    assert (after.health.dead, statuses(after)) == (True, {"rising": None})


@pytest.mark.parametrize(
    ("id", "kinds", "taken"),
    [
        ("spectre", STEEL, 0),
        ("spectre", SILVER, 0),
        ("spectre", MAGIC, 7),
        ("werewolf", SILVER, 7),
        ("mummy", MAGIC, 4),
        ("mummy", {DamageKind.FIRE}, 7),
        ("wraith", SILVER, 4),
        ("wraith", MAGIC | {DamageKind.MISSILE}, 1),
        ("wraith", STEEL | {DamageKind.MISSILE}, 0),
        ("fire-giant", {DamageKind.FIRE}, 0),
        ("frost-giant", {DamageKind.COLD}, 0),
        ("grey-ooze", CLUB, 0),
        ("grey-ooze", {DamageKind.LIGHTNING}, 0),
        ("grey-ooze", STEEL, 7),
    ],
)
def test_only_so_much_of_a_kind_of_damage_gets_through(campaign, id, kinds, taken):
    assert hurt(monster(campaign, id), 7, kinds).health.damage == taken


def test_lightning_splits_an_ochre_jelly(campaign):
    change = Change(Rolled(None), monster(campaign, "ochre-jelly")).hurt(9, frozenset({DamageKind.LIGHTNING}))
    assert [type(call) for call, _ in change.calls] == [Split]


def test_a_felled_troll_gets_up_again_unless_it_is_burnt(campaign):
    felled = hurt(monster(campaign, "troll"), 30, STEEL, [2])
    assert (felled.health.dead, statuses(felled)) == (False, {"felled": 3})
    risen = later(felled, 3)
    assert (risen.is_up, risen.condition.hit_points) == (True, 9)
    assert hurt(later(felled, 2), 1, {DamageKind.FIRE}).health.dead


def test_a_boar_fights_on_for_two_more_rounds(campaign):
    boar = hurt(monster(campaign, "wild-boar"), 30, STEEL)
    assert later(boar, 2 * ROUND).is_up
    assert later(boar, 3 * ROUND).health.dead


def test_a_vampire_prompts_the_gm_only_as_it_turns_to_mist(campaign):
    def prompts(amount):
        change = Change(Rolled(None), monster(campaign, "vampire")).hurt(amount, MAGIC)
        return statuses(change.creature), [each.what for each in change.events].count(What.FOR_THE_GM)

    assert (prompts(19), prompts(20)) == (({}, 0), ({"gaseous": None}, 1))


def test_a_dragon_breathes_its_own_full_hit_points_and_a_save_halves_it(campaign):
    dragon = monster(campaign, "red-dragon", 50)
    giants = [monster(campaign, "hill-giant", 60, name) for name in ("One", "Two")]
    assert [each.health.damage for each in used(dragon, power(dragon, "Breath"), giants, [20, 1])] == [25, 50]


def test_a_gold_dragons_two_breaths_share_three_uses(campaign):
    dragon = monster(campaign, "gold-dragon")
    for name in ("Breath", "Gas", "Breath"):
        dragon = perform(Rolled(1), dragon, power(dragon, name), [])[0].creature
    assert [each.name for each in actions_of(dragon)] == ["Subdual"]


def test_a_hell_hound_breathes_by_its_hit_dice_and_still_bites(campaign):
    hound = monster(campaign, "hell-hound", hit_dice="7")
    breath = power(hound, "Breath")
    assert (breath.takes_a_turn, used(hound, breath, [monster(campaign, "ogre")], [1])[0].health.damage) == (False, 14)


def test_a_gaze_petrifies_but_not_whoever_looks_away(campaign):
    basilisk, hero = monster(campaign, "basilisk"), person(campaign)
    gaze = power(basilisk, "Gaze")
    assert statuses(used(basilisk, gaze, [hero], [1])[0]) == {"petrified": None}
    assert statuses(used(basilisk, gaze, [under(hero, "eyes-averted")])[0]) == {"eyes-averted": None}


def test_a_banshees_shriek_kills_when_the_time_is_up(campaign):
    banshee = monster(campaign, "banshee")
    (doomed,) = used(banshee, power(banshee, "Shriek"), [monster(campaign, "ogre")], [1, 2, 3])
    assert [later(doomed, rounds).health.dead for rounds in (4, 5)] == [False, True]


def test_a_lich_routs_only_the_weak_and_allows_no_save(campaign):
    lich, foes = monster(campaign, "lich"), [monster(campaign, "ogre"), monster(campaign, "owlbear")]
    assert [list(statuses(each)) for each in used(lich, power(lich, "Dread"), foes)] == [["fleeing"], []]


def test_a_dryads_charm_is_harder_to_resist(campaign):
    dryad, bandit = monster(campaign, "dryad"), monster(campaign, "bandit")
    charm, need = power(dryad, "Charm Person"), bandit.body.save + 2
    assert [list(statuses(used(dryad, charm, [bandit], [face])[0])) for face in (need - 1, need)] == [["charmed"], []]


def test_a_doppelganger_saves_against_magic_on_five(campaign):
    it = monster(campaign, "doppelganger")
    assert it.body.save - total(it.save_modifiers([Threat.MAGIC])) == 5


@pytest.mark.parametrize("id", ["goblin", "orc", "kobold"])
def test_daylight_costs_creatures_of_the_dark_a_point_to_hit(campaign, id):
    it = monster(campaign, id)
    (sunlit,) = used(it, actions_of(it)[0], [it])
    assert total(sunlit.profile.lines(lambda each: each.to_hit(sunlit.bearer, Swing()))) == -1


def test_a_skeleton_can_take_up_a_shield_and_put_it_down(campaign):
    bare = monster(campaign, "skeleton")
    (armed,) = used(bare, power(bare, "Shield"), [bare])
    (again,) = used(armed, power(armed, "Shield"), [armed])
    assert [each.profile.armour() for each in (bare, armed, again)] == [1, 2, 1]


def test_no_monster_leaves_a_fight_of_its_own_accord_by_a_power(campaign):
    actions = {
        each.name: each for id in ("vampire", "unicorn", "red-dragon") for each in actions_of(monster(campaign, id))
    }
    assert [actions[name].likelihood for name in ("Mist", "Teleport", "Subdual", "Breath")] == [0, 0, 0, Fraction(3, 5)]


@pytest.mark.parametrize("seed", range(3))
def test_every_power_runs_on_every_sort_of_creature(campaign, seed):
    ran = set()
    for it in campaign.all(Monster):
        actor = monster(campaign, it.id)
        for target in (*every_sort(campaign), hurt(monster(campaign, "bear", name="Hurt"), 5)):
            for action in actions_of(actor):
                with suppress(RulesError):
                    assert perform(Rolled(seed), actor, action, [target])[0].events
                    ran.add((it.id, action.name))
            for each in it.every_power:
                with suppress(RulesError):
                    Change(Rolled(seed), target).apply(each.outcomes, Cause.of(each, actor))
    assert ran == {(it.id, each.name) for it in campaign.all(Monster) for each in actions_of(monster(campaign, it.id))}
