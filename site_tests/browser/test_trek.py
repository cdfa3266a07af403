from dataclasses import replace

from playwright.sync_api import expect

from rules.book.abilities import Ability, Grade
from rules.play.character.sheet import Sheet
from rules.records.character import Belonging, Character, Word
from rules.saves import CHARACTER, Store, party
from site_tests.browser.devices import fitted, records

# Name, Constitution, armour, and the hit points to which the table has set them.
FOUR = [("Brann", Grade.GOOD, "chain", 14), ("Isha", Grade.PLAIN, "leather", 12)]
FOUR += [("Wen", Grade.PLAIN, "", 11), ("Odo", Grade.POOR, "", 8)]
SAVE = """(texts) => Object.entries(texts).forEach(([key, text]) =>
    localStorage.setItem(`rulebook:${new URL("../../", location).pathname}:saved/${key}`, text))"""


class Thumb:
    """Taps buttons by their words, waits for each answer, and counts."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, words):
        self.page.locator(".app").get_by_role(
            "button", name=words
        ).first.click()  # Quick taps would pass for double ones.
        self.taps += 1
        self.settle()

    def settle(self):
        fitted(self.page)


def open_with_the_party(page, campaign):
    store = Store()
    for name, grade, armour, hit_points in FOUR:
        words, gear = (Word(Ability.CON, grade, "Hale"),), (Belonging(armour, ready=True),) * bool(armour)
        character = Character(name.lower(), name, "fighter", "human", words=words, hit_dice=(1,), gear=gear)
        extra = hit_points - Sheet(character, campaign).body.hit_points
        store.put(CHARACTER, replace(character, overruled={"hit-points": extra}))
        party.join(store, character.id)
    page.goto("table/trek/")
    page.evaluate(SAVE, store.texts)
    page.reload()
    expect(page.locator("#trek-party")).to_contain_text("Brann 14 of 14 hp")
    return Thumb(page)


def test_the_desert_is_planned_and_played_on_a_phone(page, campaign):
    thumb = open_with_the_party(page, campaign)
    for terrain in ("Plains", "Plains", "Hills", "Desert", "Desert", "Badlands"):
        thumb.tap(f"Add {terrain}")
    expect(page.locator(".trek-figures")).to_contain_text("Day 4, 11:20")
    expect(page.locator(".trek-plans")).to_be_in_viewport(ratio=1)
    thumb.tap("Armour on the mule")
    expect(page.locator(".trek-figures")).to_contain_text("Day 3, 07:36")
    thumb.tap("Night 18:00")
    expect(page.locator(".trek-figures p").last).to_have_text("0% somebody collapses")
    assert thumb.taps == 8

    for words in ("Undo", "Undo", "Clear", "Add desert", "Add desert"):
        thumb.tap(words)
    expect(page.locator("#trek-day")).to_contain_text("Day 1: 99.98%")
    thumb.tap("Play it")
    page.get_by_text("Players roll their own dice").tap()
    brann = page.get_by_role("group", name="Brann, on a failure").first
    for face in ("3", "Book"):
        brann.get_by_label(face).tap()
    assert page.evaluate("new FormData(document.forms['trek-moves']).get('fatigue-brann-0')") == ""
    for fatigue in ("4", "4", "1"):
        for name in ("brann", "isha", "wen"):
            page.locator(f"[name=check-{name}-0][value='4']").tap()
        page.locator("[name=check-odo-0][value='2']").tap()
        page.locator(f"[name=fatigue-odo-0][value='{fatigue}']").tap()
        thumb.tap("Play the hour with these dice")
    expect(page.locator(".told")).to_contain_text("Odo, hour 3, CON d4 rolled 2, +1 Fatigue, 9 against 8 hp: down.")

    page.reload()
    expect(page.locator("#trek-where")).to_contain_text("The party is halted for Odo.")
    thumb.tap("Rest until up")
    expect(page.locator(".told")).to_contain_text("Odo comes round.")
    thumb.tap("Next hour")
    thumb.tap("Real dice")
    page.get_by_label("Odo: heat check").fill("4")
    thumb.tap("Use these")
    expect(page.locator(".told")).to_contain_text("Odo, hour 4, CON d4 rolled 4: no worse.")
    assert '"fatigue":8' in records(page)["character/odo"]


def test_a_map_is_tapped_zoomed_keyed_opened_and_painted(page):
    page.goto("table/trek/?tab=map")
    thumb, box = Thumb(page), page.locator(".map-window")

    def tap_hex(name):
        number = page.locator(".map-numbers text", has_text=name)
        expect(page.locator("#shield")).to_have_count(0)  # A tap right after another counts as a double one.
        number.scroll_into_view_if_needed()
        place = number.bounding_box()
        page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"])
        expect(page.locator("#map-cursor")).to_contain_text(f"{name}:")
        thumb.settle()

    expect(page.locator(".hex-map[data-mounted]")).to_be_visible()
    tap_hex("0204")
    thumb.tap("Zoom in")
    tap_hex("1105")
    expect(page.locator(".trek-way")).to_have_count(2)
    assert box.evaluate("box => box.scrollLeft") > 0
    box.press("ArrowUp")
    box.press("Enter")
    expect(page.locator(".map-stop")).to_have_text(["S", "1", "G"])
    expect(page.locator("[name=stops]")).to_have_value("0204, 1104, 1105")
    thumb.tap("Take it: the safest way")
    expect(page.locator(".route-taken")).to_contain_text("Scrub")

    thumb.tap("Map")
    page.get_by_text("Open another map, or").tap()
    wide = "\n".join(f"{x:02}{y:02} plain" for x in range(60) for y in range(60))
    page.locator("#trek-file").set_input_files({"name": "map.txt", "mimeType": "text/plain", "buffer": wide.encode()})
    expect(page.locator(".told")).to_have_text("The map has 3,600 hexes.")
    thumb.tap("Fit")
    assert box.evaluate("box => box.scrollWidth - box.clientWidth") <= 1

    thumb.tap("Start a blank map")
    thumb.tap("Desert")
    tap_hex("0302")
    with page.expect_download() as download:
        thumb.tap("Save as text")
    assert "0302 sand desert" in download.value.path().read_text()


def test_the_route_tool_opens_a_file_and_keeps_a_long_map_out_of_the_query(page):
    page.goto("tools/route/")
    long = "\n".join(f"{x:02}{y:02} plain" for x in range(40) for y in range(40))
    file = page.locator("[type=file][data-mounted]")
    file.set_input_files({"name": "map.txt", "mimeType": "text/plain", "buffer": long.encode()})
    expect(page.locator(".map-window svg")).to_have_attribute("aria-label", "A map of 1,600 hexes")
    page.wait_for_url("**/tools/route/#?map=*")
    page.reload()
    expect(page.locator(".map-window svg")).to_have_attribute("aria-label", "A map of 1,600 hexes")
