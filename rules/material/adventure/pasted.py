"""Telling a module's key, pasted as it is, from a numbered table or a bestiary."""

import re
from collections.abc import Sequence

from rules.engine import Campaign, reading

from ..comments import without_comments
from ..document import LONGEST_NAME, Kind, Piece, headings, words_of
from ..stat_blocks.names import ROOM_SIZE
from .key import PLACE, Start, bare, starts, with_hash_headings
from .passages import is_labelled

FEWEST_WORDS = 10
"""In a room, on average."""

_KEYED = re.compile(
    r"\b(?:Fight|Trap|Treasure|Monsters?|Encounter|Loot|Read aloud)\W{0,2}:|^>|\b(?:HD|AC) ?[0-9]|[0-9] ?HD\b"
    r"|(?i:\b(?:room|area) #?[0-9]|\b(?:north|south|east|west)(?:ern)?\b|\b[0-9]+ ?[gs]p\b|\bthis (?:room|chamber)\b)",
    re.MULTILINE,
)
_STATS_FIRST = re.compile(r"(?i)[\W_]*(?:\(?[0-9]+\W+)?(?:AC|HD|hit dice|armou?r class|no\. enc)\b")


def _is_a_key(rooms: list[tuple[Start, str]]) -> bool:
    def most(count: int) -> bool:
        return 2 * count >= len(rooms)

    if len(rooms) < 2 or most(sum(bool(_STATS_FIRST.match(text)) for _, text in rooms)):
        return False
    # In a table, such a label stands on the numbered line itself.
    if most(sum(any(map(is_labelled, text.split("\n")[1:])) for _, text in rooms)):
        return True
    if most(sum(bool(ROOM_SIZE.search(text)) for _, text in rooms)) and any(_KEYED.search(text) for _, text in rooms):
        return True
    style, words = rooms[0][0].style, sum(len(text.split()) for _, text in rooms) / len(rooms)
    named_places = sum(bool(PLACE.search(start.name)) for start, _ in rooms)
    places = sum(bool(PLACE.search(f"{start.name} {text}")) for start, text in rooms)
    keyed = sum(bool(_KEYED.search(text)) for _, text in rooms)
    if style == "word" or (style in ("heading", "capitals") and most(named_places)):
        return True
    if style == "unnamed":
        return words >= 2 * FEWEST_WORDS and most(places) and most(keyed)
    return words >= FEWEST_WORDS and most(places) and (most(keyed) or bool(keyed and most(named_places)))


def _titled(lines: list[str], first: Start) -> tuple[str, list[str]]:
    """Its name, and the lines without that."""
    place = next(n for n, line in enumerate(lines) if line.strip())
    if lines[place].strip() == "---":
        said = (re.fullmatch(r"title: *(.+)", line) for line in lines[place : first.place])
        if (title := next(filter(None, said), None)) and words_of(title[1]):
            return title[1].strip("\"' ")[:LONGEST_NAME], lines
    name = bare(lines[place]).strip("# ")
    is_title = 0 < len(name) <= LONGEST_NAME and name[-1] not in ".,;:" and name[0].isalnum() and "%%" not in name
    if (
        place < first.place
        and is_title
        and "<!--" not in name
        and not name.lower().startswith(("public:", "wandering"))
    ):
        is_underlined = re.fullmatch("={3,}|-{3,}", lines[place + 1].strip())
        return name.title().replace("'S", "'s") if name.isupper() else name, lines[place + 1 + bool(is_underlined) :]
    return f"Rooms from {first.name.capitalize() or first.key}"[:LONGEST_NAME], lines


def recognised(campaign: Campaign, text: str) -> Sequence[Piece]:
    written = re.split(r"\r\n?|\n", reading.mended(text).removeprefix("\ufeff"))
    lines = with_hash_headings(without_comments("\n".join(written)))
    found = starts(lines)
    ends = [*(each.place for each in found[1:]), len(lines)]
    rooms = [
        (start, "\n".join([start.rest, *lines[start.place + 1 : end]]))
        for start, end in zip(found, ends, strict=False)
        if start.key
    ]
    if not _is_a_key(rooms):
        return ()
    name, kept = _titled(written, rooms[0][0])
    marked = list(headings(kept))
    if any(depth == 1 for _, depth, _ in marked):  # It would end the piece.
        for place in (place for place, depth, _ in marked if depth < len("######")):
            kept[place] = kept[place].replace("#", "##", 1)
    return (Piece.written(Kind.ADVENTURE, name, "\n".join(kept)),)
