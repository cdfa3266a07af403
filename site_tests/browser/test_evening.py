"""A whole evening on phones, from an empty device to the file that restores it on another."""

import json

from playwright.sync_api import expect

from site_tests.browser.devices import fitted, open_tab

CAMPAIGN = "Ilmahal Nights"


class Phone:
    """Stays on one loaded page all evening, as a reader who uses the menu does."""

    def __init__(self, page, address):
        self.page, self.app, self.told = page, page.locator(".app"), page.locator(".told")
        page.goto(address)
        fitted(self.page)

    def go(self, path, app):
        self.page.locator(".md-nav--primary a").evaluate_all(
            "(links, path) => links.find((link) => link.href.endsWith(path)).click()", f"/table/{path}"
        )
        self.arrive(app)

    def arrive(self, app):
        expect(self.app).to_have_attribute("data-name", app)
        fitted(self.page)
        expect(self.page.locator(".book-title")).to_contain_text(CAMPAIGN)

    def tap(self, *labels, within=".app"):
        for label in labels:
            self.page.locator(within).locator("button, summary").filter(has_text=label, visible=True).first.click()
            fitted(self.page)

    def type(self, label, text):
        self.app.get_by_label(label, exact=True).filter(visible=True).fill(text)

    def real_dice(self, *faces):
        """One at a time, since each face decides which die comes next."""
        for place, face in enumerate(faces):
            box = self.page.locator(".real-dice input").nth(place)
            if box.input_value() != str(face):
                self.tap("Real dice")
                box.fill(str(face))
                self.tap("Use these")

    def shows(self, where, *texts):
        for text in texts:
            expect(self.page.locator(where)).to_contain_text(text)

    def row(self, name):
        return self.page.locator(".member", has_text=name)

    def saved(self):
        with self.page.expect_download() as download:
            self.tap("Save everything")
        return download.value.path()


def build(phone, name, *choices):
    phone.tap("Build one step by step", "Words, no dice")
    for choice in choices:
        phone.app.get_by_role("button", name=choice).first.click()
        fitted(phone.page)
    phone.app.get_by_role("textbox", name="Name").fill(name)
    if phone.app.get_by_role("button", name="Let the dice do the rest").count():
        phone.tap("Let the dice do the rest")
    phone.app.get_by_role("button", name="Finish", exact=True).click()
    phone.arrive("sheet")


def prepare(gm):
    gm.type("Name of the campaign", CAMPAIGN)
    gm.page.wait_for_url("**campaign.name=*")
    gm.tap("", within="[id='setting-demi-human-limits.on']")
    gm.page.wait_for_url("**demi-human-limits.on=*")
    return gm.page.locator("#link-new [data-copy]").get_attribute("data-copy")


def make_the_party(gm, player):
    build(player, "Isha", "Quick", "Human", "Thief", "Locksmith", "Gambler", "Neutral")
    player.go("characters/", "characters")
    player.app.get_by_role("link", name="Share").click()
    link = player.page.get_by_label("The link", exact=True).input_value()
    for name, *choices in (
        ("Brann", "Muscular", "Ugly", "Tough", "Human", "Fighter", "Aristocrat", "Berserker", "Shield Master"),
        ("Wen", "Determined", "Human", "Monk", "Doctor"),
        ("Odo", "Clever", "Sickly", "Quick", "Human", "Magic-user", "Scholar"),
    ):
        gm.go("characters/", "characters")
        gm.page.get_by_role("link", name="make a character", exact=True).first.click()
        gm.arrive("builder")
        build(gm, name, *choices, "Neutral")
    gm.go("screen/", "screen")
    gm.tap("Everybody")
    if not gm.page.get_by_label("Paste links").is_visible():
        gm.tap("Add to the party")
    gm.page.get_by_label("Paste links").fill(link)
    gm.tap("Add what is pasted")
    for name, hit_points in (("Brann", 14), ("Isha", 12), ("Wen", 11), ("Odo", 8)):
        expect(gm.row(name)).to_contain_text(f"{hit_points}/{hit_points}")
    gm.page.get_by_label("Find a rule to star").fill("daz")
    gm.page.get_by_role("button", name="Star Dazed").first.click()


def cross_the_desert(gm):
    gm.go("trek/", "trek")
    gm.tap("Desert", "Desert", "Play it", "Players roll their own dice")
    for name, check, fatigue in (("Brann", 1, 2), ("Isha", 4, 1), ("Wen", 4, 1), ("Odo", 2, 3)):
        for legend, face in ((f"{name}, heat", check), (f"{name}, on a failure", fatigue)):
            gm.page.get_by_role("group", name=legend).locator(f"[value='{face}']").click()
    gm.tap("Play the hour with these dice")
    gm.shows(".told", "+3 Fatigue")


