"""Who the rules come from."""

from rules.engine import Source

AKRASIA = Source("akrasia", "Akrasia", "Akratic Wizardry")
DUBEERS = Source("dubeers", "Cameron DuBeers", "notes on Original D&D")
ROBERTSON = Source("robertson", "Attributed to Stuart Robertson", "Robertson Games")
SWORDS_AND_WIZARDRY = Source("swords-and-wizardry", "Matthew J. Finch", "Swords & Wizardry Complete")
ORIGINAL_DND = Source("original-dnd", "Gary Gygax and Dave Arneson", "Original D&D")
THIS_BOOK = Source("living-rulebook", "The Living Rulebook")
THIS_TABLE = Source("homebrew", "Homebrew")
