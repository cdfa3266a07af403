import json
import re

import pytest
from playwright.sync_api import expect

from site_tests.browser.devices import opened, press, unshared
from site_tests.hosting import DESKTOP, hosted


@pytest.fixture(scope="module")
def address(built_game):
    """Every test here reads a GM's own site."""
    with hosted(built_game / "site") as url:
        yield url


def sides(pdf):
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def test_the_browsers_engine_has_the_homebrew_and_the_campaign(page):
    page.goto("tools/task/?skill=tracking&professions=rat-catcher&class=warden&seed=7")
    lines = page.locator("output .working li")
    expect(lines.filter(has_text="Rat-catcher")).to_contain_text("+2")
    expect(lines.filter(has_text="Warden")).to_contain_text("+3")
    page.goto("notes/all-homebrew/?carousing.cost=20")
    expect(page.locator("[data-rule=carousing]")).to_contain_text("Spend 20 gp")


def test_a_homebrew_tool_rolls_from_its_form_and_its_link_and_a_new_skill_is_a_task(page):
    page.goto("tools/fishing/?hours=8&seed=7")
    expect(page.locator("output")).to_contain_text("Supper for all")
    page.get_by_label("Hours").fill("3")
    expect(page.locator(".forecast")).to_contain_text("37.5%")
    page.goto("tools/task/?professions=ferryman")
    page.get_by_label("Task", exact=True).select_option(label="Handle a boat")
    page.get_by_role("button", name="Roll", exact=True).click()
    expect(page.locator("output .working li", has_text="Ferryman")).to_contain_text("+2")


@pytest.mark.first_visit
def test_a_roll_does_not_wait_for_the_published_material(page):
    unshared(page).context.route("**/engine/rest-*", lambda route: route.abort())
    page.goto("tools/dice/?expr=1d1%2B6&seed=7")
    expect(page.locator("output")).to_contain_text("7")


def test_a_published_monster_fights_on_an_empty_device_and_a_private_one_once_its_file_is_opened(page, built_game):
    opened(page, "table/screen/?tab=fight").get_by_label("How many of what").fill("2 cave lurkers")
    press(page, "Add foes")
    expect(page.locator(".app")).to_contain_text("Cave lurker 2")
    page.get_by_label("How many of what").fill("2 HUSHwights")
    press(page, "Add foes")
    expect(page.locator(".app").get_by_text("There is no monster")).to_be_visible()
    opened(page, "table/material/").locator(".app input[type=file]").set_input_files(
        built_game / "material/plans/HUSHfile.md"
    )
    press(page, "Save 1 adventure")
    opened(page, "table/screen/?tab=fight").get_by_label("How many of what").fill("2 HUSHwights")
    press(page, "Add foes")
    expect(page.locator(".app")).to_contain_text("HUSHwight 2")


def test_the_booklet_and_a_downloaded_table_follow_a_link(page):
    campaign = "?morale.holds=9&backgrounds.bonus=5&thief.on=off"
    page.goto(f"table/booklet/{campaign}")
    expect(page.locator(".chapter [data-rule=sailor]")).to_contain_text("+5")
    expect(page.locator(".booklet [data-rule=thief]")).to_have_count(2)
    expect(page.locator(".booklet :is([data-rule=thief], [data-rule=monk]):visible")).to_have_count(0)
    page.goto(f"manual/exports/{campaign}")
    page.wait_for_selector(".downloads[data-mounted]")
    with page.expect_download() as download:
        page.locator(".downloads").get_by_text("Morale").click()
    assert json.loads(download.value.path().read_text())["results"][-1]["range"] == [9, 12]


def test_the_referee_sheet_follows_a_link_and_each_side_fits_a_page_even_with_every_rule_on(device):
    page = device(**DESKTOP, is_mobile=False)
    page.goto("gm/referee-sheet/?preset=western&morale.holds=9&pursuit.lead=50&terrain.swamp=4")
    expect(page.locator(".referee-sheet").first).to_contain_text("Woods cost 2 and swamp costs 4.")
    expect(page.locator("[data-rule=morale]")).to_contain_text("9–12")
    expect(page.locator(".referee-sheet").last).to_contain_text("You start 50 feet ahead")
    page.evaluate("document.querySelectorAll('.gist').forEach((gist) => delete gist.dataset.off)")
    assert [sides(page.pdf(format=paper)) for paper in ("A4", "Letter")] == [2, 2]


def test_a_copied_frame_rolls_on_another_site_under_the_campaign(device, address, tmp_path):
    gm = device()
    gm.goto("tools/task/?skill=swimming&professions=sailor&seed=7&backgrounds.bonus=6")
    expect(gm.locator("output")).to_contain_text("+6")
    gm.get_by_text("Put this tool on your own page").click()
    gm.get_by_role("button", name="Copy", exact=True).click()
    snippet = gm.get_by_label("The HTML to paste").input_value()
    assert "seed" not in snippet
    gm.close()
    (tmp_path / "index.html").write_text(f"<meta name=viewport content='width=device-width'>{snippet}")
    with hosted(tmp_path) as blog:
        visitor = device()
        visitor.goto(blog)
        frame = visitor.frame_locator("iframe")
        frame.get_by_role("button", name="Roll").click()
        sailor = frame.locator("output .working li", has_text="Sailor")
        expect(sailor).to_contain_text("+6")
        expect(frame.locator(".md-header")).to_be_hidden()
        with visitor.context.expect_page() as opened:
            sailor.get_by_role("link").click()
        expect(opened.value).to_have_url(re.compile(r"characters/professions/\?.*backgrounds\.bonus=6.*#sailor"))
        expect(sailor).to_be_visible()
