"""What the party has won since experience was last handed out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.book.experience import Challenge
from rules.book.foes import HitDice
from rules.engine import RulesError

from .format import Format
from .store import Store

MOST_ROWS = 100
MOST_OF_A_KIND = 1_000
HIGHEST_CHALLENGE = 100


@dataclass(frozen=True)
class Defeated:
    """`hit_dice` is as a module prints it. A foe with no `challenge` is rated by its hit dice."""

    name: str
    count: int
    hit_dice: str
    challenge: Challenge | None = None
    chaotic: bool = False


@dataclass(frozen=True)
class Spoils:
    defeated: tuple[Defeated, ...] = ()


def _faults(spoils: Spoils) -> Iterator[str]:
    if len(spoils.defeated) > MOST_ROWS:
        yield f"an award is limited to {MOST_ROWS} kinds of foe"
    for foes in spoils.defeated:
        if not 1 <= foes.count <= MOST_OF_A_KIND:
            yield f"foes of one kind number from 1 to {MOST_OF_A_KIND:,}"
        if isinstance(foes.challenge, int) and not 1 <= foes.challenge <= HIGHEST_CHALLENGE:
            yield f"a challenge level is A, B or from 1 to {HIGHEST_CHALLENGE}"
        try:
            HitDice.read(foes.hit_dice)
        except RulesError:
            yield "a foe's hit dice cannot be read"


SPOILS = Format("spoils", Spoils, faults=_faults)


def add_defeated(
    store: Store, name: str, count: int, hit_dice: HitDice | str, challenge: Challenge | None, chaotic: bool
) -> None:
    """Keeps beaten foes for the next award, together with any more of their kind."""
    spoils = store.get(SPOILS) or Spoils()
    new = Defeated(name, count, str(hit_dice), challenge, chaotic)
    rows = [
        replace(row, count=row.count + count) if replace(row, count=count) == new else row for row in spoils.defeated
    ]
    store.put(SPOILS, replace(spoils, defeated=(*rows, new) if tuple(rows) == spoils.defeated else tuple(rows)))
