"""A GM's own spells: how they are read, and how they play on the sheet and in a fight."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from rules.apps.material.spell import SpellPanel
from rules.book import BOOK
from rules.book.actions import Aim
from rules.book.hoards import roll_base_hoard
from rules.book.reference.spells import Save, Spell
from rules.engine import Campaign, RulesError
from rules.engine.chance import Rolled
from rules.material import spell
from rules.material.document import cut
from rules.material.library import with_material
from rules.play.character.making import with_spells
from rules.records.character import Prepared
from rules.saves import sharing
from rules.ui import markup as h
from rules.ui.views.material import VIEWS
from site_tests.apps.test_sheet import TABS, Player
from site_tests.fighting import Gm, hero
from site_tests.material_kept import records

PLAIN = Campaign(BOOK)
LASH = "my-spell-rime-lash"


def piece(*lines):
    return cut("\n".join(["# Spell: Test", *lines])).pieces[0]


def read(*lines):
    return spell.rule(PLAIN, piece("Level: Magic-user 1", *lines))(PLAIN)


def notes(*lines):
    return " ".join(spell.check(PLAIN, piece(*lines)))


@pytest.mark.parametrize(
    ("typed", "levels"),
    [
        ("Level: Magic-user 1, Cleric 2", {"magic-user": 1, "cleric": 2}),
        ("Spell Level: Magic-User, 1st Level", {"magic-user": 1}),
        ("**Spell Level:** Cleric, 3rd Level; Magic–User, 4th Level", {"cleric": 3, "magic-user": 4}),
        ("- **Level**: M2, C3", {"magic-user": 2, "cleric": 3}),
        ("level: second-level magic user spell", {"magic-user": 2}),
        ("Level: 3 (cleric), 2 (wizard)", {"cleric": 3, "magic-user": 2}),
        ("Level: Cleric/MU 2", {"cleric": 2, "magic-user": 2}),
        ("Class: Cleric and magic-user\nLevel: 4", {"cleric": 4, "magic-user": 4}),
        ("Level: Druid 1, Cleric 2", {"cleric": 2}),
    ],
)
def test_a_level_is_read_as_rulebooks_print_it(typed, levels):
    assert {each.class_id: each.level for each in spell.rule(PLAIN, piece(typed)).entries} == levels


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("It glows.", "Say whose spell"),
        ("Levle: Cleric 1", "Did you mean “Level”"),
        ("Level: 2", "does not give each class a level"),
        ("Level: Cleric 1, 2, Magic-user", "does not give each class a level"),
        ("Level: Cleric 8", "levels 1 to 7"),
        ("Level: Fighter 1", "Cleric or Magic-user"),
        ("Level: Cleric 1, cleric 2", "two levels"),
        ("Level: Cleric 1\nDamage: 1d6\nSave: yes", "Add “half” or “negates”"),
        ("Level: Cleric 1\nDamage: 1d6\nHealing: 1d6", "either damage or healing"),
        ("Level: Cleric 1\nRange: " + "far " * 60, "limited to 200 characters"),
    ],
)
def test_a_spell_that_cannot_be_played_is_refused_with_the_cause(typed, why):
    with pytest.raises(RulesError, match=why):
        spell.check(PLAIN, piece(typed))


@pytest.mark.parametrize(
    ("typed", "at_first", "at_seventh"),
    [
        ("2d6+1", "2d6+1", "2d6+1"),
        ("5 points", "5", "5"),
        ("1d6 per level", "1d6", "7d6"),
        ("d4/level", "1d4", "7d4"),
        ("1d6 points of fire damage per caster level (max 5d6)", "1d6", "5d6"),
        ("1d8 + 1 per level", "1d8+1", "1d8+7"),
        ("(1d4+1) per level", "1d4+1", "7d4+7"),
        ("1d10 for every two levels", "1d10", "3d10"),
        ("2d6 plus 1d4 a level", "2d6+1d4", "2d6+7d4"),
    ],
)
def test_damage_grows_with_the_caster_as_it_is_written(typed, at_first, at_seventh):
    rule = read(f"Damage: {typed}")
    assert (str(rule.dice_at(1)), str(rule.dice_at(7))) == (at_first, at_seventh)


def test_lines_that_were_run_together_are_each_read():
    rule = read("**Range:** 30 feet; **Duration:** 6 turns + 1/level  Save: vs. spells at −2 negates")
    assert (rule.entries[0].range, rule.save, rule.save_modifier) == ("30 feet", Save.NEGATES, -2)
    assert rule.entries[0].term.roll(Rolled(1), None, "", level=3) == 90


@pytest.mark.parametrize(
    ("lines", "aim", "most"),
    [
        (["Damage: 1d6"], Aim.FOE, None),
        (["Damage: 1d6", "Area: 10 ft radius"], Aim.FOES, None),
        (["Status: paralyzed", "Targets: up to three creatures"], Aim.FOES, 3),
        (["Healing: 1d6", "Range: touch"], Aim.FRIEND, None),
        (["Status: invisible", "Range: caster"], Aim.SELF, None),
        (["Status: blessed", "Targets: all allies"], Aim.FRIENDS, None),
        (["Area of effect: one creature", "Save: neg."], Aim.FOE, 1),
    ],
)
def test_whom_it_is_aimed_at_follows_from_what_it_does(lines, aim, most):
    action = read(*lines).action(1)
    assert (action.aim, action.most) == (aim, most)


@pytest.mark.parametrize(
    ("line", "note"),
    [
        ("Damage: as much as the moon is full", "the GM rolls it"),
        ("Damage: 900d6 per level", "the GM rolls it"),
        ("Save: special", "left to the GM"),
        ("Duration: 3 moons", "not counted down"),
        ("Status: ticklish", "no status “ticklish”"),
        ("Rnage: 10 feet", "Did you mean “Range”"),
        ("It deals 2d6 points of damage.", "rolls no dice"),
    ],
)
def test_what_no_tool_will_play_is_said(line, note):
    assert note in notes("Level: Cleric 1", line)


def test_the_view_shows_the_figures_and_keeps_markup_as_text():
    (sample,) = cut(SpellPanel.sample + "<script>{x}</script>").pieces
    page = BeautifulSoup(str(h.fragment[VIEWS[sample.kind].view(PLAIN, sample)]), "html.parser")
    assert "Damage 1d4 for each level (cold)" in " ".join(page.text.split())
    assert "<script>{x}</script>" in page.text and not page.script
    assert spell.check(PLAIN, sample) == []


def test_a_character_learns_prepares_and_casts_it_on_the_sheet():
    ann = Player(hero("Ann", "magic-user", level=3), "spells")
    ann.saves |= records(SpellPanel.sample)
    ann.do("write_in", spell=LASH)
    ann.do("prepare", spell=LASH)
    assert ann.page.select_one(f'a[href="rule:{LASH}"]')
    assert "9 damage" in ann.press("Cast Rime lash", faces=[2, 3, 4])
    assert ann.character.prepared == (Prepared(LASH, spent=True),)


def test_in_a_fight_it_does_its_damage_and_inflicts_its_status():
    gm = Gm(hero("Ann", "magic-user", level=2, prepared=(Prepared("my-spell-numb"),)))
    gm.saves |= records("# Spell: Numb\nLevel: MU 1\nDamage: 1d4/level\nSave: negates\nStatus: held for 3 rounds")
    gm.add("ogre", hit_points="40")
    gm.tap("Ann")
    gm.press("Numb on Ogre", 3, 4, 1)
    ogre = gm.scene.of(gm.who("Ogre"))
    assert (ogre.health.damage, [(each.id, each.left) for each in ogre.statuses]) == (7, [("paralysed", 3)])


def test_on_a_device_without_it_the_spell_is_kept_and_flagged_until_it_is_dropped():
    travelled = hero("Ann", "magic-user", level=3, spells=(LASH, "sleep-spell"), prepared=(Prepared(LASH),))
    ann = Player(travelled)
    for tab in TABS:
        ann.open("sheet", id="ann", tab=tab)
    assert "Ask the GM: □Rime lash" in ann.open("sheet", id="ann", tab="paper").text
    ann.open("sheet", id="ann", tab="spells").press("Fill every free place")
    assert "“Rime lash” is not in My material on this device" in ann.text
    assert Prepared(LASH) in ann.character.prepared and Gm(travelled).add("ogre")
    assert "The GM says what it does" in ann.press("Cast Rime lash")
    assert Prepared(LASH, spent=True) in ann.character.prepared
    ann.press("Regain Rime lash")
    assert Prepared(LASH) in ann.character.prepared
    ann.press("Drop the spells that are missing")
    assert ann.character.spells == ("sleep-spell",) and "Rime lash" not in ann.text


def test_own_spells_change_nothing_that_a_seed_rolls():
    texts = tuple(f"# Spell: Aa {level}\nLevel: Cleric {level}, MU {level}" for level in range(1, 8))
    own = with_material(PLAIN, (*texts, "# Magic item: Aa\nCharges: 3"))
    assert len(own.all(Spell)) == len(PLAIN.all(Spell)) + len(texts)
    ann = replace(hero("Ann", "magic-user", level=5), spells=())
    for seed in range(30):
        assert with_spells(Rolled(seed), own, ann) == with_spells(Rolled(seed), PLAIN, ann)
        hoards = [roll_base_hoard(Rolled(seed), each, experience=50_000, dragon=False) for each in (own, PLAIN)]
        assert [(each.name, each.magic) for each in hoards[0].finds] == [
            (each.name, each.magic) for each in hoards[1].finds
        ]


def test_a_device_without_it_has_its_name_as_the_gm_wrote_it():
    name, id = "Éclair d'Été", "my-spell-éclair-dété"
    ann = Player(hero("Ann", "magic-user", level=3, spells=(id,)))
    ann.saves |= records(f"# Spell: {name}\nLevel: Magic-user 1")
    ann.open("sheet", id="ann", tab="spells").press("Fill every free place")
    (sent,) = sharing.arrivals(sharing.packed(ann.character))
    ann = Player(sent).open("sheet", id="ann", tab="spells")
    assert f"{name} is spent" in ann.press(f"Cast {name}") and f"“{name}” is not in My material" in ann.text
    assert name in ann.open("sheet", id="ann", tab="paper").text
    ann.open("sheet", id="ann", tab="spells").press("Drop the spells that are missing")
    assert not ann.character.spell_names
