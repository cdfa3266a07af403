"""The stored form of a character. People edit it by hand, and an id that the book does not know survives."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from rules.book.abilities import HIGHEST_SCORE, Ability, Grade
from rules.book.alignment import Alignment
from rules.book.bearer import Stance
from rules.book.classes import CharacterClass
from rules.book.dungeon.terms import terms_faults
from rules.book.equipment.weapons import Make, Weapon, WeaponType
from rules.book.statuses.own import OwnStatus
from rules.book.talents.styles import Berserk, Berserker, Exhausted
from rules.book.time import HOUR
from rules.book.wounds.health import LARGEST_AMOUNT
from rules.engine import RulesError
from rules.engine.reading import slug
from rules.play.character.ids import item_id, with_book_ids
from rules.play.character.items.facts import ARMS, plus_in
from rules.records.character import (
    HEAVIEST,
    LONGEST_NAME,
    MOST_CHARGES,
    MOST_EDGES,
    MOST_HELD_SPELLS,
    MOST_PLUS,
    Belonging,
    Character,
)

from .format import Format, Json
from .hand_edited import as_flag, as_number, as_option
from .statuses import status_faults, with_knockout_in_rounds

LARGEST_NUMBER = 10**9
LATEST_TIME = 2**53
LONGEST_LIST = 200
LONGEST_NOTES = 10_000


def _out_of_range(limits: Mapping[str, tuple[Iterable[object], int, int]]) -> Iterator[str]:
    for what, (numbers, low, high) in limits.items():
        if any(type(number) is not int or not low <= number <= high for number in numbers):
            yield f"{what} must be a whole number from {low:,} to {high:,}"


def belonging_faults(belongings: Sequence[Belonging]) -> Iterator[str]:
    """For every record that holds gear. How long the list may be is the record's own affair."""
    magic = [each.magic for each in belongings if each.magic]
    edges = [edge for each in magic for edge in each.edges]
    prices = [count for each in belongings if each.price for count in vars(each.price).values()]
    yield from _out_of_range(
        {
            "a count of items": ([each.count for each in belongings], 0, LARGEST_NUMBER),
            "a plus": ([*(each.plus for each in belongings), *(each.plus for each in edges)], -MOST_PLUS, MOST_PLUS),
            "a price": (prices, 0, LARGEST_NUMBER),
            "a count of charges": ([each.charges or 0 for each in magic], 0, MOST_CHARGES),
        }
    )
    if not all(0 <= (each.weight or 0) <= HEAVIEST for each in belongings):
        yield f"a weight must be from 0 to {HEAVIEST:,} lb"
    if any(len(each.spells) > MOST_HELD_SPELLS for each in magic):
        yield f"an item holds at most {MOST_HELD_SPELLS} spells"
    if any(len(each.edges) > MOST_EDGES for each in magic):
        yield f"a weapon has other pluses against at most {MOST_EDGES} kinds of foe"
    names = [*(each.name for each in belongings), *(id for each in magic for id in (each.id, each.foe, *each.spells))]
    if any(len(name) > LONGEST_NAME for name in (*names, *(each.foe for each in edges))):
        yield f"a name is limited to {LONGEST_NAME} characters"


