"""A form that waits for its button is found again as it was left."""

import pytest
from playwright.sync_api import expect

from site_tests.browser.devices import open_tab, opened, press, settled
from site_tests.browser.test_fight import seated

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
