"""What nobody should type, and ways to damage text and JSON. Everything is drawn from a seeded Random."""

import json
import re

from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

MARKUP = "\"'><planted planted=1>"
TARGETS = ("javascript:planted", "rule:planted", "site:planted", "//planted")
NUMBERS = (0, 1, 2, -1, 7, 24, 100, 999, 9_999, 10**6, 10**9, -(10**9), 2**53, 2**64, 10**400, -(10**400))
TEXTS = (
    *map(str, NUMBERS),
    *("", " ", "\0", "a\0b", "\ud800", "1\udc80", "\n", "\r", "\u202e", "\ufeff", "İ", "ſ", "ß", "😀", "x" * 300),
    *("٣", "३d६", "²", "１２", "½", "①", "1/0", "0/0", "1e9", "nan", "inf", "1_0", "0x10", "1.5", "-0", "9" * 5_000),
    *("d0", "0d6", "1d6-9", "-d6", "d6/0", "d6!", "1000d1000000", "1-6", "(" * 200, "[" * 3_000, ",", ",,1", "a=b"),
    *("none", "None", "on", "true", "*", "/", "a/b", ".", "-", ":", "%s", "{0}", "\\", "__class__", "0101", "pc1."),
    MARKUP,
    *TARGETS,
)
VALUES = (None, True, False, 1.5, float("nan"), float("inf"), [], {}, [[]], [None], {"": None}, *NUMBERS, *TEXTS)


def fuzzed(examples):
    """Runs a test on so many seeds. A profile with more examples than usual, as in `make fuzz`, multiplies them."""
    scaled = examples * settings().max_examples // settings.get_profile("quick").max_examples
    # A smaller seed is no simpler, so there is nothing to shrink.
    chosen = settings(max_examples=scaled, phases=[Phase.generate], suppress_health_check=[HealthCheck.too_slow])
    return lambda test: chosen(given(random=st.randoms(use_true_random=True))(test))


def garbled(random, text):
    """The text with a few pieces cut, doubled or replaced."""
    pieces = re.findall(r"\w+|\W", text) or [""]
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(pieces))
        junk = random.choice(TEXTS)
        pieces[at] = random.choice(["", pieces[at] * 2, random.choice(pieces), junk, pieces[at] + junk])
    return "".join(pieces)


def places(value):
    """Every (container, key) inside some JSON."""
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def damaged(random, value):
    """A copy of some JSON with a few values changed, mostly for others of their type, which a reader may accept."""
    value = json.loads(json.dumps(value))
    for _ in range(random.randint(1, 3)):
        if not (found := list(places(value))):
            break
        # Each field's name is as likely as any other, however often a list repeats it.
        name = random.choice(list(dict.fromkeys(key for _, key in found)))
        holder, key = random.choice([place for place in found if place[1] == name])
        old, way = holder[key], random.random()
        if way < 0.1:
            del holder[key]
        elif way < 0.15 and isinstance(holder, dict):
            holder[random.choice(TEXTS)] = holder.pop(key)
        elif way < 0.25 or old is None:
            holder[key] = json.loads(json.dumps(random.choice(VALUES)))
        else:
            holder[key] = _another(random, old, [each[at] for each, at in found if isinstance(each[at], str)])
    return value


def _another(random, old, words):
    if isinstance(old, bool):
        return not old
    if isinstance(old, int | float):
        return random.choice([*NUMBERS, old + 1, old - 1])
    if isinstance(old, str):
        return random.choice([random.choice(TEXTS), random.choice(words), garbled(random, old)])
    if isinstance(old, list):
        many = old * random.choice([2, 30]) or [random.choice(words or [""])]
        return json.loads(json.dumps(random.choice([[], old[:1], old[::-1], many, [random.choice(NUMBERS)]])))
    return {}
