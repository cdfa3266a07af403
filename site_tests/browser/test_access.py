"""What axe finds on each kind of page, and the book used with a keyboard alone."""

import re

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from site_tests.browser.test_phone import TURN_TO
from site_tests.browser.test_trek import SAVE
from site_tests.fighting import HEROES, Gm
from site_tests.hosting import DESKTOP

UNSETTLED = "[aria-busy=true], [data-campaign=pending], [data-feature]:not([data-mounted])"
UNFOLD = """() => {
    for (const fold of document.querySelectorAll(":is(article, #tray) details")) fold.open = true;
    return Boolean(document.querySelector("details[data-stale]"));
}"""
# Only colours differ in the dark.
AXE = """async (within) => {
    const found = [];
    for (const [scheme, runOnly] of [["default"], ["slate", ["color-contrast", "link-in-text-block"]]]) {
        document.body.dataset.mdColorScheme = scheme;
        const { violations } = await axe.run(within, { resultTypes: ["violations"], ...(runOnly && { runOnly }) });
        const grave = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        found.push(...grave.map(({ id, nodes }) => `${id} (${scheme}): ${nodes[0].html.slice(0, 120)}`));
    }
    return found;
}"""
# A page, then the buttons to press on it. Each is checked after its last button.
VIEWS = [
    ("combat/morale/",),
    ("manual/architecture/",),
    ("tools/march/?seed=7",),
    ("tools/character/?seed=7",),
    ("table/characters/",),
    ("table/new/", "Build one step by step"),
    ("table/sheet/?id=brann", "Go berserk"),
    ("table/sheet/?id=brann&tab=gear",),
    ("table/trek/", "Add desert"),
    ("table/trek/?tab=play", "Next hour", "Real dice"),
    ("table/trek/?tab=map",),
    ("table/screen/",),
    ("table/settings/",),
    ("table/screen/?tab=fight",),
    ("table/screen/?tab=explore",),
    ("table/screen/?tab=loot",),
    ("table/screen/?tab=journal", "Start a new night"),
    ("dungeon/exploring/",),
]


def settle(page):
    expect(page.locator(UNSETTLED)).to_have_count(0)


def unfold(page):
    """Twice, since a stale fold has the view drawn again, which shuts whatever the reader did not open."""
    for _ in range(2):
        settle(page)
        if not page.evaluate(UNFOLD):
            return


def test_axe_finds_nothing_serious_in_the_light_or_the_dark(device, address):
    page, found = device(reduced_motion="reduce"), {}

    def check(name, within="html"):
        unfold(page)
        found[name] = page.evaluate(AXE, within)

    page.goto("table/tools/")
    page.evaluate(SAVE, Gm(*HEROES).saves)
    page.evaluate(f"() => {{ {AXE_SCRIPT} }}")
    page.evaluate(TURN_TO, address)
    check("home")
    page.get_by_role("button", name="Contents").click()
    check("drawer", ".md-sidebar--primary")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("heat")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    check("search", ".md-header")

    for path, *buttons in VIEWS:
        page.evaluate(TURN_TO, address + path)
        for name in buttons:
            settle(page)
            page.locator(".app").get_by_role("button", name=name).first.click()
        check(path, "article")

    page.evaluate(TURN_TO, address + "play/tasks/?backgrounds.bonus=2")
    page.locator("article p a[data-to]").first.click()
    expect(page.locator("#preview h2")).to_be_visible()
    check("preview", "#preview")
    page.keyboard.press("Escape")
    page.locator("[data-dice]").first.click()
    expect(page.locator("#tray output[data-outcome]")).to_be_visible()
    page.set_viewport_size(DESKTOP["viewport"])
    check("a campaign and the tray, on a desktop")
    assert {name: faults for name, faults in found.items() if faults} == {}


