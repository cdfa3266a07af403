"""What the GM's screen shows on a wide window, and what it keeps out of the way on any."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from rules.apps.screen.base import ScreenTab
from rules.apps.screen.keys import Key
from rules.book.equipment.coins import Purse
from rules.play.character.award import Spoils
from rules.records.character import Prepared
from rules.records.pile import Pile
from rules.saves.pile import PILE
from rules.saves.spoils import SPOILS
from site_tests.fighting import BRANN, HEROES, ODO, Gm
from site_tests.screening import tap, text_of


class Laptop(Gm):
    wide = True


def in_sight(gm):
    return [text for text, button in gm.buttons().items() if not button.find_parent("details")]


def keyed(gm, key):
    return " ".join(gm.page.select_one(f'[aria-keyshortcuts="{key}"]').text.split())


def test_a_row_has_the_figures_and_the_spells_not_yet_cast():
    sleep = Prepared("sleep-spell")
    gm = Laptop(BRANN, replace(ODO, prepared=(sleep, sleep, Prepared("magic-missile", spent=True))))
    assert gm.tile("Brann").endswith("AC 5 [14] Save 15 Move 12")
    assert gm.tile("Odo").endswith("Spells: Sleep ×2")
    assert text_of(gm.open("screen", tab="loot"), "#member-odo .spells-left") == "Spells: Sleep ×2"


def test_the_stat_block_is_the_chosen_foes_and_stays_while_it_attacks():
    gm = Laptop(*HEROES)
    gm.add("1 orc")
    gm.add("1 ghoul", armour_class="2")
    gm.tap("Ghoul")
    card = text_of(gm, ".foe-card")
    assert card.startswith("Ghoul") and "AC 2 [17]" in card and "2 × claw (1d3), bite (1d4)" in card
    assert "Paralysis." in card
    gm.press("⇄")
    gm.tap("Odo")
    assert text_of(gm, ".foe-card") == card


@pytest.mark.parametrize("tab", ScreenTab)
def test_no_id_is_in_two_panes_and_a_phone_is_sent_no_side_pane(tab):
    gm = Laptop(*HEROES)
    gm.add("2 ghouls")
    gm.open("screen", tab="adventure").do("adventure_starter")
    tap(gm, "5. The refectory", "#adventure-rooms")
    tap(gm, "The party goes in")
    page = gm.open("screen", tab=tab.value, who="odo").page
    assert Counter(each["id"] for each in page.select("[id]")).most_common(1)[0][1] == 1
    assert "Odo" in text_of(gm, "#screen-who") and "Entered 5. The refectory" in text_of(gm, ".log")
    assert bool(page.select("#screen-room")) == (tab.value in ("party", "explore", "fight", "loot"))
    gm.wide = False
    assert not gm.open("screen", tab=tab.value).page.select("#screen-who, #screen-room, #screen-lately, .foe-card")


def test_a_secret_roll_is_veiled_in_the_latest_lines():
    gm = Laptop(*HEROES)
    gm.do("tray_secret", on="yes")
    gm.do("tray_roll", die="20", faces=[17])
    assert "17" in text_of(gm, "#screen-lately li > details.veiled:not([open])")


def test_a_ghoul_has_punch_only_behind_more_which_names_it_once_taken():
    gm = Gm(*HEROES)
    gm.add("1 ghoul")
    gm.press("⇄")
    assert not {"Claw, bite", "Punch", "Improvised", "Grapple", "Overbear", "Backstab", "Captured"} & set(in_sight(gm))
    gm.press("Punch")
    assert text_of(gm, "#fight-ways > summary") == "More ways to act (Punch)"
    assert "Claw, bite" in in_sight(gm)


def test_a_dead_foe_offers_no_switch_and_a_won_fight_has_no_key_for_another_round():
    gm = Laptop(*HEROES)
    gm.add("1 kobold")
    gm.tap("Kobold")
    assert "on or off" in text_of(gm, ".care") and keyed(gm, Key.NEXT) == "Roll initiative"
    gm.do("creature_hurt", who=gm.who("Kobold").id, amount="50")
    assert "on or off" not in text_of(gm, ".care") and not gm.page.select('[aria-keyshortcuts="N"]')


def test_fists_and_holds_are_in_sight_in_a_brawl():
    gm = Gm(*HEROES)
    gm.add("2 drovers, 1 HD", unarmed="on")
    assert {"Long sword", "Punch", "Grapple"} <= set(in_sight(gm))


def test_the_key_for_the_next_target_goes_round_those_who_stand():
    gm = Laptop(*HEROES)
    gm.add("3 orcs")
    gm.do("fight_out", who=gm.who("Orc 2").id, out="routed")
    gm.tap("Orc 1")
    assert keyed(gm, Key.TARGET).startswith("Orc 3")
    gm.tap("Orc 3")
    assert keyed(gm, Key.TARGET).startswith("Orc 1")


def test_every_key_is_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/manual/screen.md").read_text(encoding="utf-8")
    assert [key for key in Key if f"| {key.value} | {key.label} |" not in manual] == []


def test_a_phone_shows_the_tabs_that_the_evening_calls_for_and_keeps_the_rest_behind_more():
    def row():
        assert len(gm.page.select(".screen-tabs button")) == len(ScreenTab)
        return text_of(gm, ".screen-tabs > div")

    gm = Gm(*HEROES)
    assert row() == "Party Explore Adventure Fight"
    gm.open("screen", tab="explore").do("explore_turn")
    assert row() == "Party Explore Fight"
    gm.keep(SPOILS, Spoils(gold=100))
    gm.open("screen", tab="adventure").do("adventure_starter")
    assert row() == "Party Explore Adventure Fight Experience"
    gm.keep(PILE, Pile(Purse(30)))
    gm.open("screen", tab="experience")
    assert row() == "Party Explore Adventure Fight Loot"
    assert text_of(gm, ".screen-tabs summary") == "More Experience"
    assert not Laptop(*HEROES).page.select(".screen-tabs details")
