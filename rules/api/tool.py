"""Runs a tool: `{"tool", "inputs", "roll", "seed", "html", "linked", "saves"}`.

The reply always has the odds. With `roll` or a `seed` it has a roll too. With `html`, the id of the tool's form, it
has the views and a `line` for chat in place of the odds' long fractions, and a refusal names fields as they are
labelled there. `linked` says that the inputs are an address's, to which a chat or a mailer may have added keys of its
own. `saves` are the records of the device's material, whose monsters the inputs may name.
"""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from rules import tools
from rules.engine import Campaign, Line, Odds
from rules.engine.chance import fresh_seed, read_seed
from rules.engine.errors import quoted
from rules.engine.prose import counted
from rules.ui import InputError, Tool
from rules.ui import markup as h
from rules.ui.tool import key_of
from rules.ui.views.chat import chat_line, copy_button
from rules.ui.views.lines import warnings

from . import Json

LIKE_AN_INPUT = 0.75  # By difflib's measure: "lvl" is this like "level", and "source" is less like "score".
MOST_STRAYS = 30


def handle(request: Json, campaign: Campaign) -> Json:
    if saves := request.get("saves"):
        from rules.saves import Store  # These come in the last archive.
        from rules.saves.material import with_kept

        campaign = with_kept(campaign, Store(saves))
    try:
        return _reply(request, campaign)
    except InputError as error:
        raise (error.on_screen() if request.get("html") else error) from None


def _strays(kind: type[Tool[Any]], names: list[str]) -> list[str]:
    """The names that are nothing to do with the tool. One that looks like an input misspelt is left to be refused."""
    keys = kind.inputs()
    if not (unknown := [name for name in dict.fromkeys(names) if key_of(name) not in keys][:MOST_STRAYS]):
        return []
    from difflib import get_close_matches  # Only such links pay for this import.

    return [name for name in unknown if not get_close_matches(key_of(name), keys, cutoff=LIKE_AN_INPUT)]


def _reply(request: Json, campaign: Campaign) -> Json:
    kind, given = tools.find(request.get("tool"), campaign.book), request.get("inputs") or ()
    pairs = list(given.items() if isinstance(given, Mapping) else given)
    strays = _strays(kind, [name for name, _ in pairs]) if request.get("linked") else []
    tool = kind(campaign, [(name, value) for name, value in pairs if name not in strays])
    if request.get("html") and not request.get("linked"):
        tool.untick_what_is_off()
    seed = read_seed(request.get("seed"))
    if seed is None and request.get("roll"):
        seed = fresh_seed()
    result = None if seed is None else tool.roll(seed)
    odds = tool.odds()
    typed = [f"Real dice: {counted(len(tool.faces), 'face')} typed, not rolled."] if result and tool.faces else []
    ignored = [f"The link also says {quoted(name)}, which this tool does not use." for name in strays]
    reply: Json = {
        "tool": tool.name,
        "inputs": {key: each.written(tool.values[key]) for key, each in tool.inputs().items()},
        "seed": seed,
        "outcome": tool.outcome(result.outcome) if result else None,
        "facts": tool.facts(result) if result else {},
        "lines": [_line(line) for line in result.lines] if result else [],
        "remarks": [*tool.remarks(result), *typed, *ignored],
        "link": tool.link() | ({} if seed is None else {"seed": str(seed)}),
    }
    if form := request.get("html"):
        rolled = Markup(h.fragment[tool.roll_view(result, odds) if result else None])
        line = chat_line(tool.title, str(rolled), result.lines if result else ())
        views = {
            "fields": tool.fields(form, rolled=bool(result)),
            "odds": [warnings(ignored), tool.odds_view(odds)],
            "roll": [rolled, [h.p(".aside")[each] for each in typed], copy_button(line)],
        }
        return reply | {"line": line, "html": {name: str(h.fragment[view]) for name, view in views.items()}}
    return reply | {"odds": _odds(tool, odds) if odds else None}


def _line(line: Line) -> Json:
    faces = [face._asdict() for face in line.faces]
    return line._asdict() | {"dice": line.dice and str(line.dice), "faces": faces}


def _odds(tool: Tool[Any], odds: Odds[Any]) -> Json:
    chances, mean = odds.chances, odds.mean
    return {
        "exact": odds.exact,
        "chances": {str(outcome): str(chances.get(outcome, 0)) for outcome in tool.outcomes or sorted(chances)},
        "mean": None if mean is None else str(mean),
    } | ({} if odds.exact else {"trials": odds.ways, "margin": round(odds.margin, 4)})
