"""The Explore tab: turns, lights and encounters."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from rules import api
from rules.book.bearer import ActiveStatus
from rules.book.combat.encounters import Reaction
from rules.book.met import typed
from rules.book.time import HOUR, TURN
from rules.book.travel.wildlife import ANYWHERE, LOCAL, roster
from rules.book.wounds.health import Health
from rules.engine import RulesError
from rules.play.fight.calls import read_calls
from rules.records.character import Belonging
from rules.records.fight import MOST_PARTICIPANTS, Side
from rules.saves.clock import read_clock
from rules.saves.delve import DELVE
from rules.saves.fight import FIGHT
from rules.saves.log import entries
from site_tests.playing import Device
from site_tests.screening import BRANN, ISHA, button, hurt, stored, table, tap, text_of
from site_tests.upgrading import lost

TORCHES = replace(BRANN, gear=(Belonging("torch", 3),))
LANTERN = replace(ISHA, gear=(Belonging("lantern"), Belonging("oil", 2)))
FIXTURE = Path(__file__).parent.parent / "fixtures/delve-format-1.json"


def exploring(*party, wandering="", **choices):
    gm = table(*party, tab="explore", **choices)
    gm.do("explore_place", table=wandering)
    return gm


def elapsed(gm):
    campaign = api.campaign_of(gm.campaign)
    return read_clock(gm.store, campaign).now - read_clock(Device().store, campaign).now


def count(gm, who, item):
    return sum(each.count for each in stored(gm, who).gear if each.item == item)


def times(gm, who):
    return {each.id: each.left for each in stored(gm, who).statuses}


def test_a_turn_moves_the_one_clock_and_burns_a_torch_from_its_bearers_gear():
    gm = exploring(TORCHES, LANTERN)
    tap(gm, "Light Brann's torch")
    assert (count(gm, TORCHES, "torch"), times(gm, TORCHES)) == (2, {"torch-lit": 6 * TURN})
    tap(gm, "Next turn")
    assert (elapsed(gm), times(gm, TORCHES), gm.store.get(DELVE).turns) == (TURN, {"torch-lit": 5 * TURN}, 1)
    assert "Brann's torch (5 turns)" in text_of(gm, "#explore-lights summary")


def test_each_torch_is_lit_from_the_last_and_the_turns_stop_in_the_dark():
    gm = exploring(TORCHES)
    tap(gm, "Light Brann's torch")
    told = tap(gm, "Go on", turns="30 turns")
    assert (elapsed(gm), count(gm, TORCHES, "torch"), times(gm, TORCHES)) == (18 * TURN, 0, {})
    assert "18 turns out of 30" in told and "in the dark" in told
    assert "Brann cannot see" in text_of(gm, "#explore-dark p").replace(" :", ":")


def test_a_lantern_burns_oil_and_what_is_put_out_keeps_its_time():
    gm = exploring(LANTERN, light__oil=4)
    tap(gm, "Light Isha's hooded lantern")
    tap(gm, "Next turn")
    tap(gm, "Put out")
    assert (count(gm, LANTERN, "oil"), times(gm, LANTERN)) == (2, {})
    tap(gm, "Next turn")
    tap(gm, "Light Isha's hooded lantern")
    assert (count(gm, LANTERN, "oil"), count(gm, LANTERN, "lantern")) == (1, 1)
    assert (times(gm, LANTERN), stored(gm, LANTERN).fired) == ({"lantern-lit": 3 * TURN}, {})


def test_a_second_tap_lights_no_second_torch_and_a_torch_given_as_a_status_adds_no_gear():
    gm = exploring(TORCHES)
    again = button(gm, "Light Brann's torch")
    gm.do(**again)
    with pytest.raises(RulesError, match="already"):
        gm.do(**again)
    gm = exploring(replace(BRANN, statuses=(ActiveStatus("torch-lit", 30),)))
    tap(gm, "Put out")
    assert stored(gm, BRANN) == replace(BRANN, changed=stored(gm, BRANN).changed)


def test_an_hours_rest_heals_as_on_the_party_tab_and_burns_as_much_light():
    tired = hurt(replace(TORCHES, level=3, hit_dice=(8, 8, 8)), damage=6)
    here, there = exploring(tired, light__torch=4), table(tired)
    tap(here, "Light Brann's torch")
    tap(here, "Rest an hour")
    tap(there, "All rest an hour")
    assert stored(here, tired).health == stored(there, tired).health != tired.health
    assert (elapsed(here), count(here, tired, "torch"), times(here, tired)) == (HOUR, 1, {"torch-lit": 2 * TURN})


def test_several_turns_stop_when_a_status_ends():
    gm = exploring(replace(BRANN, statuses=(ActiveStatus("blinded", 25),)))
    assert "no longer blinded" in tap(gm, "Go on", turns="6")
    assert elapsed(gm) == 3 * TURN


def test_wandering_monsters_are_checked_at_the_chosen_interval_and_stop_the_turns():
    gm = exploring(wandering="1")
    gm.do("explore_place", table="1", every="3")
    for _ in range(2):
        tap(gm, "Next turn")
        assert gm.reply["dice"] == []
    tap(gm, "Next turn", faces=[2])
    assert len(gm.reply["dice"]) == 1 and not gm.store.get(DELVE).meeting
    again = button(gm, "Next turn")
    tap(gm, "Go on", turns="12", faces=[6, 1])
    assert gm.store.get(DELVE).meeting and elapsed(gm) == 9 * TURN
    with pytest.raises(RulesError, match="Something has come"):
        gm.do(**again)
    tap(gm, "No fight")
    gm.do(**again)
    assert elapsed(gm) == 10 * TURN


@pytest.mark.parametrize("place", ["1", "5", "10", "swamp", "desert"])
def test_whatever_a_table_gives_can_be_fought(place):
    for seed in range(8):
        gm = exploring(wandering=place)
        tap(gm, "Roll on the table", seed=seed)
        met = sum(each.count for each in gm.store.get(DELVE).meeting.foes)
        tap(gm, "Fight", "#explore-meeting")
        assert sum(who.side is Side.FOES for who in gm.store.get(FIGHT).participants) == met


def test_an_encounter_becomes_a_fight_with_its_surprise_and_the_clock_runs_on_afterwards():
    gm = exploring(TORCHES)
    tap(gm, "Light Brann's torch")
    tap(gm, "Meet", foes="1d4 orcs", faces=[2, 1, 6, 4, 1, 2])
    meeting = gm.store.get(DELVE).meeting
    assert (meeting.foes[0].count, meeting.surprised, meeting.feet) == (2, (Side.PARTY,), 40)
    assert meeting.reaction is Reaction.HOSTILE
    again = button(gm, "Fight", "#explore-meeting")
    assert "40 feet" in gm.do(**again) and gm.params["tab"] == "fight"
    assert "surprised" in times(gm, TORCHES) and "in-the-dark" not in times(gm, TORCHES)
    with pytest.raises(RulesError, match="just changed"):
        gm.do(**again)
    with pytest.raises(RulesError, match="fight is open"):
        gm.do("explore_turn")
    for action in ("fight_round", "fight_round", "fight_end"):
        gm.do(action)
    tap(gm, "Back to exploring")
    tap(gm, "Next turn")
    assert (elapsed(gm), times(gm, TORCHES)) == (TURN + 2, {"torch-lit": 5 * TURN - 2})


def test_a_side_that_is_warned_cannot_be_surprised():
    gm = exploring()
    tap(gm, "Meet", foes="an ogre", foes_ready="on", faces=[1, 1])
    meeting = gm.store.get(DELVE).meeting
    assert (meeting.surprised, meeting.feet) == ((Side.PARTY,), 10)


def test_only_those_who_need_light_fight_blind_and_a_torch_ends_that():
    dwarf = replace(ISHA, race="dwarf")
    gm = exploring(TORCHES, dwarf)
    tap(gm, "Meet", foes="an ogre named Grak", faces=[6, 6])
    tap(gm, "Fight", "#explore-meeting")
    assert (times(gm, TORCHES), times(gm, dwarf)) == ({"in-the-dark": None}, {})
    tap(gm.open("screen", tab="explore"), "Light Brann's torch")
    assert list(times(gm, TORCHES)) == ["torch-lit"]


def test_under_the_original_rules_a_light_spoils_surprise_and_a_breather_falls_due():
    gm = exploring(TORCHES, wandering="1", light__gives_away=True, **{"dungeon-rest.on": True})
    tap(gm, "Light Brann's torch")
    tap(gm, "Roll on the table")
    assert "surprised on" not in " ".join(die["text"] for die in gm.reply["dice"] if "foes" in die["text"])
    tap(gm, "No fight")
    gm.do("explore_place", table="")
    tap(gm, "Go on", turns="9")
    assert elapsed(gm) == 5 * TURN and "weary" not in times(gm, TORCHES)
    tap(gm, "Next turn")
    assert "weary" in times(gm, TORCHES)
    tap(gm, "Take it")
    assert "weary" not in times(gm, TORCHES) and gm.store.get(DELVE).unrested == 0


def test_foes_too_many_for_a_fight_wait_their_turn():
    gm = exploring(BRANN)
    tap(gm, "Meet", foes="50 kobolds, 50 goblins and an ogre")
    tap(gm, "Fight", "#explore-meeting")
    people = gm.store.get(FIGHT).participants
    assert len(people) == MOST_PARTICIPANTS and "Ogre" in [who.name for who in people]
    assert [each.count for each in gm.store.get(DELVE).meeting.foes] == [102 - MOST_PARTICIPANTS]


def test_a_search_takes_a_turn_whose_encounter_is_no_secret():
    gm = exploring(TORCHES, wandering="1", **{"wandering-monsters.chance": 6})
    tap(gm, "Light Brann's torch")
    search = next(each for each in gm.page.select("button[data-do]") if "secret door" in each.get_text().lower())
    gm.do(search["data-do"], **json.loads(search.get("data-with", "{}")))
    assert elapsed(gm) == TURN and gm.store.get(DELVE).meeting
    assert [each.secret for each in entries(gm.store)][-2:] == [True, False]


def test_nobody_searches_in_the_dark_who_cannot_see_in_it():
    with pytest.raises(RulesError, match="Brann is without light"):
        exploring(BRANN).do("explore_seek_traps")
    assert "Left out: Brann" in exploring(BRANN, replace(ISHA, race="elf")).do("explore_seek_traps")


def test_whatever_is_met_in_the_wild_can_be_brought_by_a_link(campaign):
    rosters = (roster(kind, country) for kind in ANYWHERE for country in LOCAL)
    for kind in {each for one in rosters for row in one.rows.values() for each in row}:
        most = kind._replace(count=kind.entry(campaign).roaming.bounds[1])
        (call,) = read_calls(campaign, typed(campaign, [most]))
        assert call.monster.id == kind.monster


def test_a_word_for_several_monsters_with_hit_dice_is_a_foe_of_ones_own(campaign):
    (call,) = read_calls(campaign, "3 demons, 4 HD")
    assert (call.name, call.monster, str(call.hit_dice)) == ("Demon", None, "4")


def test_a_treks_link_brings_its_foes():
    gm = table(tab="explore").open("screen", tab="explore", meet="7 orc, 1 ogre")
    tap(gm, "Meet")
    assert [(each.monster, each.count) for each in gm.store.get(DELVE).meeting.foes] == [("orc", 7), ("ogre", 1)]
    assert "meet" not in gm.params


def test_a_stored_delve_opens_whole_and_comes_through_a_backup():
    text = FIXTURE.read_text(encoding="utf-8")
    assert lost(json.loads(text), DELVE.write(DELVE.read(text))) == []
    device = Device().open("characters")
    device.do("take_in", file=json.dumps({"format": 1, "kind": "backup", "saves": {"delve": text}}))
    assert "Grak" in device.open("screen", tab="explore").text


@pytest.mark.parametrize(("typed", "plain"), [("Orcs (4)", "4 orcs"), ("6 goblins + 1 ogre", "6 goblins and an ogre")])
def test_foes_are_read_as_a_room_key_gives_them(typed, plain):
    campaign = api.campaign_of(None)
    assert read_calls(campaign, typed) == read_calls(campaign, plain)


def test_daylight_does_not_follow_the_party_below_by_way_of_no_table():
    gm = exploring(TORCHES, wandering="desert")
    assert gm.store.get(DELVE).lit
    gm.do("explore_place", table="")
    gm.do("explore_place", table="2")
    assert not gm.store.get(DELVE).lit


def test_an_encounter_that_the_trek_brings_is_met_out_of_doors():
    gm = exploring(TORCHES, wandering="1")
    gm.open("screen", tab="explore", meet="2 wolves", **{"in": "desert"}).do("explore_meet", foes="2 wolves")
    delve = gm.store.get(DELVE)
    assert (delve.table, delve.lit, delve.meeting.feet % 100) == ("desert", True, 0)


def test_a_lantern_without_oil_is_pointed_out():
    gm = exploring(replace(ISHA, gear=(Belonging("lantern"),)))
    assert "No oil for the light that is carried by Isha" in text_of(gm, "#explore-dark")


def a_turn_in(tab):
    gm = exploring(TORCHES, wandering="1")
    gm.do("explore_turn", faces=[6])
    return gm.open("screen", tab=tab)


@pytest.mark.parametrize(("label", "typed"), [("All rest an hour", {}), ("Pass", {"time": "2 hours"})])
def test_underground_time_on_the_party_tab_is_checked_and_stops_at_what_comes(label, typed):
    gm = a_turn_in("party")
    tap(gm, "A turn passes", faces=[6])
    assert "Something comes" in tap(gm, label, faces=[6, 1], **typed)
    assert (gm.store.get(DELVE).turns, elapsed(gm), gm.params["tab"]) == (4, 4 * TURN, "explore")


def test_odd_minutes_underground_do_not_dodge_the_checks():
    gm = a_turn_in("party")
    assert "All is quiet" in tap(gm, "Pass", faces=[6, 6], time="25 minutes")
    assert (gm.store.get(DELVE).turns, elapsed(gm)) == (3, 3.5 * TURN)


def test_odd_minutes_underground_add_up_to_turns():
    gm = a_turn_in("party")
    assert "Time passes: 7 rounds" in tap(gm, "Pass", time="7 minutes")
    assert "Time passes: 5 rounds more. Day 1, 06:25" in tap(gm, "Pass", faces=[6], time="8 minutes")
    assert "Something comes" in tap(gm, "Pass", faces=[1], time="9 minutes")
    assert (gm.store.get(DELVE).turns, elapsed(gm)) == (3, 3 * TURN)


def test_a_quiet_sleep_underground_is_a_full_one_and_burns_no_spare_torch():
    gm = exploring(replace(TORCHES, health=Health(damage=3), used_today=("meditation",)), wandering="1")
    tap(gm, "Light Brann's torch")
    tap(gm, "Next turn", faces=[6])
    assert "143 turns of sleep." in tap(gm.open("screen", tab="party"), "All sleep", faces=[6] * 143)
    assert (count(gm, TORCHES, "torch"), times(gm, TORCHES), stored(gm, TORCHES).used_today) == (2, {}, ())
    assert stored(gm, TORCHES).health.damage < 3


def test_a_sleep_underground_is_checked_and_broken_by_what_comes():
    gm = a_turn_in("party")
    assert "Something comes 3 turns of sleep out of 143" in tap(gm, "All sleep", faces=[6, 6, 1])
    assert (elapsed(gm), gm.params["tab"]) == (4 * TURN, "explore")


@pytest.mark.parametrize(
    ("tab", "label", "typed"),
    [("party", "Leave the dungeon", {}), ("party", "Pass", {"time": "1 day"}), ("downtime", "Let 1 week pass", {})],
)
def test_nothing_is_checked_once_the_party_is_out(tab, label, typed):
    gm = a_turn_in(tab)
    assert "wandering" not in tap(gm, label, **typed) and gm.store.get(DELVE).turns == 0
    assert "The party rests for 1 hour" in tap(gm.open("screen", tab="party"), "All rest an hour")
    assert not gm.page.find(id="underground")


def test_the_party_can_run_from_an_encounter_with_the_head_start_that_was_rolled():
    gm = exploring(TORCHES)
    gm.do("explore_meet", foes="2 orcs", foes_ready="on", party_ready="on")
    feet = gm.store.get(DELVE).meeting.feet
    assert gm.page.select_one("#explore-meeting[data-in-view]") and "free attack" not in tap(gm, "Run")
    assert f"against 12, {feet} feet ahead" in gm.text and gm.params["lead"] == str(feet)
    assert f"Round 1: {feet} feet ahead" in tap(gm, "Roll the pursuit") and "lead" not in gm.params


def test_in_the_dark_a_hirelings_light_is_offered_first():
    gm = exploring(TORCHES, replace(LANTERN, ordinary=True))
    assert text_of(gm, "#explore-dark button").startswith("Light Isha's")


@pytest.mark.parametrize("typed", ["2 goblins and their wolf", "2 goblins and the wolf"])
def test_a_monster_may_belong_to_others(typed):
    gm = exploring(TORCHES)
    assert "2 × Goblin and 1 × Wolf" in gm.do("explore_meet", foes=typed)


def test_a_misspelt_plural_is_given_the_nearest_monster():
    with pytest.raises(RulesError, match="Did you mean “orc”"):
        exploring(TORCHES).do("explore_meet", foes="3 orks")


def test_a_sleeper_springs_no_trap():
    gm = exploring(replace(BRANN, statuses=(ActiveStatus("asleep", 30),)))
    with pytest.raises(RulesError, match="walks nowhere"):
        gm.do("explore_fall", pit=True, everybody=True)


def test_a_secret_roll_is_under_one_veil():
    gm = exploring(TORCHES)
    gm.do("tray_secret", on=True)
    gm.do("explore_listen")
    assert gm.reply["told"].count("Secret roll") == 1


def test_those_who_tumble_through_a_door_act_last_and_a_turn_later_are_steady():
    gm = exploring(TORCHES, LANTERN)
    gm.do("explore_force", faces=[1, 1])
    assert list(times(gm, TORCHES)) == ["off-balance"]
    gm.do("explore_meet", foes="1 orc", foes_ready=True, party_ready=True)
    gm.do("explore_fight")
    gm.do("fight_round", faces=[6, 1])
    fight = gm.store.get(FIGHT)
    assert fight.order[0] == tuple(each.id for each in fight.participants if each.side is Side.FOES)

    gm = exploring(TORCHES, LANTERN)
    gm.do("explore_force", faces=[1, 1])
    gm.do("explore_turns", turns="3")
    assert (elapsed(gm), times(gm, TORCHES)) == (3 * TURN, {})
