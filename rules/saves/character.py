"""The stored form of a character. Ids are not looked up, so an unknown one survives."""

from collections.abc import Iterator

from rules.book.abilities import Ability
from rules.book.character import LONGEST_NAME, Character
from rules.book.classes import CharacterClass
from rules.book.wounds.health import LARGEST_AMOUNT

from .format import Format

LARGEST_NUMBER = 10**9
HIGHEST_SCORE = 30
LATEST_TIME = 2**53
LONGEST_LIST = 200
LONGEST_NOTES = 10_000


def _faults(character: Character) -> Iterator[str]:
    """Values that no sheet could be worked out from. Breaking a game rule is no fault."""
    limits = {
        "the level": ([character.level], 1, CharacterClass.top_level),
        "a score": (character.scores.values(), 0, HIGHEST_SCORE),
        "a hit die": (character.hit_dice, 0, LARGEST_NUMBER),
        "the XP": ([character.xp], 0, LARGEST_NUMBER),
        "a count of coins": (vars(character.purse).values(), -LARGEST_NUMBER, LARGEST_NUMBER),
        "a count of items": ([each.count for each in character.gear], 0, LARGEST_NUMBER),
        "a wound or Fatigue": (map(int, vars(character.health).values()), 0, LARGEST_NUMBER),
        "lost Constitution": ([character.health.constitution_lost], 0, LARGEST_AMOUNT),
        "a count of saves": ([character.health.saves_due], 0, LONGEST_LIST),
        "an effect": ([each.modifier for each in character.effects], -LARGEST_AMOUNT, LARGEST_AMOUNT),
        "an overruling": (character.overruled.values(), -LARGEST_AMOUNT, LARGEST_AMOUNT),
        "the time of the last change": ([character.changed], 0, LATEST_TIME),
    }
    for what, (numbers, low, high) in limits.items():
        if any(type(number) is not int or not low <= number <= high for number in numbers):
            yield f"{what} must be a whole number from {low:,} to {high:,}"
    names = [character.name, *(each.name for each in character.gear), *(each.name for each in character.effects)]
    if max(map(len, names)) > LONGEST_NAME:
        yield f"a name is limited to {LONGEST_NAME} characters"
    if len(character.notes) > LONGEST_NOTES:
        yield f"notes are limited to {LONGEST_NOTES:,} characters"
    for field in ("gear", "effects", "prepared", "overruled"):
        if len(getattr(character, field)) > LONGEST_LIST:
            yield f"“{field}” is limited to {LONGEST_LIST} entries"


CHARACTER = Format(
    "character",
    Character,
    required=("id", "name", "class_id", "race", "level"),
    faults=_faults,
    converters={dict[Ability, int]: lambda scores: {Ability(key): score for key, score in scores.items()}},
)
read_character = CHARACTER.read
write_character = CHARACTER.write