def brawl_in_the_tavern(gm):
    gm.go("screen/", "screen")
    expect(gm.row("Odo")).to_contain_text("Fatigue 3")
    open_tab(gm.page, "Fight")
    gm.page.get_by_label("Unarmed").check()
    gm.type("How many of what", "6 drovers, 1 HD")
    gm.tap("Their numbers")
    gm.type("Hit points of each", "8")
    gm.tap("Add foes", "Roll initiative")
    gm.real_dice(6, 1)
    gm.shows(".tiles.party .tile:has-text('Brann')", "2 Fatigue")
    gm.tap("Brann", within=".tiles.party")
    gm.tap("Punch", "Brann punches")
    gm.real_dice(19, 1)
    gm.shows(".tiles.foes", "Dazed")
    gm.tap("End the fight")


def fight_in_the_dungeon(gm):
    gm.type("How many of what", "9 orcs")
    gm.tap("Add foes", "Roll initiative")
    open_tab(gm.page, "Party")
    gm.tap("Brann", within="#roster")
    gm.type("Points lost or healed", "17")
    gm.tap("Damage", "Save at −2 to stay up")
    gm.real_dice(2)
    gm.shows("#roster", "Ale does nothing until Constitution is whole")
    open_tab(gm.page, "Fight")
    gm.shows(".tiles.party .tile:has-text('Brann')", "CON 12", "Unconscious")
    gm.tap("More: morale", "Reaction and morale")
    gm.app.get_by_role("button", name="Morale", exact=True).click()
    fitted(gm.page)
    gm.real_dice(1, 1)
    gm.tap("All flee", "End the fight")


def share_the_experience(gm):
    open_tab(gm.page, "Experience")
    gm.shows("#tab-experience", "9 × Orc")
    gm.type("Gold brought home, in gp", "1250")
    gm.shows(".offers[aria-label=Brann]", "Lawful 236 XP", "Neutral 328 XP")
    for name, side in (("Brann", "Lawful"), ("Isha", "Neutral"), ("Wen", "Lawful"), ("Odo", "Neutral")):
        gm.tap(side, side, within=f".offers[aria-label={name}]")
    gm.shows(".offers[aria-label=Brann]", "Lawful, 236 XP", "no longer Neutral")
    gm.shows("#tab-experience", "Everybody is paid")


def winter_in_town(gm):
    open_tab(gm.page, "Downtime")
    gm.tap("5,000")
    gm.shows("#tab-downtime", "Brann is fit in 3 days and a night with Wen nursing, 6 and a night without.")
    gm.tap("Rest with Wen")
    gm.tap("Do it", within=".job[id^=gambling]")
    gm.real_dice(75)
    gm.shows(".resident[aria-label=Isha]", "55 sp earned")
    gm.tap("Do it", within=".job[id^=research]")
    gm.real_dice(10, 18)
    gm.shows(".resident[aria-label=Odo]", "1 of 1 identified, 60 gp spent")


def contents(backup):
    """Without the name under which each device writes to a ledger."""
    whole = json.loads(backup.read_bytes())
    ledgers = {
        key: json.loads(text) | {"writer": ""} for key, text in whole["saves"].items() if key.startswith("ledger/")
    }
    return whole | {"saves": whole["saves"] | ledgers}


def test_a_whole_evening_is_played_on_a_phone_and_restored_on_another(device):
    gm = Phone(device(), "table/settings/")
    player = Phone(device(), prepare(gm))
    make_the_party(gm, player)
    player.page.close()
    for scene in (cross_the_desert, brawl_in_the_tavern, fight_in_the_dungeon, share_the_experience, winter_in_town):
        scene(gm)
    open_tab(gm.page, "Log")
    gm.shows(".log", "The fight is over", "Brann earns 236 XP", "55 sp earned")
    file, log = gm.saved(), gm.page.locator(".log").inner_text()

    other = Phone(device(), "table/characters/")
    other.page.locator("input[type=file]").set_input_files(file)
    other.shows(".told", "Restored")
    other.go("screen/", "screen")
    expect(other.row("Brann")).to_contain_text("14/14")
    expect(other.page.locator(".pinned summary")).to_have_text(["Dazed"])
    open_tab(other.page, "Experience")
    other.shows(".offers[aria-label=Isha]", "Neutral, 328 XP")
    open_tab(other.page, "Log")
    assert other.page.locator(".log").inner_text() == log
    assert contents(other.saved()) == contents(file)
