"""From a paste to its stat blocks."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from rules.engine import RulesError
from rules.engine.errors import quoted

from ..document import MOST_CHARACTERS, MOST_PIECES, words_of
from ..stat_block import StatBlock
from .block import block
from .labels import Field, like_labels
from .layout import Placed, Span, all_runs, even_sparse, joined, laid_out
from .names import DICE_LAST, Named, named, singular, title_in
from .notes import Notes
from .plain import has_words, mended, plain, tidy
from .runs import Run

MOST_BLOCKS = MOST_PIECES
MOST_FIELDS = 20 * MOST_BLOCKS

_POWER = re.compile(r"^[ .•+-]*+([A-Z][^:\n.]{1,40}: [^\n]+(?:\n[a-z(][^\n]*)*)", re.MULTILINE)


class Blocks(NamedTuple):
    """`refused` has a sentence for each stat block that could not be read. `stray` is the text that belongs to none."""

    found: tuple[StatBlock, ...]
    refused: tuple[str, ...]
    stray: tuple[str, ...]


def read_blocks(text: str, *, sparse: bool = False) -> Blocks:
    """With `sparse`, hit dice alone will do in a text that has no more. Raises RulesError only past the limits."""
    paste, bare = _both(text)
    placed = even_sparse(bare) if sparse else joined(bare, _runs(bare, MOST_BLOCKS + 1))
    if len(placed) > MOST_BLOCKS:
        raise RulesError(f"That is past the limit of {MOST_BLOCKS} stat blocks at a time.")
    found, refused, stray, start = list[StatBlock](), list[str](), list[str](), 0
    for each in laid_out(bare, placed):
        stray.append(paste[start : each.start])
        start = max(start, each.end)
        try:
            found.append(_read(paste, bare, each, named(each.name)))
        except RulesError as error:
            refused.append(f"{quoted(each.name or tidy(bare[each.start : each.end]))} could not be read. {error}")
    stray.append(paste[start:])
    return Blocks(tuple(found), tuple(refused), tuple(each.strip() for each in stray if has_words(each)))


def read_block(text: str, name: str) -> StatBlock:
    """The one monster that has this name and this text. All but its numbers is its description."""
    paste, bare = _both(text)
    placed = even_sparse(bare)
    if not placed:
        raise RulesError("It has no hit dice. Give it a stat line, such as “HD 2; AC 7 [12]; Atk bite (1d6)”.")
    first, *others = placed
    line = bare.rfind("\n", 0, first.start) + 1
    before = bare[:line].rstrip().rfind("\n") + 1 if not has_words(bare[line : first.start]) else line
    said = named(title_in(bare[before : first.start][-200:]) if first.run.name is None else first.run.name)
    if not _is_same(said.name, name) and not _is_same(said.own_name, name):
        said, before = Named(), first.start
    first.about = [(0, before), *first.about, (first.end, len(paste))]
    first.start, first.end = 0, len(paste)
    unread = [f"Another stat block: {'; '.join(map(str, each.run.entries))}" for each in others]
    first.run.shares_table = False
    return replace(_read(paste, bare, first, said, Notes(unread=unread)), name=name, own_name="")


def has_stats(text: str) -> bool:
    """Whether it has the fields of a stat block, and not just a name or hit dice."""
    bare = plain(mended(text[:MOST_CHARACTERS]))
    return bool(joined(bare, _runs(bare, 1)))


def require_few_fields(text: str) -> None:
    """A quick look, as to read them takes far longer than to count them."""
    if next(islice(like_labels(text), MOST_FIELDS, None), None):
        raise RulesError(
            f"That is past the limit of {MOST_FIELDS:,} fields such as “AC 7” at a time. Paste it in parts."
        )


def _runs(bare: str, blocks: int) -> Iterator[Run]:
    """Only as far as so many stat blocks, as the rest cannot change the answer."""
    for run in all_runs(bare):
        yield run
        if not (blocks := blocks - run.is_block):
            return


def _both(text: str) -> tuple[str, str]:
    if len(text) > MOST_CHARACTERS:
        raise RulesError(f"That is past the limit of {MOST_CHARACTERS:,} characters at a time.")
    paste = mended(text)
    return paste, plain(paste)


def _is_same(one: str, other: str) -> bool:
    first, second = (
        sorted(map(singular, words_of(each))) for each in (one, named(other).own_name or named(other).name)
    )
    return bool(first) and first == second


def _read(paste: str, bare: str, placed: Placed, said: Named, notes: Notes | None = None) -> StatBlock:
    notes = notes or Notes()
    if placed.adrift:
        notes.unread.append(", ".join(map(str, placed.adrift)))
    if (placed.in_prose and placed.start >= placed.run.start - 1) or DICE_LAST.fullmatch(placed.name):
        notes.readings.append(f"Its name and number are taken from the words {quoted(placed.name)}.")
    spans = [span for span in placed.about if has_words(bare[slice(*span)])]
    if Field.THACO in placed.run.fields:
        # Old-School Essentials lists a creature's powers under its numbers.
        after = [span for span in spans if span[0] >= placed.run.end]
        notes.specials += [tidy(each[1]) for span in after for each in _POWER.finditer(bare[slice(*span)])]
    about = "\n\n".join(_about(paste, span) for span in spans)
    text = paste[placed.start : placed.end].strip()
    if placed.run.shares_table:
        fields = (f"{each.label.rstrip(':')}: {each.value}" for each in placed.run.entries)
        text = "\n".join([placed.name, *fields, "", about]).strip()
    elif placed.in_prose and placed.start >= placed.run.start - 1:
        text = f"{placed.name} {text}"
    return block(placed.run, said, text=text, about=about, notes=notes)


def _about(paste: str, span: Span) -> str:
    """Without what is left of the stat line's own marks."""
    words = re.sub(r"^[ .,;)|]*+(?:[*_]++(?=\s))?", "", paste[slice(*span)])
    whole, _, last = words.rpartition("\n")
    return (words if has_words(last) else whole).strip()
