import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from rules.book.dungeon.terms import Terms
from rules.book.equipment.coins import Purse
from rules.book.equipment.enchantment import Enchantment
from rules.engine import RulesError
from rules.records.character import Belonging
from rules.records.pile import Lot
from rules.saves import party
from rules.saves.journal import NIGHT
from rules.saves.log import entries
from rules.saves.pile import MOST_LOTS, PILE, read_pile
from rules.saves.spoils import SPOILS
from rules.ui.stale import mark
from site_tests.playing import Device
from site_tests.screening import BRANN, FOUR, ISHA, ODO, WEN, button, hurt, stored, table, tap, text_of
from site_tests.upgrading import lost

TAM = replace(WEN, id="tam", name="Tam", purse=Purse(), ordinary=True, hired=Terms(Purse(1), "1/2"))
FIXTURE = Path(__file__).parents[1] / "fixtures/pile-format-1.json"


def found(hoard, *members, **fields):
    device = table(*members, tab="loot")
    tap(device, "Add to the pile", hoard=hoard, **fields)
    return device


def row(device, name):
    tap(device, name, ".lot >")
    return device


def divide(device):
    return device.do(
        **json.loads((pressed := device.page.select_one("#dividing button"))["data-with"])
        | {"action": pressed["data-do"]}
    )


def gold(device):
    return device.store.get(SPOILS).gold


def test_one_tap_pays_purses_hands_out_things_and_fills_in_the_award():
    device = found("10,400 gp, 2000sp, 3 gems worth 50 gp each, dagger +1", BRANN, ISHA, WEN, hurt(ODO, dead=True), TAM)
    tap(row(device, "Dagger"), "For Isha")
    tap(row(device, "3 × Gems"), "For Tam", count="1")
    assert "Isha 2,971 gp 571 sp and Dagger +1" in text_of(device, "#dividing")
    assert stored(device, ISHA).purse == Purse(100)
    divide(device)
    purses = [stored(device, each).purse for each in (ISHA, ODO, TAM)]
    assert purses == [Purse(3_071, 571), Purse(100), Purse(1_485, 285)]
    assert stored(device, ISHA).gear == (Belonging("dagger", plus=1),) and stored(device, TAM).gear[0].price == Purse(
        50
    )
    pile = read_pile(device.store)
    assert (pile.coins, pile.lots[0].thing.count, gold(device)) == (Purse(2, 2), 2, 10_750)
    assert "Isha takes 2,971 gp" in device.store.all(NIGHT)[0].entries[0].text


def test_a_second_tap_or_a_tab_that_is_behind_pays_nothing():
    device = found("400 gp")
    stale = button(device, "Divide, with no")
    device.do(**stale)
    for _ in range(2):
        with pytest.raises(RulesError, match="just changed"):
            device.do(**stale)
        device.do("pile_add", hoard="400 gp")
    assert stored(device, BRANN).purse == Purse(200) and device.store.get(SPOILS) is None


def test_what_is_left_over_never_counts_twice():
    device = found("103 gp, 2 gems worth 50 gp each, dagger +1")
    divide(device)
    assert gold(device) == 203
    tap(row(device, "2 × Gems"), "Sell", count="1")
    divide(device)
    assert gold(device) == 203
    tap(row(device, "Gems"), "Sell", price="60")
    tap(row(device, "Dagger"), "Sell", price="500 gp")
    divide(device)
    assert gold(device) == 713


def test_odd_coppers_wait_until_they_make_a_gold_piece():
    device = found("1 gp 60 cp")
    divide(device)
    device.do("pile_add", hoard="40 cp")
    divide(device)
    assert gold(device) == 2


def test_a_paid_award_is_left_alone_and_the_next_begun():
    device = found("400 gp")
    divide(device)
    device.do("award_everybody", award=1)
    device.do("pile_add", hoard="80 gp")
    divide(device)
    assert (gold(device), device.store.get(SPOILS).number, stored(device, WEN).xp) == (80, 2, 100)


@pytest.mark.parametrize(("choice", "total"), [("add", 740), ("keep", 340), ("make it", 440)])
def test_gold_typed_by_hand_is_asked_about(choice, total):
    device = found("40 gp")
    divide(device)
    device.do("haul_gold", gold="340")
    device.do("pile_add", hoard="400 gp")
    pressed = button(device, f"Divide, and {choice}")
    with pytest.raises(RulesError, match="300 gp typed by hand"):
        device.do(**pressed | {"counting": ""})
    device.do(**pressed)
    assert gold(device) == total and "Divide" not in [each.text for each in device.page.select("button")]


