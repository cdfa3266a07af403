import json
from dataclasses import replace
from fractions import Fraction
from math import sqrt
from pathlib import Path

import pytest

from rules.apps.trek import TrekApp
from rules.book.abilities import Ability
from rules.book.maps.hexes import Hex
from rules.book.maps.text_mapper import read_map
from rules.book.travel.itinerary import Plan
from rules.book.travel.terrain import Terrain
from rules.book.wounds.health import Health
from rules.engine import RulesError
from rules.engine.chance import Rolled
from rules.play.delve.meeting import TABLES
from rules.play.trek.expedition import Expedition
from rules.play.trek.planning import Planner, elapsed
from rules.records.character import Belonging, Character
from rules.records.trek import LONGEST_LOG
from rules.saves import CHARACTER, party
from rules.saves.hex_map import MAP
from rules.saves.trek import TREK
from rules.ui.views.events import text_of
from site_tests.apps.test_magic_gear import owner
from site_tests.heroes import BRANN
from site_tests.playing import Device
from site_tests.upgrading import lost

FIXTURES = Path(__file__).parent.parent / "fixtures"
FOUR = [
    ("Brann", 14, "d8", "chain"),
    ("Isha", 12, "d6", "leather"),
    ("Wen", 11, "d6", "none"),
    ("Odo", 8, "d4", "none"),
]
ODO = FOUR[-1:]
FRONTIER = "plains*2, hills, desert*2, badlands"


def trek(route, rows=FOUR, mode="foot", **campaign):
    device = Device(**campaign).open("trek")
    for name, hp, con, dress in rows:
        device.do("add_row", name=name, hp=hp, con=con, dress=dress, mode=mode)
    device.do("set_route", route=route)
    return device


def saved(device, **facts):
    """Puts a character with 10 in every ability into the party."""
    character = Character("ada", "Ada", "fighter", "human", scores=dict.fromkeys(Ability, 10), hit_dice=(6,), **facts)
    store = device.store
    store.put(CHARACTER, character)
    party.join(store, character.id)
    device.saves = store.texts
    return device.open("trek")


def app(device, campaign):
    return TrekApp(campaign, device.store, {})


def outlook(device, campaign):
    opened = app(device, campaign)
    return Planner(campaign, opened.trek, opened.party).outlook(opened.trek.plan(campaign))


def said(device, selector):
    return " ".join(" ".join(each.get_text() for each in device.page.select(selector)).split())


def tap(device, label, **fields):
    """Presses the first button whose label starts so."""
    button = next(each for each in device.page.select("[data-do]") if each.get_text().startswith(label))
    return device.do(button["data-do"], **json.loads(button.get("data-with", "{}")), **fields)


def odo_down(**campaign):
    device = trek("desert*4", ODO, **campaign)
    device.do("next_hour", faces=[1, 4])
    device.do("next_hour", faces=[1, 2])
    device.told = device.do("next_hour", faces=[2, 3])
    return device


def test_a_desert_day_from_dawn_drops_somebody_almost_surely(campaign):
    device = trek("desert*2")
    device.do("show_day", day=1)
    assert said(device, "#trek-day") == (
        "Day 1: 99.98% that somebody collapses, if all are up that morning. "
        "Brann 89.32%, Isha 89.8%, Wen 75.23%, Odo 94.4%."
    )
    exact = Fraction(85057735463183178431124676124871818989, 85070591730234615865843651857942052864)
    assert outlook(device, campaign).anyone_on(0) == exact


@pytest.mark.parametrize(
    ("start", "hours", "each", "anyone"),
    [
        (6, 3, "Brann 7.69%, Isha 7.29%, Wen 0.44%, Odo 13.18%", Fraction(214653615293, 824633720832)),
        (16, 8, "Brann 0.88%, Isha 0%, Wen 0%, Odo 0%", Fraction(9, 1024)),
        (18, 8, "Brann 0%, Isha 0%, Wen 0%, Odo 0%", 0),
    ],
)
def test_shorter_and_later_desert_days_are_safer(campaign, start, hours, each, anyone):
    device = trek("desert*2")
    device.do("set_hours", start=start, hours=hours)
    device.do("show_day", day=1)
    assert each in said(device, "#trek-day")
    assert outlook(device, campaign).anyone_on(0) == anyone


def test_the_mule_carries_the_chain_and_saves_a_day():
    device = trek(FRONTIER)
    assert "Day 4, 11:20 6 hexes, cost 11" in said(device, ".trek-figures")
    tap(device, "Armour on the mule")
    assert "Day 3, 07:36" in said(device, ".trek-figures")


