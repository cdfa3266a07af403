from fractions import Fraction

import pytest

from rules.book import BOOK
from rules.book.professions import Backgrounds
from rules.engine import Campaign, Layer, RulesError, reading
from rules.engine.prose import number, percent


def test_choices_lie_over_the_preset_and_the_preset_over_the_defaults():
    campaign = Campaign(BOOK, {"backgrounds.bonus": 2}, preset="western")
    assert (campaign[Backgrounds].bonus, campaign[Backgrounds].on) == (2, False)
    layers = [campaign.layer(id) for id in ("backgrounds.bonus", "backgrounds.on", "difficulty.limit")]
    assert layers == [Layer.CHOICE, Layer.PRESET, Layer.DEFAULT]
    assert campaign.changed({"backgrounds.on": "yes"})[Backgrounds].on


def test_a_preset_never_resets_a_tuned_number(campaign):
    tuned = campaign.changed({"backgrounds.bonus": 2}).changed(preset="pulp")
    assert tuned.written() == {"name": "", "preset": "pulp", "choices": {"backgrounds.bonus": 2}}


@pytest.mark.parametrize("typed", [2, "2", " 2 ", "+2", "２", "2.0", 2.0])
@pytest.mark.parametrize("key", ["backgrounds.bonus", " Backgrounds . BONUS "])
def test_a_choice_is_read_as_people_type_it(campaign, key, typed):
    assert campaign.changed({key: typed})[Backgrounds].bonus == 2


@pytest.mark.parametrize(
    ("choices", "message"),
    [
        ({"background.bonus": 2}, "Did you mean “backgrounds.bonus”"),
        ({"backgrounds.bonus": 11}, "backgrounds.bonus: 11 is out of range: use 0 to 10"),
        ({"backgrounds.bonus": "2.5"}, "not a whole number"),
        ({"backgrounds.bonus": True}, "not a whole number"),
        ({"backgrounds.on": "perhaps"}, "neither on nor off"),
        ({"abilities.method": "wrods"}, "Did you mean “words”"),
        ({"abilities.dice": "9d6"}, "out of range"),
        ([("backgrounds.bonus", 2), ("backgrounds.bonus", 3)], "set twice"),
    ],
)
def test_a_bad_choice_is_refused_with_advice(campaign, choices, message):
    with pytest.raises(RulesError, match=message):
        campaign.changed(choices)


def test_an_unknown_preset_is_refused():
    with pytest.raises(RulesError, match="Did you mean “western”"):
        Campaign(BOOK, preset="westren")


def test_numbers_that_could_mean_two_things_are_refused():
    assert reading.whole_number("1,250", 0, 9999) == 1250
    assert [reading.fraction(each, 0, 9) for each in ("1.5", "1,5", "3/2", "1 1/2", "1½")] == [Fraction(3, 2)] * 5
    for typed in ("1.250", "1.000", "1,25", "1 2", "1e3", "0,250"):
        with pytest.raises(RulesError):
            reading.whole_number(typed, 0, 9999)


def test_a_chance_is_never_rounded_to_certainty():
    shown = [percent(Fraction(*each)) for each in ((0, 1), (1, 10**6), (9, 32), (10**6 - 1, 10**6), (1, 1))]
    assert shown == ["0%", "under 0.01%", "28.13%", "over 99.99%", "100%"]
    assert [number(each) for each in (1250, -3, Fraction(5, 2), Fraction(88, 5))] == ["1,250", "−3", "2½", "17.6"]
