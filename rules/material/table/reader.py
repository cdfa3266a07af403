"""A piece's text as a table to roll on."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules.engine import Dice, Odds, RulesError, d
from rules.engine.errors import quoted
from rules.engine.prose import counted

from ..document import MOST_PIECES, Piece, fields
from . import grid, lists, parts, spaced
from .chances import with_chances
from .dice import USUAL_SIDES, as_meant, in_words, inferred, named_in, paired, totals_of, weights_of
from .layout import ABOUT_A_CHECK, DIE, LONGEST_ROW, MOST_ROWS, Entry, Layout, bare, is_blank, lines_of
from .spans import Span, runs

MOST_LINES = 5 * MOST_ROWS
LONGEST_TITLE = 60
NOTHING = "Nothing"

_WHERE = re.compile(r"(?:- )?where: ?(in|out)(?:doors|side)\.?")
_MONTH = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
_DATE = re.compile(
    rf'"?([0-9]{{1,2}}(?:-|\. )(?:{_MONTH})(?:-[0-9]{{2,4}})?|(?:{_MONTH})-[0-9]{{2}}'
    r'|(?:[0-9]{1,2}[/.]){2}20[0-9]{2}|20[0-9]{2}(?:-[0-9]{2}){2})(?: 0?0:00(?::00)?)?"?[,;\t](?! )',
    re.IGNORECASE,
)
_SCIENTIFIC = re.compile(r'(?:^|[,;\t])"?([0-9](?:[.,][0-9]+)?E\+0[0-3])"?(?:[,;\t]|$)', re.IGNORECASE)


class Row(NamedTuple):
    runs: tuple[tuple[int, int], ...]
    """The lowest and highest of each run of its totals."""
    text: str
    ways: int
    """In which the dice can give it."""

    @property
    def numbers(self) -> str:
        return ", ".join(str(low) if low == high else f"{low}–{high}" for low, high in self.runs)


@dataclass(frozen=True)
class RandomTable:
    name: str
    dice: Dice
    rows: tuple[Row, ...]
    before: str
    after: str
    """This and `before` are the Markdown around the rows."""
    readings: tuple[str, ...]
    """A sentence for each choice that the reader made."""
    doubts: tuple[str, ...]
    heading: str = ""
    """Of the first column of results."""
    is_outdoors: bool = False
    """Where the party is, while this is what wanders there."""
    beside: tuple["RandomTable", ...] = ()
    """Its other columns, if each has a roll of its own."""

    @property
    def columns(self) -> tuple["RandomTable", ...]:
        return (self, *self.beside)

    def row_for(self, total: int) -> Row:
        return next(row for row in self.rows if any(low <= total <= high for low, high in row.runs))

    def chance_of(self, row: Row) -> Fraction:
        return Fraction(row.ways, sum(each.ways for each in self.rows))

    @property
    def odds(self) -> Odds[str]:
        """By the rows' texts."""
        return Odds({row: row.ways for row in self.rows if row.ways}).map(lambda row: row.text)


def read(piece: Piece) -> RandomTable:
    """Raises RulesError for a table that cannot be rolled."""
    found = _read(piece)
    if isinstance(found, str):
        raise RulesError(found)
    return found


@lru_cache(maxsize=MOST_PIECES)
def _read(piece: Piece) -> RandomTable | str:
    """Refusals are remembered too, as every tap draws the list of tables again."""
    try:
        return _best(piece)
    except RulesError as error:
        return str(error)


def _best(piece: Piece) -> RandomTable:
    """A comma may part cells or numbers, so each way of reading is tried until the rows fit the dice."""
    lines = lines_of(piece.body)
    if len(lines) > MOST_LINES:
        raise RulesError(f"A table is limited to {MOST_ROWS:,} rows, on {MOST_LINES:,} lines.")
    if dated := next(filter(None, map(_DATE.match, lines)), None):
        raise RulesError(
            f"A spreadsheet has turned a roll such as 1-2 into the date {quoted(dated[1])}. "
            "Format that column as text, and type its rolls again."
        )
    if rounded := next(filter(None, map(_SCIENTIFIC.search, lines)), None):  # It saves both 10 and 12 as 1E+01.
        raise RulesError(
            f"A spreadsheet has saved a number in scientific notation, as {quoted(rounded[1])}, which may lose digits. "
            "Format that column as plain numbers, and save it again."
        )
    said = [line for line in lines if _die_field(line)]
    if len(set(map(_die_field, said))) > 1:
        raise RulesError(f"Its dice are given twice, as {quoted(said[0])} and {quoted(said[-1])}. Keep one.")
    places = {line: found[1] for line in lines if (found := _WHERE.fullmatch(bare(line[:LONGEST_TITLE]).lower()))}
    lines = [line for line in lines if line not in places and not _die_field(line)]
    refusals: list[tuple[int, int, RulesError]] = []
    for layout in layouts(lines, has_die=bool(said or DIE.search(piece.name))):
        try:
            table = _whole(piece.name, layout, _die_field(said[0]) if said else "")
            return replace(table, is_outdoors="out" in places.values())
        except RulesError as error:
            refusals.append((-len(layout.entries), len(refusals), error))
    raise min(refusals)[2]