def test_a_route_is_tapped_out_and_tapped_away():
    device = trek("")
    for terrain in ("Hills", "Desert", "Desert", "Plains"):
        tap(device, terrain)
    tap(device, "Desert ×2")
    assert device.store.get(TREK).route == (Terrain.HILLS, Terrain.DESERT, Terrain.PLAINS)


def test_one_tap_adopts_a_plan_from_those_side_by_side():
    device = trek(FRONTIER)
    tap(device, "Siesta")
    assert device.store.get(TREK).rests == (11, 12, 13)
    tap(device, "Night")
    assert said(device, ".trek-plans [aria-pressed=true]") == "Night 18:00 0% Day 4, 23:20"


@pytest.mark.parametrize("risk", [0, 5, 50])
def test_no_plain_plan_within_the_risk_is_quicker_than_the_advice(campaign, risk):
    device = trek(FRONTIER)
    device.do("advise", risk=risk)
    tap(device, "Adopt this plan")
    advised, opened = outlook(device, campaign), app(device, campaign)
    planner = Planner(campaign, opened.trek, opened.party)
    rivals = [planner.outlook(Plan(start, hours)) for start in range(0, 24, 2) for hours in range(6, 17)]
    assert advised.anyone <= Fraction(risk, 100)
    assert elapsed(advised.days) <= min(elapsed(each.days) for each in rivals if each.anyone <= Fraction(risk, 100))


def test_advice_keeps_to_daylight_if_asked_and_spares_the_horses(campaign):
    device = trek("plains*20", FOUR[1:], mode="horse")
    device.do("advise", risk=0, daylight="on")
    tap(device, "Adopt this plan")
    advised = outlook(device, campaign)
    assert {hour.clock for day in advised.days for hour in day.hours} <= set(range(6, 18))
    assert advised.anyone == advised.any_animal == 0


def test_the_odds_start_from_a_saved_characters_present_state(campaign):
    fresh, tired = (outlook(saved(trek("desert", []), health=each), campaign) for each in (Health(), Health(3, 0, 4)))
    assert 0 < fresh.anyone < tired.anyone < 1


