import json
from io import BytesIO
from pathlib import Path

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from site_tests.browser.devices import fitted, keep
from site_tests.heroes import BRANN
from site_tests.passing_on import Phone

NAME = '<img src=x onerror=alert(1)> Éowyn "the Bold" 龍'
BACKUP = Path(__file__).parents[1] / "fixtures" / "backup-format-1.json"


def press(page, label):
    page.get_by_role("button", name=label).first.click()


def saved_everything(page, within=".app"):
    with page.expect_download() as download:
        page.locator(within).get_by_role("button", name="Save everything").first.click()
    return download.value.path()


def test_a_character_is_built_in_twenty_taps_and_scanned_into_the_gms_party(device):
    player = device(color_scheme="dark")
    player.add_init_script(
        "addEventListener('click', () => sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1, true)"
    )
    player.goto("table/new/?backgrounds.bonus=2")
    for label in ("Build one step by step", "Words, no dice", "Muscular", "Ugly", "Tough", "Dwarf", "Fighter"):
        press(player, label)
    expect(player.get_by_role("button", name="Scholar Needs INT")).to_be_disabled()
    for label in ("Hunter", "Berserker"):
        press(player, label)
    player.get_by_text("Weapon Master: choose a weapon").click()
    for label in ("Axes", "Lawful", "Take a ready kit"):
        press(player, label)
    player.get_by_role("textbox", name="Name").click()
    player.keyboard.insert_text(NAME)
    expect(player.locator("#step-finish bdi")).to_have_text(NAME)
    fitted(player)
    till = player.locator(".till").text_content()

    player.reload()
    press(player, "Magic-user")
    expect(player.locator("#step-spells")).to_be_visible()
    press(player, "Fighter")
    expect(player.locator("#step-spells")).to_be_hidden()
    expect(player.locator(".till")).to_have_text(till)
    player.get_by_role("button", name="Finish", exact=True).click()
    player.wait_for_url("**/table/sheet/?id=*")
    expect(player.locator("article .app")).to_contain_text(NAME)
    assert int(player.evaluate("sessionStorage.taps")) <= 20

    player.go_back()
    player.locator("article").get_by_role("link", name="Characters", exact=True).click()
    player.get_by_role("link", name="Share").click()
    expect(player.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    player.locator(".qr svg").scroll_into_view_if_needed()
    fitted(player)
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(player.screenshot(scale="css"))), try_invert=False)
    assert code.text == player.get_by_label("The link", exact=True).input_value()

    gm = device()
    gm.goto(code.text)
    expect(gm.locator(".offer .who")).to_have_text(player.locator(".who").text_content())
    press(gm, "Save and add to the party")
    expect(gm.locator(".roster .who")).to_contain_text("In the party")
    expect(gm.locator(".roster bdi")).to_have_text(NAME)
    assert "backgrounds.bonus=2" in gm.url and gm.locator(".app img").count() == 0
    press(gm, "Delete")
    expect(gm.locator(".roster")).to_have_count(0)
    press(gm, "Undo")
    expect(gm.locator(".roster .who")).to_contain_text("In the party")
    fitted(gm)


def test_a_tap_on_keep_is_not_lost_while_its_script_is_on_the_way(page):
    held = []
    page.route("**/features/keep.js", lambda route: held.append(route))
    page.goto("tools/character/?seed=7")
    page.get_by_role("button", name="Keep this character").click()
    expect(page.locator("[data-feature=keep]:not([data-mounted])")).to_be_visible()
    page.unroute_all()
    page.wait_for_url("**/table/sheet/?id=*")


def test_a_backup_restores_records_and_stars_and_saves_again_with_a_kept_character(page):
    page.goto("tools/character/?seed=7")
    press(page, "Keep this character")
    page.wait_for_url("**/table/sheet/?id=*")
    page.go_back()
    name = page.locator("output .sheet-name").text_content()
    page.goto("table/characters/")
    fitted(page)
    page.locator("input[type=file]").set_input_files(BACKUP)
    expect(page.locator(".told [data-mounted]")).to_contain_text("2 stars")
    expect(page.locator(".roster bdi")).to_have_text([name, 'Éowyn "the Bold" 龍'])
    restored, saved = (json.loads(path.read_text(encoding="utf-8")) for path in (BACKUP, saved_everything(page)))
    assert saved["stars"] == restored["stars"]
    assert saved["saves"].items() > restored["saves"].items()


FULL = """
    for (let size = 2 ** 22, n = 0; size; size >>= 1)
        try { for (;;) localStorage.setItem(`filler${n++}`, "x".repeat(size)); } catch {}
"""
BLOCKED = """for (const name of ["localStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });"""


def test_a_browser_that_allows_no_storage_says_so_and_offers_the_download(page):
    page.add_init_script(BLOCKED)
    page.goto("table/new/")
    press(page, "Roll a character")
    expect(page.locator("#notice-storage")).to_contain_text("full or blocked")
    saves = json.loads(saved_everything(page, "#notice-storage").read_text(encoding="utf-8"))["saves"]
    names = [json.loads(text)["name"] for key, text in saves.items() if key.startswith("character/")]
    assert names == [page.locator(".sheet-name").text_content()]


def test_full_local_storage_costs_neither_a_character_nor_the_campaign(page):
    page.add_init_script(FULL)
    page.goto("table/new/?campaign.name=Dust")
    expect(page.locator("#notices")).to_contain_text("This device now plays")
    press(page, "Roll a character")
    name = page.locator(".sheet-name").text_content()
    page.goto("table/characters/")
    expect(page.locator(".roster bdi")).to_have_text(name)
    expect(page.locator(".book-title span")).to_have_text("Dust")


def test_a_long_card_from_the_gm_gives_way_to_the_top_of_the_sheet(page):
    keep(page, BRANN)
    page.set_viewport_size({"width": 360, "height": 400})
    page.goto(f"table/sheet/#{Phone(BRANN, party=True).table_link(line='The mill. ' * 25).partition('#')[2]}")
    press(page, "Accept")
    expect(page.locator(".sheet-name")).to_be_in_viewport()
