"""Nothing that floats covers a control, nothing is cut off, and the page keeps its place."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from rules.saves import CHARACTER
from site_tests.browser.devices import keep, open_tab, opened, press, seed, settled, unshared
from site_tests.browser.test_access import settle, unfold
from site_tests.browser.test_phone import TURN_TO
from site_tests.browser.test_saving import DEVICE
from site_tests.browser.test_taps import HERO
from site_tests.heroes import BRANN

SIZES = [(320, 568), (380, 740), (1366, 768)]
# Each view, and the button that is pressed there for an answer.
APPS = {
    f"sheet/?id={HERO}&tab=play": "Staff",
    f"sheet/?id={HERO}&tab=health": "Bandage",
    f"sheet/?id={HERO}&tab=spells": "Cast Silence",
    f"sheet/?id={HERO}&tab=gear": "Save against poison",
    f"sheet/?id={HERO}&tab=level": "The GM grants",
    f"sheet/?id={HERO}&tab=notes": "Saving throw",
    "screen/?tab=fight": "Orc 3 attacks",
    "screen/?tab=party": "d20",
    "screen/?tab=explore": "Force a door",
    "material/": "Take the starter adventure",
    "screen/?tab=adventure": "d10",
    "screen/?tab=loot": "d100",
    "screen/?tab=experience": "Neutral",
    "screen/?tab=downtime": "d4",
    "screen/?tab=journal": "d6",
    "screen/?tab=table": "d8",
    "screen/?tab=log": "d12",
    "trek/?tab=play": "Next hour",
    "trek/?tab=plan": "Scrub, 1 hex",
    "trek/?tab=map": "Use the frontier",
    "new/": "Roll 3d6 again",
    "characters/": "Delete: Tam",
    "settings/": "Forget",
    "differences/": None,
}
PAGES = ["", "play/tasks/", "tools/march/?seed=7", "magic/spell-book/?level=1", "gm/bestiary-golems/", "table/starred/"]
FRAME = "new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next)))"
ROLL = """async () => {
    const site = document.querySelector('link[href$="/site.js"]').href;
    (await import(new URL("features/tray.js", site))).roll("4d6");
}"""
WARN = """async (text) => {
    const site = document.querySelector('link[href$="/site.js"]').href;
    (await import(site)).warn("trial", text);
    await import(new URL("dock.js", site));
}"""
FAULTS = f"""async () => {{
    await {FRAME};
    const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
    const controls = ":is(article, #tray, #notices, .md-footer) :is(button, a[href], summary, select, textarea, input)";
    const faultsOf = (control) => {{
        const {{ left, right, bottom, height }} = [...control.getClientRects()].at(-1), found = [];
        const name = control.ariaLabel || control.textContent.trim().slice(0, 30) || control.name;
        const spills = control.matches("button:not(.dice, .was)") && control.scrollWidth > control.clientWidth + 1;
        if (left < -1 || right > innerWidth + 1 || spills) found.push(`cut: ${{name}}`);
        for (const y of [bottom - Math.min(height / 2, 20), bottom - Math.min(height / 2, 4)]) {{
            const hit = document.elementFromPoint((left + right) / 2, y);
            const isOwn = control.contains(hit) || hit?.closest("label")?.control === control;
            if (!isOwn) found.push(`covered: ${{name}}, by ${{hit?.cloneNode().outerHTML.slice(0, 50)}}`);
        }}
        return found;
    }};
    for (const control of document.querySelectorAll(controls)) {{
        if (!control.checkVisibility({{ visibilityProperty: true, opacityProperty: true }})) continue;
        if (control.closest("svg, .unseen") || control.offsetWidth < 2 || !faultsOf(control).length) continue;
        control.scrollIntoView({{ block: "center", inline: "nearest", behavior: "instant" }});
        // Material fits its menus to the window a frame after a scroll.
        if (faultsOf(control).length) await {FRAME};
        faults.push(...faultsOf(control));
    }}
    return [...new Set(faults)].slice(0, 5);
}}"""


def test_no_control_is_covered_or_cut_while_an_answer_shows(device, address):
    page, sizes, found = device(is_mobile=False, reduced_motion="reduce"), list(SIZES), {}

    def check(path):
        # Each view starts at the size at which the last one ended.
        sizes.reverse()
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            # An app may be drawn again for the new width.
            page.evaluate(FRAME)
            unfold(page)
            found[path, width] = page.evaluate(FAULTS)

    seed(page, DEVICE["saves"])
    opened(page, "table/characters/")
    for path, name in APPS.items():
        page.evaluate(TURN_TO, f"{address}table/{path}")
        settle(page)
        if name:
            page.locator(".view").get_by_role("button", name=name, include_hidden=True).first.dispatch_event("click")
            expect(settled(page).locator(".answer-bar .told:not(:has(.error))")).to_be_visible()
            page.keyboard.press("Tab")  # An answer that is aloft comes down to the foot.
        check(path)
    for path in PAGES:
        page.evaluate(TURN_TO, address + path)
        settle(page)
        page.evaluate(ROLL)
        expect(page.locator("#tray output[data-outcome]")).to_be_visible()
        check(path)
        for name in ("Again", "Close"):
            expect(page.locator("#tray").get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    assert not (faults := [f"{where}: {fault}" for where in found for fault in found[where]]), "\n".join(faults)


def test_an_answer_neither_covers_the_button_that_asked_nor_moves_the_page(device):
    page = device(viewport={"width": 360, "height": 480})
    keep(page, BRANN)
    attack = opened(page, "table/sheet/?id=brann").get_by_role("button", name=re.compile("^Long sword")).first
    bar = page.locator(".answer-bar")
    for room, is_below in ((0, False), (200, True), (100, False)):
        attack.evaluate("(it, room) => scrollBy(0, it.getBoundingClientRect().bottom + room - innerHeight)", room)
        before = attack.bounding_box()
        attack.dispatch_event("click")
        expect(settled(page).locator(".answer-bar .verdict")).to_be_in_viewport(ratio=1)
        page.evaluate(FRAME)
        answer = bar.bounding_box()
        assert attack.bounding_box() == before
        if is_below:
            assert answer["y"] >= before["y"] + before["height"]
        else:
            assert page.locator(".md-header").bounding_box()["height"] <= answer["y"] <= before["y"] - answer["height"]
        page.evaluate(f"scrollBy(0, 20), {FRAME}")
        assert bar.evaluate("(it) => it.getBoundingClientRect().bottom") == 480
        bar.get_by_role("button", name="Close").dispatch_event("click")


def test_a_warning_moves_nothing_and_stays_closed(page):
    seed(page, {"character/brann": CHARACTER.text(BRANN), "character/torn": "{"})
    share = opened(page, "table/characters/").get_by_role("link", name="Share: Brann")
    warning = page.locator("#notice-unreadable")
    expect(warning).to_be_in_viewport(ratio=1)
    place = share.bounding_box()
    warning.get_by_role("button", name="Close").dispatch_event("click")
    assert share.bounding_box() == place
    press(page, "Join party")
    expect(warning).to_have_count(0)


def test_more_shuts_once_a_tab_is_chosen_and_says_which_is_open(page):
    opened(page, "table/screen/?tab=log")
    more = page.locator(".screen-tabs summary")
    expect(more).to_have_text("More Log")
    open_tab(page, "Journal")
    expect(more).to_have_text("More Journal")
    expect(page.locator(".screen-tabs button:visible")).to_have_text(["Party", "Explore", "Adventure", "Fight"])


def test_back_closes_a_preview_or_the_search_and_closing_them_leaves_no_step_behind(reader, address):
    reader.goto("credits/")
    reader.goto("play/tasks/")
    term, preview = reader.locator("[data-rule=stacking] p a[data-to]").first, reader.locator("#preview")
    term.tap()
    expect(preview.locator("h2")).to_be_visible()
    place = reader.evaluate("scrollBy(0, 40), scrollY")
    reader.go_back()
    expect(preview).to_have_count(0)
    assert (reader.url, reader.evaluate("scrollY")) == (f"{address}play/tasks/", place)

    reader.get_by_role("button", name="Search").click()
    reader.keyboard.type("heat")
    expect(reader.locator(".md-search-result__link").first).to_be_visible()
    reader.go_back()
    expect(reader.locator("#__search")).not_to_be_checked()
    reader.wait_for_function("(place) => scrollY === place", arg=place)

    term.tap()
    preview.get_by_role("button", name="Close").tap()
    reader.get_by_role("button", name="Search").click()
    reader.keyboard.type("booze")
    reader.locator(".md-search-result__link", has_text="Strong drink").first.click()
    expect(reader.locator(".rule.targeted")).to_have_attribute("data-rule", "strong-drink")
    reader.go_back()
    expect(term).to_be_in_viewport()
    reader.go_back()
    expect(reader).to_have_url(f"{address}credits/")


def test_back_finds_the_place_in_a_filtered_list(reader):
    reader.goto("magic/spell-book/")
    reader.wait_for_selector(".listing[data-mounted]")
    reader.get_by_label("Class", exact=True).select_option("Cleric")
    spell = reader.locator(".listing li:visible > a").nth(20)
    spell.scroll_into_view_if_needed()
    place = reader.evaluate("scrollY")
    spell.click()
    expect(reader.locator(".rule.targeted")).to_be_visible()
    reader.go_back()
    reader.wait_for_selector(".listing[data-mounted]")
    expect(spell).to_be_in_viewport()
    assert reader.evaluate("scrollY") == place


def test_a_link_to_a_rule_shows_both_the_rule_and_the_offer_of_its_campaign(page):
    page.goto("play/tasks/?backgrounds.bonus=2")
    expect(page.locator("#notices")).to_contain_text("This device now plays")
    page.goto("r/saving-throws/?backgrounds.bonus=3")
    expect(page.get_by_role("button", name="Switch to this")).to_be_in_viewport(ratio=1)
    expect(page.locator("#saving-throws")).to_be_in_viewport(ratio=1)
    page.locator("#notices").get_by_role("button", name="Close").click()
    page.locator(".md-footer__link--next").click()
    expect(page.locator("#saving-throws")).to_have_count(0)
    expect(page.locator("#notices")).to_be_empty()


def test_long_odds_beside_a_rule_are_folded_until_the_form_is_changed(page):
    page.goto("play/dice/")
    tool = page.locator("#try-dice[data-mounted]")
    expect(tool.locator(".odds")).to_be_hidden()
    tool.get_by_label("Dice", exact=True).fill("2d6")
    expect(tool.get_by_text("16.7%").first).to_be_visible()
    page.goto("tools/dice/")
    expect(page.locator(".odds")).to_be_visible()


def test_a_notice_and_an_answer_take_a_side_each_of_a_button_in_a_small_window(device):
    page = device(viewport={"width": 320, "height": 520})
    keep(page, BRANN)
    attack = opened(page, "table/sheet/?id=brann").get_by_role("button", name=re.compile("^Long sword")).first
    page.evaluate(WARN, "A notice that is long enough to take several lines of a small window.")
    assert page.locator("#notice-trial").bounding_box()["height"] < 90
    for room in range(0, 320, 40):
        attack.evaluate("(it, room) => scrollBy(0, it.getBoundingClientRect().bottom + room - innerHeight)", room)
        page.evaluate(FRAME)
        attack.dispatch_event("click")
        settled(page).evaluate(FRAME)
        boxes = [each.bounding_box() for each in (attack, page.locator(".answer-bar"), page.locator("#notice-trial"))]
        for upper, lower in pairwise(sorted(boxes, key=lambda box: box["y"])):
            assert upper["y"] + upper["height"] <= lower["y"] + 1, room


def test_the_tray_makes_room_for_a_preview(device):
    page = device(viewport={"width": 320, "height": 568})
    page.goto("play/tasks/")
    page.evaluate(ROLL)
    expect(page.locator("#tray output[data-outcome]")).to_be_visible()
    page.locator("[data-rule=stacking] p a[data-to]").first.dispatch_event("click")
    expect(page.locator("#preview h2")).to_be_visible()
    page.evaluate(FRAME)
    preview, tray = (page.locator(each).bounding_box() for each in ("#preview", "#tray"))
    assert tray["height"] < 568 / 3
    assert preview["y"] + preview["height"] == pytest.approx(tray["y"], abs=1)


def test_the_tabs_stay_in_view_when_a_room_or_an_encounter_is_brought_to_the_top(page):
    keep(page, BRANN)
    opened(page, "table/screen/?tab=adventure")
    for name in ("Take the starter adventure", "3. The toll", "Meet"):
        press(page, name)
        header = page.locator(".md-header").bounding_box()
        assert page.locator(".screen-tabs").bounding_box()["y"] >= header["height"], name


@pytest.mark.first_visit
def test_an_app_stays_where_it_is_while_it_opens(page):
    held = []
    unshared(page).context.route("**/*.wasm", lambda route: held.append(route))
    page.goto("table/characters/")
    make = page.locator(".view").get_by_role("link", name="Make one")
    expect(make).to_be_visible()
    expect(page.locator(".app > .status progress")).to_be_in_viewport()
    page.evaluate("document.fonts.ready")
    place = make.bounding_box()
    page.context.unroute_all()
    assert settled(page) and make.bounding_box() == place


@pytest.mark.parametrize("characters", [[], [BRANN]], ids=["empty", "in use"])
def test_the_footer_is_not_seen_to_leave_while_an_app_opens(page, characters):
    keep(page, *characters)
    page.add_init_script("""window.places = new Set();
        (function look() {
            const footer = document.querySelector(".md-footer");
            if (footer?.checkVisibility({ visibilityProperty: true })) places.add(footer.offsetTop < innerHeight);
            requestAnimationFrame(look);
        })()""")
    opened(page, "table/new/").wait_for_function("() => places.has(true)")
    assert page.evaluate("[...places]") == [True]


def test_the_longest_word_of_a_heading_goes_under_its_emblem_whole(device):
    page = device(viewport={"width": 320, "height": 568})
    page.goto("magic/lesser-wonders/#robe-of-feeblemindedness")
    lines = page.get_by_role("heading", name="Robe of feeblemindedness").evaluate("""async (heading) => {
        await document.fonts.ready;
        const text = [...heading.childNodes].find(({ data }) => data?.includes("feeble")), range = new Range();
        range.setStart(text, text.data.indexOf("feeble"));
        range.setEnd(text, text.data.trimEnd().length);
        return range.getClientRects().length;
    }""")
    assert lines == 1