@pytest.mark.parametrize(
    ("route", "plan", "settings", "mode"),
    [
        ("desert", Plan(14, 8), {}, "foot"),
        ("plains*3, desert*2", Plan(8, 6, frozenset({11, 12})), {}, "foot"),
        ("plains*12", Plan(20, 10, hurried=frozenset({20})), {"fatigue.recovery": "magic"}, "foot"),
        ("hills*4", Plan(9, 7), {"travel.whole_hexes": True}, "foot"),
        ("plains*22", Plan(18, 10), {}, "horse"),
    ],
)
def test_seeded_play_agrees_with_the_forecast(campaign, route, plan, settings, mode):
    campaign = campaign.changed(settings)
    device = saved(trek(route, [], choices=settings), health=Health(damage=7, fatigue=1))
    device.do("change", who="ada", mode=mode)
    device.keep(TREK, device.store.get(TREK).following(plan))
    promised, opened, trials, drops = outlook(device, campaign), app(device, campaign), 200, 0
    for seed in range(trials):
        expedition = Expedition(campaign, opened.trek, opened.party, text_of)
        expedition.run(Rolled(seed))
        if expedition.events[0].startswith("The party arrives"):
            assert expedition.place.now == plan.start + -(-elapsed(promised.days) // 1)
        else:
            drops += 1
    chance = promised.anyone + promised.any_animal
    assert 0.03 < chance < 0.97
    assert abs(drops / trials - chance) < 3 * sqrt(chance * (1 - chance) / trials)


def test_an_hour_reads_aloud():
    assert "Odo, hour 3, CON d4 rolled 2, +3 Fatigue, 9 against 8 hp: down." in odo_down().told


def test_a_run_stops_at_the_first_collapse():
    device = trek("desert*4")
    assert "collapses" in device.do("run", seed=3)
    log = device.store.get(TREK).log
    assert [": down." in entry for entry in log] == [False] * (len(log) - 1) + [True]


def test_players_own_dice_are_taken_and_the_book_rolls_the_rest():
    device = trek("desert", FOUR[2:])
    told = device.do("next_hour", faces=[4], **{"check-row-1-0": 2, "fatigue-row-1-0": 3})
    assert "Wen, hour 1, CON d6 rolled 2, +3 Fatigue, 3 against 11 hp: still up." in told
    assert "Odo, hour 1, CON d4 rolled 4: no worse." in told
    with pytest.raises(RulesError, match="out of range"):
        device.do("next_hour", **{"check-row-2-0": 5})


def test_every_check_is_thrown_before_any_fatigue_die():
    device = trek("desert", FOUR[2:])
    device.do("next_hour", faces=[1, 1])
    assert [die["text"] for die in device.reply["dice"]] == [
        *("Wen: heat check", "Odo: heat check"),
        *("Wen: Fatigue gained", "Odo: Fatigue gained"),
    ]


def test_the_unconscious_do_not_march_and_burn_in_the_sun():
    device = odo_down()
    paid = device.store.get(TREK).progress.paid
    with pytest.raises(RulesError, match="somebody down"):
        device.do("run")
    assert "Odo, in the sun, CON d4 rolled 1, 3 damage: 5 of 8 hp" in device.do("next_hour", faces=[1, 3])
    assert device.store.get(TREK).progress.paid == paid


def test_the_sun_can_kill():
    device = odo_down(preset="western")
    device.do("next_hour", faces=[1, 4])
    assert device.do("next_hour", faces=[1, 4]).startswith("Odo dies.")
    assert "Dead" in device.do("show", tab="plan") + device.text


@pytest.mark.parametrize("help", [["Rest until"], ["Cure by scroll"], ["Shade", "Wait an hour"]])
def test_rest_magic_or_shade_lets_the_march_go_on(help):
    device = odo_down()
    for label in help:
        tap(device, label)
    assert "Odo, hour 4" in tap(device, "Next hour")


@pytest.mark.parametrize(("reader", "left"), [("cleric", 0), ("magic-user", 1)])
def test_a_scroll_is_spent_by_one_who_can_read_it_and_any_other_cure_says_that_none_was(reader, left):
    device = odo_down()
    device.keep(CHARACTER, ann := owner(reader, "scroll of cure light wounds"))
    device.do("bring", who=ann.id)
    assert ("Cure Light Wounds (scroll) (Ann)" in said(device, ".first-aid")) == (not left)
    told = tap(device, "Cure by scroll from outside the party" if left else "Cure Light Wounds (scroll) (Ann)")
    assert ("No scroll was taken from anybody's gear." in told) == bool(left)
    assert len(device.store.get(CHARACTER, ann.id).gear) == left and not device.page.select(".first-aid")


def test_somebody_carried_goes_on_in_the_sun():
    device = trek("desert*4", FOUR[2:])
    device.do("change", who="row-2", fatigue=9)
    device.do("tend", who="row-2", carried="on")
    told = device.do("next_hour", faces=[6, 4])
    assert "Wen, hour 1" in told
    assert "Odo, in the sun, CON d4 rolled 4" in told


def test_stripped_armour_cools_the_next_hour():
    device = trek("plains*4", FOUR[:1])
    assert "CON d8" in device.do("next_hour")
    tap(device, "Strip armour")
    assert "Nobody is any the worse" in device.do("next_hour")


def test_fatigue_stays_on_the_saved_character():
    device = saved(trek("desert", []), gear=(Belonging("chain", ready=True),))
    device.do("next_hour", faces=[1, 7])
    assert device.store.get(CHARACTER, "ada").health.fatigue == 7
    device.do("camp")
    assert device.store.get(CHARACTER, "ada").health.fatigue == 0


def test_a_hurried_horse_founders_and_its_rider_walks():
    device = trek("plains*20", ODO, mode="horse")
    device.do("hurry", on="on")
    assert "Odo's horse, 5 damage: 4 hp left." in device.do("next_hour", faces=[5])
    assert "founders. Odo must walk." in device.do("next_hour", faces=[4])
    assert "on foot" in said(device, "#trek-roster .who")


def test_a_party_may_push_on_past_its_plan():
    device = trek("plains*20", ODO, preset="pulp")
    for _ in range(8):
        device.do("next_hour")
    assert "forced march" in tap(device, "March another hour")


def test_quiet_hours_share_an_entry_and_the_small_hours_belong_to_the_night_before():
    device = trek("plains*5", ODO)
    device.do("set_hours", start=18)
    assert "Night 1, 02:00" in said(device, ".trek-figures")
    device.do("run")
    assert device.store.get(TREK).log == ("Day 1, 18:00 to 02:00, plains\nThe party arrives at 02:00.",)


def test_two_checks_in_an_hour_are_told_apart():
    device = trek("desert", ODO)
    device.do("hurry", on="on")
    told = device.do("next_hour", faces=[4, 1, 5])
    assert "CON d4 rolled 4 for heat, CON d4 rolled 1 for hurrying, +5 Fatigue, 5 against 8 hp: still up." in told


def test_a_new_starting_hour_is_waited_for():
    device = trek("plains*5, desert*2", ODO)
    device.do("rest")
    device.do("camp")
    device.do("set_hours", start=18)
    assert "Day 2, 06:00 to 18:00, in camp" in device.do("next_hour")
    assert "Day 2, 18:00 to 19:00" in device.do("next_hour")


def test_being_lost_costs_half_the_days_ground():
    device = trek("woods*9", ODO, preset="pulp", choices={"getting-lost.on": True})
    told = device.do("run", faces=[70, 3])
    assert "The party is lost, and wastes 4 hours." in told
    assert "walks east" in told
    assert device.store.get(TREK).progress.paid == "5/2"


def test_a_frontiersman_is_never_lost():
    device = saved(trek("woods*9", [], preset="pulp", choices={"getting-lost.on": True}), professions=("frontiersman",))
    assert device.do("run").startswith("The party arrives")


def test_foes_are_met_on_the_table_for_the_ground_that_the_party_has_reached():
    device = trek("plains, heavy cactus*9", ODO, preset="pulp", choices={"wandering-encounters.on": True})
    device.do("run", faces=[1])
    table = device.page.select_one("#trek-log a")["href"].partition("&in=")[2]
    assert TABLES[table] == "Outdoors: heavy cactus"


def test_an_encounter_stops_a_run_before_the_night_passes():
    device = trek("plains*9", ODO, preset="pulp", choices={"wandering-encounters.on": True})
    assert device.do("run", faces=[1, 30, 77, 2]).startswith("An encounter: 2 red dragons.")
    assert device.page.select_one("#trek-log a")["href"].endswith(
        "table/screen/?tab=explore&meet=2+red+dragon&in=plains"
    )
    assert "Day 1, 14:00" in said(device, "#trek-where")


def test_a_longer_route_keeps_the_partys_place_and_another_begins_where_it_stands():
    device = trek("plains*3", ODO)
    device.do("next_hour")
    device.do("add_hex", terrain="hills")
    assert device.store.get(TREK).progress.paid == "5/8"
    device.do("set_route", route="desert")
    assert (device.store.get(TREK).progress.now, device.store.get(TREK).progress.paid) == (7, "0")


def test_the_log_copies_as_text_and_stays_bounded():
    device = odo_down()
    assert device.page.select_one("[data-copy]")["data-copy"].startswith(
        "Day 1, 06:00 to 07:00, desert, fierce sun\nOdo"
    )
    log = device.store.get(TREK).logged(*["An hour" * 100] * 100, "The last").log
    assert (log[-1], sum(map(len, log)) <= LONGEST_LOG) == ("The last", True)


def test_a_run_pauses_after_a_quiet_month():
    assert trek("plains*1000", ODO, preset="pulp").do("run").startswith("30 days pass quietly.")


def test_limits_are_refused_at_once():
    with pytest.raises(RulesError, match="1,000 hexes"):
        trek("plains*1000", []).do("add_hex", terrain="hills")
    with pytest.raises(RulesError, match="30 travellers"):
        trek("", ODO * 31)
    assert "limit of 365 days" in trek("mountains*1000").text


def test_names_and_labels_stay_text():
    device = trek("desert", [("<i>Odo</i>", 8, "d4", "none")])
    device.do("next_hour")
    assert "<i>" not in device.reply["html"] + device.reply["told"]
    device.do("open_map", map='0101 plain "<i>Home</i>"\n<script>alert(1)</script>')
    assert "<i>Home</i>" in device.text
    assert not device.page.select("i, script")


def test_taps_mark_start_goal_and_waypoints_without_rewriting_the_map():
    device = trek("")
    device.do("sample_map")
    for hex in ("0204", "11.05.00", "0408", "0101", "0101"):
        device.do("tap", hex=hex)
        assert list(device.reply["changes"]) == ["trek"]
    assert device.store.get(TREK).stops == ("0204", "0408", "1105")


def test_the_safest_way_is_offered_with_its_odds_and_can_be_taken():
    device = trek("")
    device.do("show", tab="map")
    device.do("set_stops", stops="Fort Mercy, Perdition")
    assert len(device.page.select(".trek-way")) == 2
    assert said(device, ".way.other").startswith("Safest: 12 hexes, cost 17. Day 6, 11:20;")
    device.do("set_hours", start=18)
    assert said(device, ".way.other").startswith("Least desert:")
    device.do("take_way", way="safest")
    taken = device.store.get(TREK)
    assert Terrain.DESERT not in taken.route
    assert taken.hexes[-1] == "1105"
    assert taken.trails


def test_no_route_is_a_message_until_the_gm_gives_a_word_a_meaning():
    device = trek("")
    device.do("open_map", map="\ufeff0101 plain\r\n  0102 LAVA\r\n0103 plain\r\nwhat is this")
    device.do("set_stops", stops="0101, 0103")
    assert "There is no route from 0101 to 0103" in device.text
    assert "line 4 “what is this”" in device.text
    assert "Not understood lava" in device.text
    device.do("set_words", words="lava=badlands")
    assert "Quickest: 2 hexes, cost 4." in said(device, ".way")


def test_a_painted_map_saves_as_text_that_reads_back():
    device = trek("")
    device.do("new_map", columns=3, rows=2)
    strokes = [("desert", "0201"), ("water", "0302"), ("trail", "0101 0201 0301"), ("river", "0102 0202")]
    for brush, hexes in [*strokes, ("rubber", "0102"), ("label", "0201")]:
        device.do("pick_brush", brush=brush, label="Dry Gulch")
        for hex in hexes.split():
            device.do("tap", hex=hex)
    device.do("save_map")
    _, text = device.reply["download"]
    assert {'0201 sand desert "Dry Gulch"', "0302 water", "0101-0201-0301 trail"} <= set(text.splitlines())
    assert (len(read_map(text).paths), read_map(text).find("dry gulch")) == (1, Hex(2, 1))
    assert said(device, "#trek-doubts") == ""


def test_a_trail_is_ended_by_its_button_and_the_rubber_takes_only_one_hex_of_it():
    device = trek("")
    device.do("new_map", columns=3, rows=6)
    for brush, hexes in (("trail", "0101 0106"), ("trail", "0301 0302"), ("rubber", "0103")):
        device.do("pick_brush", brush=brush)
        assert "End the trail" not in device.text
        for hex in hexes.split():
            device.do("tap", hex=hex)
        assert ("End the trail" in said(device, "#trek-brushes")) == (brush == "trail")
    device.do("save_map")
    trails = [line for line in device.reply["download"][1].splitlines() if line.endswith("trail")]
    assert trails == ["0101-0102 trail", "0104-0105-0106 trail", "0301-0302 trail"]


def test_every_brush_paints_its_own_ground(campaign):
    device = trek("")
    device.do("new_map", columns=1, rows=1)
    for ground in [*Terrain, "water"]:
        device.do("pick_brush", brush=ground)
        device.do("tap", hex="0101")
        assert app(device, campaign).survey.ground[Hex(1, 1)] == ground


@pytest.mark.parametrize("format", [TREK, MAP], ids=lambda format: format.kind)
def test_the_released_format_opens_whole(format):
    stored = json.loads((FIXTURES / f"{format.kind}-format-1.json").read_text())
    assert lost(stored, format.write(format.read(stored))) == []


@pytest.mark.parametrize(
    "damage", [{"start": 99}, {"route": ["lava"]}, {"progress": {"now": 6, "began": 6, "paid": "1/0"}}, {"format": 9}]
)
def test_a_damaged_trek_is_reported_and_never_written_over(damage):
    device = trek("desert")
    device.saves["trek"] = json.dumps(json.loads(device.saves["trek"]) | damage)
    with pytest.raises(RulesError, match="left as it is"):
        device.open("trek").do("add_hex", terrain="hills")
    assert list(device.reply["unreadable"]) == ["trek"]


@pytest.mark.parametrize("damage", [{"format": 99}, {"lava": 1}])
@pytest.mark.parametrize("record", ["character/ada", "party"])
def test_somebody_whose_record_cannot_be_read_is_not_left_behind(record, damage):
    device = saved(trek("desert*2", ODO))
    device.do("change", who="ada", mode="horse")
    before = device.saves["trek"]
    device.saves[record] = json.dumps(json.loads(device.saves[record]) | damage)
    actions = ["next_hour", "camp", "add_hex", "set_route", "adopt", "add_row", "leave", "stow", "tap", "start_again"]
    for action in actions:
        with pytest.raises(RulesError, match="cannot be opened"):
            device.do(action, terrain="hills", start=18, hours=6, hp=5, who="row-1", armour="pack", hex="0101")
    assert device.open("trek").saves["trek"] == before


@pytest.mark.parametrize("tab", ["plan", "map", "play", "nonsense"])
def test_odd_but_legal_records_and_addresses_still_draw(tab):
    device = odo_down()
    stored = device.store.get(TREK)
    for progress in (replace(stored.progress, paid="999", marched=99), replace(stored.progress, morning="7")):
        for hours in (24, 8):
            device.keep(TREK, replace(stored, progress=progress, hours=hours, rests=(3,), hexes=("x",), stops=("y",)))
            assert device.open("trek", tab=tab, day="x", risk="5", brush="z").page.select_one(".trek").get_text()


@pytest.mark.parametrize(
    ("action", "fields", "label"),
    [
        ("add_row", {"name": "Wen", "hp": " "}, "Full hit points"),
        ("change", {"who": "row-1", "name": "Otto", "hp": ""}, "Full hit points"),
        ("creature_cure", {"who": "row-1", "amount": ""}, "Amount"),
        ("new_map", {"columns": "", "rows": 3}, "Columns"),
        *(("open_map", {"map": text}, "no text|No hex") for text in ("", " \r\n", "\ufeff")),
    ],
)
def test_an_emptied_field_is_asked_for(action, fields, label):
    with pytest.raises(RulesError, match=label):
        trek("desert", ODO).do(action, **fields)


def test_emptied_hours_are_said_to_stay():
    device = trek("desert", ODO)
    device.do("set_hours", start=6, hours=5)
    assert device.do("set_hours", start=7, hours="").endswith("is empty, so it stays at 5.")


def test_every_tap_counts_on_chips_that_add_but_a_stale_chip_removes_nothing():
    device = trek("hills, desert, plains", ODO)
    assert {each["data-do"] for each in device.page.select("[data-do][data-counts]")} == {"add_hex"}
    stale = json.loads(device.page.select_one("[data-do=remove_hex]")["data-with"])
    device.do("remove_hex", **stale)
    with pytest.raises(RulesError, match="route has just changed"):
        device.do("remove_hex", **stale)


def test_each_level_of_a_map_can_be_shown_marked_and_painted():
    device = trek("")
    assert device.do("open_map", map="0101 plain\n010101 swamp\n010201 hill") == "The map has 3 hexes on 2 levels."
    tap(device, "Level 01")
    for hex in ("01.01.01", "01.02.01"):
        device.do("tap", hex=hex)
    assert said(device, ".way").startswith("Quickest: 1 hex, cost 2.")
    tap(device, "Paint")
    assert said(device, ".map-numbers text") == "010101 010201"
    tap(device, "Level 00")
    assert said(device, ".map-numbers text") == "0101"


def test_a_drink_on_the_trail_mends_the_saved_character():
    device = saved(trek("plains*2", []), health=Health(damage=7))
    device.do("show", tab="play")
    tap(device, "Strong drink", faces=[3])
    assert device.store.get(CHARACTER, "ada").health == Health(damage=4, had_draught=True)


@pytest.mark.parametrize("tab", ["plan", "play"])
@pytest.mark.parametrize(
    ("pounds", "going", "warning"),
    [
        (254, {}, "Ada carries 314 lb and cannot move."),
        (30, {}, "Ada carries 90 lb and is slowed to move 9."),
        (30, {"armour": "animal"}, ""),
        (254, {"mode": "horse"}, ""),
        (20, {}, ""),
    ],
)
def test_a_walker_whose_load_slows_them_is_named(tab, pounds, going, warning):
    device = saved(trek("plains*9", []), gear=(Belonging("chain", ready=True), Belonging(name="Idol", weight=pounds)))
    device.do("change", who="ada", **going)
    device.do("show", tab=tab)
    assert said(device, ".warning").partition(" The trek's pace")[0] == warning


def test_many_absent_characters_are_brought_from_a_menu():
    device = Device()
    for n in range(9):
        device.keep(CHARACTER, replace(BRANN, id=f"c{n}", name=f"Hand {9 - n}"))
    blank, *options = device.open("trek").page.select("#trek-bring option")
    with pytest.raises(RulesError, match="Choose whom"):
        device.do("bring", who=blank["value"])
    assert [each.text for each in options] == [f"Hand {n}" for n in range(1, 10)]
    device.do("bring", who=options[0]["value"])
    assert party.ids(device.store) == ["c8"]
    assert len(device.page.select("button[data-do=bring]")) == 8
