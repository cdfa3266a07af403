"""Where the book's pages and configuration are: in the checkout, or in the copy that came in the wheel."""

from pathlib import Path

PACKAGES = Path(__file__).resolve().parent.parent
PACKAGED = "macros/source"
SOURCE = PACKAGES / PACKAGED if (PACKAGES / PACKAGED).exists() else PACKAGES