def test_gold_that_was_typed_and_paid_is_asked_about_too():
    device = found("400 gp")
    device.do("haul_gold", gold="400")
    device.do("award_everybody", award=1)
    tap(device, "Divide, and keep")
    assert (device.store.get(SPOILS).number, stored(device, WEN).purse) == (1, Purse(200))


def test_an_experience_tab_that_is_behind_cannot_type_over_the_loot():
    device = found("400 gp")
    divide(device)
    with pytest.raises(RulesError, match="just changed"):
        device.do("haul_gold", gold="5", piled="0")
    assert "has put 400 gp here" in device.open("screen", tab="experience").text


def test_absentees_get_nothing_and_a_share_can_be_changed_for_one_division():
    device = found("700 gp")
    device.do("award_leave_out", who="odo", award=1, out="on")
    device.do("pile_share", who="brann", share="1½")
    divide(device)
    assert [stored(device, each).purse.gp for each in FOUR] == [400, 300, 300, 100]
    assert read_pile(device.store).shares == {}


def test_what_is_not_identified_is_never_named_in_the_log_or_the_journal():
    device = found("potion of healing, Frostbrand dagger +2, ring of invisibility", unidentified="on")
    tap(row(device, "Potion"), "For Wen")
    tap(row(device, "Frostbrand"), "For Wen")
    tap(row(device, "Ring"), "Sell", price="9")
    divide(device)
    public = str([entries(device.store), device.store.all(NIGHT)]).lower()
    assert "dagger" in public and not any(word in public for word in ("healing", "frostbrand", "+2", "invisib"))
    assert [each.magic.known for each in stored(device, WEN).gear] == [False, False]


def test_a_row_is_identified_corrected_and_removed_and_an_old_button_finds_nothing():
    device = found("dagger +1, ruby (100 gp)", unidentified="on")
    assert tap(row(device, "Dagger"), "Identify") == "Identified: Dagger +1."
    stale = button(row(device, "Ruby"), "Sell")
    tap(device, "Correct", ".lot", number="2", worth="75", really="garnet")
    assert read_pile(device.store).lots[1] == Lot(Belonging(count=2, name="Garnet", weight=0.1, price=Purse(75)))
    with pytest.raises(RulesError, match="just changed"):
        device.do(**stale)
    tap(row(device, "Dagger"), "Remove")
    assert len(read_pile(device.store).lots) == 1


def test_a_correction_changes_what_counts_and_spending_does_not():
    device = found("4000 gp")
    tap(device, "Correct", gp="400")
    tap(device, "Spend", spent="40")
    divide(device)
    assert (gold(device), stored(device, WEN).purse) == (400, Purse(190))


@pytest.mark.parametrize(
    ("coins", "said"),
    [
        (2_400, "240 lb . Spread among 4, it leaves the party's move at 12."),
        (4_000, "from move 12 to 6. They can take 245 lb at move 12, 345 lb at move 9."),
        (20_000, "more than the party can carry"),
    ],
)
def test_the_pile_is_weighed_against_the_party(coins, said):
    assert said in text_of(found(f"{coins} sp"), "#pile")


def test_a_hoard_is_rolled_for_the_foes_just_defeated():
    device = table(tab="loot")
    device.do("haul_add", count="3", hit_dice="2+1", chaotic="no")
    by_dice, by_xp = (button(device, "Roll", f"[id^=by-{way}]") for way in ("hit-dice", "experience"))
    assert (by_dice["hit_dice"], by_xp["experience"]) == ("6", "90")
    device.do(**by_dice, faces=[1, 1, 1, 1, 1, 19, 1])
    pile = read_pile(device.store)
    assert pile.coins == Purse(90, 60) and pile.lots[0].thing.item and not pile.lots[0].thing.magic.known
    with pytest.raises(RulesError, match="just changed"):
        device.do(**by_xp)
    tap(device, "Roll", "[id^=by-experience]", faces=[1], experience="40")
    assert read_pile(device.store).coins == Purse(170, 60)