def _whole(name: str, layout: Layout, said: str) -> RandomTable:
    tables = []
    for part in parts.rolled(layout, name):
        try:
            # A die in the title may be only that of the first column.
            table = _table(name, with_chances(part), "" if part.name and DIE.search(part.roll_heading) else said)
        except RulesError as error:
            raise RulesError(f"In {quoted(part.name)}: {error}" if part.name else str(error)) from None
        tables.append(replace(table, heading=part.name or table.heading))
    first, *beside = tables
    apart = f"Read as {layout.form}: {len(tables)} columns, each with a roll of its own."
    readings = (apart, *first.readings[1:]) if beside else first.readings
    doubts = tuple(dict.fromkeys(doubt for each in tables for doubt in each.doubts))
    return replace(first, beside=tuple(beside), readings=readings, doubts=doubts)


def _die_field(line: str) -> str:
    value = fields(line, {"die": ("dice", "roll")}).values.get("die", "") if len(line) < LONGEST_TITLE else ""
    return value if DIE.fullmatch(bare(value)) else ""


def layouts(lines: list[str], *, has_die: bool = False) -> Iterator[Layout]:
    """At least one. Rows that are numbered are never a plain list, so that a gap cannot pass for one."""
    if table := grid.markdown(lines):
        yield table
        return
    lines, tabbed = spaced.unglued(lines), spaced.with_tabs(lines) if len(lines) <= MOST_LINES else lines
    sheets = [sheet for each in grid.SEPARATORS if (sheet := grid.spreadsheet(tabbed, each))]
    yield from (each for each in sheets if each.entries[0].spans)
    above = next(filter(None, lines), "")
    has_die = has_die or (bool(DIE.search(above)) and not lists.keyed(above))
    if listed := lists.numbered(lines, has_die=has_die):
        yield listed
    elif not any(each.entries[0].spans for each in sheets):
        # "2-9 Rats" may be a roll or a count. Under a die, whichever fits it is meant.
        if has_die and (listed := lists.numbered(lines, has_die=True, even_if_counts=True)):
            yield listed
        yield sheets[0] if sheets else lists.plain(lines)


def _text(columns: Sequence[str], cells: Sequence[str]) -> str:
    """The first cell, then each other that says something, under its heading."""
    said = [
        (heading, cell)
        for heading, cell in zip([*columns, *[""] * len(cells)], cells, strict=False)
        if not is_blank(cell)
    ]
    if not said:
        return NOTHING
    if not any(heading for heading, _ in said[1:]):
        return ", ".join(cell for _, cell in said)
    notes = "; ".join(f"{heading}: {cell}" if heading else cell for heading, cell in said[1:])
    return f"{said[0][1]} ({notes})"


def _dice(name: str, layout: Layout, said: str) -> tuple[Dice, str]:
    """And where they come from. Dice in a sentence may be about something else, so they count only if they fit."""
    spans = [span for each in layout.entries for span in each.spans]
    above = [line for line in reversed(layout.before) if line][:10]
    titles = [line for line in above if len(line) <= LONGEST_TITLE and not ABOUT_A_CHECK.search(line)]
    kept = [dice for line in (*above, name) for dice in in_words(line) if _fits(dice, spans, len(layout.entries))]
    stated = kept or [*named_in(said)] or [*named_in(layout.roll_heading)]
    titled = [dice for each in (*titles, name) for dice in named_in(each)]
    for dice in stated or [*titled, *(dice for line in above for dice in named_in(line))]:
        if _fits(dice := as_meant(dice, spans) if spans else dice, spans, len(layout.entries)):
            return dice, "as its heading says"
    if stated or titled:
        return (stated or titled)[0], "as its heading says"
    if not spans:
        return d(len(layout.entries)), "a side for each row"
    guess = inferred(spans)
    low, high = guess.bounds
    # Rows from 1 to 19 under "roll a d20 on this table" have lost their last.
    named = (dice for line in (*above, *layout.columns) for dice in named_in(line) if dice.bounds[0] == low)
    larger = next((each for each in named if each.bounds[1] > high), None) if _is_odd(guess) else None
    return (larger, "as its heading says") if larger else (guess, "going by its numbers")


