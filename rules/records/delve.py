"""The party's way through a dungeon. Its time is the clock's, and its lights are its members' statuses."""

from dataclasses import dataclass

from rules.book.combat.encounters import Reaction

from .fight import Side

MOST_KINDS = 20
MOST_MET = 1_000


@dataclass(frozen=True)
class Sighting:
    """So many creatures of a kind: a `monster` of the bestiary, or else only a name and hit dice."""

    name: str
    count: int
    monster: str = ""
    hit_dice: str = ""
    own_name: str = ""
    hit_points: tuple[int, ...] = ()
    """One figure for all, or one each. Those who have none roll."""
    written: str = ""
    """As a band's."""
    unarmed: bool = False


@dataclass(frozen=True)
class Meeting:
    """An encounter that waits for the GM. Those who were too many for a fight wait on, with no `reaction`."""

    foes: tuple[Sighting, ...]
    feet: int = 0
    surprised: tuple[Side, ...] = ()
    reaction: Reaction | None = None
    words: str = ""
    """What the GM's own table said of them, as Markdown."""


@dataclass(frozen=True)
class Delve:
    table: str = "1"
    """What wanders here: a dungeon level, the id of a terrain or of one of the GM's own tables, or nothing."""
    every: int | None = None
    """The turns between checks. With None it follows the campaign."""
    lit: bool = False
    """Whether the place has a light of its own."""
    turns: int = 0
    unchecked: int = 0
    unrested: int = 0
    """This and `unchecked` count the turns since the last rest, and since the last check."""
    meeting: Meeting | None = None
    entered: bool = False
    """Whether the party has gone into a room of an adventure, which takes no turn."""
    begun: int = 0
    """The rounds that were let pass and have not yet made up a turn."""

    @property
    def is_under_way(self) -> bool:
        return bool(self.turns or self.entered)
