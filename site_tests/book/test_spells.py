import re
from fractions import Fraction
from pathlib import Path

import pytest

from macros.pages import rendering
from macros.pages.edition import Edition, Page, PageSource
from macros.pages.lint import faults
from rules import api
from rules.book import BOOK, PRESETS
from rules.book.magic import Fate, cast
from rules.book.reference.spells import Spell
from rules.book.reference.spells.common import Summoning
from rules.engine import Book, Campaign, Dice, Line, RulesError, odds, roll
from rules.tools.cast import CastTool
from rules.ui import markup as h

NEW_SPELL = """
from rules.book.reference.spells import Effect, Entry, Save, Spell
from rules.engine import Dice


class Sandblast(Spell):
    id = "sandblast"
    title = "Sandblast"
    text = "Grit scours a foe for {dice} damage for each of your levels."

    entries = (Entry("cleric", 2, "30 ft", "immediate"),)
    save = Save.HALF
    dice = Dice("1d4")
    per_level = True
    effect = Effect.HARM


class Sandsong(Spell):
    id = "sandsong"
    title = "Sandsong"
    text = "The dunes hum. No page has a shelf for the class that casts this."

    entries = (Entry("dervish", 1, "self", "1 turn"),)
"""


def page_of(id, campaign):
    files = Path(__file__).parents[2].glob("docs/magic/*.md")
    drafts = [PageSource(file.stem, file.read_text(), 0) for file in files]
    edition = Edition(campaign, claims=[claim for draft in drafts for claim in rendering.claims(draft)])
    for draft in drafts:
        rendering.render(draft.markdown, Page(edition, draft.path))
    return edition.addresses[id]


@pytest.fixture
def casting(campaign):
    def casting(id, faces, level=1, saves=(15,), **inputs):
        return roll(cast, campaign, faces=faces, spell=campaign.rule(id), level=level, saves=saves, **inputs)

    return casting


def test_the_book_has_every_spell_of_the_base_game(campaign):
    spells = campaign.all(Spell)
    assert len(spells) >= 155
    assert sum(len(spell.entries) for spell in spells) >= 168


def test_a_spell_says_what_its_dice_do_exactly_when_it_has_some(campaign):
    assert [spell.id for spell in campaign.all(Spell) if bool(spell.dice_at(1)) != bool(spell.effect)] == []


def test_no_spell_is_read_at_start_up():
    assert not [rule for rule in BOOK.core.values() if issubclass(rule, Spell)]


def test_a_shared_spell_keeps_each_class_s_figures(campaign):
    spell = campaign.rule("hold-person")
    assert [spell.level_for(id) for id in ("cleric", "magic-user", "fighter")] == [2, 3, None]
    assert dict(spell.facts)["Range"] == "cleric 180 ft; magic-user 120 ft"
    assert dict(campaign.rule("detect-magic").facts)["Range"] == "60 ft"


def test_a_fireball_is_rolled_once_and_halved_downward_by_a_save(casting):
    result = casting("fireball", [6, 5, 4, 3, 1, 13, 12], level=5, saves=[13, 13])
    assert result.outcome == (Fate(saved=True, amount=9), Fate(saved=False, amount=19))


def test_a_save_against_a_phantasm_leaves_no_damage(casting):
    assert casting("phantasmal-force", [6, 6, 15]).outcome == (Fate(True, 0),)


def test_nobody_saves_against_an_ice_storm(casting):
    assert casting("ice-storm", [1, 2, 3], saves=[2, 2]).outcome == (Fate(False, 6),) * 2


@pytest.mark.parametrize(("level", "bounds"), [(1, (2, 5)), (4, (2, 5)), (5, (6, 15)), (9, (6, 15)), (10, (10, 25))])
def test_magic_missile_gains_darts_with_level(campaign, level, bounds):
    assert campaign.rule("magic-missile").dice_at(level).bounds == bounds