def test_coins_are_conserved_to_the_copper_and_gold_counts_once_whatever_is_done():
    def coppers(purse):
        return 100 * purse.gp + 10 * purse.sp + purse.cp

    for seed in range(4):
        random, device, brought = Random(seed), table(BRANN, ISHA, TAM, tab="loot"), 0
        for day in range(2, 22):
            coins, lots = Purse(*(random.randrange(1, 400) for _ in range(3))), read_pile(device.store).lots
            with suppress(RulesError, TypeError):
                match random.randrange(6):
                    case 0 | 1:
                        device.do("pile_add", hoard=f"{coins}, 2 gems worth 35 sp each")
                        brought += coppers(coins) + 700
                    case 2 if lots:
                        device.do("lot_sell", lot=mark(random.choice(lots)), count=1)
                    case 3:
                        device.do("clock_set", day=day)
                        device.do("wages_pay", payer=random.choice(["", "isha"]))
                    case 4:
                        device.do("pile_share", who="isha", share=random.choice(["0", "1/3", "2"]))
                    case _:
                        divide(device)
            pile, purses = read_pile(device.store), [each.purse for each in party.members(device.store)]
            gems = sum(lot.thing.count * 350 for lot in pile.lots)
            assert coppers(sum(purses, pile.coins)) + gems == 20_000 + brought
        device.do("pile_add", hoard="100 gp")
        divide(device)
        assert gold(device) == brought // 100 + 100


def test_a_full_pile_refuses_more_and_loses_nothing():
    device = table(tab="loot")
    device.keep(
        PILE, replace(read_pile(device.store), lots=tuple(Lot(Belonging(name=f"Gem {n}")) for n in range(MOST_LOTS)))
    )
    for hoard, limit in (("idol", "300 rows"), ("100,000,000 gp, 1 gp", "100,000,000 of each"), ("x" * 2_001, "2,000")):
        with pytest.raises(RulesError, match=limit):
            device.do("pile_add", hoard=hoard)
    assert len(read_pile(device.store).lots) == MOST_LOTS


def test_the_first_format_opens_whole_and_comes_back_from_a_backup():
    text, device = FIXTURE.read_text(encoding="utf-8"), Device().open("characters")
    device.do("take_in", pasted=json.dumps({"format": 1, "kind": "backup", "saves": {"pile": text}}))
    pile = device.store.get(PILE)
    assert lost(json.loads(text), PILE.write(pile)) == []
    assert pile.lots[1] == Lot(Belonging("dagger", plus=1, magic=Enchantment(known=False)), "isha")


def test_arrows_and_fish_reach_the_pack():
    device = table(replace(BRANN, professions=("fletcher",)), replace(WEN, professions=("fisher",)), tab="downtime")
    tap(device, "Do it", "#fletching-brann", make="light-bolts", faces=[1] * 7)
    assert "28 × Trail rations" in tap(device, "Do it", "#fishing-wen", faces=[1] * 7)
    assert (stored(device, BRANN).gear, stored(device, WEN).gear) == (
        (Belonging("light-bolts", 14),),
        (Belonging("rations", 28),),
    )


def test_a_laboratory_identifies_the_potions_in_the_pack_and_nothing_else():
    device = found("dagger +1, potion of healing", ODO, unidentified="on")
    tap(row(device, "Dagger"), "For Odo")
    tap(row(device, "Potion"), "For Odo")
    divide(device)
    assert "ealing" in tap(device.open("screen", tab="downtime"), "Do it", "#laboratory-work-odo", faces=[1, 1, 20])
    assert [each.magic for each in stored(device, ODO).gear] == [Enchantment(known=False), None]


@pytest.mark.parametrize(
    ("typed", "bundles", "fired", "after"),
    [("12", 0, 0, (1, 8)), ("12", 1, 15, (1, 3)), ("12", 1, 12, (1, 0)), ("45", 1, 2, (4, 17)), ("12", 0, 15, (1, 8))],
)
def test_loose_arrows_go_into_a_quiver_to_the_shot(typed, bundles, fired, after):
    archer = replace(BRANN, gear=(Belonging("arrows", bundles),) * bool(bundles), fired={"arrows": fired})
    device = row(found(f"{typed} arrows", archer), f"{typed} × Loose arrows")
    tap(device, "For Brann")
    divide(device)
    archer = stored(device, archer)
    assert (archer.gear, archer.fired.get("arrows", 0)) == ((Belonging("arrows", after[0]),), after[1])


def test_loose_silver_arrows_are_not_mixed_with_plain_ones():
    device = row(found("6 silver arrows", replace(BRANN, gear=(Belonging("arrows"),))), "6 × Loose arrows")
    tap(device, "For Brann")
    divide(device)
    assert [(each.count, each.make) for each in stored(device, BRANN).gear] == [(1, None), (6, "silver")]
