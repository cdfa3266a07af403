"""How a paste was read, before anything is kept."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from rules.engine import Campaign
from rules.engine.prose import counted, series
from rules.material.document import Kind, Piece
from rules.material.pasting import Pasted, Reading, Stray, read_paste
from rules.material.privacy import is_marked
from rules.ui import markup as h
from rules.ui.views.emblems import emblem
from rules.ui.views.lines import warnings
from rules.ui.views.material import VIEWS

MOST_IN_FULL = 12
MOST_STRAYS = 20
LONGEST_EXCERPT = 300


@lru_cache(maxsize=2)
def pasted(campaign: Campaign, text: str) -> Pasted:
    """The view is drawn again at every tap, and the text is mostly the same."""
    return read_paste(campaign, text)


def _stray(stray: Stray) -> h.Element:
    text = stray.loose.text.strip()
    return h.section(".panel.unread")[
        h.p[h.b[f"Not read, from line {stray.loose.line:,}. "], stray.reason],
        h.pre(".stat-block")[text[:LONGEST_EXCERPT], "…" * (len(text) > LONGEST_EXCERPT)],
    ]


def heading_of(piece: Piece) -> h.Element:
    picture = piece.kind is Kind.MONSTER and emblem(piece.id)
    return h.h2[picture, h.bdi[piece.name], " ", h.small[piece.kind.label, is_marked(piece) and ", private"]]


def _card(campaign: Campaign, reading: Reading, replaced: Piece | None, *, in_full: bool) -> h.Element:
    piece, views = reading.piece, VIEWS[reading.piece.kind]
    heading = heading_of(piece)
    if reading.refusal:
        return h.section(".panel.unread")[heading, h.p[h.b["Cannot be kept yet. "], reading.refusal]]
    is_same = replaced is not None and replaced.text == piece.text
    fate = "You have this already." if is_same else "This takes the place of yours with the same name."
    return h.section(".panel.piece")[
        heading,
        replaced is not None and h.p(".aside" if is_same else ".warning")[fate],
        warnings(reading.remarks),
        views.view(campaign, piece) if in_full else h.p[views.summary(campaign, piece)],
    ]


def preview(read: Pasted, kept: Mapping[str, Piece]) -> h.Node:
    """What needs the GM's eye comes first."""
    readings = sorted(read.readings, key=lambda each: (not each.refusal, not each.remarks))
    more = len(read.strays) - MOST_STRAYS
    return h.div("#as-read")[
        [_stray(each) for each in read.strays[:MOST_STRAYS]],
        more > 0 and h.p[f"And {counted(more, 'more stretch', 'more stretches')} of text."],
        [
            _card(read.campaign, each, kept.get(each.piece.id), in_full=place < MOST_IN_FULL)
            for place, each in enumerate(readings)
        ],
    ]


def tally(pieces: Iterable[Piece]) -> str:
    """Such as "3 monsters and 1 table"."""
    return series(counted(n, kind.label.lower()) for kind, n in Counter(each.kind for each in pieces).items())
