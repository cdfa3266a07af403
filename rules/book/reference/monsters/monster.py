"""What every monster has."""

import re
from fractions import Fraction
from functools import cached_property, lru_cache, partial
from typing import ClassVar, NamedTuple

from rules.book.alignment import Alignment
from rules.book.armour_class import UNARMOURED_DESCENDING, both_ways
from rules.book.bearer import Nature
from rules.book.classes.cleric import Turning
from rules.book.combat.encounters import Morale, Nerve
from rules.book.experience import ByChallenge, Challenge
from rules.book.foes import Foes, HitDice
from rules.book.outcomes import Outcome, Prompt
from rules.book.sources import SWORDS_AND_WIZARDRY
from rules.book.tasks import Tasks
from rules.engine import Dice, Option, Rule
from rules.engine.prose import Phrase, counted, number

from .powers import Power, Regenerates, Rider, Surprises
from .shorthands import spelt_out

SAVE_CORRECTED = """
    The base game prints a save of {printed_save}, which does not fit its hit dice. The save here is the one that
    [hit dice give](rule:foes), as in the revised edition.
"""
HIT_DICE_CORRECTED = """
    The base game prints {printed_hit_dice} hit dice beside the save of a stronger creature. The revised edition gives
    it {hit_dice}, which fits that save, and this book follows it.
"""
WEAPON_RULING = "The base game leaves its weapon open. Here it deals {weapon}; use another weapon's damage if you like."

_PLURALS = {
    "human": "humans",
    "man": "men",
    "lf": "lves",
    "arf": "arves",
    "y": "ies",
    "ch": "ches",
    "ox": "oxen",
    "ni": "n",
}
_PLURALS |= {"eeti": "eet", "octopus": "octopuses", "us": "i", "s": "s", "": "s"}
"""By the first ending that fits."""
ANIMALS, FLYING, REGENERATING = "animals", "flying creatures", "regenerating creatures"


def plural_of(name: str) -> str:
    ending = next(filter(name.endswith, _PLURALS))
    return name.removesuffix(ending) + _PLURALS[ending]


@lru_cache(maxsize=512)
def kinds_called(name: str) -> frozenset[str]:
    """Each ending of a name, as one and as many. So a hill giant is a giant, and a giant rat is none."""
    words = re.split(r" of |[,(]", name.lower())[0].split()
    endings = [" ".join(words[start:]) for start in range(len(words))]
    return frozenset((*endings, *map(plural_of, endings)))


class Sort(Option):
    FOLK = "folk", "People and humanoids"
    ANIMAL = "animal", "Animals and vermin"
    BEAST = "beast", "Fabulous beasts"
    GIANT = "giant", "Giants and ogres"
    DRAGON = "dragon", "Dragons"
    UNDEAD = "undead", "Undead"
    UNEARTHLY = "unearthly", "Oozes, spirits and shapeshifters"
    GOLEM = "golem", "Golems"
    DEMON = "demon", "Demons"
    LURKER = "lurker", "Plants and lurkers"
    WATER = "water", "Swimmers and nagas"


class Attack(NamedTuple):
    """A blow made `times` in a round, each with its own roll. `rider` names what a hit does besides damage.

    That is `on_hit`, or the monster's power of the same name, or else is left to the GM. It has only a `supply` a day.
    """

    name: str
    damage: Dice
    times: int = 1
    rider: str = ""
    on_hit: Outcome | None = None
    missile: bool = False
    blunt: bool = False
    supply: int | None = None

    @property
    def phrase(self) -> Phrase:
        times = f"{self.times} × " if self.times > 1 else ""
        rider = f" and {self.rider}" if self.rider else ""
        supply = " (once only)" if self.supply == 1 else f" ({self.supply} in all)" if self.supply else ""
        least, most = self.damage.bounds
        if least == most == 0:
            harm = f"{self.rider} only" if self.rider else "no damage"
            return Phrase(f"{times}{self.name} ({harm})", supply)
        return Phrase(f"{times}{self.name} ", counted(most, "point") if least == most else self.damage, rider, supply)


Routine = tuple[Attack, ...]


