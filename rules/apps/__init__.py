"""Tools that remember, such as the sheet and the trek. Each is a file or a package named after it."""

from rules.toolkit.app import App
from rules.toolkit.shelf import Shelf

_SHELF = Shelf(__name__, App, "app")
names = _SHELF.names
find = _SHELF.find
