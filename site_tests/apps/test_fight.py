import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from macros.site.addresses import plain
from rules.book.equipment.weapons import WeaponType
from rules.book.reference.monsters import Monster
from rules.book.talents import Pick
from rules.engine import RulesError, roll
from rules.play.applying import Change
from rules.play.fight.calls import read_calls
from rules.play.fight.muster import band_for
from rules.play.fight.turns import fearful, settle
from rules.records.character import Belonging, Prepared
from rules.records.fight import Question, Side
from rules.saves.fight import FIGHT
from rules.saves.log import entries
from rules.saves.party import PARTY, Party
from rules.saves.spoils import SPOILS, Defeated
from site_tests.fighting import BRANN, HEROES, ISHA, ODO, WEN, Gm, hero
from site_tests.upgrading import lost

FIXTURE = Path(__file__).parent.parent / "fixtures" / "fight-format-1.json"
PARTY_FIRST, FOES_FIRST = (6, 1), (1, 6)


def fight(foes, *party, initiative=PARTY_FIRST, choices=None, **numbers):
    gm = Gm(*party, **(choices or {}))
    gm.add(foes, **{"hit_points": "8", **numbers})
    if initiative:
        gm.press("Roll initiative", *initiative)
    return gm


@pytest.mark.parametrize(
    ("typed", "number", "name", "monster", "hit_dice"),
    [
        ("6 bandits", "6", "Bandit", "bandit", None),
        ("  Six  Bandits. ", "6", "Bandit", "bandit", None),
        ("bandit x6", "6", "Bandit", "bandit", None),
        ("6× bandit", "6", "Bandit", "bandit", None),
        ("2d4 orcs", "2d4", "Orc", "orc", None),
        ("2-8 orcs", "2d4", "Orc", "orc", None),
        ("d6+1 wolves", "1d6+1", "Wolf", "wolf", None),
        ("3 harpies", "3", "Harpy", "harpy", None),
        ("4 lizardmen", "4", "Lizardman", "lizardman", None),
        ("2 liches", "2", "Lich", "lich", None),
        ("5 dwarves", "5", "Dwarf warrior", "dwarf-warrior", None),
        ("3 guards", "3", "Guard", "human-soldier", None),
        ("an ogre", "1", "Ogre", "ogre", None),
        ("a dozen giant rats", "12", "Giant rat", "giant-rat", None),
        ("6 drovers, 1 HD", "6", "Drover", None, "1"),
        ("4 dogs, 1 HD", "4", "Dog", None, "1"),
        ("2 Cultists (HD 4+1)", "2", "Cultist", None, "4+1"),
        ("3 of 2 hit dice", "3", "Foe", None, "2"),
        ("the ogre", "1", "Ogre", "ogre", None),
        ("orc with 3 HD", "1", "Orc", "orc", "3"),
    ],
)
def test_foes_are_read_as_a_gm_says_them(campaign, typed, number, name, monster, hit_dice):
    (call,) = read_calls(campaign, typed)
    assert (str(call.number), call.name, call.monster and call.monster.id) == (number, name, monster)
    assert (call.hit_dice and str(call.hit_dice)) == hit_dice


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Say what they are"),
        ("6 bandts", "Did you mean “bandit”"),
        ("6 drovers", "give its hit dice"),
        ("2 dragons", "could be: black dragon"),
        ("0 orcs", "from 1 to 50"),
        ("500 orcs", "from 1 to 50"),
        ("orcs or wolves", "one kind at a time"),
        ("1.5 orcs", "one kind at a time"),
        ("thug, 1.5 HD", "one kind at a time"),
    ],
)
def test_foes_that_cannot_be_read_are_refused_with_the_cause(campaign, typed, cause):
    with pytest.raises(RulesError, match=cause):
        read_calls(campaign, typed)


def test_every_monster_can_be_called_by_its_title_and_stored(campaign):
    for monster in campaign.all(Monster):
        (call,) = read_calls(campaign, f"2 {monster.title}")
        band, _ = band_for(campaign, call)
        assert (call.monster, band.attack_bonus, band.save) == (monster, monster.attack_bonus, monster.save)
        stored = FIGHT.record(bands=(band,))
        assert FIGHT.read(FIGHT.text(stored)) == stored


