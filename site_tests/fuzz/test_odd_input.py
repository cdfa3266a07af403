"""Inputs that the fuzzers found, each with the answer that it should get."""

import json

import pytest

from rules import api
from rules.book import BOOK
from rules.book.wounds.health import Body, Health
from rules.book.wounds.rest import Wait, time_until_fit
from rules.engine import RulesError, campaign_file
from rules.saves import CHARACTER
from site_tests.fuzz.asking import ask
from site_tests.fuzz.playing import records


@pytest.mark.parametrize("text", ["", "[]", '{"op": ', "[" * 100_000])
def test_a_request_that_is_no_json_object_is_refused(text):
    assert json.loads(api.answer(text)) == {"error": "A request is one JSON object."}


@pytest.mark.parametrize(
    ("field", "value"),
    [("inputs", [["save"]]), ("campaign", {"link": [[1, 2]]}), ("saves", {"party": 1}), ("now", "x")],
)
def test_a_request_of_the_wrong_shape_is_refused_by_its_field(field, value):
    assert f"“{field}”" in ask(op="tool", tool="task", **{field: value})["error"]


def test_half_a_character_in_a_campaign_s_name_still_makes_a_link():
    assert ask(op="prose", reads={}, campaign={"name": "Dust\ud83d"})["query"] == "campaign.name=Dust%EF%BF%BD"


@pytest.mark.parametrize("escaped", [True, False])
def test_half_a_character_in_a_record_is_replaced_and_whole_ones_are_kept(escaped):
    stored = json.dumps(records()["character/brann"] | {"name": "😀 Brann \ud83d"}, ensure_ascii=escaped)
    assert CHARACTER.read(stored).name == "😀 Brann \ufffd"


def test_a_campaign_file_may_repeat_a_setting_in_another_spelling_but_not_contradict_it():
    assert campaign_file.read("heat.on = true\nHeat.On = 'yes'", BOOK).choices == {"heat.on": True}
    with pytest.raises(RulesError, match=r"Line 2: heat\.on is set twice"):
        campaign_file.read("heat.on = true\nHeat.On = false", BOOK)


def test_the_time_to_heal_is_worked_out_however_great_the_harm(campaign):
    giant, health = Body(10**9, 12), Health(damage=10**9)
    assert time_until_fit(campaign.changed(preset="original"), body=giant, health=health) == Wait(10**9, 0)
