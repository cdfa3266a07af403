"""Asks the engine as the browser does, and checks what every reply must keep to."""

import json
import re
from fractions import Fraction

from hypothesis import currently_in_test_context, note

from rules import api
from rules.book import BOOK
from rules.engine import Dice, Option, RulesError
from rules.engine.setting import written

_TAG = re.compile(r"<[^>]*>")
_PLANTED = re.compile(r"^</?planted|\splanted[=\s>]")
_PLANTED_TARGET = re.compile(r'\s(?:href|src|action|formaction|style|on\w+)="(?:[a-z]+:|//)?planted')


def ask(**request):
    """The reply, which may be a refusal. Any other failure raises."""
    if currently_in_test_context():
        note(ascii(request)[:5_000])
    reply = json.loads(api.answer(json.dumps(request)))
    html = reply.get("html", "")
    for view in [*(html.values() if isinstance(html, dict) else [html]), reply.get("told", "")]:
        assert not planted(view)
    assert reply.get("error", "given") and len(reply.get("error", "")) < 600, reply["error"][:200]
    assert not re.match(r"\w+:|/", reply.get("goto", ""))
    return reply


def planted(html):
    """The tags in which a user's text has become an element, an attribute or a link's target."""
    tags = _TAG.findall(html) if "planted" in html else ()
    return [tag for tag in tags if _PLANTED.search(re.sub(r'"[^"]*"', '""', tag)) or _PLANTED_TARGET.search(tag)]


def extremes(setting):
    """The values at the ends of what a setting allows, as typed."""
    default, low, high = setting.default, setting.low, setting.high
    if isinstance(default, bool):
        return [True, False]
    if isinstance(default, Option):
        return list(type(default))
    if isinstance(default, Dice):
        return [str(low), str(high), f"d{high - low + 1}{low - 1:+}", f"d{high}", "2d2", "d2!", str(default)]
    return [written(Fraction(low)), high]


def _allowed(setting, typed):
    try:
        setting.read(typed)
    except RulesError:
        return False
    return True


def any_campaign(random):
    """A legal campaign: any preset, with none, some or all of the settings at their limits."""
    share = random.choice([0, 0, 0.05, 0.3, 1])
    chosen = {id: random.choice(extremes(each)) for id, each in BOOK.settings.items() if random.random() < share}
    choices = {id: typed for id, typed in chosen.items() if _allowed(BOOK.settings[id], typed)}
    return {"preset": random.choice([None, *BOOK.presets]), "choices": choices}
