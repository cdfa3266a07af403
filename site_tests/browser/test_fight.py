from urllib.parse import urlsplit

from playwright.sync_api import expect

from rules.apps.screen.fight.estimate import FIGHTS
from site_tests.browser.devices import settled
from site_tests.fighting import HEROES, Gm


class Table:
    """The Fight tab on a phone. It counts taps, and types real dice where the story needs a certain result."""

    def __init__(self, page):
        self.page, self.taps = page, 0
        self.told = page.locator(".answer-bar .told")

    def idle(self):
        settled(self.page)

    def tap(self, text, within=".fight"):
        self.taps += 1
        self.page.locator(within).locator("button, summary").filter(has_text=text, visible=True).first.click()
        self.idle()

    def type(self, label, text):
        self.taps += 1
        self.page.locator(".fight").get_by_label(label, exact=True).fill(text)

    def counted(self):
        taps, self.taps = self.taps, 0
        return taps

    def real_dice(self, *faces):
        """One at a time, since each face decides which die comes next."""
        for i, face in enumerate(faces):
            box = self.page.locator(".real-dice input").nth(i)
            if box.input_value() != str(face):
                self.page.get_by_role("button", name="Real dice").click()
                box.fill(str(face))
                self.page.get_by_role("button", name="Use these").click()
                self.idle()

    def tile(self, name):
        return self.page.locator(".tile", has=self.page.locator("b", has_text=name))

    def add(self, foes, hit_points):
        self.type("How many of what", foes)
        if not self.page.get_by_label("Hit points of each").is_visible():
            self.tap("Their numbers")
        self.type("Hit points of each", hit_points)
        self.tap("Add foes")


def seated(page, address, party=HEROES):
    page.goto("table/screen/?tab=fight")
    folder = f"rulebook:{urlsplit(address).path}:saved/"
    records = [(folder + key, text) for key, text in Gm(*party).saves.items()]
    page.evaluate("(records) => records.forEach(([key, text]) => localStorage.setItem(key, text))", records)
    page.reload()
    gm = Table(page)
    expect(gm.tile("Odo")).to_be_visible()
    return gm


def test_an_estimate_runs_to_its_end(page, address):
    gm = seated(page, address)
    gm.add("1 kobold", "1")
    gm.tap("How deadly is it?")
    gm.tap("Estimate")
    expect(page.locator(".figures")).to_contain_text(f"from {FIGHTS} fights", timeout=120_000)


def test_saves_are_brought_into_view_and_ticks_belong_to_one_actor(page, address):
    gm = seated(page, address)
    gm.add("1 red dragon", "20")
    gm.tap("⇄")
    gm.tap("Choose the targets yourself")
    brann = page.get_by_role("group", name="Targets").get_by_label("Brann")
    brann.check()
    expect(page.locator(".aimed > *").first).to_be_hidden()
    gm.tap("⇄")
    expect(page.locator("[name=targets]:checked")).to_have_count(0)
    gm.tap("⇄")
    expect(brann).to_be_checked()
    brann.uncheck()
    expect(page.locator(".aimed > *").first).to_be_visible()
    gm.tap("Breath", ".uses")
    prompt, bar = page.locator(".prompt").first.bounding_box(), page.locator(".answer-bar").bounding_box()
    assert 48 <= prompt["y"] <= bar["y"] - prompt["height"]
    gm.tap("Roll them all")
    expect(page.get_by_role("button", name="Roll the save")).to_have_count(0)


def test_a_tavern_brawl_and_a_dungeon_fight_on_a_phone(page, address):
    gm = seated(page, address)
    page.get_by_label("Unarmed").check()
    gm.add("6 drovers, 1 HD", "8")
    gm.tap("Punch", ".chips >> nth=0")
    gm.tap("Roll initiative")
    gm.real_dice(6, 1)
    page.evaluate("scrollTo(0, 0)")
    bar = page.locator(".answer-bar").bounding_box()
    for box in (each.bounding_box() for each in page.locator(".tile, .main").all()):
        assert box["height"] >= 44
        assert box["y"] + box["height"] <= bar["y"]
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    gm.counted()
    gm.tap("Brann punches Drover 1")
    assert gm.counted() == 1
    gm.real_dice(15, 2)
    expect(gm.told).to_contain_text("6 over")
    expect(gm.tile("Drover 1")).to_contain_text("Dazed (2 rounds)")

    page.reload()
    expect(page.locator(".main")).to_contain_text("Isha attacks")
    gm.tap("Drover 1", ".tiles.foes")
    gm.tap("Punch", ".chips >> nth=0")
    gm.tap("Isha punches Drover 1")
    gm.real_dice(9)
    gm.counted()
    gm.tap("ROLL LOW")
    assert gm.counted() == 1
    gm.real_dice(18)
    expect(gm.tile("Drover 1")).to_contain_text("Knocked out")

    gm.tap("Pass")
    gm.tap("Pass")
    gm.counted()
    gm.tap("Grapple", ".chips >> nth=0")
    gm.tap("Brann", ".tiles.party")
    gm.tap("Grapple Brann")
    assert gm.counted() == 3
    gm.real_dice(18, 2, 2, 2, 2, 3, 3)
    expect(gm.told).to_contain_text("Got a grip: Drover 2. Attackers' pool 3. Target's pool 3.")
    gm.tap("Next round")
    gm.real_dice(1, 6)
    gm.counted()
    gm.tap("1 holding from the tie")
    assert gm.counted() == 1
    gm.real_dice(19, 19, 19, 19)
    expect(gm.told).to_contain_text("Brann is pinned: instant capture")
    page.get_by_role("button", name="Undo").click()
    expect(gm.tile("Brann")).not_to_contain_text("Pinned")
    gm.tap("End the fight")

    gm.add("6 orcs", "8")
    gm.tap("How deadly is it?")
    page.get_by_label("Compare").select_option(label="Without pulp hit points")
    expect(page.locator(".estimate")).to_contain_text("Without pulp hit points")
    gm.tap("Orc 2", ".tiles.foes")
    expect(page.locator(".main")).to_contain_text("Orc 2")
    expect(page.locator(".fight progress")).to_be_visible()
    gm.tap("Close ranks")
    expect(page.locator(".estimate")).to_have_count(0)

    gm.tap("Roll initiative")
    gm.real_dice(6, 1)
    gm.tap("Isha", ".tiles.party")
    gm.counted()
    gm.tap("Backstab")
    gm.tap("Isha attacks")
    assert gm.counted() == 2
    gm.real_dice(15, 5, 5)
    expect(gm.tile("Orc 2")).to_contain_text("Dead")
    gm.tap("Go berserk")
    gm.tap("⇄")
    gm.tap("Odo", ".tiles.party")
    gm.tap("attacks Odo")
    gm.real_dice(19)
    expect(page.locator(".real-dice input")).to_have_count(1)
    page.reload()
    gm.counted()
    expect(page.locator(".prompt")).to_contain_text("Who takes it?")
    gm.tap("Brann", ".prompt")
    assert gm.counted() == 1
    gm.real_dice(6)
    expect(gm.tile("Brann")).to_contain_text("8/14 hp")

    gm.type("Points lost or healed", "11")
    gm.tap("Damage", ".care")
    gm.tap("Save or fall unconscious")
    assert gm.counted() == 3
    gm.real_dice(2)
    expect(gm.tile("Brann")).to_contain_text("0/14 hp · CON 12 Unconscious")
    gm.tap("End the fight")
    expect(gm.tile("Brann")).to_contain_text("Exhausted")
