"""A character played from the sheet on a phone, and printed."""

import re
from dataclasses import replace
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from rules.book.abilities import Ability
from rules.book.equipment import ITEMS
from rules.book.equipment.coins import Purse
from rules.book.reference.spells import Spell
from rules.book.wounds.health import Health
from rules.engine import roll
from rules.play.character import casting
from rules.play.character.making import roll_character
from rules.play.character.sheet import Sheet
from rules.records.character import Belonging
from site_tests.browser.devices import keep, opened, press, settled
from site_tests.browser.test_phone import FAULTS
from site_tests.heroes import AWKWARD_NAME, BRANN, ISHA, hero


class Thumb:
    """Counts taps."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def __call__(self, name):
        self.page.locator(".app").get_by_role("button", name=name).first.tap()
        self.settle(1)

    def type(self, label, text):
        self.page.locator(".app").get_by_label(label, exact=True).first.tap()
        self.page.keyboard.type(text)
        self.settle(1 + len(text))

    def settle(self, taps):
        self.taps += taps
        settled(self.page)

    def counted(self):
        taps, self.taps = self.taps, 0
        return taps

    def real_die(self, face):
        self("Real dice")
        self.page.keyboard.type(str(face))
        self("Use these")


@pytest.mark.first_visit
def test_a_fighter_is_cut_down_and_healed_across_a_reload_and_a_second_tab(page):
    keep(page, replace(BRANN, name=AWKWARD_NAME, health=Health(damage=9), changed=2), ISHA)
    page.goto("table/sheet/")
    tap, told, vitals = Thumb(page), page.locator(".told"), page.locator("#vitals")
    expect(page.locator(".sheet-name")).to_have_text(AWKWARD_NAME)
    for name in ("Damage", "Long sword +1 to hit 1d8+1 damage", "Go berserk"):
        expect(page.get_by_role("button", name=name, exact=True)).to_be_in_viewport(ratio=1)

    tap("Go berserk")
    expect(vitals).to_contain_text("7 [12]")
    assert tap.counted() == 1
    tap.type("Points lost or healed", "8")
    tap(re.compile("^Damage"))
    expect(told).to_contain_text("0 hp, CON 12 of 15")
    expect(page.get_by_role("button", name="Save at −2 to stay up")).to_be_in_viewport()
    assert tap.counted() == 3

    page.reload()
    tap("Save at −2")
    tap.real_die(3)
    expect(page.locator("#marks")).to_contain_text("Unconscious")
    tap.counted()
    tap("Undo")
    expect(page.locator(".wound-save")).to_be_visible()
    assert tap.counted() == 1
    tap("Save at −2")
    tap.real_die(17)
    tap("Health")
    expect(page.locator(".creature")).to_contain_text("Ale does nothing until Constitution is whole.")

    other = page.context.new_page()
    other.goto(page.url)
    second = Thumb(other)
    second.type("Points lost or healed", "3")
    second("Cure by magic")
    second("Notes")
    second.type("Notes, saved as you type", "Owes Wen a drink.")
    tap("Notes")
    expect(page.locator("#notes")).to_have_value("Owes Wen a drink.")
    tap("Health")
    expect(page.locator("#marks")).to_have_text("Berserk")
    tap("Sleep")
    expect(other.locator("#vitals")).to_contain_text("14/14")
    other.close()

    tap.counted()
    tap("Armour class")
    tap("Overrule Armour class: plus one")
    expect(vitals).to_contain_text("4 [15]overruled")
    assert tap.counted() == 2
    tap("Notes")
    expect(page.locator("#notes")).to_have_value("Owes Wen a drink.")
    for tab in ("Play", "Health", "Gear", "Level", "Rules"):
        tap(tab)
        if tab == "Rules":
            page.locator("#my-berserker > summary").tap()
            expect(page.locator("#my-berserker")).to_contain_text("Go berserk")
        else:
            assert page.evaluate(FAULTS) == []

    page.goto(f"table/sheet/?id={ISHA.id}")
    tap.counted()
    tap("−2")
    tap("Open locks")
    assert tap.counted() == 2
    tap.real_die(13)
    expect(told).to_contain_text("Success Open locks: 16, needs 14")


CLASSES = ("fighter", "magic-user", "cleric", "thief")
BROKEN_WORDS = """() => {
    const broken = [], range = document.createRange();
    for (const label of document.querySelectorAll(".played :is(button, label), .played button *")) {
        for (const text of [...label.childNodes].filter((each) => each.nodeType === Node.TEXT_NODE)) {
            for (const { 0: word, index } of text.data.matchAll(/\\w+/g)) {
                range.setStart(text, index);
                range.setEnd(text, index + word.length);
                if (range.getClientRects().length > 1) broken.push(word);
            }
        }
    }
    return broken;
}"""


@pytest.fixture
def veteran(page, campaign):
    """Opens the sheet of a hurt character of a class, with every spell prepared."""
    for_class = {id: roll(roll_character, campaign, seed=3, class_=campaign.rule(id), level=9) for id in CLASSES}
    hurt = (replace(each.outcome, id=id, health=Health(damage=6, fatigue=1)) for id, each in for_class.items())
    keep(page, *(casting.fill_slots(Sheet(each, campaign)) for each in hurt))
    return lambda id: opened(page, f"table/sheet/?id={id}")


def test_hit_points_saves_and_an_attack_are_on_a_phone_s_first_screen(page, veteran):
    page.set_viewport_size({"width": 380, "height": 740})
    for id, most in zip(CLASSES, ("attack", "cast", "cast", "task"), strict=True):
        veteran(id)
        for part in ("#vitals", "#saves", ".harm", "[data-do=attack]", f"[data-do={most}]"):
            expect(page.locator(part).first).to_be_in_viewport(ratio=1)
    page.locator("#saves b").first.tap()
    expect(page.locator(".told")).to_contain_text(re.compile("Saved|Failed"))


def test_at_320_px_no_word_breaks_and_nothing_scrolls_sideways(page, veteran):
    page.set_viewport_size({"width": 320, "height": 740})
    veteran("cleric")
    assert page.get_by_label("Points lost or healed").bounding_box()["width"] >= 60
    for tab in ("Play", "Health", "Spells", "Gear", "Level", "Notes"):
        press(page, tab, "#tabs")
        expect(page.locator(f"#tab-{tab.lower()}")).to_be_visible()
        assert (page.evaluate(FAULTS), page.evaluate(BROKEN_WORDS)) == ([], []), tab
        assert page.evaluate("document.documentElement.scrollWidth") == 320, tab


def test_on_a_laptop_spells_attacks_and_abilities_stand_side_by_side(page, veteran):
    page.set_viewport_size({"width": 1366, "height": 768})
    veteran("magic-user")
    titles = ("Spells to cast", "Attacks", "Abilities")
    first, second, third = (page.get_by_role("heading", name=each, exact=True).bounding_box() for each in titles)
    assert first["x"] < 100 and first["x"] + first["width"] < second["x"] and second["y"] == third["y"]


def test_a_sheet_prints_on_one_page_however_full_it_is(page, campaign):
    wizard = hero(
        "magic-user",
        id="wizard",
        name=("Éowyn the Bold 龍 " * 6)[:100],
        race="elf",
        level=20,
        scores={Ability.INT: 18},
        professions=("scholar", "alchemist", "burglar"),
        spells=tuple(each.id for each in campaign.all(Spell) if each.level_for("magic-user")),
        gear=tuple(Belonging(id, 12) for id in ITEMS),
        notes="A long history, and much of it TRUE. " * 250,
    )
    keep(page, casting.fill_slots(Sheet(wizard, campaign)), BRANN)
    for path in ("sheet/?id=wizard&tab=paper", "sheet/?id=brann&tab=paper", "blank-sheet/"):
        page.emulate_media(media="screen")
        page.goto(f"table/{path}")
        page.wait_for_selector("[data-engine=ready] .app[data-mounted]:not([aria-busy=true]) .paper")
        page.emulate_media(media="print")
        page.evaluate("document.fonts.ready")
        assert page.locator(".paper").evaluate("paper => paper.scrollHeight <= paper.clientHeight"), path
        for size in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=size))) == 1, (path, size)
        expect(page.locator(".paper > footer")).to_be_visible()


def test_the_browser_s_own_print_gives_the_whole_sheet_from_any_tab(page):
    keep(page, replace(BRANN, health=Health(damage=9), purse=Purse(40, 2002, 4)))
    page.goto("table/sheet/?id=brann")
    tap = Thumb(page)
    for tab in ("Play", "Health", "Gear", "Level", "Notes", "Rules"):
        page.locator("#tabs").get_by_role("button", name=tab).tap()
        expect(page.locator(f"#tab-{tab.lower()}")).to_be_visible()
        tap.settle(1)
        expect(page.locator(".paper")).to_be_hidden()
        (side,) = PdfReader(BytesIO(page.pdf(format="A4"))).pages
        printed = "".join(side.extract_text().split())
        for words in ("Brann", "Hit points now 5/14", "Armour class 5 [14]", "Save 15", "Long sword +1", "2,002 sp"):
            assert words.replace(" ", "") in printed, (tab, words)
        assert "Printorcopy" not in printed

    page.goto("table/screen/")
    tap("Brann joins")
    expect(page.locator("#roster")).to_be_visible()
    assert "5/14" in "".join(PdfReader(BytesIO(page.pdf())).pages[0].extract_text().split())


def test_enter_in_the_shop_buys_and_in_the_purse_does_nothing(page):
    keep(page, replace(BRANN, purse=Purse(40, 2002, 4)))
    page.goto("table/sheet/?id=brann&tab=gear")
    page.locator("#coins-amount").fill("7")
    page.keyboard.press("Enter")
    page.locator("#shop-item").select_option("torch")
    page.locator("#shop-count").fill("3")
    page.keyboard.press("Enter")
    expect(page.locator("#purse")).to_have_text("40 gp 2,002 sp 1 cp")


def test_undo_does_not_name_an_item_that_is_not_identified(page):
    keep(page, BRANN)
    page.goto("table/sheet/?tab=gear")
    tap, undo = Thumb(page), page.get_by_role("button", name="Undo").first
    tap("Choose a magic item")
    page.get_by_label("Magic item", exact=True).select_option("cursed-weapon")
    page.get_by_label("Not yet identified").check()
    tap("Add the magic item")
    expect(undo).to_have_accessible_name("Undo Add the magic item (Brann)")
    for typed, name in (("Unidentified cursed scroll", "Add for free"), ("Idol", "Add for free: Idol")):
        tap.type("Its own name", typed)
        tap("Add for free")
        expect(undo).to_have_accessible_name(f"Undo {name} (Brann)")
