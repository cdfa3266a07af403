"""A form that waits for its button is found again as it was left."""

import pytest
from playwright.sync_api import expect

from site_tests.browser.devices import open_tab, opened, press, settled
from site_tests.browser.test_fight import seated
from site_tests.browser.test_saving import ACT
from site_tests.browser.test_screen_panes import LAPTOP

LEFT = {"damage": "2d6", "escape": "halves", "fate": "death", "people": ["wen"]}
BLANK = {"damage": "", "escape": "negates", "fate": "", "people": []}
SHOWN = """(fold) => {
    const data = new FormData(fold.querySelector("form"));
    const { damage, escape, fate } = Object.fromEntries(data);
    return { damage, escape, fate, people: data.getAll("people") };
}"""


def hazard(page):
    open_tab(page, "Explore")
    fold = page.locator("#hazard")
    fold.locator("> summary").click()
    settled(page)
    return fold


def pile_up(page, hoard):
    page.locator("form", has_text="Add to the pile").locator("textarea").fill(hoard)
    press(page, "Add to the pile")


def filled_in(page, address):
    """One choice is made before the typing, and two after it."""
    seated(page, address)
    fold = hazard(page)
    fold.get_by_label("A save").select_option(LEFT["escape"])
    fold.get_by_label("Damage", exact=True).fill(LEFT["damage"])
    fold.get_by_label("Or suffer").select_option(LEFT["fate"])
    fold.get_by_label("Wen").check()
    return fold


def test_menus_and_ticks_come_back_with_the_text_until_it_is_used(page, address):
    filled_in(page, address)
    open_tab(page, "Party")
    assert hazard(page).evaluate(SHOWN) == LEFT
    page.reload()
    assert hazard(page).evaluate(SHOWN) == LEFT
    press(page, "Next turn")
    assert page.locator("#hazard").evaluate(SHOWN) == LEFT
    press(page, "Roll the hazard")
    expect(page.locator(".told")).to_contain_text("Wen")
    page.reload()
    assert hazard(page).evaluate(SHOWN) == BLANK


def test_menus_and_ticks_come_back_marked_without_any_text_and_a_choice_taken_back_does_not(page, address):
    seated(page, address)
    fold = hazard(page)
    fold.get_by_label("Or suffer").select_option(LEFT["fate"])
    fold.get_by_label("Wen").check()
    for escape in (LEFT["escape"], BLANK["escape"]):
        fold.get_by_label("A save").select_option(escape)
    open_tab(page, "Party")
    assert hazard(page).evaluate(SHOWN) == BLANK | {"fate": "death", "people": ["wen"]}
    expect(fold.locator("[data-remark='Not used yet']")).to_have_count(2)
    fold.get_by_label("Or suffer").select_option(BLANK["fate"])
    expect(fold.locator("[data-remark]")).to_have_count(1)
    fold.get_by_label("Damage", exact=True).fill("1")
    press(page, "Roll the hazard")
    expect(fold.locator("[data-remark]")).to_have_count(0)
    open_tab(page, "Party")
    assert hazard(page).evaluate(SHOWN) == BLANK


@pytest.mark.first_visit
def test_another_tab_takes_neither_a_tick_nor_a_reloaded_tabs_text(page, address):
    fold = filled_in(page, address)
    other = opened(page.context.new_page(), "table/trek/")
    other.locator("#trek-plan-brann > summary").click()
    press(other, "Leave behind Brann")
    expect(fold.get_by_label("Brann")).to_have_count(0)
    assert fold.evaluate(SHOWN) == LEFT

    fold.get_by_label("It is called").fill("Gas")
    page.goto("manifest.json")
    other.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    settled(other)
    assert hazard(opened(page, "table/screen/")).evaluate(SHOWN) == LEFT


