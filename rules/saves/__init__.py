"""What is stored: a file for each format, with its upgrade steps."""

from .character import CHARACTER, read_character, write_character
from .format import Format
from .store import Store

__all__ = ["CHARACTER", "Format", "Store", "read_character", "write_character"]