def test_newcomers_roll_their_number_and_hit_points_and_are_numbered_on():
    gm = Gm(BRANN)
    gm.add("1d4 orcs", faces=[2, 3, 7])
    gm.add("1", monster="Orc", faces=[5])
    assert [(who.name, who.hit_points) for who in gm.scene.side(Side.FOES)] == [
        ("Orc 1", 3),
        ("Orc 2", 7),
        ("Orc 3", 5),
    ]


def test_any_number_of_a_newcomer_can_be_overruled():
    gm = fight("orc", BRANN, initiative=FOES_FIRST, armour_class="2 [17]", attack_bonus="+4", damage="2-12", save="9")
    assert gm.offers("Orc attacks Brann Spear 2d6, needs 10")
    gm.tap("Orc")
    assert "AC 2 [17], save 9" in gm.text


def test_a_fight_needs_no_saved_characters():
    gm = Gm()
    gm.add("2 guards", side="party", hit_points="4")
    gm.add("wolf", hit_points="3")
    gm.press("Roll initiative", *PARTY_FIRST)
    assert "Wolf: dead" in gm.press("Both attack", 19, 5)
    gm.press("End the fight")
    assert [who.name for who in gm.scene.fight.participants] == ["Guard 1", "Guard 2"]


def test_an_attack_applies_every_style_and_condition_and_passes_the_turn_on():
    master = replace(BRANN, picks=(Pick("berserker"), Pick("weapon-master", WeaponType.SWORDS)))
    gm = fight("2 bandits", master, ISHA, hit_points="20")
    gm.wound("Brann", damage=14, constitution_lost=1)
    gm.press("Go berserk")
    # Armour 12, less Strength 1, mastery 1 and fury 2, and 2 more for the wound.
    assert gm.offers("Brann attacks Bandit 1 Long sword 1d8+3, needs 10")
    assert "Brann hits Bandit 1 for 7 (10 on the die, needing 10)" in gm.press("Brann attacks", 10, 4)
    assert "13/20 hp" in gm.tile("Bandit 1")
    assert gm.offers("Isha attacks Bandit 2")


def test_an_attack_by_somebody_whose_turn_it_is_not_says_so():
    gm = fight("orc", BRANN, hit_points="20")
    gm.press("Brann attacks", 1)
    assert gm.offers("Orc attacks Brann Spear")
    gm.press("Orc attacks", 1)
    assert gm.offers("Orc attacks Brann Out of turn: Spear")
    gm.press("Next round", *PARTY_FIRST)
    assert gm.offers("Brann attacks Orc Long sword")


def test_a_target_is_remembered_until_it_falls():
    gm = fight("3 bandits", BRANN)
    gm.tap("Bandit 3")
    gm.press("Brann attacks Bandit 3", 1)
    gm.press("Next round", *PARTY_FIRST)
    gm.press("Brann attacks Bandit 3", 20, 8)
    gm.press("Next round", *PARTY_FIRST)
    assert gm.offers("Brann attacks Bandit 1")


def test_a_backstab_rolls_twice_and_lasts_one_attack_while_two_weapons_last():
    gm = fight("ogre", ISHA, hit_points="30")
    gm.press("Two weapons")
    gm.press("Unnoticed")
    assert "for 9 (10 on the die, needing 8)" in gm.press("Isha attacks", 10, 4, 5)
    gm.press("Next round", *PARTY_FIRST)
    assert gm.offers("Isha attacks Ogre Short sword 1d6, needs 12")


def test_a_bow_shoots_twice_and_leaves_no_hand_for_the_shield():
    archer = hero("Ash", "fighter", "shield", "long-sword")
    gm = fight("ogre", replace(archer, gear=(*archer.gear, Belonging("longbow"))))
    assert gm.scene.armour(gm.who("Ash")) == 1
    gm.press("Longbow")
    gm.press("Long range")
    assert gm.scene.armour(gm.who("Ash")) == 0
    assert gm.press("Ash shoots", 15, 15).count("misses Ogre (15 on the die, needing 16)") == 2


def test_a_heavy_crossbow_loses_a_round_to_reloading():
    gm = fight("ogre", hero("Ash", "fighter", "heavy-crossbow"))
    gm.press("Ash shoots", 1)
    gm.press("Next round", *PARTY_FIRST)
    assert gm.scene.up == (gm.who("Ogre").id,)
    gm.press("Next round", *PARTY_FIRST)
    assert gm.scene.up == ("ash",)


