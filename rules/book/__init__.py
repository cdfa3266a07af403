"""The game, a file a topic. A Rule in any file under this folder is in the book."""

from rules.engine import Book, Preset

PRESETS = (
    Preset("pulp", "Pulp", "Akrasia's table: hardy sword-and-sorcery heroes with trades and fighting styles."),
    Preset("original", "Original", "Cameron DuBeers's table: the first edition, with a scout and tavern brawls."),
    Preset("western", "Western", "Stuart Robertson's table: gunfighters and monks under a killing sun."),
)

BOOK = Book(__name__, presets=PRESETS)
