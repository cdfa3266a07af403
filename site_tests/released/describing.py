"""Describes the program as plain data. The JSON files here are what it said of the first release: never edit them."""

import inspect
import json
import re
from enum import Enum
from importlib import import_module
from pathlib import Path

import click
from bs4 import BeautifulSoup

import rules
from rules.book.sources import THIS_BOOK
from rules.engine import Dice, Rule, Setting

HERE = Path(__file__).parent


def pinned(name):
    return json.loads((HERE / f"{name}.json").read_text(encoding="utf-8"))


def _samples():
    """Some attributes exist only on an instance."""
    return [rules.campaign(), rules.odds("d4"), Dice("d4"), Setting(1, "", high=2), Rule(rules.campaign()), THIS_BOOK]


def _parameters(function):
    """Each as its name, its kind and its default."""
    return [
        [each.name, each.kind.name.lower(), None if each.default is each.empty else repr(each.default)]
        for each in inspect.signature(function).parameters.values()
        if each.name != "self"
    ]


def members(module, name):
    """The public attributes of a name, each with its parameters if it is a method. "()" is the call of the name."""
    thing = getattr(import_module(module), name)
    if inspect.isroutine(thing):
        return {"()": _parameters(thing)}
    kind = thing if isinstance(thing, type) else type(thing)
    own = [base for base in kind.__mro__ if base.__module__.startswith("rules")]
    names = {each for base in own for each in (*vars(base), *inspect.get_annotations(base))}
    names |= {each for sample in _samples() if type(sample) is kind for each in dir(sample) if not hasattr(kind, each)}
    found = {}
    for each in sorted(each for each in names if not each.startswith("_")):
        member = getattr(kind, each, None)
        found[each] = _parameters(member) if inspect.isfunction(member) or inspect.ismethod(member) else None
    if thing is kind and not issubclass(kind, Enum | Exception):
        found["()"] = _parameters(kind)
    return found


def options(command):
    """Every spelling of a command's options, and its arguments, each with whether it takes a value."""
    return {
        spelling: not (isinstance(each, click.Option) and each.is_flag)
        for each in command.params
        for spelling in (*each.opts, *each.secondary_opts)
    }


def printed(html):
    """A value's words, or only the numbers of a table or an example, whose words and asides are free to change."""
    soup = BeautifulSoup(html, "html.parser")
    numbers = re.findall(r"\d+", re.sub(r"\([^()]*[a-z][^()]*\)", "", soup.get_text(" ")))
    return numbers if soup.find(["table", "div"]) else soup.get_text()


def rolled(tool, inputs, preset, seed):
    """The outcome, and every die thrown as `sides:face`."""
    roll = rules.run(tool, inputs, campaign=rules.campaign(preset=preset), seed=seed)
    return [roll.outcome, " ".join(f"{face.sides}:{face.value}" for line in roll.lines for face in line.faces)]
