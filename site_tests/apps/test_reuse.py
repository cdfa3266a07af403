"""The parts of a view that are drawn again only when their facts change."""

import pytest

from rules.apps.screen.party import PartyPanel
from rules.apps.sheet.tabs import Tabs
from rules.ui.app import App
from site_tests.fighting import BRANN, HEROES, Gm


@pytest.fixture
def drawings(monkeypatch, reused_parts_are_current):
    """Counts the calls of a method, with `App.reuse` as the browser has it."""
    monkeypatch.setattr(App, "reuse", reused_parts_are_current)

    def of(owner, name):
        calls, draw = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or draw(*given))
        return calls

    return of


def test_a_roll_leaves_the_sheet_as_drawn_and_a_wound_draws_it_once(drawings):
    gm = Gm(BRANN).open("sheet", id="brann")
    tabs, before = drawings(Tabs, "view"), gm.reply["html"]
    gm.do("save")
    assert (len(tabs), gm.reply["html"]) == (0, before)
    gm.do("creature_hurt", who="brann", amount="2")
    gm.do("save")
    assert len(tabs) == 1
    assert gm.reply["html"] != before


def test_only_the_row_of_the_member_who_changed_is_drawn(drawings):
    gm = Gm(*HEROES).open("screen", tab="party")
    rows = drawings(PartyPanel, "_cells")
    gm.do("creature_hurt", who="isha", amount="1")
    assert [sheet.character.name for _, sheet in rows] == ["Isha"]


def test_another_campaign_draws_the_same_character_afresh(drawings):
    gm = Gm(BRANN).open("sheet", id="brann")
    tabs, before = drawings(Tabs, "view"), gm.page.find(id="vitals").text
    gm.campaign = {"choices": {"pulp-hit-points.on": "off"}}
    assert gm.open("sheet", id="brann").page.find(id="vitals").text != before
    assert len(tabs) == 1


def test_the_tests_notice_a_part_that_goes_by_a_fact_which_it_does_not_name(monkeypatch):
    gm = Gm(BRANN).open("sheet", id="brann")
    monkeypatch.setattr(Tabs, "view", lambda tabs: tabs.store.now)
    with pytest.raises(AssertionError, match="out of date"):
        gm.do("save")
