"""Campaign links and files, and requests themselves."""

import json
from contextlib import suppress

from rules import api
from rules.book import BOOK
from rules.engine import RulesError, campaign_file, campaign_link
from site_tests.fuzz.asking import any_campaign, ask, extremes
from site_tests.fuzz.junk import VALUES, damaged, fuzzed, garbled

FILE = 'name = "Salt Marches"\npreset = "pulp"\n\n[backgrounds]\nbonus = 2 # a note\n\n[heat]\non = true\n'
LINK = "https://book.example/?campaign.name=Salt+Marches&preset=pulp&backgrounds.bonus=2&heat.light=1d8#top"
REQUESTS = (
    {"op": "tool", "tool": "task", "inputs": [["save", "12"]], "seed": 7, "html": "form", "roll": True},
    {"op": "tool", "tool": "dice", "campaign": {"name": "Ours", "preset": "pulp", "choices": [["heat.on", "off"]]}},
    {"op": "tool", "tool": "dice", "campaign": {"link": [["campaign.name", "Ours"], ["heat.on", "off"]]}},
    {"op": "app", "app": "screen", "saves": {"party": "{}"}, "params": {"tab": "log"}, "now": 1, "address": "/"},
    {"op": "app", "app": "screen", "do": "open_tab", "fields": [["tab", "log"]], "seed": 1, "faces": [None]},
    {"op": "deadliness", "saves": {}, "flip": "heat.on", "seed": 1, "tallies": [[1, 0, [3]]], "edition": {"name": ""}},
)


@fuzzed(200)
def test_a_link_s_setting_is_refused_or_reads_back_from_its_written_form(random):
    id, setting = random.choice(list(BOOK.settings.items()))
    typed = random.choice([random.choice(VALUES), garbled(random, str(random.choice(extremes(setting))))])
    with suppress(RulesError):
        written = api.campaign_of({"choices": [[random.choice([id, id, garbled(random, id)]), typed]]}).written()
        assert api.campaign_of(written).written() == written


@fuzzed(200)
def test_a_garbled_campaign_link_is_refused_or_reads_back_from_its_standard_form(random):
    edition = api.campaign_of()
    try:
        campaign = campaign_link.pasted(garbled(random, LINK), edition)
    except RulesError:
        return
    assert (
        campaign_link.pasted(f"?{campaign_link.query(campaign) or 'preset='}", edition).written() == campaign.written()
    )


@fuzzed(300)
def test_a_garbled_campaign_file_is_refused_or_read(random):
    with suppress(RulesError):
        written = campaign_file.read(garbled(random, FILE), BOOK).written()
        assert api.campaign_of(written).written() == written


@fuzzed(4)
def test_the_book_prints_with_its_settings_at_their_limits(random):
    assert "error" not in ask(op=random.choice(["prose", "foundry"]), campaign=any_campaign(random))


@fuzzed(200)
def test_a_damaged_request_is_answered_or_refused(random):
    request = random.choice(REQUESTS)
    text = random.choice([json.dumps(damaged(random, request)), garbled(random, json.dumps(request))])
    assert json.loads(api.answer(text))