def test_a_whole_band_attacks_in_one_tap_and_its_hits_on_a_group_wait_in_turn():
    gm = fight("3 bandits", ODO, BRANN)
    gm.press("Close ranks")
    gm.press("Next round", *FOES_FIRST)
    assert gm.press("All 3 attack", 19, 2, 19).startswith("2 of 3 hit.")
    gm.press("Odo", 8, within=".prompt")
    gm.press("Brann", 3, within=".prompt")
    assert (gm.saved("Odo").health.damage, gm.saved("Brann").health.damage) == (8, 3)


def test_a_giant_may_throw_a_boulder_instead():
    gm = fight("stone giant", BRANN, initiative=FOES_FIRST)
    gm.press("Boulder")
    assert gm.offers("Stone giant attacks Brann Boulder 3d6")


def test_everybody_can_roll_their_own_initiative():
    gm = fight("2 orcs", BRANN, ISHA, initiative=(2, 6, 4, 2), choices={"initiative__individual": "on"})
    assert gm.scene.fight.order == (("isha",), ("#1",), ("brann", "#2"))


def test_a_notable_villain_has_constitution_and_may_cast():
    gm = fight("sorcerer, 5 HD", BRANN, initiative=FOES_FIRST, constitution="12")
    assert "Brann takes 6" in gm.press("Cast", 1, 1, 1, spell="magic missile", targets="brann")
    gm.tap("Sorcerer")
    assert "Sorcerer: 0 hp, CON 10 of 12" in gm.press("Damage", amount="10")


def test_a_stool_does_its_own_damage_and_gains_nothing_from_mastery_of_clubs():
    gm = fight("bandit", hero("Ash", "fighter", "club", picks=(Pick("weapon-master", WeaponType.CLUBS),)))
    gm.press("Improvised")
    assert gm.offers("Ash attacks Bandit Improvised 1d4, needs 12")


def test_a_monster_makes_its_whole_routine_and_asks_a_save_for_each_rider():
    gm = fight("ghoul", BRANN, initiative=FOES_FIRST)
    told = gm.press("Ghoul attacks", 19, 2, 1, 19, 4)
    assert (told.count("must save"), told.count("misses")) == (2, 1)
    assert gm.saved("Brann").health.damage == 6


def test_common_weapons_follow_the_tables_damage_and_claws_do_not():
    gm = fight("bandit", BRANN, initiative=FOES_FIRST, choices={"weapon-damage__method": "all-d6"})
    gm.add("lizardman")
    assert [gm.scene.arms(gm.who(name)).summary for name in ("Bandit", "Lizardman")] == ["1d6", "2 × 1d3, 1d8"]


def test_martial_training_cuts_down_weak_foes_one_after_another_but_not_full_ones():
    gm = fight("4 kobolds", hero("Cole", "fighting-man", "long-sword", level=3), hit_points="2")
    assert gm.press("Cole attacks", 19, 5, 19, 5, 19, 5).count(": dead") == 3
    gm = fight("4 orcs", hero("Cole", "fighting-man", "long-sword", level=3), hit_points="2")
    assert gm.press("Cole attacks", 19, 5).count("hits") == 1


def test_empty_hands_lose_initiative_to_a_weapon_and_a_fast_draw_goes_first():
    gm = fight("bandit", BRANN, ISHA, hero("Cole", "fighting-man", picks=(Pick("fast-draw"),)), initiative=None)
    gm.press("Punch")
    assert "Round 1: Cole first" in gm.press("Roll initiative", 4, 3)
    assert gm.scene.fight.order == (("cole",), ("isha",), ("#1",), ("brann",))


def test_on_a_tie_both_blows_land():
    gm = fight("bandit", BRANN, initiative=(3, 3), hit_points="1")
    gm.press("Brann attacks", 19, 5)
    assert not gm.scene.beaten
    assert "Bandit hits Brann for 3" in gm.press("Bandit attacks", 19, 3)
    assert gm.scene.beaten == [Side.FOES]


