"""What no app may lose: a deleted character, a record that cannot be read, and the campaign that a device plays."""

import json
from dataclasses import replace

import pytest

from rules import api
from rules.engine import RulesError
from rules.saves import CHARACTER, deleted, party, sharing
from rules.saves.campaign import CAMPAIGN, IN_USE
from site_tests.fuzz.playing import Tapper, records
from site_tests.playing import Device
from site_tests.screening import BRANN, FOUR, ISHA, table, tap

DAY = 86_400_000


def test_a_deleted_character_comes_back_as_they_were_and_rejoins_the_party():
    device = table().open("characters")
    before = dict(device.saves)
    device.do("delete", id="isha")
    device.now += 30 * DAY
    assert "Kept for 1 more day" in device.open("characters").text
    tap(device, "Bring back")
    assert device.saves["character/isha"] == before["character/isha"]
    assert device.saves.keys() == before.keys() and "isha" in party.ids(device.store)


def test_a_deleted_character_is_brought_back_from_their_sheet():
    device = table().open("characters")
    device.do("delete", id="isha")
    assert "Isha was deleted." in device.open("sheet", id="isha").text
    tap(device, "Bring back")
    assert device.page.select_one(".sheet-name").get_text() == "Isha"


def test_a_deleted_record_of_the_first_format_is_brought_back():
    tapper = Tapper(records(), "characters", {})
    tapper.send(do="bring_back", fields={"id": "1a3185c5000-gone"})
    assert CHARACTER.read(tapper.saves["character/gone"]).id == "gone"


def test_after_a_month_a_deleted_character_makes_room():
    device = table().open("characters")
    device.do("delete", id="isha")
    device.now += 32 * DAY
    assert "Recently deleted" not in device.open("characters").text
    device.do("delete", id="odo")
    assert [key.rpartition("-")[2] for key in device.saves if key.startswith("deleted/")] == ["odo"]


def test_a_replaced_copy_can_change_places_with_the_one_that_replaced_it():
    mine = replace(BRANN, notes="mine", changed=9)
    device = table(mine).open("characters", **{"#": sharing.packed(replace(BRANN, notes="theirs"))})
    device.do("replace_with_offer", id="brann")
    for notes in ("mine", "theirs"):
        tap(device, "Bring back")
        assert [each.notes for each in party.members(device.store)] == [notes]


@pytest.mark.parametrize("spoil", [{"format": 99}, {"level": "high"}], ids=["newer", "damaged"])
@pytest.mark.parametrize(("app", "tab"), [("screen", "fight"), ("screen", "experience"), ("trek", "play")])
def test_no_action_takes_a_member_who_cannot_be_read_for_one_who_has_left(app, tab, spoil):
    saved = records()
    saved["character/isha"] |= spoil
    refusals = 0
    for button in Tapper(saved, app, {"tab": tab}).offered():
        tapper = Tapper(saved, app, {"tab": tab})
        before = dict(tapper.saves)
        reply = tapper.send(do=button["data-do"], fields=json.loads(button.get("data-with", "{}")))
        refusals += "cannot be opened" in reply.get("error", "")
        for key in ("fight", "trek", "spoils", "party", "character/isha"):
            assert '"isha"' not in before[key] or '"isha"' in tapper.saves[key], (button["data-do"], key)
    assert refusals


def test_play_goes_on_once_the_unreadable_member_has_left_the_party():
    device = table(tab="fight")
    device.saves["character/isha"] = unreadable = json.dumps(CHARACTER.write(ISHA) | {"format": 99})
    with pytest.raises(RulesError, match=r"Nothing was changed.*newer book"):
        tap(device, "Add foes", foes="3 orcs")
    tap(device.open("characters"), "Leave party", "#unreadable")
    tap(device.open("screen", tab="fight"), "Add foes", foes="3 orcs")
    assert "fight" in device.saves and device.saves["character/isha"] == unreadable


