"""A module's prose, a sentence at a time."""

import re

from rules.engine import reading
from rules.material.stat_blocks.size import BOXES

LONGEST_LINE = 2_000
"""For a fight, a trap or a treasure."""
LONGEST_SENTENCE = 400
"""A longer one in a room's notes is not searched for traps and treasure."""

STAT = re.compile(r"\b(?:HD|AC):? ?-?[0-9]|[0-9] ?(?:HD|AC) ?/")

_TICKED = re.compile(rf"(?i)\bhp:?(?:\s+[0-9]+(?:\s*[{BOXES}])+)+")
_END = re.compile(
    r"(?<!\bvs)(?<!\bft)(?<!\b[a-z])(?<!\blbs)(?<=[a-z0-9)'’\"”A-Z])[.!?] (?=[^a-z])"
    r"|(?<=[.!?][\"”]) (?=[^a-z])"
)


def unprinted(text: str) -> str:
    """Without what only a printed page needs: boxes to tick for hit points, and broken words."""
    text = _TICKED.sub(lambda it: f"HP {', '.join(re.findall('[0-9]+', it[0]))}.\n\n", text)
    return re.sub(r"(?<=[a-z])(?: ?-|\u00ad) ?\n(?=[a-z])", "", text)


def unmarked(markdown: str) -> str:
    """Without links and emphasis."""
    text = re.sub(r"\[\[?([^\[\]]*+)\](?:\]|\([^()]*+\))", r"\1", reading.plain(markdown.replace("×", "x")))
    return re.sub(r"(?<![0-9])\*+|\*+(?![0-9])|__|(?<!\w)_|_(?!\w)|[`\\]", "", text)


def sentences(markdown: str) -> list[str]:
    paragraphs = re.split(r"\n[ \t]*+(?:\n|[-*+•] |[0-9]{1,2}[.)] |#++ )", "\n" + unprinted(markdown))
    parts = (part for each in paragraphs for part in _END.split(unmarked(each)))
    return [each for part in parts if (each := part.strip().removesuffix("."))]


def is_nothing(markdown: str) -> bool:
    """As in "Treasure: none"."""
    return bool(re.match(r"(?i)\W*(?:none|nil|no|nothing|n/a)?(?:\.|\W*$)", unmarked(markdown)))
