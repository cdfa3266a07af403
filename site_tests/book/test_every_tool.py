"""What must hold for any tool, so that a new one is tested by being there."""

import json
from collections import Counter
from fractions import Fraction

import pytest

from rules import api, tools
from rules.book import BOOK

pytestmark = [pytest.mark.parametrize("name", tools.names()), pytest.mark.usefixtures("few_fights")]


@pytest.mark.parametrize("preset", [None, *BOOK.presets])
def test_it_answers_with_its_defaults(name, preset):
    request = {"op": "tool", "tool": name, "seed": 7, "campaign": {"preset": preset}}
    reply = json.loads(api.answer(json.dumps(request)))
    assert isinstance(reply.get("outcome"), int | str), reply
    assert all(line["rule"] in BOOK.rules for line in reply["lines"])
    assert api.handle(request | {"html": "form"})["html"]["roll"]
    if reply["odds"]:
        assert sum(map(Fraction, reply["odds"]["chances"].values())) == 1


def test_its_link_and_its_inputs_each_reproduce_the_roll(name):
    first = api.handle({"op": "tool", "tool": name, "roll": True})
    link = dict(first["link"])
    assert api.handle({"op": "tool", "tool": name, "seed": link.pop("seed"), "inputs": link}) == first
    assert api.handle({"op": "tool", "tool": name, "seed": first["seed"], "inputs": first["inputs"]}) == first


def test_seeded_rolls_agree_with_its_odds(name, campaign):
    tool, rolls = tools.find(name)(campaign), 1500
    if (odds := tool.odds()) is None:
        assert tool.roll(1) == tool.roll(1)
        return
    rolls = min(rolls, rolls if odds.exact else odds.ways)
    seen = Counter(tool.outcome(tool.roll(seed).outcome) for seed in range(rolls))
    assert seen.keys() <= odds.weights.keys()
    for outcome, chance in odds.chances.items():
        assert (
            abs(seen[outcome] - rolls * chance) <= 1 + rolls * odds.margin + 4 * (rolls * chance * (1 - chance)) ** 0.5
        )