def test_hold_person_is_harder_to_resist_alone(casting):
    assert casting("hold-person", [16]).outcome == (Fate(False, 0),)
    assert casting("hold-person", [16, 16], saves=[15, 15]).outcome == (Fate(True, 0),) * 2


def test_a_spell_s_own_modifier_and_the_conditions_both_count(campaign):
    inputs = {"spell": campaign.rule("feeblemind"), "level": 9, "saves": [11], "conditions": [Line("Ring", 1)]}
    assert odds(cast, campaign, **inputs)[(Fate(True, 0),)] == Fraction(7, 20)


def test_saves_are_labelled_with_the_targets_names(casting):
    result = casting("slow-spell", [3, 18], saves=[15, 15], names=["Ogre", "Wolf"])
    assert [line.text for line in result.lines] == ["Ogre: save", "Wolf: save"]


def test_a_cure_cannot_be_shared(casting):
    with pytest.raises(RulesError, match="at most 1 target, not 2"):
        casting("cure-light-wounds", [3], saves=[15, 15])


def test_the_largest_casting_has_exact_odds(campaign):
    found = CastTool(campaign, {"level": 30, "targets": 30, "save": 11}).odds()
    assert found.exact
    assert found[180] == Fraction(1, 2 * 6**30)


def test_the_tool_s_odds_are_those_of_the_whole_casting_s_first_target(campaign):
    tool = CastTool(campaign, {"spell": "Hold Person", "targets": 2})
    whole = odds(lambda chance, _: tool.outcome(tool.procedure(chance)), campaign)
    assert tool.odds().chances == whole.chances == {"affected": Fraction(7, 10), "resisted": Fraction(3, 10)}


def test_the_tool_casts_every_spell_by_its_title(campaign):
    for spell in campaign.all(Spell):
        reply = api.handle({"op": "tool", "tool": "cast", "seed": 1, "inputs": {"spell": spell.title}})
        assert reply["inputs"]["spell"] == spell.id
        assert str(reply["outcome"]) in reply["odds"]["chances"]
        tool = CastTool(campaign, reply["inputs"])
        assert f"rule:{spell.id}" in str(h.fragment[tool.odds_view(tool.odds())])


def test_a_new_spell_is_one_class_and_nothing_else(tmp_path, monkeypatch):
    (tmp_path / "desert_spells.py").write_text(NEW_SPELL)
    monkeypatch.syspath_prepend(tmp_path)
    campaign = Campaign(Book("rules.book", "desert_spells", presets=PRESETS))
    spell = campaign.find(Spell, "Sandblast", "spell")
    assert list(faults(type(spell), campaign)) == []
    assert (spell.shelf, spell.level_for("cleric"), spell.dice_at(3)) == ("cleric-2", 2, Dice("3d4"))
    assert CastTool(campaign, {"spell": "sandblast", "level": 2, "faces": "4 3 20"}).roll(1).outcome == (Fate(True, 3),)
    assert page_of("sandblast", campaign) == "cleric-low"
    assert page_of("sandsong", campaign) == "casting"


def test_every_summoning_links_to_the_bestiary(campaign):
    cells = {spell.id: [monster.parts for _, monster, _ in spell.table.rows] for spell in campaign.all(Summoning)}
    assert cells["monster-summoning-vi"][3] == (campaign.rule("flesh-golem"), "")
    assert cells["monster-summoning-vi"][6] == (campaign.rule("hydra"), " of 7 hit dice")


def test_the_tool_leaves_it_to_the_gm_whenever_dice_or_hit_dice_decide_whom_a_spell_takes(campaign):
    counted = [spell for spell in campaign.all(Spell) if re.search(r"[0-9]d[0-9]|HD|hit dice", spell.targets)]
    assert {"sleep-spell", "death-spell", "hold-person"} <= {spell.id for spell in counted}
    for spell in counted:
        reply = api.handle({"op": "tool", "tool": "cast", "seed": 1, "inputs": {"spell": spell.id}})
        assert f"The GM works out whom {spell.title} affects" in str(reply)
