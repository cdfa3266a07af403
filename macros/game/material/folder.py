"""The pieces in a game's material/ folder, and which of them are published. Any doubt keeps a piece back."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from rules.engine import Campaign, RulesError, reading
from rules.material import adventure
from rules.material.comments import comments, without_comments
from rules.material.document import LONGEST_NAME, Kind, Piece, cut, says_public, words_of
from rules.material.library import with_material
from rules.material.pasting import read_paste
from rules.material.stat_blocks.names import singular

from ...files import place, read_file, refuse, visible
from ..report import Fate, Remark
from ..vault import front

ENDINGS = (".md", ".markdown", ".txt", ".csv", ".tsv")


class Entry(NamedTuple):
    """An inner piece has an entry of its own. `kept_back` is the reason, if there is one."""

    file: Path
    piece: Piece
    kept_back: str = ""
    is_inner: bool = False


@dataclass
class Material:
    entries: list[Entry] = field(default_factory=list)
    published: tuple[str, ...] = ()
    """All that a build may see of it: these texts have no comment and no private inner piece."""
    lines: dict[Path, list[str]] = field(default_factory=dict)
    remarks: list[Remark] = field(default_factory=list)

    def added_to(self, campaign: Campaign) -> Campaign:
        """For the GM's own eyes, so with the private pieces too."""
        return with_material(campaign, tuple(each.piece.text for each in self.entries if not each.is_inner))


def read(folder: Path, campaign: Campaign) -> Material:
    """Raises RulesError with a line for each file that cannot be read, and each name that is used twice."""
    material, faults = Material(), []
    for file in visible(folder):
        if file.suffix.lower() not in ENDINGS:
            material.remarks.append(Remark(Fate.IGNORED, file, f"material is text, in {', '.join(ENDINGS)} files"))
            continue
        text = reading.mended(read_file(file))
        try:
            _add(material, file, text, campaign)
        except RulesError as error:
            faults.append(f"{place(file)}: {error}")
    refuse([*faults, *_twins(material)])
    return material


def _add(material: Material, file: Path, written: str, campaign: Campaign) -> None:
    if left_open := next((each for each in comments(written) if not each.closed), None):
        why = "a comment is never closed, so all that follows is left out"
        material.remarks.append(Remark(Fate.DOUBTFUL, file, why, written.count("\n", 0, left_open.start) + 1))
    skipped = len(written[: front.read(written).end].splitlines())
    lines = material.lines[file] = without_comments(written).split("\n")
    lines[:skipped] = [""] * skipped
    headed = [each for outer in cut("\n".join(lines)).pieces for each in (outer, *outer.inner)]
    marked, objection = _marks(written, lines, headed)
    pasted = read_paste(campaign, "\n".join("" if says_public(line) is False else line for line in lines))
    material.remarks += [Remark(Fate.IGNORED, file, each.reason, _start(*each.loose)) for each in pasted.strays]
    if not (pasted.readings or pasted.strays):
        material.remarks.append(Remark(Fate.IGNORED, file, "it holds nothing"))
    pieces = [each.piece for each in pasted.readings]
    starts = {each.line for each in headed}
    secret = [each for each in pieces if each.kind is Kind.ADVENTURE and _reason(each, marked)]
    for piece in pieces:
        # Without headings there is no telling where an adventure ends.
        within = next((each for each in secret if each is not piece and {each.line, piece.line} - starts), None)
        reason = objection or _reason(piece, marked) or (f"it may be part of {within.name}" if within else "")
        if piece.line not in starts:
            piece = _placed(piece, lines, file if len(pieces) == 1 else None)
        entries = _entries(file, piece, reason, marked)
        material.entries += entries
        material.published += () if reason else (_public_text(entries),)


def _marks(written: str, lines: list[str], headed: list[Piece]) -> tuple[dict[str, str], str]:
    """Why some pieces are kept back, by id; and why the whole file is, if it is."""
    marked, rest = {}, written.split("\n")
    for number, line in enumerate(lines, 1):
        if says_public(line) not in (None, True):
            around = [each for each in headed if each.line < number < each.line + each.text.count("\n")]
            if not around:
                return {}, f"its file says `{line.strip()}` at line {number}"
            marked[around[-1].id] = f"it says `{line.strip()}`"
            rest[number - 1] = ""
    objection = front.objection("\n".join(rest))
    return marked, re.sub("^it is", "its file is", objection)


def _reason(piece: Piece, marked: Mapping[str, str]) -> str:
    is_secret = piece.kind is Kind.ADVENTURE and not adventure.is_public(piece)
    return marked.get(piece.id) or ("it does not say `Public: yes` under its heading" if is_secret else "")


def _start(text: str, line: int) -> int:
    return line + text[: len(text) - len(text.lstrip())].count("\n")


def _in_the_singular(text: str) -> str:
    """Each word, between spaces. The stat line of a fen dog may say "2 fen dogs"."""
    return f" {' '.join(map(singular, words_of(text)))} "


def _placed(piece: Piece, lines: list[str], file: Path | None) -> Piece:
    """One that had no heading: at the line that names it, or else named after its `file`, if it has one to itself."""
    name = _in_the_singular(piece.name)
    below = [(n, line) for n, line in enumerate(lines, 1) if n >= piece.line and line.strip()]
    titles = below if piece.kind is Kind.MONSTER or not file else below[:1]
    number, line = next((each for each in titles if name in _in_the_singular(each[1])), (0, ""))
    is_a_column = piece.kind is Kind.TABLE and re.search("[,;|\t]", line)
    if file and words_of(file.stem) and (not number or is_a_column):
        stem = re.sub("[-_]", " ", file.stem).strip()[:LONGEST_NAME]
        piece = Piece.written(piece.kind, stem[0].upper() + stem[1:], piece.text.partition("\n")[2])
    return replace(piece, line=number or below[0][0])


def _entries(file: Path, piece: Piece, reason: str, marked: Mapping[str, str]) -> list[Entry]:
    entries = [Entry(file, piece, reason)]
    for each in piece.inner:
        hidden = (other.piece for other in entries if other.kept_back and each.line in _extent(other.piece))
        holder = next(hidden, None)
        entries.append(Entry(file, each, f"it is part of {holder.name}" if holder else _reason(each, marked), True))
    return entries


def _extent(piece: Piece) -> range:
    return range(piece.line, piece.line + piece.text.count("\n"))


def _public_text(entries: list[Entry]) -> str:
    """Of the first, without those of the others that are kept back."""
    outer = entries[0].piece
    hidden = {number for each in entries if each.kept_back for number in _extent(each.piece)}
    return "\n".join(line for number, line in enumerate(outer.text.split("\n"), outer.line) if number not in hidden)


def _twins(material: Material) -> Iterator[str]:
    """Two adventures may each have a table of one name, so long as neither is published."""
    firsts: dict[str, Entry] = {}
    for each in material.entries:
        if (first := firsts.setdefault(each.piece.id, each)) is each:
            continue
        clash = f"There is already a “{first.piece.name}”, at {place(first.file, first.piece.line)}."
        if (first.is_inner or each.is_inner) and first.kept_back and each.kept_back:
            material.remarks.append(Remark(Fate.DOUBTFUL, each.file, f"{clash} Only one counts.", each.piece.line))
        else:
            yield f"{place(each.file, each.piece.line)}: {clash} Give one another name."