class Keyboard:
    """Reaches things with Tab alone. Whatever has the focus must be on the screen and ringed."""

    FOCUSED = """() => {
        const it = document.activeElement, { left, right, top, bottom } = it.getBoundingClientRect();
        const name = `${it.ariaLabel ?? it.labels?.[0]?.textContent ?? (it.textContent.trim() || it.title)}`;
        const isRinged = [it, it.nextElementSibling, it.parentElement].some(
            (each) => each && getComputedStyle(each).outlineStyle !== "none");
        return [name.trim(), isRinged && right > 0 && left < innerWidth && bottom > 0 && top < innerHeight];
    }"""

    def __init__(self, page):
        self.page = page

    def reach(self, name, key="Tab"):
        for _ in range(250):
            self.page.keyboard.press(key)
            focused, shows = self.page.evaluate(self.FOCUSED)
            assert shows, f"{key} passed {focused[:60]!r} on the way to {name!r}"
            if re.match(rf"\W*{name}", focused, re.IGNORECASE):
                return
        raise AssertionError(f"{key} never reaches {name}")

    def use(self, name, key="Tab"):
        self.reach(name, key)
        self.press("Enter")

    def press(self, key):
        self.page.keyboard.press(key)
        settle(self.page)
        assert self.page.evaluate("document.activeElement !== document.body"), "The focus is lost"

    def find(self, words, heading):
        self.press("/")
        self.page.keyboard.type(words)
        expect(self.page.locator(".md-search-result__link h2").first).to_have_text(heading)
        self.page.keyboard.press("Enter")
        expect(self.page.locator("article :focus")).to_contain_text(heading)
        settle(self.page)


def test_dice_a_character_and_a_journey_need_only_a_keyboard(device):
    page = device(is_mobile=False, has_touch=False, reduced_motion="reduce")
    keys, said, focused = Keyboard(page), page.locator("#announcer"), page.locator(":focus")
    page.goto("play/dice/")
    settle(page)
    loads = []
    page.on("load", lambda _: loads.append(page.url))

    keys.use("Skip to content")
    expect(page.locator("h1")).to_be_focused()
    keys.use("Search", "Shift+Tab")
    expect(page.get_by_role("textbox", name="Search")).to_be_focused()
    keys.press("Escape")
    expect(page.get_by_role("button", name="Search")).to_be_focused()
    keys.use("Switch to the dark theme", "Shift+Tab")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    expect(page.get_by_role("button", name="Switch to the light theme")).to_be_focused()

    keys.use("Dice roller", "Shift+Tab")
    expect(focused).to_have_text(page.locator("h1[id*=dice]:has(~ [data-own-page])").text_content())
    keys.use("Roll$")
    expect(said).to_contain_text(page.locator("output[data-outcome]").get_attribute("data-outcome"))
    for key in "npsf,./":
        keys.press(key)
    expect(focused).to_have_text("Roll")

    keys.use("Contents", "Shift+Tab")
    keys.press("Escape")
    expect(page.get_by_role("button", name="Contents", expanded=False)).to_be_focused()
    keys.find("strong drink", "Strong drink")
    expect(said).to_have_text(page.title())
    keys.use(r"(roll )?\d*d\d")
    expect(focused).to_have_text("Again")
    keys.press("Escape")
    expect(page.locator("[data-dice]:focus")).to_be_visible()

    keys.use("Contents", "Shift+Tab")
    keys.use("Back from")
    keys.use("At the table")
    keys.use("Characters")
    page.wait_for_selector(".app[data-name=characters][data-mounted]:not([aria-busy])")
    keys.use("make a character")
    expect(page.locator(".app[data-name=builder]")).to_be_visible()
    page.wait_for_selector(".app[data-name=builder][data-mounted]:not([aria-busy])")
    keys.use("Build one step by step")
    for name in ("Words, no dice", "Muscular", "Dwarf", "Fighter"):
        keys.use(name)
        expect(focused).to_have_attribute("aria-pressed", "true")
    for name in ("Hunter", "Berserker", "Weapon Master: choose", "Axes", "Lawful", "Take a ready kit"):
        keys.use(name)
    keys.reach("Name")
    page.keyboard.type("Snap, son of Fen.")
    keys.use("Finish$")
    expect(page.locator(".played .sheet-name")).to_have_text("Snap, son of Fen.")

    keys.use("Contents", "Shift+Tab")
    keys.use("The trek")
    expect(page.locator(".trek")).to_be_visible()
    page.wait_for_selector(".app[data-name=trek][data-mounted]:not([aria-busy])")
    keys.use("Add desert")
    keys.press("Space")
    keys.use("Bring Snap")
    keys.use("Play$", "Shift+Tab")
    keys.use("Next hour")
    expect(said).to_contain_text(page.locator(".told p").first.text_content())
    keys.use("Close")
    expect(page.locator(".view :focus")).to_be_visible()
    assert loads == []
