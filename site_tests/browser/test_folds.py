"""A shut fold is not drawn at every tap, and is never used as it was."""

from playwright.sync_api import expect

from site_tests.browser.devices import settled
from site_tests.browser.test_fight import seated

OPEN_ON_THE_WAY = """(tile) => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
        MessagePort.prototype.postMessage = postMessage;
        postMessage.call(this, message);
        document.querySelector("#creature-more > summary").click();
    };
    tile.click();
}"""
JUST_OPENED = """async (fold) => {
    fold.querySelector("summary").click();
    await Promise.resolve();
    const controls = [...fold.querySelectorAll("button, input, select, a[href]")];
    const usable = controls.filter((each) => (each.focus(), each === document.activeElement));
    return { old: controls.length, usable: usable.length, busy: fold.closest(".app").ariaBusy };
}"""
# The engine hears nothing until `resume` is called.
PAUSE = """() => {
    const { postMessage } = MessagePort.prototype, waiting = [];
    MessagePort.prototype.postMessage = function (message) { waiting.push([this, message]); };
    window.resume = () => {
        MessagePort.prototype.postMessage = postMessage;
        for (const [port, message] of waiting) port.postMessage(message);
    };
}"""


def fighting(page, address):
    gm = seated(page, address)
    gm.add("2 orcs", "4")
    gm.tile("Orc 1").click()
    return gm, settled(page).locator("#creature-more")


def test_a_fold_that_is_opened_acts_on_whoever_is_chosen_now(page, address):
    gm, more = fighting(page, address)
    gm.tile("Orc 2").click()
    expect(more).to_have_attribute("data-stale", "")
    gm.tap("More for Orc 2")
    more.get_by_role("button", name="Daze").click()
    expect(gm.tile("Orc 2")).to_contain_text("azed")
    expect(gm.tile("Orc 1")).not_to_contain_text("azed")


def test_a_fold_that_is_opened_offers_nothing_until_it_is_drawn_again(page, address):
    _, more = fighting(page, address)
    seen = more.evaluate(JUST_OPENED)
    assert seen.pop("old")
    assert seen == {"usable": 0, "busy": "true"}
    assert settled(page).locator("#creature-more").get_by_role("button", name="Daze").is_visible()


def test_tab_waits_for_the_fold_that_enter_has_opened(page, address):
    _, more = fighting(page, address)
    page.evaluate(PAUSE)
    more.locator("> summary").press("Enter")
    page.keyboard.press("Tab")
    expect(more.locator("> summary")).to_be_focused()
    page.evaluate("resume()")
    expect(more.get_by_role("button").first).to_be_focused()


def test_focus_is_not_lost_with_a_field_that_moves_into_a_shut_fold(page, address):
    gm = seated(page, address)
    gm.type("How many of what", "2 orcs")
    page.keyboard.press("Enter")
    expect(gm.tile("Orc 2")).to_be_visible()
    expect(settled(page).locator(".app :focus")).to_be_visible()


def test_a_fold_that_is_opened_while_an_answer_is_on_its_way_catches_up(page, address):
    gm, more = fighting(page, address)
    gm.tile("Orc 2").evaluate(OPEN_ON_THE_WAY)
    expect(more.locator("> summary")).to_have_text("More for Orc 2")
    expect(page.locator("#creature-more[open]:not([data-stale])")).to_be_visible()


def test_what_was_typed_in_a_shut_fold_outlasts_the_taps(page, address):
    gm, _ = fighting(page, address)
    page.locator("[data-do=fight_round]").click()
    gm.tap("More: morale")
    gm.tap("Add more")
    gm.type("How many of what", "3 gob")
    gm.tap("More: morale")
    gm.tile("Orc 2").click()
    expect(page.locator("#fight-rest")).to_have_attribute("data-stale", "")
    gm.tap("More: morale")
    expect(page.locator("#fight-rest:not([data-stale])").get_by_label("How many of what")).to_have_value("3 gob")


def test_the_hint_of_a_field_that_was_typed_in_follows_the_creature(page, address):
    gm, more = fighting(page, address)
    gm.tap("More for Orc 1")
    gm.tap("Overrule")
    now = more.get_by_label("Hit points", exact=True)
    now.fill("3")
    now.clear()
    gm.type("Points lost or healed", "1")
    page.locator("[data-do=creature_hurt]").first.click()
    expect(now).to_have_attribute("placeholder", "3")
