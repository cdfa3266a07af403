"""A file a tool, named after it."""

from typing import Any

from rules.toolkit import Tool
from rules.toolkit.shelf import Shelf

_SHELF: Shelf[Tool[Any]] = Shelf(__name__, Tool, "tool")
names = _SHELF.names
find = _SHELF.find
