"""The GM's screen on a laptop, and where a phone stands after foes are added."""

from playwright.sync_api import expect

from site_tests.browser.test_fight import seated
from site_tests.fighting import HEROES, hero

LAPTOP = {"viewport": {"width": 1366, "height": 768}, "is_mobile": False, "has_touch": False}
SIX = (*HEROES, hero("Maud", "cleric", "chain", "mace"), hero("Tam", "scout", "leather", "spear"))
OVERFLOW = "(all) => all.map((each) => each.scrollHeight - each.clientHeight)"
# However slow the machine, no key is late or comes after a pause, until the test sets `isLate`.
STEADY_KEYS = """() => void Object.defineProperty(KeyboardEvent.prototype, "timeStamp", {
    get: () => (window.isLate ? -1e9 : 1e9),
})"""
# Holds up every action until `release()`.
HOLD = """async () => {
    const saves = await import(new URL("saves.js", document.querySelector('link[href$="/engine.js"]').href));
    saves.inTurn(() => new Promise((release) => (window.release = release)));
}"""


def test_a_fight_of_fourteen_fits_a_laptop_with_the_chosen_foes_stat_block(device, address):
    gm = seated(page := device(**LAPTOP), address, SIX)
    gm.add("5 skeletons and 3 ghouls", "")
    gm.tap("Roll initiative")
    gm.real_dice(6, 1)
    gm.tap("Ghoul 2", ".tiles.foes")
    expect(page.locator(".answer-bar.quiet")).to_have_attribute("data-done", "✓ Choose Ghoul 2")
    gm.tap("Brann attacks Ghoul 2")
    gm.real_dice(2)
    expect(page.locator(".tile")).to_have_count(14)
    expect(page.locator(".foe-card")).to_contain_text("Ghoul 2")
    expect(page.locator(".foe-card")).to_contain_text("Paralysis")
    expect(gm.told).to_contain_text("Brann misses Ghoul 2")
    assert page.locator("html, #screen-who, .screen-now").evaluate_all(OVERFLOW) == [0, 0, 0]
    for each in page.locator(".tile, .foe-card, .fight .main, .care, .answer-bar, #screen-dice, .md-copyright").all():
        expect(each).to_be_in_viewport(ratio=0.99)

    page.get_by_role("button", name="Contents").click()
    expect(page.locator(".md-nav--primary").get_by_role("link", name="Home")).to_be_in_viewport()
    page.keyboard.press("Shift+Tab")
    expect(page.locator(".md-nav--primary").get_by_role("button", name="Manual")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("Escape")
    expect(page.locator(".md-nav--primary")).to_be_hidden()
    page.set_viewport_size({"width": 900, "height": 768})
    expect(page.locator("#fight .tile")).to_have_count(14)


def test_keys_that_come_before_an_answer_wait_for_it_unless_it_is_very_late(device, address):
    gm = seated(page := device(**LAPTOP), address)
    gm.add("2 ogres", "30")
    gm.tap("Ogre 1", ".tiles.foes")
    expect(page.locator(".app[data-keys]")).to_be_visible()
    page.evaluate(STEADY_KEYS)

    def typed_ahead(foe, keys, *, is_late=False, then=lambda: None):
        page.evaluate(HOLD)
        gm.tile(foe).click()
        for key in keys:
            page.keyboard.press(key)
        then()
        page.evaluate("(isLate) => ((window.isLate = isLate), release())", is_late)

    typed_ahead("Ogre 2", ["d", "1", "9", "Backspace", "2", "Enter", "d", "5", "Enter"])
    expect(gm.tile("Ogre 2")).to_contain_text("13/30")
    gm.idle()
    dropped = page.locator("#notice-keys")
    typed_ahead("Ogre 1", ["d", "7", "Enter"], then=gm.tile("Brann").click)
    expect(page.locator("#fight-care")).to_contain_text("Brann")
    expect(dropped).to_be_visible()
    gm.idle()
    typed_ahead("Ogre 1", ["u", "d", "4", "Enter"], is_late=True)
    expect(page.get_by_label("Points lost or healed")).to_have_value("4")
    expect(dropped).to_be_visible()
    gm.idle()
    page.keyboard.press("Escape")
    typed_ahead("Ogre 2", ["d", "8", "Tab", "Enter"])
    expect(page.get_by_label("Points lost or healed")).to_have_value("8")
    gm.idle()
    expect(page.locator(".tiles.foes .tile")).to_contain_text(["30/30", "13/30"])


def test_a_key_reaches_a_field_in_a_shut_fold_which_keeps_the_cursor_until_its_text_is_accepted(device, address):
    gm, foes = seated(page := device(**LAPTOP), address), page.get_by_label("How many of what")
    gm.add("2 ogres", "30")
    gm.tap("Roll initiative")
    gm.real_dice(6, 1)
    gm.tap("Ogre 2", ".tiles.foes")
    expect(page.locator("#fight-rest[data-stale]")).to_be_attached()
    page.evaluate(STEADY_KEYS)
    page.keyboard.type("f4 gobbledygooks")
    expect(foes).to_have_value("4 gobbledygooks")
    page.keyboard.press("Enter")
    expect(gm.told).to_contain_text("gobbledygook")
    expect(foes).to_be_focused()
    page.keyboard.press("Escape")
    page.keyboard.type("f4 goblins\n")
    expect(page.locator(".tiles.foes .tile")).to_have_count(6)
    expect(foes).not_to_be_focused()

    gm.tap("Ogre 1", ".tiles.foes")
    page.keyboard.type("d99\n")
    expect(gm.tile("Ogre 1")).to_contain_text("Dead", ignore_case=True)
    gm.idle()
    aimed = page.locator(".tile[data-role=target]").get_attribute("data-called")
    page.keyboard.type("d2")
    expect(page.get_by_label("Points lost or healed")).to_have_value("2")
    expect(page.locator(".tile[aria-current]")).to_have_attribute("data-called", aimed)

    page.get_by_label("Unarmed").check()
    page.keyboard.type("5f2 gnolls\n")
    expect(page.locator("#notice-keys")).to_contain_text("Foes are typed")
    gm.idle()
    assert "tab=loot" in page.url
    page.keyboard.type("2f2 gnolls")
    expect(page.get_by_label("Who is there")).to_have_value("2 gnolls")


def test_keys_run_a_fight_but_never_while_typing_or_when_switched_off(device, address):
    gm = seated(page := device(**LAPTOP), address)
    expect(page.locator(".app[data-keys]")).to_be_visible()

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
            gm.idle()

    press("f")
    page.keyboard.type("2 giant rats")
    expect(page.get_by_label("How many of what")).to_have_value("2 giant rats")
    press("Enter")
    expect(page.get_by_label("How many of what")).not_to_be_focused()
    press("n")
    gm.real_dice(6, 1)
    press("t")
    expect(page.locator(".main")).to_contain_text("Brann attacks Giant rat 2")
    press("a")
    expect(page.locator(".main")).to_contain_text("Isha attacks")
    press("u")
    expect(page.locator(".main")).to_contain_text("Brann attacks")
    press("r", "a", "p", "1", "Escape", "Control+p")
    expect(page.get_by_label("Dice", exact=True)).to_have_value("ap1")
    expect(page.locator(".main")).to_contain_text("Brann attacks")
    press("p")
    expect(page.locator(".main")).to_contain_text("Isha attacks")

    gm.tap("Keys", "#screen-beside")
    page.get_by_label("Use these keys").uncheck()
    press("Escape")
    page.locator("h1").click()
    press("p")
    expect(page.locator(".main")).to_contain_text("Isha attacks")
    page.get_by_label("Use these keys").check()
    press("Escape", "9")
    expect(page.locator("#tab-log")).to_be_visible()


def test_the_side_pane_shows_the_foe_when_a_fight_opens_and_the_rules_that_a_search_finds(device, address):
    gm = seated(page := device(**LAPTOP), address)
    gm.tap("Adventure", ".screen-tabs")
    gm.tap("Take the starter adventure", ".screen-now")
    gm.tap("3. The toll", "#screen-beside")
    gm.tap("The party goes in", ".screen-now")
    page.locator("#screen-beside").evaluate("(pane) => pane.scrollTo(0, 250)")
    page.get_by_role("button", name="Fight here").click()
    expect(page.locator(".foe-card")).to_be_in_viewport(ratio=0.99)

    page.get_by_label("Find a rule to star").evaluate("(box) => box.scrollIntoView(false)")
    page.get_by_label("Find a rule to star").fill("morale")
    expect(page.get_by_role("button", name="Star Morale")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_label("Find a rule to star")).to_be_in_viewport(ratio=0.9)

    page.get_by_role("button", name="Star Morale").click()
    gm.tap("Party", ".screen-tabs")
    expect(page.locator("#screen-room > summary")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".pinned summary")).to_be_in_viewport(ratio=0.9)
    gm.tap("Hand these to the players", "#pins")
    expect(page.get_by_role("button", name="Copy the link")).to_be_in_viewport(ratio=0.9)


def test_a_phone_shows_the_top_of_the_fight_after_foes_are_added(page, address):
    gm = seated(page, address)
    gm.add("10 orcs", "8")
    expect(page.get_by_role("button", name="Roll initiative")).to_be_in_viewport(ratio=1)
    assert page.locator("#fight-round").bounding_box()["y"] >= page.locator(".md-header").bounding_box()["height"]
    expect(gm.tile("Orc 10")).to_be_in_viewport()
