"""A file a tool, named after it, so that a tool is imported only when it is used."""

import pkgutil
from importlib import import_module
from typing import Any

from rules.engine import reading
from rules.engine.book import defined_in
from rules.toolkit import Tool


def names() -> list[str]:
    return sorted(info.name.replace("_", "-") for info in pkgutil.iter_modules(__path__))


def find(typed: object) -> type[Tool[Any]]:
    name = reading.choice(typed, "tool", {name: [name] for name in names()})
    return defined_in([import_module(f"{__name__}.{name.replace('-', '_')}")], Tool, "name")[name]
