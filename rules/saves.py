"""The stored form of a character: plain JSON data with a `format` number."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from enum import Enum
from typing import Any

import dacite

from rules.book.abilities import Ability
from rules.book.character import LONGEST_NAME, Character
from rules.book.classes import CharacterClass
from rules.engine import RulesError
from rules.engine.errors import quoted

FORMAT = 1
MOST_CHARACTERS = 50_000
LARGEST_NUMBER = 10**9
HIGHEST_SCORE = 30
REQUIRED = ("id", "name", "class_id", "race", "level")

_CONFIG = dacite.Config(cast=[Enum], strict=True)


def write_character(character: Character) -> dict[str, Any]:
    return {"format": FORMAT, **json.loads(json.dumps(asdict(character)))}


def read_character(stored: object) -> Character:
    """From the stored form or its JSON text. Ids are not looked up, so an unknown one survives."""
    facts = _facts(stored)
    try:
        character = dacite.from_dict(Character, _typed(facts), _CONFIG)
    except (dacite.DaciteError, ValueError, TypeError, AttributeError) as error:
        where = getattr(error, "field_path", None) or ", ".join(sorted(getattr(error, "keys", ()))) or error
        raise RulesError(f"This character is damaged, at {quoted(where)}.") from None
    if fault := next(_faults(character), None):
        raise RulesError(f"This character is damaged: {fault}.")
    return character


def _facts(stored: object) -> dict[str, Any]:
    text = stored if isinstance(stored, str) else json.dumps(stored)
    if len(text) > MOST_CHARACTERS:
        raise RulesError(f"A stored character is limited to {MOST_CHARACTERS:,} characters of text.")
    try:
        facts = json.loads(text.lstrip("\ufeff"))
    except (ValueError, RecursionError):
        raise RulesError("This is not a whole character. It may have been cut short.") from None
    version = facts.pop("format", None) if isinstance(facts, dict) else None
    if type(version) is not int or version < 1:
        raise RulesError("This is not a stored character: it has no format number.")
    if version > FORMAT:
        raise RulesError(f"This character is in format {version}, from a newer book. Reload the site and try again.")
    if missing := [key for key in REQUIRED if key not in facts]:
        raise RulesError(f"This character is damaged: it has no {', '.join(missing)}.")
    return dict(facts)


def _typed(facts: dict[str, Any]) -> dict[str, Any]:
    """With what dacite does not convert: lists to tuples, and the keys of the scores."""
    typed = {key: tuple(value) if isinstance(value, list) else value for key, value in facts.items()}
    return typed | {"scores": {Ability(key): score for key, score in facts.get("scores", {}).items()}}


def _faults(character: Character) -> Iterator[str]:
    """Values that no sheet could be worked out from. Breaking a game rule is no fault."""
    limits = {
        "the level": ([character.level], 1, CharacterClass.top_level),
        "a score": (character.scores.values(), 0, HIGHEST_SCORE),
        "a hit die": (character.hit_dice, 0, LARGEST_NUMBER),
        "the XP": ([character.xp], 0, LARGEST_NUMBER),
        "a count of coins": (vars(character.purse).values(), -LARGEST_NUMBER, LARGEST_NUMBER),
        "a count of items": ([each.count for each in character.gear], 0, LARGEST_NUMBER),
    }
    for what, (numbers, low, high) in limits.items():
        if any(type(number) is not int or not low <= number <= high for number in numbers):
            yield f"{what} must be a whole number from {low:,} to {high:,}"
    if len(character.name) > LONGEST_NAME:
        yield f"a name is limited to {LONGEST_NAME} characters"