class Monster(Rule):
    """Its `text` is put together from `about` and the wording of its `powers` and of what its attacks do `on_hit`."""

    reference = True
    source = SWORDS_AND_WIZARDRY

    sort: ClassVar[Sort]
    about: ClassVar[str]
    powers: ClassVar[tuple[Power, ...]] = ()
    hit_dice: ClassVar[HitDice]
    most_hit_dice: ClassVar[int] = 0
    """Those of the largest of its kind. Each die more is a challenge level more."""
    ac: ClassVar[int]
    """Descending, as old modules print it."""
    attacks: ClassVar[Routine]
    """Everything it does in a round."""
    or_attacks: ClassVar[Routine] = ()
    """What it may do instead."""
    or_chance: ClassVar[Fraction | int] = 0
    """How often it chooses to, if that is left to the dice."""
    to_hit: ClassVar[int] = 0
    """A bonus on every attack, on top of that for its hit dice."""
    move: ClassVar[int]
    fly: ClassVar[int] = 0
    swim: ClassVar[int] = 0
    challenge: ClassVar[Challenge]
    own_xp: ClassVar[int | None] = None
    """What it is worth, if not what its challenge level is."""
    turns_like: ClassVar[int | None] = None
    """The challenge level that its own entry gives for turning, if that is another."""
    alignments: ClassVar[tuple[Alignment, ...]] = (Alignment.NEUTRAL,)
    """The usual one first."""
    appearing: ClassVar[str] = ""
    """How many are met, with any dice written out."""
    morale: ClassVar[int | None] = None
    natures: ClassVar[tuple[Nature, ...]] = ()
    """What it is, besides what its `sort` says."""
    kin: ClassVar[str] = ""
    """What else it is one of, if its name does not end so, such as "human"."""

    _powers: ClassVar[tuple[Power, ...]]

    def __init_subclass__(cls) -> None:
        if "about" not in vars(cls):
            return
        cls._powers = (*_riders(cls), *(spelt_out(each, cls) for each in cls.powers))
        paragraphs = [" ".join(cls.about.split())]
        if cls.or_chance:
            paragraphs[0] += f" It chooses its {cls.or_attacks[0].name} in {{or_chance:%}} of rounds."
        for place, power in enumerate(cls._powers):
            setattr(cls, f"power_{place}", property(partial(_sentence, place)))
            paragraphs.append(f"**{power.name}.** {{power_{place}}}")
        cls.text = "\n\n".join(paragraphs)

    @classmethod
    def declared_powers(cls) -> tuple[Power, ...]:
        """Under no campaign, for their figures."""
        return getattr(cls, "_powers", ())

    @cached_property
    def every_power(self) -> list[Power]:
        """Ready for play. A rider that nothing declares is put to the GM at each hit."""
        powers = [each.of(self) for each in self.declared_powers()]
        declared = {each.name.lower() for each in powers}
        for attack in (each for routine in self.routines for each in routine if each.rider):
            if attack.rider.lower() not in declared:
                ask = Prompt(f"The {attack.name} brings {attack.rider}: apply it yourself.")
                powers.append(Rider(attack.rider.capitalize(), [attack.name], ask).of(self))
        return powers

    @cached_property
    def every_nature(self) -> frozenset[Nature]:
        by_sort = {
            Sort.UNDEAD: [Nature.UNDEAD],
            Sort.GIANT: [Nature.HUGE],
            Sort.DRAGON: [Nature.HUGE, Nature.DRAGON],
            Sort.DEMON: [Nature.DEMON],
        }
        is_plain_folk = self.sort is Sort.FOLK and "natures" not in vars(type(self))
        return frozenset((*self.natures, *by_sort.get(self.sort, ()), *[Nature.PERSON] * is_plain_folk))

    @cached_property
    def kinds(self) -> frozenset[str]:
        """Besides its natures, what a weapon can be made to fight that takes it in."""
        heals = any(isinstance(each, Regenerates) for each in self.every_power)
        by_trait = {ANIMALS: self.sort is Sort.ANIMAL, FLYING: self.fly, REGENERATING: heals}
        return kinds_called(self.title) | kinds_called(self.kin) | {kind for kind, has in by_trait.items() if has}

    @property
    def plural(self) -> str:
        """In lower case, as it follows a number."""
        return plural_of(self.title.lower())

    @property
    def nerve(self) -> Nerve:
        if self.undead:
            return Nerve.FEARLESS
        return Nerve.ORDINARY if self.morale is None else Morale.nerve_of(self.morale)

    @property
    def surprises_on(self) -> int | None:
        return next(
            (each.on for each in self.every_power if isinstance(each, Surprises)), getattr(self, "surprises", None)
        )

    @property
    def is_chaotic(self) -> bool:
        return self.alignments[0] is Alignment.CHAOTIC

    @property
    def undead(self) -> bool:
        return self.sort is Sort.UNDEAD

    @property
    def turned_as(self) -> Challenge | None:
        """The challenge level that a cleric's turning meets, if any. The turning table's own figure comes first."""
        return Turning.undead.get(self.title, self.turns_like or self.challenge if self.undead else None)

    @property
    def better_by(self) -> int:
        """Its armour class as the rules of combat take it."""
        return UNARMOURED_DESCENDING - self.ac

    @property
    def routines(self) -> list[Routine]:
        """The ways it can spend a round, the usual one first."""
        boulder = getattr(self, "boulder", None)
        thrown = (Attack("boulder", boulder, missile=True, blunt=True),) if boulder else ()
        return [routine for routine in (self.attacks, self.or_attacks, thrown) if routine]

    def routines_at(self, hit_dice: HitDice) -> list[Routine]:
        """Those of one of another size."""
        return self.routines

    def hit_points_at(self, hit_dice: HitDice) -> Dice:
        return self.hit_points if hit_dice == self.hit_dice else self.campaign[Foes].hit_points(hit_dice)

    @property
    def sizes(self) -> range:
        """The whole hit dice that its entry allows."""
        return range(self.hit_dice.whole, self.most_hit_dice + 1)

    def challenge_at(self, hit_dice: HitDice) -> Challenge | None:
        """None for a size that its entry does not allow."""
        if hit_dice == self.hit_dice:
            return self.challenge
        if isinstance(self.challenge, int) and hit_dice.whole in self.sizes and not hit_dice.extra:
            return self.challenge + hit_dice.whole - self.hit_dice.whole
        return None

    @property
    def roaming(self) -> Dice:
        """How many are met away from home, which is the first figure of `appearing`."""
        return Dice(self.appearing.replace(",", " ").split()[0])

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
        return ByChallenge.worth(self.challenge) if self.own_xp is None else self.own_xp

    @property
    def facts(self) -> list[tuple[str, object]]:
        usual, *others = ([attack.phrase for attack in routine] for routine in self.routines)
        attack_roll = Dice(f"{Tasks.die}{self.attack_bonus:+}") if self.attack_bonus else Tasks.die
        moves = {"": self.move, "fly ": self.fly, "swim ": self.swim}
        nerve = f"{self.nerve}, as it is undead" if self.undead else self.nerve
        return [
            ("Hit dice", self.hit_dice),
            ("Hit points", self.hit_points),
            ("Armour class", both_ways(self.better_by)),
            ("Save", self.save),
            ("Attack roll", attack_roll),
            ("Attacks", Phrase(usual, *(Phrase("; or ", other) for other in others))),
            ("Move", [f"{way}{rate}" for way, rate in moves.items() if rate]),
            ("Challenge", f"{self.challenge} ({number(self.xp)} XP)"),
            (
                "Alignment",
                " or ".join(each.label for each in self.alignments) if len(self.alignments) < len(Alignment) else "Any",
            ),
            *([("Appearing", self.appearing)] if self.appearing else []),
            *([("Morale", f"{self.morale} ({nerve})")] if self.morale else []),
            *([("Turned as", f"challenge {self.turned_as}")] if self.turned_as else []),
        ]


def _riders(monster: type[Monster]) -> list[Rider]:
    """A power for each thing that its attacks do on a hit."""
    attacks: dict[Outcome, list[Attack]] = {}
    for each in (*getattr(monster, "attacks", ()), *monster.or_attacks):
        if each.on_hit:
            attacks.setdefault(each.on_hit, []).append(each)
    return [
        Rider((first.rider or first.name).capitalize(), [each.name for each in (first, *rest)], outcome)
        for outcome, (first, *rest) in attacks.items()
    ]


def _sentence(place: int, monster: Monster) -> Phrase | str:
    return monster.every_power[place].sentence()
