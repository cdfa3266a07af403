"""Stat lines whose fields are parted by slashes, and may have a label after them or none: "AC7/2HD/9/60'/Bite 1d6"."""

import re
from collections.abc import Iterator

from rules.book.foes import Foes
from rules.engine.errors import quoted

from .harm import DICE
from .labels import REPEATING, Field, field_called, labels
from .plain import parted, tidy
from .runs import LONGEST_VALUE, Entry, Run, natural_end, runs
from .unlabelled import BLOW

_UNIT = r"(?:hd|a?ac|hp)"
_OPENING = re.compile(
    rf"(?<![\w/+])(?:(?:1/)?-?[0-9½][0-9+*-]{{0,5}} ?{_UNIT}|{_UNIT}:? ?-?[0-9½])[^/,;\n]{{0,12}}/", re.IGNORECASE
)
_WHOLE = re.compile(r"(?:^|(?<=/)) ?1/[248] ?hd|\bhd:? ?1/[248]\b|\bcl ?/ ?xp", re.IGNORECASE)
"""A slash in these parts nothing."""
_LABEL_LAST = re.compile(
    r"(?P<figure>-?[0-9½][0-9+*/, -]*?) ?(?P<label>thac[0o]|[a-z]{2,3})(?P<more> ?[+-] ?[0-9]|\**)"
    r"(?: ?\((?P<aside>[^()]*)\))?",
    re.IGNORECASE,
)
_SPEED = re.compile(r"""[0-9]+ ?(?:'|"|ft\b)""")
_NUMBERS = re.compile(r"[0-9]+(?:, ?[0-9]+)*")
_ATTACK = re.compile(rf"{BLOW.pattern}|^[1-9] ?[x×] ?\w|\b(?:{DICE})", re.IGNORECASE)
_UNBRACKETED = re.compile(
    rf"((?:[1-9] ?[x×] ?)?[a-z ]+?)(?: x)? ((?:(?:{DICE})[ +,]+)?save\b.*|[0-9]+ ?hp)", re.IGNORECASE
)
_WORDY = (Field.ATTACKS, Field.DAMAGE, Field.SPECIAL)


def slashed(text: str) -> Iterator[Run]:
    """Those of a plain text. Each has three fields or more, and its hit dice and armour class stand alone."""
    place = 0
    while opening := _OPENING.search(text, place):
        start = opening.start()
        before = text[max(0, start - LONGEST_VALUE) : start].rpartition("\n")[2]
        ahead = text[start : start + LONGEST_VALUE]
        if not ("hd" in ahead.lower() and "ac" in ahead.lower()):
            place = opening.end()
            continue
        if before.rstrip().endswith("(") and ")" in (paragraph := ahead.partition("\n\n")[0]):
            ahead = paragraph.replace("\n", " ")
        place = max(start + natural_end(ahead, 0, len(ahead), wraps=False)[0], start + 1)
        if next(labels(before.rpartition("(")[2]), None):
            continue  # It is the middle of a stat line of another style.
        cells = _cells(text[start:place])
        run = Run([], start, place, lined=not before.strip(" \t-+•|#"))
        alone = {entries[0].field for cell in cells if len(entries := _add(run, cell)) == 1}
        once = [each.field for each in run.entries if each.field not in REPEATING]
        if len(cells) > 2 and len(once) == len(set(once)) and Field.HIT_DICE in once and Field.ARMOUR in alone:
            run.entries = list(map(_bracketed, run.entries))
            yield run


def _cells(line: str) -> list[str]:
    kept = _WHOLE.sub(lambda found: found[0].replace("/", "⁄"), tidy(line))
    return [re.sub(r"(?i)^ac(?=-[0-9])", "AC ", each.replace("⁄", "/")) for each in parted(kept, "/")]


def _labelled(cell: str) -> list[Entry]:
    if (found := _LABEL_LAST.fullmatch(cell)) and (field := field_called(found["label"])):
        aside = _labelled(found["aside"]) or [Entry(Field.OTHER, "", found["aside"])] if found["aside"] else []
        return [Entry(field, found["label"], found["figure"] + found["more"]), *aside]
    first = next(runs(cell), None)
    return first.entries if first and (first.start, first.end) == (0, len(cell)) else []


def _add(run: Run, cell: str) -> list[Entry]:
    """Gives the run the fields of one more cell, or else makes that the rest of the field before it."""
    last = run.entries[-1] if run.entries else Entry(Field.OTHER, "", "")
    if labelled := _labelled(cell):
        added = labelled
    elif _SPEED.match(cell) and Field.MOVE not in run.fields:
        added = [Entry(Field.MOVE, "", cell)]
    elif last.field is Field.HIT_DICE and _are_hit_points(cell, last.value):
        run.readings.append(f"{quoted(cell)} has no label, and is taken for its hit points.")
        added = [Entry(Field.HIT_POINTS, "", cell)]
    elif last.field not in _WORDY and _ATTACK.search(cell) and Field.ATTACKS not in run.fields:
        added = [Entry(Field.ATTACKS, "", cell)]
    elif last.field in _WORDY or (cell[0].isdigit() and last.field not in (Field.HIT_DICE, Field.OTHER)):
        run.entries[-1] = last._replace(value=f"{last.value}/{cell}")  # 1d3/1d3/1d6, or hp 4/5/6
        added = []
    else:
        added = [Entry(Field.OTHER, "", cell)]
    run.entries += added
    return added


def _bracketed(entry: Entry) -> Entry:
    """The "or" of "bite save or die" starts no other way to fight."""
    found = entry.field is Field.ATTACKS and _UNBRACKETED.fullmatch(entry.value)
    return entry._replace(value=f"{found[1]} ({found[2]})") if found else entry


def _are_hit_points(cell: str, hit_dice: str) -> bool:
    """Whether they are numbers that those hit dice could give."""
    whole, _, plus = hit_dice.partition("+")
    dice, extra = (int(found[0]) if (found := re.search("[0-9]{1,3}", each)) else 0 for each in (whole, plus))
    most = max(dice, 1) * Foes.hit_die.sides + extra
    return bool(_NUMBERS.fullmatch(cell)) and all(0 < int(each) <= most for each in cell.split(","))