@pytest.mark.parametrize(("label", "notes"), [("Keep mine", ""), ("Use the older tab's", "older")])
def test_an_older_tabs_copy_waits_for_a_choice(label, notes):
    device = table(BRANN)
    device.saves["older-tab/character/brann"] = CHARACTER.text(replace(BRANN, notes="older"))
    assert [each.get_text() for each in device.open("characters").page.select("#decisions pre")] == ["Notes: older"]
    tap(device, label)
    assert device.store.get(CHARACTER, "brann").notes == notes
    [other] = deleted.recent(device.store)
    assert {CHARACTER.read(other.text).notes, notes} == {"", "older"}
    assert not device.page.select("#decisions")


def test_an_action_says_whom_it_changed_and_a_refusal_names_the_field_as_it_is_on_screen():
    device = table().open("sheet", id="brann")
    device.do("creature_hurt", who="brann", amount="1")
    assert (device.reply["about"], device.reply["subject"]) == ("Brann", "brann")
    request = {
        "op": "app",
        "app": "sheet",
        "saves": device.saves,
        "do": "creature_hurt",
        "fields": {"who": "brann", "amount": "lots"},
        "params": {"id": "brann"},
    }
    with pytest.raises(RulesError, match=r"^Hit points lost: "):
        api.handle(request | {"labels": {"amount": "Hit points lost"}})

    other = Device().open("characters")
    other.do("take_in", file=json.dumps({"format": 1, "kind": "backup", "saves": device.saves}))
    assert other.reply["about"] == f"{len(FOUR)} characters"


def playing(**campaign):
    """The settings page of a device that has made this campaign its own."""
    device = Device(**campaign).open("settings")
    device.do("set", id="backgrounds.bonus", value="2")
    device.campaign["choices"] = {"backgrounds.bonus": 2}
    return device


def names(device):
    return sorted(each.name for each in device.store.all(CAMPAIGN))


def test_editing_a_visited_campaign_asks_before_the_device_switches():
    device = playing(name="Mine")
    before, device.campaign = dict(device.saves), {"name": "Theirs"}
    assert "Switch to this one?" in device.do("set", id="monk.on", value="off")
    assert device.saves == before
    device.do("set", id="monk.on", value="off", switch="on")
    assert device.store.get(IN_USE).query == "campaign.name=Theirs&monk.on=off"
    assert names(device) == ["Mine", "Theirs"]


def test_forgetting_a_visited_campaign_leaves_the_devices_own():
    device = playing(name="Theirs")
    theirs, visit = device.store.ids(CAMPAIGN)[0], device.campaign
    device.do("switch")
    device.campaign = {}
    device.do("rename", name="Mine")
    device.campaign = visit
    device.do("forget", id=theirs)
    assert device.store.get(IN_USE).query == "campaign.name=Mine" and names(device) == ["Mine"]


def test_a_renamed_campaign_keeps_its_own_characters_and_takes_no_others():
    device = playing(name="Dust")
    device.keep(CHARACTER, replace(BRANN, campaign="Dust"))
    device.keep(CHARACTER, ISHA)
    device.do("rename", name="Ash")
    assert [each.campaign for each in device.store.all(CHARACTER)] == ["Ash", ""]
    assert names(device) == ["Ash"]


def test_a_long_list_of_characters_shows_the_party_and_the_last_played_until_asked_for_all(monkeypatch):
    monkeypatch.setattr("rules.apps.characters.roster.MOST_LISTED", 2)
    device = Device()
    for changed, name in enumerate(("Dag", "Cor", "Bel", "Ash")):
        device.keep(CHARACTER, replace(BRANN, id=name.lower(), name=name, changed=changed))
    device.keep(party.PARTY, party.Party(("dag",)))
    assert [each.text for each in device.open("characters").page.select(".roster bdi")] == ["Ash", "Dag"]
    assert "2 who were last played, of 4" in device.text
    device.do("list_everybody")
    assert [each.text for each in device.page.select(".roster bdi")] == ["Ash", "Bel", "Cor", "Dag"]
