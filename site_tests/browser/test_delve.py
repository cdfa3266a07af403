"""A whole delve on a phone, from the first torch to the journal, across a reload."""

from dataclasses import replace

from playwright.sync_api import expect

from rules.book.equipment.coins import Purse
from rules.book.time import TURN
from rules.records.character import Belonging
from rules.records.clock import Clock
from rules.saves import CHARACTER, Store
from rules.saves.clock import CLOCK
from rules.saves.pile import PILE
from rules.saves.spoils import SPOILS
from site_tests.browser.devices import double_tap, open_tab, opened, press, records, seed, settled
from site_tests.browser.test_fight import Table
from site_tests.browser.test_phone import FAULTS
from site_tests.screening import BRANN, ISHA, ODO, table

PARTY = (replace(BRANN, gear=(Belonging("long-sword", ready=True), Belonging("torch", 2))), ISHA, ODO)


def test_a_party_goes_down_fights_and_carries_the_loot_home(page, campaign):
    gm, told = Table(page), page.locator(".answer-bar .told")

    def unfold(words):
        gm.tap(words, ".app details:not([open])")

    def saved():
        return Store(records(page))

    seed(page, table(*PARTY).saves)
    opened(page, "table/screen/?tab=explore&wandering-monsters.chance=0")
    expect(page.locator("#explore-dark")).to_contain_text("cannot see")
    press(page, "Light Brann's torch")
    press(page, "Force a door")
    expect(told).to_contain_text("The door")
    press(page, "Listen")
    expect(told.locator(".veiled")).to_be_visible()
    press(page, "Traps: search")
    press(page, "Close", ".answer-bar")
    double_tap(page, page.get_by_role("button", name="Next turn").first)
    expect(page.locator("#explore-turn")).to_contain_text("Turn 2")
    press(page, "Next turn")
    expect(page.locator("#explore-turn")).to_contain_text("Turn 3")

    unfold("Save or take damage")
    for name in ("Brann", "Isha"):
        page.locator("#hazard").get_by_label(name).check()
    page.locator("#hazard-damage").fill("1d4")
    press(page, "Roll the hazard")
    gm.real_dice(1, 3, 20)
    assert [saved().get(CHARACTER, each.id).health.damage for each in PARTY] == [3, 0, 0]

    unfold("Meet something")
    page.get_by_label("Who is there").fill("a kobold")
    gm.tap("Meet", "#explore-meet form")
    expect(page.locator("#explore-meeting")).to_be_in_viewport(ratio=1)
    assert page.locator("#explore-meeting").bounding_box()["y"] >= page.locator(".md-header").bounding_box()["height"]
    gm.real_dice(6, 1, 2)
    page.reload()
    settled(page)
    expect(page.locator("#explore-meeting")).to_contain_text("20 feet away. They are surprised.")
    expect(page.locator("#explore-lights")).to_contain_text("Brann's torch (3 turns)")
    assert page.evaluate(FAULTS) == []

    press(page, "Fight them")
    expect(gm.tile("Kobold")).to_contain_text("Surprised")
    gm.tap("Brann attacks")
    gm.real_dice(20, 8)
    gm.tap("End the fight")
    press(page, "Back to exploring")
    for _ in range(3):
        press(page, "Next turn")
    expect(told).to_contain_text("torch burns down")
    press(page, "Undo", ".answer-bar")
    expect(page.locator("#explore-turn")).to_contain_text("Turn 5")
    assert saved().get(CLOCK) == Clock.first_dawn(campaign).after(5 * TURN + 1)

    open_tab(page, "Loot")
    page.get_by_label("What they found").fill("10,400 gp, 5sp and a dagger +1")
    press(page, "Add to the pile")
    press(page, "Dagger +1", "#pile")
    press(page, "For Isha")
    assert page.evaluate(FAULTS) == []
    double_tap(page, page.get_by_role("button", name="Divide", exact=True))
    expect(told).to_contain_text("The loot is divided")
    store = saved()
    assert [store.get(CHARACTER, each.id).purse for each in PARTY] == [Purse(3_566, 1)] * 3
    assert (store.get(PILE).coins, store.get(SPOILS).gold) == (Purse(2, 2), 10_400)
    assert [each.name for each in store.get(SPOILS).defeated] == ["Kobold"]

    open_tab(page, "Journal")
    expect(page.locator(".journal").first).to_contain_text("Isha takes 3,466 gp 1 sp and Dagger +1")
    with page.expect_download() as download:
        press(page, "Download as Markdown")
    assert "The loot is divided" in download.value.path().read_text(encoding="utf-8")

    opened(page, "table/sheet/?id=isha")
    expect(page.locator(".sheet.played")).to_contain_text("Dagger +1")
    assert Belonging("dagger", plus=1) in saved().get(CHARACTER, "isha").gear


def test_a_named_sword_goes_from_a_hoard_to_a_sheet_and_plays_its_second_plus_in_a_fight(page):
    gm, told = Table(page), page.locator(".answer-bar .told")
    seed(page, table(replace(BRANN, gear=())).saves)
    opened(page, "table/screen/?tab=loot")
    page.get_by_label("What they found").fill("Sting, short sword +1/+3 vs. trolls")
    press(page, "Add to the pile")
    expect(told).to_contain_text("“Sting” is taken as the name")
    press(page, "Sting +1, +3 vs trolls", "#pile")
    press(page, "For Brann")
    page.get_by_role("button", name="Divide", exact=True).click()
    expect(told).to_contain_text("The loot is divided")

    opened(page, "table/sheet/?id=brann")
    press(page, "Against trolls +2")
    press(page, "Sting +1, +3 vs trolls")
    expect(told).to_contain_text("Against this foe +2")
    assert page.evaluate(FAULTS) == []

    opened(page, "table/screen/?tab=fight")
    gm.add("troll", "40")
    gm.tap("Brann", ".tiles")
    gm.tap("Brann attacks")
    expect(told).to_contain_text("Against this foe +2")
