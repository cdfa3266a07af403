"""What the games call each field, and where a text has such a label."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

_NUMBER = r"[(\[]? *[+-]?[0-9]"
_DICE = r"[(\[]? *(?:[0-9½¼]|d[0-9])"
_ANY = r"[^\s,;.)]"
_NONE = r"|-[,;]|nil\b|none\b|n/a|special|see |varie|variable"


class Field(Enum):
    """Each has its labels, and how its value must start if no colon follows the label."""

    CHALLENGE = r"cl ?/ ?xp|challenge(?: level)? ?/ ?xp|hde ?/ ?xp|challenge level|cl|hde", r"[0-9<]|[ab]\b"
    HIT_DICE = r"hit dice(?: \(hd\))?|hit die|hd", _DICE + r"|\.5|<" + _NONE
    HIT_POINTS = r"hit points|hps?|htk", _DICE
    ASCENDING = r"aac|ascending (?:ac|armou?r class)", _NUMBER
    ARMOUR = r"armou?r class(?: \(ac\))?|d?ac", _NUMBER + _NONE + r"|(?:as |like )?(?:leather|ring|chain|plate|unarm)"
    BONUS = r"attack bonus|atk bonus|to hit|to-hit|b?ab|bhb", r"[+-] ?[0-9]"
    THACO = r"thac[0oø]", _NUMBER
    SPECIAL = r"special(?: (?:attacks?|defen[cs]es?|abilit(?:y|ies)|qualities))?|s[adp]|powers|abilities", _ANY
    DAMAGE = (
        r"damage(?: ?/ ?attacks?| per attack)?|dmg|dam|dg|d",
        _DICE + r"|by |as |weapon|[a-z ]{3,20} \(?[0-9]" + _NONE,
    )
    ATTACKS = r"(?:no\.?|number|#) ?(?:of )?att?(?:acks?|ks?)?|# ?a|attacks?|atks?|atts?|at", _ANY
    SAVE = (
        r"saving throws?|saves? as|saves?|sv|st",
        r"[0-9]|[a-z]{1,3} ?:? ?[0-9]|n[mh]\b|n/a|normal|as |[a-z-]{3,10}:? [0-9]",
    )
    MOVE = r"movement(?: rate)?|move|speed|mv|mov", _NUMBER + r"|\(?(?:fly|swim|burrow)" + _NONE
    MORALE = r"morale|ml|mor", _NUMBER + _NONE
    ALIGNMENT = r"alignment|align|al", r"\(?(?:[lnc][gne]?\b|law|neutral|chao|any|varie|none|usually)"
    XP = r"xp value|experience(?: points)?|xp|exp", r"[0-9-]"
    APPEARING = r"(?:no\.?|number|#) ?(?:appearing|app|encountered|enc)|appearing|na", _DICE
    LEVEL = r"level|lvl", r"[0-9]"
    OTHER = (
        r"treasure(?: type)?|tt|hoard class|hc|% ?(?:in )?lair|size|sz|intelligence|frequency|magic resistance|mr"
        r"|equipment|gear|possessions",
        _ANY,
    )


REPEATING = (Field.SPECIAL, Field.OTHER)
_UNITS = (Field.HIT_DICE, Field.HIT_POINTS)
"""These may follow their figure, as in "2 HD, 9 hp"."""
_EVERYDAY = re.compile(r"at|st|d|al|special.*|powers|abilities|attacks?|damage|level|size|treasure|gear|equipment")
"""Labels that are also words, and count only where a field could start."""

_NAMES = "|".join(f"(?P<{each.name}>{each.value[0]})" for each in Field)
_LABEL = re.compile(
    r"(?<![^\W\d])(?<![#'])(?:" + _NAMES.replace(" ?", r"\s{0,3}").replace(" ", r"\s{1,3}") + r")(?![^\W\d]|'s)",
    re.IGNORECASE,
)
_FIGURE_FIRST = re.compile(r"(?:^|[,;:(\n]) *([0-9½][0-9d+/ -]{0,6})$")
_THEN_NOTHING = re.compile(r"(?: each)? *(?:[,;)\n]|$|[A-Z#]{2})")
_AFTER = re.compile(r"\.?[ \t]{0,9}(?P<colon>[:=]{1,2})?\s{0,60}")
_STARTS = {each: re.compile(each.value[1], re.IGNORECASE) for each in Field}


class Label(NamedTuple):
    """`end` is where its value starts. It `opens` a line if only a bullet comes before it."""

    field: Field
    word: str
    start: int
    end: int
    colon: bool
    opens: bool


def field_called(cell: str) -> Field | None:
    found = _LABEL.fullmatch(cell.strip(" :."))
    return Field[found.lastgroup] if found and found.lastgroup else None


def like_labels(text: str) -> Iterator[re.Match[str]]:
    """Every label, and the words that only look like one, but for the letter of dice."""
    return (each for each in _LABEL.finditer(text) if each[0] != "d")


def labels(text: str) -> Iterator[Label]:
    """Of a plain text."""
    for found in _LABEL.finditer(text):
        field, word, after = Field[found.lastgroup or ""], found[0], _AFTER.match(text, found.end())
        assert after
        near = text[max(0, found.start() - 60) : found.start()]
        line = near.rpartition("\n")[2]
        opens = not line.strip(" \t-+•|#") and (len(line) < len(near) or len(near) == found.start())
        label = Label(field, word, found.start(), after.end(), bool(after["colon"]), opens)
        if field in _UNITS and _THEN_NOTHING.match(text, found.end()) and (figure := _FIGURE_FIRST.search(near)):
            start = found.start() - len(figure[1])
            yield Label(field, "", start, start, False, not line.removesuffix(figure[1]).strip())
        elif _is_label(label, line.rstrip() or _comma_above(near), text, touches=after.end() == found.end()):
            yield label


def _comma_above(near: str) -> str:
    """A list that a narrow column has broken goes on."""
    return "," * bool(re.search(r"[,;] *\n *$", near))


def _is_label(label: Label, before: str, text: str, *, touches: bool) -> bool:
    field, word = label.field, label.word
    parted = label.opens or before.endswith((",", ";", "(", "[", "|", ".", ":", "•"))
    if (
        before[-1:].isdigit()
        and (text[label.start - 1].isdigit() or label.colon)
        and (field in _UNITS or len(word) == 1)
    ):
        return label.colon and bool(re.match(r"[0-9½]", text[label.end : label.end + 1]))  # "9hp", "1d6", "Swarm 2 HD:"
    is_plain = (
        word in ("AC", "D", "DG", "Dam", "Dmg", "Move", "MV", "Mv") and before.endswith((",", ";", ":")) and not touches
    )
    if not (label.colon or is_plain or _STARTS[field].match(text, label.end)):
        return False
    if touches and (word == "d" or not text[label.end : label.end + 1].isdigit()):
        return False
    if (
        field is Field.DAMAGE
        and len(word) == 1
        and touches
        and re.match(r"[0-9]+,? +[WR] ?[0-9]", text[label.end :][:9])
    ):
        return False  # The first of five saves.
    if field in (Field.HIT_POINTS, Field.HIT_DICE, Field.XP) and not (label.colon or parted):
        # In "HD 1d4 hp 3" and "9 hp (2 each)" it is a unit.
        return not (before[-1:].isdigit() and text[label.end] in "([")
    if label.colon:
        if field is Field.OTHER and before[-1:].islower():
            return False  # The end of a name.
        return parted or word[0].isupper() or not _EVERYDAY.fullmatch(word)
    if word.islower() and not parted and "\n" in text[label.start + len(word) : label.end]:
        return False
    if word.isupper() or word[0] == "#":
        return parted or word not in ("D", "SP") or (word == "D" and not touches)
    if field is Field.OTHER and len(word) > 2 and not word.lower().startswith(("treasure t", "hoard")):
        return False
    if _EVERYDAY.fullmatch(word.lower()) or field is Field.SPECIAL:
        if word in ("st", "d", "sp") or (word == "at" and not touches):
            return False
        if word == "At":
            return before.endswith((",", ";")) or (text[label.end].isdigit() and parted and not label.opens)
        return (parted and not before.endswith(".")) or (word[0].isupper() and before[-1:] in "0123456789)]'\"")
    return parted or word[0].isupper() or len(word) <= 3
