"""The starter adventure on a phone, from the home page to a backup on another device."""

import re

import pytest
from playwright.sync_api import expect

from rules.book.equipment.coins import Purse
from rules.saves import Store
from rules.saves.pile import read_pile
from site_tests.browser.devices import double_tap, opened, press, records, seed, settled
from site_tests.browser.test_phone import FAULTS
from site_tests.hosting import DESKTOP
from site_tests.screening import table

TAB, ROOMS = "table/screen/?tab=adventure", "#adventure-rooms"


def coins(page):
    return read_pile(Store(records(page))).coins


def expect_the_cell_to_be_emptied(page):
    expect(page.locator("#adventure-room h2")).to_contain_text("9. The Keeper's")
    expect(page.locator("[data-use=treasure]")).to_contain_text("Taken")
    expect(page.locator(".plan").get_by_label("5. The refectory, visited")).to_be_visible()


@pytest.mark.first_visit
def test_the_starter_is_found_played_and_remembered(page, device):
    seed(page, table().saves)
    page.goto("")
    page.get_by_role("link", name="Run a game").click()
    page.locator("article").get_by_role("link", name="The Thirsty House").click()
    page.get_by_role("link", name="Adventure tab").click()
    press(settled(page), "Take the starter adventure")
    press(page, "5. The refectory", ROOMS)
    expect(page.locator(".aloud")).to_be_in_viewport()
    press(page, "Fight here")
    expect(page.locator(".tile", has_text="Giant rat")).to_have_count(4)
    press(page, "End the fight")
    press(page, "Back to 5. The refectory")

    page.locator(".room-ways").get_by_role("link", name="6. The store").click()
    expect(page.locator("#adventure-room h2")).to_have_text("6. The store")
    page.locator(".plan").get_by_label("9. The Keeper's cell").locator("text").click()
    other = opened(page.context.new_page(), f"{TAB}&room=9")
    page.bring_to_front()
    double_tap(page, settled(page).get_by_role("button", name="Into the pile"))
    expect_the_cell_to_be_emptied(page)
    assert coins(page) == Purse(60)
    press(page, re.compile("^Undo"))
    assert coins(page) == Purse()
    press(page, "Into the pile")
    expect_the_cell_to_be_emptied(other)
    other.close()
    expect_the_cell_to_be_emptied(opened(page, TAB))

    page.get_by_text("Edit, start afresh").click()
    assert page.evaluate(FAULTS) == []
    page.get_by_role("link", name="Read it all").click()
    settled(page).locator(".app").get_by_text("Edit", exact=True).click()
    box = settled(page).get_by_label("Its text")
    box.fill(box.input_value().replace("60 gp", "70 gp").replace("Keeper's cell", "Keeper's study"))
    press(page, re.compile("^Save"))
    with page.expect_download() as download:
        opened(page, "table/material/").get_by_role("button", name="Save everything").first.click()

    laptop = opened(device(**DESKTOP, is_mobile=False), "table/characters/")
    laptop.locator(".app input[type=file]").set_input_files(download.value.path())
    expect(laptop.locator(".app")).to_contain_text("Brann")
    expect_the_cell_to_be_emptied(opened(laptop, TAB))
    expect(laptop.locator("[data-use=treasure]")).to_contain_text("70 gp")
    assert coins(laptop) == Purse(60)
