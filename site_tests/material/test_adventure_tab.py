"""Running an adventure on the GM's screen, and the starter adventure."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from macros.pages.directives.starter import HARSHEST, deadliness
from rules.book.equipment.coins import Purse
from rules.book.reference.monsters import Monster
from rules.engine import RulesError
from rules.material.adventure import read
from rules.material.adventure.starter import starter
from rules.material.library import with_material
from rules.material.pasting import read_paste
from rules.play.adventure import taps_of
from rules.play.adventure.taps import passed_over
from rules.play.profiles import FISTS
from rules.records.fight import Side
from rules.records.progress import Progress, Seen
from rules.saves import Store, backup
from rules.saves.delve import DELVE
from rules.saves.fight import FIGHT
from rules.saves.pile import read_pile
from rules.saves.progress import MOST_UNDER_WAY, PROGRESS
from rules.ui.views.material.adventure import view
from site_tests.material_kept import records
from site_tests.screening import BRANN, FOUR, ISHA, button, stored, table, tap, text_of

MILL = """\
# Adventure: Mill

Wandering: Mill noises, every 2 turns

## 1. Floor

> Flour everywhere.

Tracks lead to room 2.

Fight: 2 millers (AC 7, HD 1, hp 5, 3, #AT 1, D 1-6)

## 2. Loft

Trap: Save or take 1d4.

Treasure: 120 sp

Treasure: 7 gp

## Table: Mill noises

- A creak
- 1d3 giant rats
"""
ROOM, ROOMS = "#adventure-room", "#adventure-rooms"


def running(room="1. Floor"):
    gm = table(tab="adventure")
    gm.saves |= records(MILL)
    tap(gm.open("screen", tab="adventure"), room, ROOMS)
    return gm


def edited(gm, text):
    gm.saves = {key: each for key, each in gm.saves.items() if not key.startswith("material/")} | records(text)
    return gm.open("screen", tab="adventure")


def take(gm, place):
    sent = gm.page.select("[data-use=treasure]")[place].select_one("button")
    return gm.do(sent["data-do"], **json.loads(sent["data-with"]))


def taken(gm):
    return ["Taken" in each.text for each in gm.page.select("[data-use=treasure]")]


def test_looking_visits_nothing_and_going_in_brings_the_wandering_monsters():
    gm = running()
    assert text_of(gm, ".aloud") == "Read aloud Flour everywhere." and not gm.store.all(PROGRESS)
    assert "Mill noises" in tap(gm, "The party goes in")
    assert (gm.store.get(DELVE).table, gm.store.get(DELVE).every) == ("my-table-mill-noises", 2)
    link = gm.page.select_one(f"{ROOM} a[data-do]")
    gm.do(link["data-do"], **json.loads(link["data-with"]))
    assert text_of(gm, f"{ROOM} h2") == "2. Loft"
    assert text_of(gm.open("screen", tab="adventure"), f"{ROOM} h2") == "1. Floor"


def test_one_tap_opens_the_fight_and_the_fight_tab_leads_back():
    gm = running()
    again = button(gm, "Fight", ROOM)
    assert "Reaction" in gm.do(**again) and gm.params == {"tab": "fight"}
    assert [(each.name, each.hit_points) for each in gm.store.get(FIGHT).participants if each.band is not None] == [
        ("Miller 1", 5),
        ("Miller 2", 3),
    ]
    tap(gm, "End the fight")
    with pytest.raises(RulesError, match="met already"):
        gm.do(**again)
    tap(gm, "Back to 1. Floor")
    assert "1. Floor here, met" in text_of(gm, ROOMS)
    tap(gm, "Put back")
    tap(gm, "Meet", ROOM)
    assert "2 × Miller" in text_of(gm, "#explore-meeting")


def test_a_trap_stays_set_until_somebody_springs_it():
    gm = running("2. Loft")
    assert "Nothing springs" in tap(gm, "They walk past", faces=[6] * len(FOUR))
    assert "Isha springs it" in tap(gm, "They walk past", faces=[6, 1, 1, 3])
    assert stored(gm, ISHA).health.damage == 3 and "Sprung" in text_of(gm, "[data-use=trap]")
    tap(gm, "Put back")
    with pytest.raises(RulesError, match="Tick whom"):
        tap(gm, "Spring it")
    tap(gm, "Spring it", people=BRANN.id, faces=[1, 2])
    assert stored(gm, BRANN).health.damage == 2


def test_treasure_goes_into_the_pile_once_and_a_stale_button_does_nothing():
    gm = running("2. Loft")
    first, second = (json.loads(each["data-with"]) for each in gm.page.select("[data-do=adventure_treasure]"))
    gm.do("adventure_treasure", **first)
    with pytest.raises(RulesError, match="taken already"):
        gm.do("adventure_treasure", **first)
    with pytest.raises(RulesError, match="has just changed"):
        edited(gm, MILL.replace("7 gp", "700 gp")).do("adventure_treasure", **second)
    assert read_pile(gm.store).coins == Purse(sp=120)


@pytest.mark.parametrize(
    ("old", "new", "marks"),
    [
        ("120 sp", "130 sp", [True, False]),
        ("Treasure: 120 sp", "Loot: 1 cp\n\nTreasure: 120 sp", [False, True, False]),
        ("Treasure: 120 sp", "", [False]),
        ("2. Loft", "2. Attic", [True, False]),
        ("## 2. Loft", "## 2. Stair\n\nTreasure: 120 sp\n\n## 3. Loft", [True, False]),
        ("Adventure: Mill", "Adventure: The old mill", [True, False]),
    ],
)
def test_what_was_done_survives_an_edit(old, new, marks):
    gm = running()
    tap(gm, "The party goes in")
    tap(gm, "2. Loft", ROOMS)
    take(gm, 0)
    assert taken(edited(gm, MILL.replace(old, new))) == marks
    assert text_of(gm, ROOMS).count("visited") == 1
    take(gm, -1)
    assert taken(gm) == [*marks[:-1], True] and len(gm.store.all(PROGRESS)) == 1


def test_starting_afresh_forgets_the_rooms_and_keeps_the_pile():
    gm = running("2. Loft")
    take(gm, 1)
    tap(gm, "Start afresh")
    assert text_of(gm, ROOMS) == "1. Floor 2. Loft" and read_pile(gm.store).coins == Purse(7)


def test_the_frozen_record_opens_whole_and_a_backups_newer_copy_wins():
    text = (Path(__file__).parents[1] / "fixtures/progress-format-1.json").read_text(encoding="utf-8")
    progress, gm = PROGRESS.read(text), running()
    assert PROGRESS.write(progress) == json.loads(text)
    gm.keep(PROGRESS, replace(progress, parts=(), changed=1))
    store = Store(gm.saves)
    backup.restore(store, backup.Backup("backup", {f"progress/{progress.id}": text}))
    gm.saves = store.texts
    assert taken(gm.open("screen", tab="adventure")) == [True, False]


def test_past_the_limit_the_oldest_record_of_a_deleted_adventure_makes_way():
    gm = running()
    for n in range(MOST_UNDER_WAY):
        gm.keep(PROGRESS, Progress(f"my-adventure-{n}", parts=(Seen("1", visited=True),), changed=n))
    tap(gm, "The party goes in")
    assert len(ids := gm.store.ids(PROGRESS)) == MOST_UNDER_WAY and "my-adventure-0" not in ids


@pytest.mark.parametrize("preset", [None, "pulp", "original", "western"])
def test_every_line_of_the_starter_is_understood_and_nothing_is_guessed(campaign, preset):
    pasted = read_paste(campaign.changed({}, preset=preset), starter().text)
    assert [(each.refusal, list(each.remarks)) for each in pasted.readings] == [("", [])]
    for part in read(starter()).parts:
        assert not list(passed_over(pasted.campaign, part))
        assert all(
            each.reading and part.passages[each.passage].use is each.use for each in taps_of(pasted.campaign, part)
        )


def test_the_starters_links_all_lead_to_rules_and_its_map_has_loops(campaign):
    assert {each.partition(")")[0] for each in starter().text.split("(rule:")[1:]} <= campaign.book.rules.keys()
    (plan,), rooms = read(starter()).plans, read(starter()).rooms
    ways = {frozenset((id, other)) for id in rooms for other in plan.ways_from(id)}
    assert {id for way in ways for id in way} == rooms.keys() and len(ways) >= len(rooms) + 1


@pytest.mark.parametrize("app", ["screen", "material"])
def test_one_tap_makes_the_starter_the_gms_own(campaign, app):
    assert "Salt crab" not in [each.title for each in campaign.all(Monster)]
    gm = table().open(app, **{"screen": {"tab": "adventure"}}.get(app, {}))
    tap(gm, "Take the starter adventure")
    tap(gm.open("screen", tab="adventure"), "The Last Drop", ROOMS)
    tap(gm, "Fight", ROOM)
    assert [each.routines for each in gm.store.get(FIGHT).bands] == [(), ()]


def test_the_tavern_is_lit_and_the_first_room_is_dark():
    gm = table(tab="adventure")
    for label in ("Take the starter adventure", "The Last Drop"):
        tap(gm, label)
    tap(gm, "Fight", ROOM)
    assert "Without light" not in text_of(gm, ".tile")
    for label in ("End the fight", "Back to The Last Drop", "1. The porch", "The party goes in"):
        tap(gm, label)
    assert not gm.store.get(DELVE).lit


def test_the_starter_has_no_italics_which_the_browser_would_only_slant(campaign):
    assert not re.search("<(em|i)>", str(view(with_material(campaign, (starter().text,)), starter())))


def test_the_starter_is_kind_to_the_books_heroes_and_dangerous_but_fair_to_the_original_games(campaign):
    assert all(won >= 0.95 and deadly <= 0.05 for _, won, deadly in deadliness(campaign))
    figures = {room.key: (won, deadly) for room, won, deadly in deadliness(campaign.changed(preset=HARSHEST))}
    whole_clan = figures.pop("4")
    assert whole_clan[0] >= 0.5 and all(won >= 0.9 and deadly <= 0.5 for won, deadly in figures.values())
    assert whole_clan[1] > 0.5 and all(deadly > 0 for _, deadly in figures.values())


def test_an_adventure_that_is_renamed_keeps_its_progress_though_its_rooms_are_renamed_too():
    take(gm := running("2. Loft"), 0)
    which = "my-adventure-mill"
    text = MILL.replace("Adventure: Mill", "Adventure: Granary").replace("Loft", "Attic")
    gm.open("material", edit=which).do("material_write", text=text, which=which)
    gm.do("material_save", which=which)
    assert taken(gm.open("screen", tab="adventure")) == [True, False]
    assert gm.store.ids(PROGRESS) == ["my-adventure-granary"]


def test_a_brawl_starts_with_fists_and_is_offered_only_against_the_unarmed():
    assert "Brawl" not in text_of(running(), ROOM)
    gm = table(tab="adventure")
    for label in ("Take the starter adventure", "The Last Drop", "Brawl"):
        tap(gm, label)
    party = [each for each in gm.store.get(FIGHT).participants if each.side is Side.PARTY]
    assert [each.arms for each in party] == [FISTS] * len(FOUR)
    assert "1d4 hp HD" not in gm.text


@pytest.mark.parametrize(
    ("first", "way_out"), [("Meet", "Miller.*No fight on the Explore"), ("Fight", "End the fight")]
)
def test_a_second_encounter_is_told_how_to_settle_the_first(first, way_out):
    tap(gm := running(), first, ROOM)
    tap(gm.open("screen", tab="adventure"), "Put back", ROOM)
    with pytest.raises(RulesError, match=way_out):
        tap(gm, "Meet", ROOM)


@pytest.mark.parametrize(
    ("line", "feet"),
    [
        ("Fight: 2 orcs", [0]),
        ("Fight: 2 orcs. The far door is 30 feet away.", [0]),
        ("A well is 30 feet away from 2 millers (AC 7, HD 1, hp 5, 3).", [0]),
        ("Fight: 2 orcs, 30 feet away", [30]),
        ("Fight: 2 orcs (20' away)", [20]),
        ("Fight: 2 orcs 10 yards off", [30]),
        ("Fight: 2 orcs. They start about 40 ft apart.", [40]),
        ("Fight: 2 millers (AC 7, HD 1, MV 40'), 50 feet away", [50]),
        ("Fight: 2 orcs, 1d3×10 feet away", [10, 20, 30]),
    ],
)
def test_a_rooms_fight_has_only_the_distance_that_its_line_gives(line, feet):
    gm = edited(running(), f"# Adventure: Mill\n## 1. Floor\n{line}")
    assert ("They start" in text_of(gm, ROOM).replace(line[7:], "")) == any(feet)
    tap(gm, "Meet", ROOM)
    meeting = gm.store.get(DELVE).meeting
    assert meeting.feet in feet and [each.count for each in meeting.foes] == [2]
    assert ("feet" in text_of(gm, "#explore-meeting")) == any(feet)


def test_a_misspelt_scroll_is_pointed_out_and_one_of_plain_writing_is_not():
    told = take(edited(running(), "# Adventure: Mill\n## 1. Floor\nTreasure: scrol of sleep; scroll of poems"), 0)
    assert "“Scrol of sleep” is only a name here" in told and "poems” is only" not in told


@pytest.mark.parametrize("typed", ["2 potions of heeling", "heeling potion", "poton of healing"])
def test_a_misspelt_potion_in_a_room_is_pointed_out_however_it_is_put(typed):
    gm = edited(running(), f"# Adventure: Mill\n## 1. Floor\nTreasure: {typed}")
    assert "The nearest magic is Potion of healing" in take(gm, 0)


def test_a_rest_in_a_room_is_checked_before_any_turn_has_passed():
    gm = running()
    tap(gm, "The party goes in")
    assert "6 turns of rest" in tap(gm.open("screen", tab="party"), "All rest an hour", faces=[6] * 3)
    tap(gm, "Leave the dungeon")
    assert "The party rests for 1 hour" in tap(gm, "All rest an hour")