def test_a_surprised_side_sits_out_the_first_round_only():
    gm = fight("bugbear", BRANN, initiative=None)
    assert "The party: surprised" in gm.press("Surprise", 3, 3)
    gm.press("Roll initiative", 1)
    assert gm.scene.fight.order == (("#1",),)
    gm.press("Next round", *PARTY_FIRST)
    assert gm.scene.up == ("brann",)
    assert not gm.offers("Roll surprise")


def test_a_reaction_takes_the_gms_modifier():
    assert "Reaction: agreeable" in fight("orc", BRANN).press("Reaction", 4, 4, modifier="1")


def dazed_drover():
    gm = fight("2 drovers, 1 HD", BRANN, initiative=None, unarmed="on", hit_points="20")
    gm.press("Punch")
    gm.press("Roll initiative", *PARTY_FIRST)
    return gm, gm.press("Brann punches", 13, 2)


def test_a_punch_gives_hit_margin_save_and_daze_in_one_tap():
    gm, told = dazed_drover()
    assert "Brann hits Drover 1 for 2 (13 on the die, needing 9, 4 over)" in told
    assert "Dazed (2 rounds)" in gm.tile("Drover 1")
    assert gm.scene.up == (gm.who("Drover 2").id,)


def test_a_daze_runs_out_by_itself():
    gm, _ = dazed_drover()
    gm.press("Next round", *PARTY_FIRST)
    assert "Dazed" in gm.tile("Drover 1")
    assert "Drover 1 is no longer dazed" in gm.press("Next round", *PARTY_FIRST)
    assert "Dazed" not in gm.tile("Drover 1")


@pytest.mark.parametrize(("face", "stands"), [(10, True), (11, False)])
def test_the_next_punch_prompts_a_knockout_roll_marked_roll_low(face, stands):
    gm, _ = dazed_drover()
    gm.press("Next round", *PARTY_FIRST)
    gm.press("Brann punches Drover 1 Punch 2, needs 7", 7)
    gm.press("ROLL LOW 10 or less stays up", face)
    assert gm.scene.stands(gm.who("Drover 1")) is stands


def test_a_punch_that_takes_the_last_hit_point_knocks_out_unless_there_is_no_mercy():
    gm = fight("2 bandits", BRANN, hit_points="1")
    gm.press("Punch")
    assert "Bandit 1 is knocked out" in gm.press("Brann punches", 12)
    gm.tap("Bandit 1")
    gm.press("⇄")
    gm.press("No mercy")
    gm.tap("Bandit 2")
    assert "Bandit 2: dead" in gm.press("Brann punches", 12)


def mobbed(**choices):
    gm = fight("6 drovers, 1 HD", BRANN, ISHA, initiative=FOES_FIRST, choices=choices)
    gm.press("Grapple")
    return gm


def test_four_grips_capture_at_once():
    gm = mobbed()
    told = gm.press("Grapple Brann 6 piling on, needs 13", 13, 2, 13, 13, 2, 13)
    assert "Brann is pinned: instant capture. Got a grip: Drover 1, Drover 3, Drover 4 and Drover 6." in told
    assert gm.scene.up == ("isha",)


def test_a_tie_is_remembered_and_the_next_round_takes_one_tap():
    gm = mobbed()
    told = gm.press("Grapple Brann", 2, 15, 2, 2, 2, 2, 4, 4)
    assert "A tie" in told
    assert "Attackers' pool 4. Target's pool 4." in told
    gm.press("Next round", *FOES_FIRST)
    assert "Brann is pinned. Got a grip: Drover 2." in gm.press("Grapple Brann 6 piling on, 1 holding", *[2] * 5, 5, 4)


def test_only_those_who_had_a_grip_are_thrown_off_and_lose_a_round():
    gm = mobbed()
    gm.press("These pile on", 15, 2, 1, 6, mob="#1,#2")
    gm.press("Next round", *FOES_FIRST)
    assert gm.scene.up == ("#2", "#3", "#4", "#5", "#6")


def pinned_by_one(**choices):
    gm = mobbed(**choices)
    gm.press("These pile on", 15, 6, 1, mob="#1")
    return gm


def test_a_pin_breaks_when_its_holder_is_dazed_or_dragged_off():
    for button in ("Daze", "Dragged off"):
        gm = pinned_by_one()
        gm.tap("Drover 1")
        assert "Brann is free" in gm.press(button)
        assert "Pinned" not in gm.tile("Brann")


