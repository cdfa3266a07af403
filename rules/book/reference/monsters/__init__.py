"""The bestiary. A monster is one small class in any file of this folder."""

from typing import ClassVar, NamedTuple

from rules.book.armour_class import UNARMOURED_DESCENDING, both_ways
from rules.book.classes.cleric import Turning
from rules.book.experience import ByChallenge, Challenge
from rules.book.foes import Foes, HitDice
from rules.book.sources import SWORDS_AND_WIZARDRY
from rules.book.tasks import Tasks
from rules.engine import Dice, Option, Rule
from rules.engine.prose import Phrase, number

from .powers import Power

SAVE_CORRECTED = """
    The base game prints a save of {printed_save}, which does not fit its hit dice. The save here is the one that
    [hit dice give](rule:foes), as in the revised edition.
"""
HIT_DICE_CORRECTED = """
    The base game prints {printed_hit_dice} hit dice beside the save of a stronger creature. The revised edition gives
    it {hit_dice}, which fits that save, and this book follows it.
"""
WEAPON_RULING = "The base game leaves its weapon open. Here it deals {weapon}; use another weapon's damage if you like."
HUG_RULING = "The damage of the hug is this book's figure."


class Sort(Option):
    FOLK = "folk", "People and humanoids"
    ANIMAL = "animal", "Animals and vermin"
    BEAST = "beast", "Fabulous beasts"
    GIANT = "giant", "Giants and ogres"
    DRAGON = "dragon", "Dragons"
    UNDEAD = "undead", "Undead"
    UNEARTHLY = "unearthly", "Oozes, spirits and shapeshifters"


class Attack(NamedTuple):
    """A blow made `times` in a round, each with its own roll. `rider` names what a hit does besides damage."""

    name: str
    damage: Dice
    times: int = 1
    rider: str = ""

    @property
    def phrase(self) -> Phrase:
        times = f"{self.times} × " if self.times > 1 else ""
        return Phrase(f"{times}{self.name} ", self.damage, f" and {self.rider}" if self.rider else "")


Routine = tuple[Attack, ...]


class Monster(Rule):
    """Its `text` is put together from `about` and the wording of its `powers`."""

    reference = True
    source = SWORDS_AND_WIZARDRY

    sort: ClassVar[Sort]
    about: ClassVar[str]
    powers: ClassVar[tuple[Power, ...]] = ()
    hit_dice: ClassVar[HitDice]
    ac: ClassVar[int]
    """Descending, as old modules print it."""
    attacks: ClassVar[Routine]
    """Everything it does in a round."""
    or_attacks: ClassVar[Routine] = ()
    """What it may do instead."""
    to_hit: ClassVar[int] = 0
    """A bonus on every attack, on top of that for its hit dice."""
    move: ClassVar[int]
    fly: ClassVar[int] = 0
    swim: ClassVar[int] = 0
    challenge: ClassVar[Challenge]

    def __init_subclass__(cls) -> None:
        if "about" in vars(cls):
            cls.text = " ".join([*cls.about.split(), *(power.value for power in cls.powers)])

    @property
    def undead(self) -> bool:
        return self.sort is Sort.UNDEAD

    @property
    def turned_as(self) -> Challenge | None:
        """The challenge level that a cleric's turning meets, if any. The turning table's own figure comes first."""
        return Turning.undead.get(self.title, self.challenge if self.undead else None)

    @property
    def better_by(self) -> int:
        """Its armour class as the rules of combat take it."""
        return UNARMOURED_DESCENDING - self.ac

    @property
    def routines(self) -> list[Routine]:
        """The ways it can spend a round, the usual one first."""
        return [routine for routine in (self.attacks, self.or_attacks) if routine]

    @property
    def hit_points(self) -> Dice:
        return self.campaign[Foes].hit_points(self.hit_dice)

    @property
    def attack_bonus(self) -> int:
        return self.campaign[Foes].attack_bonus(self.hit_dice) + self.to_hit

    @property
    def save(self) -> int:
        return self.campaign[Foes].save(self.hit_dice)

    @property
    def xp(self) -> int:
        return ByChallenge.worth(self.challenge)

    @property
    def facts(self) -> list[tuple[str, object]]:
        usual, *others = ([attack.phrase for attack in routine] for routine in self.routines)
        attack_roll = Dice(f"{Tasks.die}{self.attack_bonus:+}") if self.attack_bonus else Tasks.die
        moves = {"": self.move, "fly ": self.fly, "swim ": self.swim}
        return [
            ("Hit dice", self.hit_dice),
            ("Hit points", self.hit_points),
            ("Armour class", both_ways(self.better_by)),
            ("Save", self.save),
            ("Attack roll", attack_roll),
            ("Attacks", Phrase(usual, *(Phrase("; or ", other) for other in others))),
            ("Move", [f"{way}{rate}" for way, rate in moves.items() if rate]),
            ("Challenge", f"{self.challenge} ({number(self.xp)} XP)"),
            *([("Turned as", f"challenge {self.turned_as}")] if self.turned_as else []),
        ]
