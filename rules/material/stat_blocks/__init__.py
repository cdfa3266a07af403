"""Stat blocks as the old-school games print them, and as a PDF, a web page or Markdown leaves them."""

from .attacks import NO_ATTACK
from .reader import MOST_BLOCKS, Blocks, has_stats, read_block, read_blocks, require_few_fields

__all__ = ["MOST_BLOCKS", "NO_ATTACK", "Blocks", "has_stats", "read_block", "read_blocks", "require_few_fields"]
