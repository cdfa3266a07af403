"""Which words of a paste belong to which stat block: its name before the numbers, and its description around them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from heapq import merge

from .labels import REPEATING, Field, labels
from .names import is_name, is_title, name_in_prose, title_in
from .plain import has_words, tidy
from .runs import Entry, Run, runs
from .slashed import slashed
from .tables import tables

LONGEST_LEAD = 300
"""How far back from its numbers a name is looked for in a sentence."""

_HEADING = re.compile(r"^ {0,3}(#{1,6}) ", re.MULTILINE)
_SENTENCE = re.compile(r"(?<!\b[A-Z][a-z])(?<!\b[A-Z])[.!?]\s|\n *\n")
_STATS_AS = re.compile(
    r"[,.;]?\s+(?:treat as |(?:use |same )?stats? (?:as|of|for|like) ) *(?:an? +)?[a-z][a-z -]{1,40}[\s(:]*$",
    re.IGNORECASE,
)
"""As in "3 mud dogs, stats as wolf (…)", where the numbers are not named for the wolf."""

Span = tuple[int, int]


@dataclass
class Placed:
    """A stat block `in_prose` has no description, as the words around it are the room's."""

    run: Run
    start: int
    end: int
    name: str = ""
    in_prose: bool = False
    about: list[Span] = field(default_factory=list)
    adrift: list[Entry] = field(default_factory=list)
    """Fields that it lacks, in the words that follow it."""


def all_runs(text: str) -> Iterator[Run]:
    start = 0
    for apart in merge(tables(text), slashed(text), key=lambda each: each.start):
        if apart.start >= start or apart.shares_table:
            # The words before it on its line are its name, unless they have fields of their own.
            line = max(start, text.rfind("\n", start, apart.start) + 1)
            yield from runs(text[start : apart.start if any(labels(text[line : apart.start])) else line], start)
            yield apart
            start = apart.end
    yield from runs(text[start:], start)


def joined(text: str, found: Iterable[Run]) -> list[Placed]:
    """The stat blocks. Fields that stand apart join the run before them, if it lacks them."""
    placed = list[Placed]()
    for run in found:
        if placed and _completes(text, placed[-1].run, run):
            last = placed[-1]
            last.about.append((last.end, run.start))
            last.run.entries = [*last.run.entries, *run.entries]
            last.run.end = last.end = run.end
        elif run.lined or run.is_block:
            placed.append(Placed(replace(run), run.start, run.end))
        elif placed and _is_adrift(text, placed[-1].run, run):
            placed[-1].adrift += run.entries
    return [each for each in placed if each.run.is_block or each.run.name]


def even_sparse(text: str) -> list[Placed]:
    """The stat blocks, or failing those whatever has hit dice."""
    found = list(all_runs(text))
    return joined(text, found) or [Placed(run, run.start, run.end) for run in found if Field.HIT_DICE in run.fields]


def _completes(text: str, first: Run, second: Run) -> bool:
    between = text[first.end : second.start]
    if first.is_block and not second.is_block and first.end <= second.start and re.fullmatch(" ?[,;]? ?", between):
        return True  # A field that is given twice.
    repeated = [each for each in second.entries if each.field in first.fields]
    is_echo = all(each in first.entries for each in repeated) and 0 < len(repeated) < len(second.entries)
    if is_echo and len(repeated) == 1 and first.end <= second.start and not has_words(between) and not second.name:
        return True  # A line that is given twice.
    if not second.lined or second.name or second.start < first.end or (first.is_block and second.is_block):
        return False
    if (first.fields & second.fields) - set(REPEATING) or len(between) > LONGEST_LEAD or _HEADING.search(between):
        return False
    titled = any(is_title(title_in(line)) and line.strip()[0].isupper() for line in between.split("\n")[1:-1])
    is_fields = all(":" in line[:40] or not has_words(line) for line in between.split("\n"))
    return not titled and (first.is_block or is_fields or not second.is_block)


def _is_adrift(text: str, first: Run, second: Run) -> bool:
    is_near = second.start - first.end <= LONGEST_LEAD and not _SENTENCE.search(text, first.end, second.start)
    return is_near and len(second.fields) > 1 and not first.fields & second.fields