def test_a_forms_own_fold_opens_to_show_what_came_back_and_its_menus_are_cleared_by_use(page, address):
    gm, nerve = seated(page, address), page.get_by_label("Nerve")
    gm.type("How many of what", "2 orcs")
    gm.tap("Their numbers")
    nerve.select_option("timid")
    settled(page.reload() and page)
    expect(nerve).to_be_visible()
    expect(nerve).to_have_value("timid")
    gm.tap("Add foes")
    expect(page.locator("#add-nerve")).to_have_value("")


def test_what_was_typed_for_a_foe_is_not_given_to_the_next_fights(page, address):
    gm, amount = seated(page, address), page.get_by_label("Points lost or healed")
    gm.add("1 orc", "4")
    gm.tile("Orc").click()
    settled(page)
    amount.fill("13")
    settled(page.reload() and page)
    expect(amount).to_have_value("13")
    gm.tap("End the fight")
    open_tab(page, "Fight")
    gm.add("1 goblin", "4")
    gm.tile("Goblin").click()
    expect(settled(page).locator("#fight-care")).to_contain_text("Goblin")
    expect(amount).to_have_value("")


def test_what_was_typed_for_a_foe_outlasts_a_round_but_is_not_given_to_its_twin_in_the_next_fight(page, address):
    gm, amount = seated(page, address), page.get_by_label("Points lost or healed")
    for _ in range(2):
        open_tab(page, "Fight")
        gm.add("1 orc", "4")
        gm.tile("Orc").click()
        expect(settled(page).locator("#fight-care")).to_contain_text("Orc")
        expect(amount).to_have_value("")
        amount.fill("13")
        for _ in range(2):
            page.evaluate(ACT, [1, {"do": "fight_round", "fields": [], "faces": [6, 1], "name": "Next round"}])
            gm.idle()
        gm.tile("Orc").click()
        settled(page).reload()
        expect(amount).to_have_value("13")
        gm.tap("End the fight")


def test_a_shut_fold_gives_the_next_fights_foe_nothing_that_was_left_in_it(page, address):
    gm, more, leader = seated(page, address), page.locator("#creature-more"), page.get_by_label("Leader", exact=True)
    for foes, name in (("2 orcs", "Orc 1"), ("2 wolves", "Wolf 1")):
        open_tab(page, "Fight")
        gm.add(foes, "4")
        gm.tile(name).click()
        settled(page)
        more.locator("> summary").click()
        settled(page)
        leader.evaluate("(box) => (box.closest('details').open = true)")
        expect(leader).not_to_be_checked()
        leader.check()
        more.locator("> summary").click()
        gm.tap("End the fight")


def test_a_typed_route_comes_back(page):
    opened(page, "table/trek/").get_by_text("Type the route").click()
    page.get_by_label("Hexes entered").fill("3 desert")
    settled(page.reload() and page)
    expect(page.get_by_label("Hexes entered")).to_have_value("3 desert")
    expect(page.locator("#trek-typed [data-remark]")).to_have_count(1)


def test_a_price_stays_with_its_row_of_the_pile(page, address):
    seated(page, address)
    open_tab(page, "Loot")
    pile_up(page, "sword +1, gem 50 gp")
    press(page, "sword", "#pile")
    page.get_by_label("Price of each").fill("900")
    press(page, "gem", "#pile")
    expect(page.get_by_label("Price of each")).to_have_value("")
    press(page, "sword", "#pile")
    expect(page.get_by_label("Price of each")).to_have_value("900")


def test_the_coins_of_the_pile_stay_open_and_true_from_one_expense_to_the_next(page, address):
    seated(page, address)
    open_tab(page, "Loot")
    pile_up(page, "100 gp")
    page.get_by_text("Correct or spend the coins").click()
    for left in ("88", "76"):
        page.get_by_label("A shared expense").fill("12 gp")
        press(page, "Spend from the pile")
        expect(page.locator("#pile-gp")).to_be_visible()
        expect(page.locator("#pile-gp")).to_have_value(left)
        expect(page.get_by_label("A shared expense")).to_have_value("")


