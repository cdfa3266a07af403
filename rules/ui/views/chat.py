"""A roll as one plain line, for a chat or a live table. Its words are the answer's own, so it tells no more."""

import re
from collections.abc import Sequence

from rules.engine import Line
from rules.engine.prose import number, signed
from rules.ui import markup as h

LONGEST_PART = 200
MOST_THROWS = 6
MOST_FACES = 12
_VERDICT = re.compile(r'<p class="verdict[^>]*><strong>(.*?)</strong>(.*?)</p>', re.DOTALL)
_ASIDES = re.compile(r'<(button|details|figure|form|thead)\b.*?</\1>|<(ul) class="working">.*?</\2>', re.DOTALL)
_ESCAPES = {"&lt;": "<", "&gt;": ">", "&#34;": '"', "&#39;": "'", "&amp;": "&"}
_UNSEEN = "\u200b"


def chat_line(who: str, answer: str, lines: Sequence[Line]) -> str:
    """From an answer's HTML and its working. Empty if no die was thrown, nothing is told or any of it is veiled."""
    if not any(line.dice for line in lines) or 'class="veiled"' in answer:
        return ""
    shown = _ASIDES.sub("", answer)
    verdict = _VERDICT.search(shown)
    headline, detail = map(_words, verdict.groups() if verdict else (shown, ""))
    if not headline:
        return ""
    # A detail may open with what was rolled for, as in "Long sword: 5 damage".
    what, detail = named.groups() if (named := re.fullmatch(r"([^:;.]{1,40}): (.*)", detail)) else ("", detail)
    if detail and all(detail != str(line.dice) for line in lines):
        is_unit = headline.isdigit() and detail[0].islower()
        headline += f" {detail}" if is_unit else f"; {detail}"
    said = ": ".join(filter(None, (who, what, headline)))
    return _harmless(f"{said.removesuffix('.')} ({_throws(lines)})")


def copy_button(line: str) -> h.Node:
    return line and h.div[h.button(".chat", type="button", data_feature="copy-line", value=line)["Copy for chat"]]


def _words(html: str) -> str:
    text = re.sub(r"<[^>]*>", "", re.sub(r"</(?:p|li|tr|dd|h\d)>", "\n", re.sub(r"<br>|</(?:t[dh]|dt)>", " ", html)))
    for escape, sign in _ESCAPES.items():
        text = text.replace(escape, sign)
    parts = [" ".join(part.split()) for part in text.split("\n") if part.strip()]
    text = " ".join([*(part if part[-1] in ".:!?" else f"{part};" for part in parts[:-1]), *parts[-1:]])
    # A number is never cut short.
    return text if len(text) <= LONGEST_PART else f"{text[:LONGEST_PART].rsplit(' ', 1)[0]} …"


def _throws(lines: Sequence[Line]) -> str:
    """Each throw's faces, a dropped one in brackets, and then the modifiers that follow it."""
    throws: list[str] = []
    for line in lines:
        if line.dice:
            faces = [number(face.value) if face.kept else f"[{face.value}]" for face in line.faces[: MOST_FACES + 1]]
            thrown = f"{line.dice}: {' '.join(_first(faces, MOST_FACES))}" if faces else str(line.dice)
            throws.append(thrown if line.counted else f"[{thrown}]")
        elif throws and line.counted and line.amount and not line.is_secret:
            throws[-1] += f", {signed(line.amount)}"
    return "; ".join(_first(throws, MOST_THROWS))


def _first(parts: list[str], most: int) -> list[str]:
    return parts if len(parts) <= most else [*parts[:most], "…"]


def _harmless(text: str) -> str:
    """One line that mentions nobody, and that no chat takes for a command."""
    text = " ".join(re.sub("[\0-\x1f\x7f\u202a-\u202e\u2066-\u2069]", " ", text).split()).replace("@", f"@{_UNSEEN}")
    return _UNSEEN + text if text[0] in "/!.$?>#" else text