def laid_out(text: str, placed: list[Placed]) -> list[Placed]:
    """Gives each of a plain text's stat blocks its name and its description."""
    start = 0
    for at, each in enumerate(placed):
        if at and each.start < placed[at - 1].end:  # Another column of the same table.
            each.name = each.run.name or placed[at - 1].name
            continue
        _name(text, each, start)
        after = text[each.end : each.end + 9]
        start = each.end = each.end + len(after) - len(after.lstrip(" )].,;|"))
    for each, end in zip(placed, [*(each.start for each in placed[1:]), len(text)], strict=False):
        if not each.in_prose and end > each.end:
            _describe(text, each, end)
    return placed


def _name(text: str, placed: Placed, start: int) -> None:
    run = placed.run
    line = max(start, text.rfind("\n", start, run.start) + 1)
    lead = text[line : run.start]
    if run.name:
        placed.name = run.name
        return
    words = title_in(lead[-LONGEST_LEAD:])
    after_another = line == start and start > 0 and text[start - 1] != "\n"
    if after_another:
        words = re.sub(r"^(?:and|or|with|plus|led by) ", "", words)
    if _STATS_AS.search(lead[-LONGEST_LEAD:]):
        _name_from_prose(text, placed, start)
        return
    if has_words(words) and not re.fullmatch(r"(?i)stats?|statistics|stat ?block|each", words):
        above = text[max(start, line - LONGEST_LEAD) : line].rstrip(" ").removesuffix("\n").rpartition("\n")[2]
        wrapped = words[0].islower() and above[-1:].isalnum() and not _HEADING.match(above)
        if words[0] == "(" and is_name(whole := f"{title_in(above)} {words}") and has_words(above):
            placed.name, placed.start = whole, text.rindex(above, start, line)
        elif is_name(words) and not wrapped:
            placed.name, placed.start = words, line
            rest = text[run.end : run.end + LONGEST_LEAD].partition("\n")[0]
            placed.in_prose = lead.rstrip().endswith("(") and has_words(rest)
        else:
            _name_from_prose(text, placed, start)
        return
    placed.start = line
    if not _name_from_above(text, placed, start) and (lead.strip().endswith("(") or has_words(text[start:line])):
        before = text[start:line].rstrip()
        if lead.strip().endswith("(") or before.endswith((":", "(")):
            _name_from_prose(text, placed, start)


def _name_from_prose(text: str, placed: Placed, start: int) -> None:
    lead = _STATS_AS.sub("", text[max(start, placed.run.start - LONGEST_LEAD) : placed.run.start]).rstrip(" \n(:[,.-")
    sentence = title_in(tidy(re.split(r"(?m)^#.*\n", _SENTENCE.split(lead)[-1])[-1])).rpartition(": ")[2]
    placed.name, placed.in_prose = sentence if is_name(sentence) else name_in_prose(sentence), True
    placed.start = placed.run.start - (text[placed.run.start - 1] == "(")


def _name_from_above(text: str, placed: Placed, start: int) -> bool:
    """The nearest heading, or line that could be one."""
    lines = list(re.compile(r"^.*\S.*$", re.MULTILINE).finditer(text, start, placed.start))
    for at in reversed(range(len(lines))):
        line = lines[at]
        words, shown = title_in(line[0][:LONGEST_LEAD]), line[0].strip()
        heading = _HEADING.match(line[0])
        goes_on = at + 1 < len(lines) and lines[at + 1].start() == line.end() + 1 and lines[at + 1][0][0].islower()
        alone = not (shown.endswith((".", ",")) or goes_on or (shown[0] in "-•!|<" and at + 1 < len(lines)))
        if is_title(words) and (heading or (alone and is_name(words) and (not words[0].islower() or not at))):
            placed.about.insert(0, (line.end(), placed.start))
            placed.name, placed.start = words, line.start()
            return True
    return False


def _describe(text: str, placed: Placed, end: int) -> None:
    """What follows is its description, up to a heading as high as its own."""
    own = _HEADING.match(text, placed.start)
    for heading in _HEADING.finditer(text, placed.end, end):
        if not own or len(heading[1]) <= len(own[1]):
            end = heading.start()
            break
    placed.about.append((placed.end, end))
    placed.end = end