def _faults(character: Character) -> Iterator[str]:
    """Values that no sheet could be worked out from. Breaking a game rule is no fault."""
    limits: dict[str, tuple[Iterable[object], int, int]] = {
        "the level": ([character.level], 1, CharacterClass.top_level),
        "a score": (character.scores.values(), 0, HIGHEST_SCORE),
        "a hit die": (character.hit_dice, 0, LARGEST_NUMBER),
        "the XP": ([character.xp], 0, LARGEST_NUMBER),
        "a count of coins": (vars(character.purse).values(), -LARGEST_NUMBER, LARGEST_NUMBER),
        "a wound or Fatigue": (map(int, vars(character.health).values()), 0, LARGEST_NUMBER),
        "lost Constitution": ([character.health.constitution_lost], 0, LARGEST_AMOUNT),
        "a count of saves": ([character.health.saves_due], 0, LONGEST_LIST),
        "a count of shots": (character.fired.values(), 0, LARGEST_AMOUNT),
        "an overruling": (character.overruled.values(), -LARGEST_AMOUNT, LARGEST_AMOUNT),
        "the time of the last change": ([character.changed], 0, LATEST_TIME),
    }
    yield from _out_of_range(limits)
    yield from belonging_faults(character.gear)
    if character.hired:
        yield from terms_faults(character.hired)
    if any(len(name) > LONGEST_NAME for name in (character.name, *character.spell_names.values())):
        yield f"a name is limited to {LONGEST_NAME} characters"
    if len(character.notes) > LONGEST_NOTES:
        yield f"notes are limited to {LONGEST_NOTES:,} characters"
    for field in ("gear", "prepared", "overruled", "fired"):
        if len(getattr(character, field)) > LONGEST_LIST:
            yield f"“{field}” is limited to {LONGEST_LIST} entries"
    yield from status_faults(character.statuses)


def _with_statuses(fields: Json) -> Json:
    """Format 1 had `effects`, each a name and a modifier, and counted a fury and its exhaustion among the stances."""
    fields = dict(with_knockout_in_rounds(fields))
    statuses = [
        {"id": OwnStatus.id, "name": each["name"], "amount": each.get("modifier", 0)}
        for each in fields.pop("effects", ())
    ]
    lasting = {Berserk.id: None, Exhausted.id: Berserker.rest * HOUR}
    if isinstance(stances := fields.get("stances"), list):
        ids = [slug(str(each)) for each in stances]
        statuses += [{"id": id, "left": left} for id, left in lasting.items() if id in ids]
        fields["stances"] = [each for each, id in zip(stances, ids, strict=True) if id not in lasting]
    return {"statuses": statuses} | fields


def _with_pluses(fields: Json) -> Json:
    """In format 2 a plus was only part of a name. It now counts, unless the table had made up for it by overruling."""
    overruled = fields.get("overruled", {})

    def upgraded(stored: object) -> object:
        if not (isinstance(stored, dict) and (item := ARMS.get(item_id(str(stored.get("item")))))):
            return stored
        plus = plus_in(name := str(stored.get("name")))
        keys = ["armour-class"] if as_flag(stored.get("ready")) is True else []
        if isinstance(item, Weapon):
            keys = [key for key in overruled if f"{key.partition('/')[2]}/".startswith(f"{item.id}/{name}/")]
        amounts = (as_number(overruled.get(key)) for key in keys)
        is_made_up = any(isinstance(each, int) and each * plus > 0 for each in amounts)
        return stored if is_made_up or abs(plus) > MOST_PLUS else {"plus": plus} | stored

    gear = fields.get("gear")
    is_whole = isinstance(gear, list) and isinstance(overruled, dict)
    return fields | {"gear": [upgraded(each) for each in fields["gear"]]} if is_whole else fields


def _scores(scores: dict[str, object]) -> dict[Ability, object]:
    ability = as_option(Ability)
    read = {Ability(str(ability(key))): score for key, score in scores.items()}
    if len(read) < len(scores):
        raise RulesError("This character is damaged: an ability has two scores.")
    return read


CHARACTER = Format(
    "character",
    Character,
    upgrades=[_with_statuses, _with_pluses],
    required=("id", "name", "class_id", "race", "level"),
    faults=_faults,
    converters={
        dict[Ability, int]: _scores,
        int: as_number,
        Grade: as_number,
        bool: as_flag,
        **{kind: as_option(kind) for kind in (Ability, Alignment, Make, Stance, WeaponType)},
    },
    tidied=with_book_ids,
    most_characters=100_000,
)
read_character = CHARACTER.read
write_character = CHARACTER.write