def test_a_holder_ties_up_or_knocks_out_the_pinned_with_no_roll():
    for button, mark in (("Tie up Brann", "Captured"), ("Knock out", "Knocked out")):
        gm = pinned_by_one()
        gm.press("Next round", *FOES_FIRST)
        gm.press(button)
        assert mark in gm.tile("Brann")
        assert not gm.who("Drover 1").holds


def test_the_pinned_get_a_turn_only_where_they_may_break_free():
    gm = pinned_by_one(pinned__escape="on")
    gm.press("Next round", *PARTY_FIRST)
    assert "Brann throws them off" in gm.press("Brann fights the pin", 1, 6)
    gm = pinned_by_one()
    gm.press("Next round", *PARTY_FIRST)
    assert gm.scene.up == ("isha",)


@pytest.mark.parametrize(("save", "mark"), [(2, "Pinned"), (20, "Knocked down")])
def test_overbearing_ends_in_a_save(save, mark):
    gm = fight("2 bandits", BRANN, initiative=PARTY_FIRST)
    gm.press("Overbear")
    gm.press("Overbear Bandit 1", 15, 6, 1, save)
    assert mark in gm.tile("Bandit 1")
    assert gm.scene.up == ("#2",)


def test_a_group_says_who_takes_the_hit_before_any_damage_is_rolled():
    gm = fight("bandit", ODO, BRANN)
    gm.press("Close ranks")
    gm.press("Next round", *FOES_FIRST)
    gm.press("Bandit attacks Odo", 15)
    assert "Bandit hits Odo (weapon). Who takes it?" in gm.text.replace("  ", " ")
    assert [die["sides"] for die in gm.reply["dice"]] == [20]
    with pytest.raises(RulesError, match="still to be settled"):
        gm.press("Next round")
    gm.open("screen", tab="fight")
    assert "Bandit hits Brann for 6" in gm.press("Brann", 6, within=".prompt")
    assert (gm.saved("Brann").health.damage, gm.saved("Odo").health.damage) == (6, 0)


def test_a_backstab_cannot_be_taken_for_another():
    gm = fight("bandit", ODO, BRANN)
    gm.press("Close ranks")
    gm.press("Next round", *FOES_FIRST)
    gm.press("Backstab")
    assert "hits Odo for 3" in gm.press("Bandit attacks Odo", 15, 1, 2)


def test_typed_damage_goes_on_into_constitution_and_prompts_the_save():
    gm = fight("bandit", BRANN, ISHA)
    gm.wound("Brann", damage=9)
    gm.tap("Brann")
    assert "Brann: 0 hp, CON 12 of 15" in gm.press("Damage", amount="8")
    assert "falls unconscious" in gm.press("Save or fall unconscious needs 15, at −2", 16)
    assert gm.scene.up == ("isha",)
    gm.press("Cure", 2, amount="1d6")
    health = gm.saved("Brann").health
    assert (health.constitution_lost, health.faint_hours) == (1, 0)
    assert "Ale does nothing until Constitution is whole" in gm.text


def test_fatigue_from_the_road_drops_a_hero_at_a_scratch():
    gm = fight("bandit", BRANN, initiative=FOES_FIRST)
    gm.wound("Brann", fatigue=13)
    assert "unconscious (fatigue)" in gm.press("Bandit attacks", 19, 2)


def test_the_gm_can_overrule_a_death_and_a_foes_armour():
    gm = fight("2 bandits", BRANN)
    gm.press("Brann attacks", 19, 8)
    gm.press("Set", hit_points="8")
    gm.press("Make it so", full_hit_points="11", armour_class="15", note="Captain", leader="on")
    assert gm.tile("Bandit 1").endswith("11/11 hp Captain leader")
    assert [gm.scene.armour(who) for who in gm.scene.side(Side.FOES)] == [5, 2]


def test_morale_is_prompted_when_half_are_down_and_the_rest_can_surrender():
    gm = fight("4 bandits", BRANN, ISHA, hit_points="1", chaotic="on")
    gm.press("Brann attacks", 19)
    assert not gm.offers("Roll morale")
    gm.press("Isha attacks", 19)
    assert "flees or surrenders" in gm.press("Roll morale", 1, 2)
    gm.press("All surrender")
    gm.press("End the fight")
    assert gm.store.get(SPOILS).defeated == (Defeated("Bandit", 4, "1", 1, True),)


