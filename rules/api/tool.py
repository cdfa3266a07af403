"""Runs a tool: `{"tool", "inputs", "roll", "seed", "html"}`.

The reply always has the odds. With `roll` or a `seed` it has a roll too. With `html`, the id of the tool's form, it
has the views in place of the odds' long fractions.
"""

from typing import Any

import htpy as h

from rules import tools
from rules.engine import Campaign, Line, Odds
from rules.engine.chance import fresh_seed, read_seed
from rules.toolkit import Tool

from . import Json


def handle(request: Json, campaign: Campaign) -> Json:
    tool = tools.find(request.get("tool"))(campaign, request.get("inputs") or ())
    seed = read_seed(request.get("seed"))
    if seed is None and request.get("roll"):
        seed = fresh_seed()
    result = None if seed is None else tool.roll(seed)
    odds = tool.odds()
    reply: Json = {
        "tool": tool.name,
        "inputs": {key: each.written(tool.values[key]) for key, each in tool.inputs().items()},
        "seed": seed,
        "outcome": tool.outcome(result.outcome) if result else None,
        "facts": tool.facts(result) if result else {},
        "lines": [_line(line) for line in result.lines] if result else [],
        "remarks": tool.remarks(result),
        "link": tool.link() | ({} if seed is None else {"seed": str(seed)}),
    }
    if form := request.get("html"):
        views = {
            "fields": tool.fields(form),
            "odds": tool.odds_view(odds),
            "roll": tool.roll_view(result, odds) if result else None,
        }
        return reply | {"html": {name: str(h.fragment[view]) for name, view in views.items()}}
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
