"""A GM's own items: how they are read, typed, looted and used."""

from dataclasses import replace

import pytest

from rules.apps.material.item import ItemPanel
from rules.apps.material.spell import SpellPanel
from rules.book import BOOK
from rules.book.equipment.coins import Purse
from rules.book.equipment.enchantment import Enchantment
from rules.book.equipment.weapons import Make
from rules.book.reference.items import MagicItem
from rules.engine import Campaign, RulesError
from rules.engine.chance import Rolled
from rules.material import item
from rules.material.document import Kind, cut
from rules.material.library import pieces_of, with_material
from rules.play import acting
from rules.play.character.attacks import make_of
from rules.play.character.items import read_belonging
from rules.play.character.items.facts import is_magic
from rules.play.character.sheet import Sheet
from rules.play.creature import Creature
from rules.play.loot.typed import read_hoard
from rules.records.character import Belonging
from rules.saves import sharing
from rules.saves.pile import read_pile
from rules.ui import markup as h
from rules.ui.views.material import VIEWS
from site_tests.apps.test_sheet import TABS, Player
from site_tests.fighting import hero
from site_tests.material_kept import records
from site_tests.playing import Device

PLAIN = Campaign(BOOK)
THINGS = f"""{ItemPanel.sample}{SpellPanel.sample}
# Item: Cloak of grey wool
Weight: 4 lb
Price: 5 gp 3 sp

Warm.
# Item: Ember, the Widow’s Friend
Like: flaming sword +2
# Item: 7 league slippers
# Item: Magic lantern knife
Like: dagger
# Item: Band of Ulm
Like: ring of protection
Plus: 2
Cursed
# Magic item: Bone whistle
Charges: 1d4+10
# Item: Wand of rime
Casts: Rime lash
Caster level: 5
Charges: 3
# Item: Troll tonic
Like: potion of healing
"""
OWN = with_material(PLAIN, (THINGS,))


def checked(*lines, name="Test"):
    return " ".join(item.check(OWN, cut("\n".join([f"# Item: {name}", *lines])).pieces[0]))


def player(tab="gear", *gear):
    ann = Player(replace(hero("Ann", "fighter"), gear=gear), tab)
    ann.saves |= records(THINGS)
    return ann.open("sheet", id="ann", tab=tab)


def test_every_piece_here_is_understood_and_can_be_shown():
    for piece in pieces_of(OWN, Kind.ITEM):
        assert not item.check(OWN, piece) and VIEWS[piece.kind].summary(OWN, piece)
        assert "Magic" in str(h.fragment[VIEWS[piece.kind].view(OWN, piece)]) or piece.name == "Troll tonic"


@pytest.mark.parametrize("name", ["Cloak of grey wool", "7 league slippers", "Magic lantern knife"])
def test_a_mundane_item_does_not_become_magic(name):
    thing = read_belonging(OWN, name)
    assert (thing.name, thing.count, is_magic(thing), make_of(thing)) == (name, 1, False, Make.PLAIN)
    assert name not in [each.title for each in OWN.all(MagicItem)]


def test_its_name_gives_its_figures_and_what_is_typed_beside_it_counts():
    cloak = Belonging(name="Cloak of grey wool", weight=4, price=Purse(5, 3))
    assert read_belonging(OWN, "a cloak of GREY wool") == cloak
    assert read_belonging(OWN, "3 cloaks of grey wool, 2 gp each") == replace(cloak, count=3, price=Purse(2))
    assert read_belonging(OWN, "cloak of grey wool and fur") == Belonging(name="Cloak of grey wool and fur")
    band = read_belonging(OWN, "unidentified band of ulm")
    assert (band.plus, band.magic) == (2, Enchantment("ring-of-protection", known=False, cursed=True))


def test_a_hoard_knows_them_even_with_a_comma_in_the_name_and_rolls_their_charges():
    hoard = read_hoard(Rolled(1), OWN, "20 gp, Ember, the Widow's Friend, bone whistle, cloak of grey wool")
    ember, whistle, cloak = hoard.things
    assert (ember.item, ember.plus, ember.magic.id) == ("long-sword", 2, "flaming-weapon")
    assert 11 <= whistle.magic.charges <= 14 and cloak.price == Purse(5, 3)


@pytest.mark.parametrize(
    ("lines", "why"),
    [
        (["Like: lnog sword"], "Like: There is no item .* Did you mean “long sword”"),
        (["Like: dagger +1", "Plus: 2"], "different pluses"),
        (["Magic: no", "Charges: 2"], "only magic has"),
        (["Weight: heavy"], "Weight: "),
        (["Charges: 100d100"], "Charges: an item has from 0 to 999"),
        (["Like: potion of healing", "Casts: Sleep"], "like a potion"),
    ],
)
def test_figures_that_cannot_be_played_are_refused_with_the_cause(lines, why):
    with pytest.raises(RulesError, match=why):
        checked(*lines)