def _is_odd(dice: Dice) -> bool:
    """Whether rows that ask for it may have been cut short."""
    low, high = dice.bounds
    return high not in (2, 3, 30, *USUAL_SIDES) if low == 1 else low == 11 and high % 11 > 0


def _fits(dice: Dice, spans: Sequence[Span], rows: int) -> bool:
    if not spans:
        return len(weights_of(dice)) == rows
    covered = runs(spans, *dice.bounds)
    return (min(covered)[0], max(high for _, high in covered)) == dice.bounds


def _numbered(entries: list[Entry], dice: Dice) -> list[Entry]:
    totals = weights_of(dice)
    if len(totals) != len(entries):
        lack = f", so no row has {[*totals][len(entries)]}" if len(totals) > len(entries) else ""
        raise RulesError(f"It has {counted(len(entries), 'row')}, but {dice} needs {len(totals):,}{lack}.")
    return [each._replace(spans=(Span(total, total),)) for each, total in zip(entries, totals, strict=True)]


def _table(name: str, layout: Layout, said: str) -> RandomTable:
    entries = layout.entries
    if not entries:
        raise RulesError("It has no rows. Put each result on a line of its own.")
    if len(entries) > MOST_ROWS:
        raise RulesError(f"A table is limited to {MOST_ROWS:,} rows.")
    texts = [_text(layout.columns, each.cells) for each in entries]
    if long := next((text for text in texts if len(text) > LONGEST_ROW), None):
        raise RulesError(f"A row is limited to {LONGEST_ROW:,} characters, and {quoted(long)} is longer.")
    if entries[1:] and entries[-1].spans == (Span(0, 0),) and (top := entries[-2].spans[-1].high + 1) in (10, 100):
        entries[-1] = entries[-1]._replace(spans=(Span(top, top),))  # As a d10 shows it, or a spreadsheet saves 00.
    entries = paired(entries)
    dice, why = _dice(name, layout._replace(entries=entries), said)
    entries = entries if entries[0].spans else _numbered(entries, dice)
    weights, totals = weights_of(dice), totals_of(dice, entries)
    rows = tuple(
        Row(tuple(runs(each.spans, *dice.bounds)), text, sum(map(weights.__getitem__, mine)))
        for each, text, mine in zip(entries, texts, totals, strict=True)
    )
    doubts = [*layout.doubts, *_out_of_reach(dice, entries, rows, layout.roll_heading)]
    if blank := [row.numbers for row, each in zip(rows, entries, strict=True) if not any(each.cells)]:
        doubts.append(f"Nothing is written for {', '.join(blank[:10])}{' and others' * (len(blank) > 10)}.")
    if why == "going by its numbers" and any(span.open_above for each in entries for span in each.spans):
        doubts.append(f"Its last row has no end, so {dice} is a guess. If that is wrong, put the dice above the rows.")
    elif why == "going by its numbers" and _is_odd(dice) and dice.bounds[1] > len(rows) and not layout.readings:
        doubts.append(f"Its rows stop at {dice.bounds[1]}, which no usual dice do. Is the end of it missing?")
    elif why == "going by its numbers" and dice.bounds[0] == 0 and dice.bounds[1] not in (9, 99):
        doubts.append(f"Its rows start at 0, so {dice} is a guess. If that is wrong, put the dice above the rows.")
    elif why == "going by its numbers" and dice == d(10, 2):
        doubts.append("Rows from 2 to 20 are read as 2d10. If d8+d12 is meant, put that above the rows.")
    if len(rows) == 1:
        doubts.append("It has only one row. Put each result on a line of its own.")
    readings = (f"Read as {layout.form}: {counted(len(rows), 'row')}, rolled with {dice}, {why}.", *layout.readings)
    before, after = ("\n".join(each).strip() for each in (layout.before, layout.after))
    return RandomTable(
        name, dice, rows, before, after, readings, tuple(dict.fromkeys(doubts)), "".join(layout.columns[:1])
    )


def _out_of_reach(dice: Dice, entries: Sequence[Entry], rows: Sequence[Row], heading: str) -> Iterator[str]:
    """A table with an open end expects a bonus or a penalty. In any other, such a row is a slip."""
    low, high = dice.bounds
    beyond = [end for row in rows for run in row.runs for end in run if not low <= end <= high]
    unreached = [row for row in rows if not row.ways]
    if not (beyond or unreached):
        return
    number = unreached[0].runs[0][0] if unreached else beyond[0]
    is_open = any(span.open_below or span.open_above for each in entries for span in each.spans)
    if not (is_open or re.search("[+-]", heading)):
        raise RulesError(f"It has a row for {number}, which {dice} cannot give. Change the dice or the row.")
    if unreached:
        numbers = ", ".join(row.numbers for row in unreached[:10])
        yield f"It is rolled with no bonus or penalty, so {numbers} cannot come up."
