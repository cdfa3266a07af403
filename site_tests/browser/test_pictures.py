"""Pictures as a browser draws them, and the styles that a page of rules goes without."""

from playwright.sync_api import expect

from macros.site.styles import FOR_APPS
from site_tests.conftest import ROOT

MATCHING = """async ([css, paths]) => {
    const sheet = await new CSSStyleSheet().replace(css);
    const within = (rules) => [...rules].flatMap((rule) => (rule instanceof CSSStyleRule ? [rule.selectorText] : within(rule.cssRules ?? [])));
    const selectors = within(sheet.cssRules).map((each) => each.replace(/::(before|after)/g, ""));
    const found = new Set();
    for (const path of paths) {
        const page = new DOMParser().parseFromString(await (await fetch(path)).text(), "text/html");
        for (const selector of selectors) if (page.querySelector(selector)) found.add(selector);
    }
    return [...found];
}"""  # noqa: E501
ALL_STYLES = 'link[href*="assets/book.css"]'


def test_no_style_of_an_app_applies_to_a_page_that_comes_without_it(reader, site):
    pages = [path for path in site.glob("*/*/index.html") if "book-rules.css" in path.read_text(encoding="utf-8")]
    sheets = (path for path in (ROOT / "docs/assets/styles").glob("*.css") if path.stem in FOR_APPS)
    css = "\n".join(path.read_text(encoding="utf-8") for path in sheets)
    reader.goto("")
    assert len(pages) > 60
    assert reader.evaluate(MATCHING, [css, [path.relative_to(site).as_posix() for path in pages]]) == []


def test_the_apps_styles_come_before_an_app_is_shown(reader):
    reader.goto("travel/maps/")
    expect(reader.locator(ALL_STYLES)).to_have_count(0)
    reader.locator(".md-content").get_by_role("link", name="The trek").first.tap()
    expect(reader.locator(".chips.terrains")).to_have_css("display", "grid")
    expect(reader.locator(ALL_STYLES)).to_have_count(1)


def test_the_apps_styles_come_with_the_engine(reader):
    reader.goto("gm/bestiary-undead/")
    reader.locator("button.dice").first.tap()
    expect(reader.locator(ALL_STYLES)).to_have_count(1)


def test_a_diagram_is_redrawn_for_a_campaigns_link(page):
    page.goto("travel/heat/?heat.dawn=4")
    expect(page.locator(".diagram .hour").first).to_have_text("04:00")
    expect(page.locator(".diagram .unseen")).to_contain_text("fierce sun from 04:00 to 18:00")


def test_the_maps_symbols_are_there_offline(device):
    page = device(service_workers="allow")
    page.goto("play/dice/")
    page.wait_for_selector("html[data-offline=ready]")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.context.set_offline(True)
    page.goto("table/trek/?tab=map")
    expect(page.locator(".hex-map[data-mounted]")).to_be_visible()
    expect(page.locator(".hex-map figcaption use").first).to_be_visible()


def test_the_bestiarys_index_gets_its_emblems_with_the_engine_and_not_before(reader, device):
    reader.goto("gm/bestiary/")
    reader.wait_for_selector(".listing[data-mounted]")
    expect(reader.locator(".listing use[href]")).to_have_count(0)
    (page := device()).goto("gm/bestiary/?name=troll")
    expect(page.locator('.listing use[href$="#troll"]')).to_be_visible()
