"""The page of the GM's material: nothing pasted is lost, and nothing leaves the device unasked."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from rules.api import handle
from rules.apps.material.editor import OVERTAKEN
from rules.book.equipment.enchantment import Enchantment
from rules.engine import RulesError
from rules.material.document import MOST_CHARACTERS
from rules.records.character import Belonging, Prepared
from rules.saves import CHARACTER, backup
from rules.saves.delve import DELVE
from rules.saves.material import MATERIAL, kept_pieces
from rules.saves.material_drafts import DISCARDED, WRITING
from site_tests.fighting import BRANN, ISHA, ODO
from site_tests.playing import Device
from site_tests.screening import button

FIXTURES = Path(__file__).parents[1] / "fixtures"
MILL = MATERIAL.read((FIXTURES / "material-format-1.json").read_text(encoding="utf-8"))
LURKER = "Cave lurker: HD 4+1; AC 7[12]; Atk 2 claws (1d3), bite (1d6); Move 9; Save 13"
SMELLS = "# Table: Smells\n\n1. Tar\n2. A cave lurker %% It is a fake. %%\n"
TORCHES = "# House rule: Torches\n\nA torch burns 6 turns.\n"


def typed(text, device=None, which="paste"):
    device = (device or Device()).open("material", **({} if which == "paste" else {"edit": which}))
    device.do("material_write", text=text, which=which)
    return device


def saved(text, device=None, which="paste"):
    (device := typed(text, device, which)).do("material_save", which=which)
    return device


def texts(device):
    return {each.name: each.text for each in kept_pieces(device.store).values()}


def shared(device, id, **params):
    link = device.open("material", share=id, **params).page.select_one("[data-copy^=https]")["data-copy"]
    return link.partition("#")[2]


def test_a_paste_is_previewed_and_kept_only_when_it_is_saved():
    device = typed(f"{LURKER}\n\n{TORCHES}")
    assert "Save 1 monster and 1 house rule" in device.text and not texts(device)
    assert "A torch burns 6 turns" in device.open("material").page.select_one("#as-read").text
    device.do("material_save")
    assert list(texts(device)) == ["Cave lurker", "Torches"] and not device.store.ids(WRITING)
    assert LURKER in texts(device)["Cave lurker"]


def test_what_cannot_be_kept_is_named_and_stays_in_the_box():
    gap = "# Table: Gappy\n\n| d6 | What |\n|-|-|\n| 1-2 | Tar |\n| 4-6 | Gold |"
    device = typed(f"Dear diary.\n\n{gap}\n\n{TORCHES}")
    first, second = (each.text for each in device.page.select(".unread"))
    assert "from line 1" in first and "Dear diary." in first and "3" in second
    assert "still in the box" in device.do("material_save")
    assert list(texts(device)) == ["Torches"]
    assert device.store.get(WRITING, "paste").text == f"Dear diary.\n\n{gap}"


def test_a_second_tap_on_save_changes_nothing():
    device = saved(TORCHES)
    with pytest.raises(RulesError, match="nothing in the box"):
        device.do("material_save")


def test_text_with_no_heading_never_replaces_anything_and_is_not_kept_twice():
    device = saved(LURKER.replace("4+1", "9"), saved(LURKER, saved(LURKER)))
    saved(LURKER.replace("4+1", "9"), device)
    assert list(texts(device)) == ["Cave lurker", "Cave lurker B"]


def test_two_headings_with_one_name_are_not_taken_for_one():
    device = saved(TORCHES + TORCHES.replace("6", "8"))
    assert texts(device) == {"Torches": TORCHES} and "8 turns" in device.store.get(WRITING, "paste").text


def test_what_is_replaced_or_deleted_can_be_brought_back():
    device = typed(TORCHES.replace("6", "8"), saved(TORCHES))
    assert "takes the place of yours" in device.text
    device.do("material_save")
    device.do("material_delete", id="my-rule-torches")
    assert not texts(device)
    device.do("material_bring_back", **json.loads(device.page.select("#deleted button")[1]["data-with"]))
    assert texts(device) == {"Torches": TORCHES} and len(device.store.get(DISCARDED).texts) == 1


def test_an_edit_renames_and_one_with_a_fault_is_kept_apart_until_it_is_mended():
    device = typed(TORCHES + "%% never closed", saved(TORCHES), "my-rule-torches")
    with pytest.raises(RulesError, match="Mend"):
        device.do("material_save", which="my-rule-torches")
    assert texts(device) == {"Torches": TORCHES} and "Not saved yet" in device.open("material").text
    saved(TORCHES.replace("Torches", "Brands"), device, "my-rule-torches")
    assert list(texts(device)) == ["Brands"] and device.params == {"open": "my-rule-brands"}


@pytest.mark.parametrize("kind", ["monster", "table", "adventure", "item", "spell", "rule"])
def test_every_sample_is_understood_as_it_stands(kind):
    device = Device().open("material", edit=kind)
    assert not device.page.select("#as-read .unread, #as-read > section > .warning")
    device.do("material_save", which=kind)
    assert device.params["open"].startswith(f"my-{kind}-")


def test_a_monster_of_the_book_opens_as_a_copy():
    device = Device().open("material", copy="ghoul")
    assert "Save 1 monster" in device.text and "ghoul" in device.page.textarea.text.lower()


def test_a_search_goes_by_names_and_words():
    device = saved(f"{SMELLS}{TORCHES}{MILL.text}")
    device.do("material_find", find="WET sOak")
    assert [each.text for each in device.page.select(".pieces bdi")] == ["The Drowned Mill", "Wet powder"]


def test_the_whole_of_it_goes_through_a_file_unchanged():
    device = saved(f"{LURKER}\n\n{SMELLS}{MILL.text}")
    saved(f"##{TORCHES}", device).do("material_download")
    other = Device().open("material")
    other.do("material_open_file", file="\ufeff" + device.reply["download"][1].replace("\n", "\r\n"))
    other.do("material_save")
    assert texts(other) == texts(device) and len(texts(other)) == 4


def test_a_link_carries_what_it_names_but_no_comment_and_is_kept_only_when_accepted():
    device = saved(f"{LURKER}\n\n{SMELLS}{TORCHES}")
    other = Device().open("material", **{"#": shared(device, "my-table-smells")})
    assert "1 table and 1 monster" in other.text and not other.saves
    other.do("material_accept")
    assert list(texts(other)) == ["Cave lurker", "Smells"] and "fake" not in json.dumps(other.saves)
    whole = shared(device, "my-table-smells", alone="yes", comments="yes")
    assert texts(saved(f" https://book.example/table/material/#{whole}\n")) == {"Smells": SMELLS}


def test_a_link_that_is_cut_short_says_so():
    fragment = shared(saved(TORCHES), "my-rule-torches")
    for length in range(1, len(fragment) - 5):
        assert "cut short" in Device().open("material", **{"#": fragment[:length]}).text


def test_the_first_format_of_each_record_and_of_the_link_opens():
    fragment = (FIXTURES / "material-link-1.txt").read_text(encoding="utf-8").strip().partition("#")[2]
    (device := Device().open("material", **{"#": fragment})).do("material_accept")
    assert device.store.get(MATERIAL, MILL.id) == MILL
    assert not device.page.select(".piece > .warning")
    for format in (WRITING, DISCARDED):
        device.keep(format, format.read((FIXTURES / f"{format.kind}-format-1.json").read_text(encoding="utf-8")))
    assert "Wet dog" in device.open("material").text and "Shields" in device.text


def test_a_backup_adds_material_and_asks_about_a_copy_that_differs():
    theirs, store = saved(TORCHES.replace("6", "8") + SMELLS), saved(TORCHES).store
    done = backup.restore(store, backup.Backup("backup", theirs.saves))
    assert (done.added, done.set_aside) == (["material/my-table-smells"], ["material/my-rule-torches"])


def test_a_full_device_refuses_more_and_keeps_the_text_in_the_box():
    def long(name):
        return f"# Rule: {name}\n\n{'x' * (MOST_CHARACTERS // 6)}\n"

    device = typed(long("F"), saved("".join(map(long, "ABCDE"))))
    with pytest.raises(RulesError, match="A device keeps up to"):
        device.do("material_save")
    assert device.store.get(WRITING, "paste").text == long("F")


CAVE = "My cave\n\n1. Entrance\nIt drips.\n\n2. Well\nA ghoul lives in it."


def kinds(device):
    return [(each.kind.value, each.name) for each in kept_pieces(device.store).values()]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mill\n\n1. Yard\nMud.\nFight: 2 orcs\n\n2) Loft\nLoot: 100 gp\n\n3. Roof\nWindy.", [("adventure", "Mill")]),
        ("Finds\n1. Monster: 2 orcs\n2. Treasure: 100 gp\n3. Trap: a pit", [("table", "Finds")]),
        (f"Adventure: {CAVE}", [("adventure", "My cave")]),
        ("spell: Mud walk\nLevel: magic-user 1\nWalk on mud.", [("spell", "Mud walk")]),
        ("Item: Reed\nIt hums.\n\nHouse rule: Mud\nIt is slow.", [("item", "Reed"), ("rule", "Mud")]),
    ],
)
def test_text_with_no_heading_is_taken_for_the_kind_that_it_names_or_shows(text, expected):
    assert kinds(saved(text)) == expected


@pytest.mark.parametrize(
    ("text", "kind", "name"),
    [
        (CAVE, "Adventure", "My cave"),
        (f"# {CAVE}", "Adventure", "My cave"),
        (CAVE.removeprefix("My cave"), "Adventure", "Untitled adventure"),
        ("A reed that hums near frogs.", "Item", "Untitled item"),
    ],
)
def test_a_wrong_guess_at_the_kind_is_put_right_in_one_tap(text, kind, name):
    sent = button(device := typed(text), kind, "#read-as")
    device.do(**sent)
    assert not device.page.select("#read-as")
    with pytest.raises(RulesError, match="heading now"):
        device.do(**sent)
    device.do("material_save")
    assert kinds(device) == [(kind.lower(), name)] and texts(device)[name].endswith(text[-20:] + "\n")


def test_deleting_or_renaming_says_what_still_names_it():
    lurker = "my-monster-cave-lurker"
    assert "still named in Smells" in saved(f"{LURKER}\n\n{SMELLS}{TORCHES}").do("material_delete", id=lurker)
    device = typed(f"# Monster: Drip\n\n{LURKER}", saved(f"{LURKER}\n\n{SMELLS}{TORCHES}"), lurker)
    assert "still named in Smells" in device.do("material_save", which=lurker)
    assert "still named" not in device.do("material_delete", id="my-rule-torches")


def test_the_wandering_table_is_followed_when_it_is_renamed_and_missed_when_it_is_deleted():
    (device := saved(SMELLS)).do("table_wander", table="my-table-smells")
    saved(SMELLS.replace("Smells", "Stinks"), device, "my-table-smells")
    assert device.store.get(DELVE).table == "my-table-stinks"
    assert "wandering monsters came from it" in device.do("material_delete", id="my-table-stinks")


def test_the_estimate_tool_fights_the_monsters_of_the_device():
    request = {"op": "tool", "tool": "fight", "inputs": {"party": "fighter", "foes": "2 cave lurkers"}, "seed": 1}
    assert "Cave lurker 2" in json.dumps(handle(request | {"saves": saved(LURKER).saves}))
    with pytest.raises(RulesError, match="no monster"):
        handle(request)


CROWN = "# Item: Crown\nMagic: yes\n\nWorn by the pale king.\n"
KING = "Monster: Pale king\n{}HD 9; AC 0[19]; Atk touch (1d10)\n\nHe hides among the Smells table.\n"


@pytest.mark.parametrize(
    "secret",
    [
        "# " + KING.format("Public: no\n"),
        "# " + KING.format("publish: false\n"),
        "# Adventure: Barrow\n\n## 1. Door\n\nShut.\n\n## " + KING.format(""),
    ],
)
def test_what_is_private_goes_with_a_shared_piece_only_when_it_is_ticked(secret):
    device = saved(CROWN + SMELLS + secret)

    def received(**params):
        (other := Device().open("material", **{"#": shared(device, "my-item-crown", **params)})).do("material_accept")
        return texts(other)

    assert list(received()) == ["Crown"] and device.page.select_one("input[name=private]")
    device.do("material_choose", private="on")
    assert device.params["private"]
    assert len(whole := received(private="yes")) == 3 and "He hides" in "".join(whole.values())


def test_a_private_piece_says_so_when_it_is_read_opened_and_shared():
    device = typed("# " + KING.format("Public: no\n"))
    assert device.page.h2.text == "Pale king Monster, private"
    device.do("material_save")
    assert device.page.h2.text == "Pale king Monster, private"
    assert "Marked private" in device.open("material", share="my-monster-pale-king").text


def test_a_backups_differing_piece_is_shown_and_taking_it_loses_nothing():
    device, theirs = saved(TORCHES + SMELLS), saved(TORCHES.replace("6", "8") + CROWN)
    device.do("material_delete", id="my-table-smells")
    theirs.do("material_delete", id="my-item-crown")
    backup.restore(store := device.store, backup.Backup("backup", theirs.saves))
    device.saves = store.texts
    shown = [each.text for each in device.open("characters").page.select("#decisions pre")]
    assert shown == ["A torch burns 6 turns.", "A torch burns 8 turns."]
    assert list(backup.waiting(device.store)) == ["material/my-rule-torches"]
    device.do("use_theirs", key="material/my-rule-torches")
    assert "8 turns" in texts(device)["Torches"]
    assert device.store.get(DISCARDED).texts == (TORCHES, SMELLS, CROWN)


def test_an_unfinished_edit_does_not_quietly_undo_a_later_paste():
    which, newer = "my-rule-torches", TORCHES.replace("6", "8")
    device = typed(TORCHES + "Or so.", saved(TORCHES), which)
    assert OVERTAKEN not in device.text
    assert OVERTAKEN in typed(TORCHES + "Or thereabouts.", saved(newer, device), which).text
    device.do("material_save", which=which)
    assert newer in device.store.get(DISCARDED).texts


@pytest.mark.parametrize(("known", "named"), [(True, True), (False, False)])
def test_changing_an_item_names_whoever_is_known_to_have_one(known, named):
    which, device = "my-item-crown", saved(CROWN)
    device.keep(CHARACTER, replace(BRANN, gear=(Belonging(name="Crown", magic=Enchantment(which, known=known)),)))
    device.keep(CHARACTER, ISHA)
    told = typed(CROWN + "Or so.", device, which).do("material_save", which=which)
    assert ("keep their weight, price, plus and charges: see the gear of Brann ." in told) is named
    assert ("still named in Brann's sheet ." in device.do("material_delete", id=which)) is named


def test_renaming_a_spell_names_whoever_has_it():
    which, spell = "my-spell-rime-lash", "# Spell: Rime lash\nLevel: Magic-user 1\n\nIt stings.\n"
    device = saved(spell)
    device.keep(CHARACTER, replace(ODO, prepared=(Prepared(which),)))
    assert "Odo" not in typed(spell + "A lot.", device, which).do("material_save", which=which)
    told = typed(spell.replace("lash", "whip"), device, which).do("material_save", which=which)
    assert "still named in Odo's sheet" in told


def test_an_edit_warns_of_a_new_name():
    said = "A character who has “Crown” keeps that name"
    assert said not in typed(CROWN + "Or so.", saved(CROWN), "my-item-crown").text
    assert said in typed(CROWN.replace("Crown", "Circlet"), saved(CROWN), "my-item-crown").text


@pytest.mark.parametrize("name", ["character-format-1.json", "backup-format-1.json", "character-link-1.txt"])
def test_a_character_or_a_backup_is_sent_to_its_own_page_and_is_no_table(name):
    text = (FIXTURES / name).read_text(encoding="utf-8")
    assert "on the Characters page" in typed(text).text
    with pytest.raises(RulesError, match="on the Characters page"):
        Device().open("material").do("material_open_file", file=text)


def test_other_json_is_no_table_either():
    with pytest.raises(RulesError, match="JSON"):
        saved(json.dumps([{"name": "Tar"}, {"name": "Gold"}], indent=1))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("# Houserule: Crits\nA 20 doubles damage.", "Save 1 house rule"),
        ("# Spell – Dash\nLevel: MU 1", "needs a colon after its kind: “# Spell: Dash”"),
        ("# Item: Ring\nCursed: %% yes %%", "“Cursed” has only a comment"),
        ("# Item: Ring\nCursed: %% yes %%\n- It hums.", "The label is still shared"),
        ("# Spell: Dash\nLevel: MU 1\nSave: <!-- none -->", "“Save” has only a comment"),
        ("# Rule: Salt\nCampaign: %% Fen %%\nIt is dear.", "“Campaign” has only a comment"),
        ("# Item: Doom\nLike: plate mail\nAC: 0", "“AC: 0” is left to the GM"),
        ("# Item: Twig\nCharges: 3\nLooks: a bent stick", "Unidentified a bent stick"),
    ],
)
def test_the_preview_says_what_became_of_a_doubtful_line(text, said):
    assert said in typed(text).text


def test_a_spell_that_does_no_damage_shows_no_such_figure():
    assert [each.text for each in typed("# Spell: Nap\nLevel: MU 1").page.select("#as-read dt")] == ["Level"]


def test_earlier_texts_of_one_name_can_be_told_apart():
    device = saved(TORCHES.replace("6", "9"), saved(TORCHES.replace("6", "8"), saved(TORCHES)))
    latest, first = (each.text for each in device.open("material").page.select("#deleted small"))
    assert "8 turns" in latest and "6 turns" in first