def test_what_will_do_nothing_in_play_is_said():
    assert "casts nothing as yet. There is no spell “Slepe”" in checked("Casts: Slepe")
    assert "add “Like: dagger”" in checked("Plus: 1", name="Dagger of dusk")
    assert "add “Magic: yes”" in checked("Worn")


def test_on_the_sheet_it_has_its_figures_and_its_description_is_a_tap_away():
    ann = player()
    assert "no such magic item" not in ann.press("Add for free", name="cloak of grey wool")
    ann.press("Add for free", name="Band of Ulm")
    ann.press("Wear Band of Ulm")
    assert Sheet(ann.character, OWN).every_save.total == 2
    assert {"rule:my-item-cloak-of-grey-wool", "rule:my-item-band-of-ulm"} <= {a["href"] for a in ann.page.select("a")}
    assert ann.open("sheet", id="ann", tab="rules").page.select_one('[data-id="my-item-band-of-ulm"]')


def test_an_unidentified_one_gives_away_neither_its_name_nor_its_description():
    ann = player("gear", *(read_belonging(OWN, f"unidentified {each}") for each in ("Lamplighter", "wand of rime")))
    for tab in TABS:
        assert not {"lamplighter", "rime"} & {*ann.open("sheet", id="ann", tab=tab).text.lower().split()}
        assert not ann.page.select('a[href^="rule:my-"]')


def test_it_casts_the_books_spells_or_the_gms_own():
    gear = tuple(read_belonging(OWN, each) for each in ("Lamplighter", "wand of rime", "bone whistle 2 charges"))
    light, lash, whistle = acting.actions_of(Creature.of_character(OWN, replace(hero("Ann", "fighter"), gear=gear)))
    assert (light.rule.title, light.a_day, str(lash.dice), whistle.needs_the_gm) == ("Light", 2, "5d4", True)
    ann = player("gear", gear[2])
    ann.press("Use Bone whistle")
    assert ann.character.gear[0].magic.charges == 1


def test_on_a_device_without_it_an_item_keeps_its_name_and_all_that_the_book_can_play():
    gear = tuple(replace(read_belonging(OWN, each), ready=True) for each in ("Band of Ulm", "Lamplighter"))
    ann = Player(replace(hero("Ann", "fighter"), gear=gear))
    assert ann.figure("Lamplighter +1 to hit") == "+1" and Sheet(ann.character, PLAIN).every_save.total == 2
    assert Sheet(ann.character, PLAIN).flags == [
        "The magic item “Lamplighter” is not in My material on this device. It is kept, and works again once it is."
    ]
    for tab in TABS:
        assert ann.open("sheet", id="ann", tab=tab).character.gear == gear


def test_a_device_without_it_does_not_name_one_that_is_unidentified():
    ann = Player(replace(hero("Ann", "fighter"), gear=(read_belonging(OWN, "unidentified wand of rime"),)))
    assert "An unidentified magic item is not in My material" in ann.text
    assert [tab for tab in TABS if "rime" in ann.open("sheet", id="ann", tab=tab).text.lower().split()] == []


def test_a_link_carries_all_that_a_character_has_and_it_works_again_beside_the_material():
    ann = replace(hero("Ann", "fighter"), gear=(read_belonging(OWN, "wand of rime"),))
    (arrived,) = sharing.arrivals(sharing.link("https://book.example/", OWN, ann))
    assert "The spell “Rime lash” is not in My material" in Sheet(arrived, PLAIN).flags[1]
    assert arrived == ann and Sheet(arrived, OWN).flags == []


def test_a_button_puts_it_in_the_partys_pile():
    device = Device()
    device.saves |= records(THINGS)
    device.open("material", open="my-item-bone-whistle")
    device.do("item_to_pile", id="my-item-bone-whistle", known=False, faces=[3])
    assert [lot.thing.magic for lot in read_pile(device.store).lots] == [
        Enchantment("my-item-bone-whistle", charges=13, known=False)
    ]
    assert "Bone whistle" in device.open("screen", tab="loot").text


@pytest.mark.parametrize(("typed", "name"), [("2 muller's rods", "Müller's rod"), ("epee", "Epee"), ("épée", "Épée")])
def test_its_name_may_be_typed_without_its_accents(typed, name):
    campaign = with_material(PLAIN, ("# Item: Müller's rod\n# Item: Épée\n# Item: Epee\n",))
    assert read_belonging(campaign, typed).name == name


def test_sharing_a_character_offers_the_pieces_that_they_use_but_none_unidentified():
    ann = player("gear", *(read_belonging(OWN, each) for each in ("wand of rime", "unidentified Lamplighter")))
    links = ann.open("characters", share="ann").page.select("#material-needed a")
    assert {each["href"].partition("?share=")[2] for each in links} == {"my-item-wand-of-rime", "my-spell-rime-lash"}


def test_a_device_that_lacks_it_spells_its_name_as_the_gm_did():
    wand = read_belonging(with_material(PLAIN, ("# Item: Müller's Rod\nCharges: 3\n",)), "Müller's Rod")
    assert "“Müller's Rod” is not in" in Sheet(replace(hero("Ann", "fighter"), gear=(wand,)), PLAIN).flags[0]