def test_a_correction_that_was_left_gives_way_to_a_new_value(page, address):
    seated(page, address)
    open_tab(page, "Loot")
    gold = page.locator("#pile-gp")
    pile_up(page, "100 gp")
    page.get_by_text("Correct or spend the coins").click()
    gold.fill("700")
    pile_up(page, "40 sp")
    expect(gold).to_have_value("700")
    pile_up(page, "1900 gp")
    expect(gold).to_have_value("2000")

    gold.fill("1500")
    settled(page.reload() and page)
    expect(gold).to_have_value("1500")
    expect(page.locator("#pile [data-remark]")).to_have_count(1)
    pile_up(page, "1 gp")
    expect(gold).to_have_value("2001")
    expect(page.locator("#pile [data-remark]")).to_have_count(0)


@pytest.mark.first_visit
def test_a_correction_that_is_being_typed_outlasts_a_change_from_another_tab(page, address):
    seated(page, address)
    other = opened(page.context.new_page(), "table/screen/")
    open_tab(other, "Loot")
    pile_up(other, "100 gp")
    open_tab(page, "Loot")
    page.get_by_text("Correct or spend the coins").click()
    page.locator("#pile-gp").fill("700")
    page.locator("#pile-sp").focus()
    pile_up(other, "50 gp")
    expect(page.locator("#pile")).to_contain_text("150 gp")
    expect(page.locator("#pile-gp")).to_have_value("700")


def test_what_was_typed_for_a_character_stays_in_its_fight(page, address):
    gm, amount = seated(page, address), page.get_by_label("Points lost or healed")
    for foes in ("1 orc", "1 goblin"):
        open_tab(page, "Fight")
        gm.add(foes, "4")
        gm.tile("Brann").click()
        expect(settled(page).locator("#fight-care")).to_contain_text("Brann")
        expect(amount).to_have_value("")
        amount.fill("8")
        gm.tap("End the fight")


def test_what_was_typed_for_a_foe_outlasts_a_change_to_its_band(page, address):
    gm, fold = seated(page, address), page.locator("#fight-overrule")
    gm.add("2 orcs", "4")
    gm.tile("Orc 2").click()
    settled(page).locator("#creature-more > summary").click()
    settled(page)
    fold.locator("> summary").click()
    fold.get_by_label("Note").fill("has the key")
    gm.tile("Orc 1").click()
    settled(page)
    fold.get_by_label("Save", exact=True).fill("9")
    gm.tap("Make it so")
    gm.tile("Orc 2").click()
    expect(settled(page).locator("#fight-care")).to_contain_text("save 9")
    expect(fold.get_by_label("Note")).to_have_value("has the key")


def test_a_key_that_goes_to_a_field_replaces_what_was_left_there(device, address):
    page = device(**LAPTOP)
    gm, amount = seated(page, address), page.get_by_label("Points lost or healed")
    gm.add("1 ogre", "30")
    gm.tile("Ogre").click()
    expect(page.locator("[data-keys]")).to_be_attached()
    settled(page)
    amount.fill("2")
    for key in ("Escape", "d", "1"):
        page.keyboard.press(key)
    expect(amount).to_have_value("1")


def test_a_shut_fold_says_that_its_ticks_decide_who_tries(page, address):
    seated(page, address)
    open_tab(page, "Explore")
    summary, sign = page.locator("#who-tries > summary"), page.get_by_text("Your ticks still count")
    expect(sign).to_be_hidden()
    summary.click()
    page.locator("#who-tries").get_by_label("Wen").check()
    summary.click()
    expect(sign).to_be_visible()


def test_targets_are_ticked_for_one_round(page, address):
    gm, brann = seated(page, address), page.get_by_role("group", name="Targets").get_by_label("Brann")
    gm.add("1 red dragon", "20")
    for _ in range(2):
        page.evaluate(ACT, [1, {"do": "fight_round", "fields": [], "faces": [1, 6], "name": "The dragon is first"}])
        gm.idle()
        expect(page.locator(".uses")).to_contain_text("Breath")
        expect(page.locator("[name=targets]:checked")).to_have_count(0)
        gm.tap("Choose the targets yourself")
        brann.check()