@pytest.mark.parametrize(("foe", "due"), [("ogre", True), ("zombie", False)])
def test_a_lone_creature_checks_morale_at_half_its_hit_points_unless_fearless(foe, due):
    gm = fight(foe, BRANN)
    gm.press("Damage", amount="4")
    assert gm.offers("Roll morale") is due


def test_a_leaders_fall_calls_for_morale():
    gm = fight("6 bandits", BRANN)
    gm.press("Make it so", leader="on")
    gm.press("Damage", amount="8")
    assert gm.offers("Roll morale")


def test_the_end_exhausts_a_berserker_and_pays_once_for_the_defeated_only():
    gm = fight("3 orcs", BRANN)
    gm.press("Go berserk")
    assert not gm.offers("Go berserk")
    gm.press("Routed")
    assert "Brann is exhausted" in gm.press("End the fight")
    gm.do("fight_end")
    assert [each.id for each in gm.saved("Brann").statuses] == ["exhausted"]
    assert [(each.name, each.count) for each in gm.store.get(SPOILS).defeated] == [("Orc", 1)]
    assert any("Defeated: 1 × Orc" in entry.text for entry in entries(gm.store))


def test_a_cleric_turns_some_undead_who_come_back_in_time():
    gm = fight("3 skeletons", hero("Ada", "cleric", "mace"))
    assert "Ada turns Skeleton 1 and Skeleton 2 for 3 rounds" in gm.press("Turn the undead", 5, 5, 1, 1, 1, 1, 1)
    standing = []
    for _ in range(4):
        gm.press("Next round")
        standing.append(len(gm.scene.standing(Side.FOES)))
    assert standing == [1, 1, 3, 3]
    assert not fight("skeleton", BRANN).offers("Turn the undead")


def test_a_high_priest_destroys_them():
    gm = fight("2 skeletons", hero("Ada", "cleric", level=6))
    assert "Ada destroys Skeleton 1 and Skeleton 2" in gm.press("Turn the undead", 1, 1)


def test_a_fireball_rolls_once_lets_each_save_and_is_spent():
    gm = fight("2 ogres", hero("Odo", "magic-user", level=5, prepared=(Prepared("fireball"),)), hit_points="20")
    told = gm.press("Fireball", 3, 3, 3, 3, 3, 13, 12, targets="#1,#2")
    assert "Ogre 1 saves and takes 7" in told
    assert "Ogre 2 takes 15" in told
    assert gm.saved("Odo").prepared == (Prepared("fireball", spent=True),)
    gm.press("Next round", *PARTY_FIRST)
    assert not gm.offers("Fireball")


def test_switches_that_are_off_take_their_controls_away():
    controls = ("Grapple", "Overbear", "Daze", "Close ranks", "In group", "Backstab", "Unnoticed", "Go berserk")
    assert all(map(fight("bandit", BRANN, ISHA).offers, controls))
    off = {f"{id}__on": "off" for id in ("unarmed-combat", "fighting-in-groups", "backstab", "fighting-styles")}
    assert not any(map(fight("bandit", BRANN, ISHA, choices=off).offers, controls))


def test_a_character_who_leaves_the_party_leaves_the_fight_with_their_hit_and_hold():
    gm = pinned_by_one()
    gm.keep(PARTY, Party(("isha",)))
    gm.open("screen", tab="fight")
    assert "Brann" not in gm.text
    assert not gm.who("Drover 1").holds


def test_two_characters_of_one_name_both_get_a_turn():
    assert fight("orc", WEN, replace(WEN, id="twin")).scene.up == ("wen", "twin")


def test_removing_a_mistake_leaves_the_other_bands_their_numbers():
    gm = fight("orc", BRANN)
    gm.add("ogre")
    gm.press("Remove")
    assert [gm.scene.band(who).name for who in gm.scene.side(Side.FOES)] == ["Ogre"]


