"""What a paste or a file holds: its pieces, how each was read, and the text that belongs to none."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from string import ascii_uppercase
from typing import NamedTuple

from rules.engine import Campaign, RulesError
from rules.engine.errors import quoted

from . import kinds, privacy
from .comments import without_comments
from .document import LONGEST_NAME, Loose, Piece, cut, nearly_a_heading, require_within_limits
from .library import piece_at, with_pieces
from .stat_blocks import require_few_fields

MOST_LOOSE_LINES = 12_000
"""Of text with no heading, as every reader tries it."""
NO_HEADING = "It is no stat block, table or key of rooms. Put a heading above it, such as “# House rule: Torches”."
MARKS_ALL = "It keeps the whole text from being published, so every piece is marked private in its place."


class Reading(NamedTuple):
    piece: Piece
    refusal: str = ""
    """Why it is of no use as it stands."""
    remarks: Sequence[str] = ()
    """A sentence for each thing in it that was not understood."""


class Stray(NamedTuple):
    loose: Loose
    reason: str


class Pasted(NamedTuple):
    campaign: Campaign
    """With the pieces in its book."""
    readings: Sequence[Reading]
    strays: Sequence[Stray]

    @property
    def sound(self) -> list[Piece]:
        return [each.piece for each in self.readings if not each.refusal]

    @property
    def rest(self) -> str:
        """All that cannot be kept, as it was written."""
        refused = [(each.piece.line, each.piece.text) for each in self.readings if each.refusal]
        parts = sorted([*refused, *((each.loose.line, each.loose.text) for each in self.strays)], key=lambda at: at[0])
        # Text with no heading goes first, or it would become part of the piece above it.
        parts.sort(key=lambda at: at in refused)
        return "\n\n".join(text.strip("\n") for _, text in parts)


def _why_unread(loose: Loose) -> str:
    meant = nearly_a_heading(loose.text.strip().partition("\n")[0])
    return f"A heading needs a colon after its kind: “{meant}”." if meant else NO_HEADING


def _letters() -> Iterator[str]:
    return (f"{ascii_uppercase[n // 26 - 1] * (n >= 26)}{ascii_uppercase[n % 26]}" for n in count(1))


def _apart(campaign: Campaign, piece: Piece, others: dict[str, Piece]) -> Piece:
    """Text with no heading never replaces anything, as the GM did not choose its name."""
    named, letters = piece, _letters()
    while (other := others.get(named.id) or piece_at(campaign, named.id)) and other.text != named.text:
        name = f"{piece.name[: LONGEST_NAME - 3]} {next(letters)}"
        named = Piece.written(piece.kind, name, piece.text.partition("\n")[2])
    return named


def doubts(campaign: Campaign, piece: Piece) -> list[str]:
    """Its own, without those of the pieces inside it. Raises RulesError if it is of no use as it stands."""
    if len(cut(f"{piece.text}\n# Table: The next").pieces) != 2:
        raise RulesError("It has a comment or a fence that is never closed, which would hide what comes after it.")
    return list(kinds.check(campaign, piece))


def reading_of(campaign: Campaign, piece: Piece) -> Reading:
    """An inner piece that is of no use is only remarked on, as the rest can do without it."""
    try:
        remarks = doubts(campaign, piece)
    except RulesError as error:
        return Reading(piece, str(error))
    for each in piece.inner:
        try:
            remarks += [f"{each.name}: {remark}" for remark in kinds.check(campaign, each)]
        except RulesError as error:
            remarks.append(f"{each.name} cannot be used. {error}")
    return Reading(piece, "", remarks)


def read_paste(campaign: Campaign, text: str) -> Pasted:
    """Raises RulesError only for a text past the limits, or a heading with no name."""
    document = cut(text)
    if sum(bool(line.strip()) for each in document.loose for line in each.text.split("\n")) > MOST_LOOSE_LINES:
        raise RulesError(f"That is past the limit of {MOST_LOOSE_LINES:,} lines with no heading. Paste it in parts.")
    require_few_fields(text)
    pieces, twins, strays = dict[str, Piece](), list[Reading](), list[Stray]()
    marks = [each for each in document.loose if privacy.marks_all(each.text)]
    for piece in map(privacy.kept_back, document.pieces) if marks else document.pieces:
        if (first := pieces.setdefault(piece.id, piece)).text != piece.text:
            twins.append(Reading(piece, f"{quoted(first.name)} is at line {first.line} too. Give one another name."))
    for loose in document.loose:
        try:
            found = kinds.recognised(campaign, loose.text) if without_comments(loose.text).strip() else ()
            require_within_limits((*pieces.values(), *found))
            strays += [Stray(loose, MARKS_ALL if loose in marks and document.pieces else _why_unread(loose))] * (
                not found
            )
        except RulesError as error:
            found, strays = (), [*strays, Stray(loose, str(error))]
        for piece in found:
            piece = replace(_apart(campaign, piece, pieces), line=loose.line)
            pieces.setdefault(piece.id, piece)
    together = with_pieces(campaign, pieces.values())
    readings = [*(reading_of(together, each) for each in pieces.values()), *twins]
    return Pasted(together, sorted(readings, key=lambda each: each.piece.line), strays)