def test_the_released_format_opens_whole():
    stored = json.loads(FIXTURE.read_text())
    opened = FIGHT.read(stored)
    assert lost(stored, FIGHT.write(opened)) == []
    assert opened.pending[0].asks is Question.TAKER
    gm = Gm(*HEROES)
    gm.keep(FIGHT, opened)
    assert "Who takes it?" in gm.open("screen", tab="fight").text


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ('"band": 0', '"band": 7'),
        ('"hit_points": 8', '"hit_points": 0'),
        ('"1d8"', '"lots"'),
        ('"times": 1', '"times": 0'),
    ],
)
def test_a_damaged_fight_is_refused_and_kept(sound, damaged):
    gm = Gm(*HEROES)
    gm.saves["fight"] = text = FIXTURE.read_text().replace(sound, damaged)
    assert "damaged" in gm.open("screen", tab="fight").reply["unreadable"]["fight"]
    with pytest.raises(RulesError, match="left as it is"):
        gm.add("orc")
    assert gm.saves["fight"] == text


@pytest.mark.parametrize("seed", range(2))
def test_pressing_any_button_gives_a_result_or_a_refusal_and_a_fight_that_reopens(seed):
    random, gm = Random(seed), Gm(*HEROES)
    for _ in range(30):
        if not gm.scene.joined:
            gm.add(random.choice(["4 bandits", "3 ghouls", "5 drovers, 1 HD"]))
        button = random.choice(gm.page.select(".fight :is(.tiles, .round, .turn, .go, .prompt, .care) [data-do]"))
        try:
            gm.do(
                button["data-do"], seed=random.randrange(999), amount="5", **json.loads(button.get("data-with", "{}"))
            )
        except RulesError as refusal:
            assert str(refusal)
        assert not gm.reply["unreadable"]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("brawling", "knocks your foe out and does no worse, unless you have said that you show no mercy"),
        ("morale", "The undead are fearless"),
        ("experience", "turned, pinned or helpless when the fight ends counts as defeated"),
        ("weapon-damage", "only the weapons of people and humanoids"),
        ("initiative", "both sides' blows land"),
    ],
)
def test_what_the_tracker_decides_is_printed_as_a_ruling(campaign, rule, words):
    assert words in " ".join(plain(campaign.rule(rule), campaign.rule(rule).ruling).split())


def struck(gm, id, amount):
    scene = gm.scene

    def hurt(chance, _):
        return settle(scene, scene.after(Change(chance, scene.creatures[id]).hurt(amount)))

    return roll(hurt, scene.campaign, seed=1).outcome


def test_a_retainer_falls_at_no_hit_points_until_the_sheet_makes_a_hero_of_them():
    gm = fight("bandit", BRANN, hero("Pell", "fighter", ordinary=True))
    assert gm.scene.condition(gm.who("Pell")).hit_points == 4
    assert struck(gm, "pell", 4).creatures["pell"].health.dead
    gm.open("sheet", id="pell").do("be_ordinary", on=False)
    assert gm.scene.condition(gm.who("Pell")).hit_points == 13


def test_a_retainer_checks_morale_and_may_flee_while_the_heroes_stay():
    gm = fight("bandit", BRANN, hero("Pell", "fighter", ordinary=True))
    shaken = struck(gm, "pell", 2)
    assert shaken.fight.morale_due == (Side.PARTY,)
    assert [who.name for who in fearful(shaken, Side.PARTY)] == ["Pell"]


def test_the_boxes_for_real_dice_say_whose_each_die_is():
    gm = fight("2 bandits", BRANN, initiative=PARTY_FIRST)
    gm.press("Brann attacks", 20, 1)
    assert gm.reply["dice"][-1]["text"] == "Brann: damage"
    gm = fight("2 bandits", BRANN, initiative=PARTY_FIRST)
    gm.press("Overbear")
    gm.press("Overbear Bandit 1", 15, 6, 1, 2)
    whose = [die["text"].split(":")[0] for die in gm.reply["dice"]]
    assert whose == ["Brann", "Attackers' pool", "Target's pool", "Bandit 1"]


def test_a_bare_armour_class_for_new_foes_is_read_as_a_stat_block_means_it_and_said_back():
    gm = Gm(BRANN)
    assert "Armour class 5 [14]" in gm.add("bandit", armour_class="5")
    assert gm.scene.armour(gm.who("Bandit")) == 4
