"""Walking plants, and things that pass for part of the scenery."""

from collections.abc import Iterable

from rules.book.actions import Action, Aim
from rules.book.bearer import Bearer, DamageKind, Landed, Nature
from rules.book.foes import HitDice
from rules.book.outcomes import Damage, Inflict, Outcome, Prompt
from rules.book.statuses.monstrous import Smothered
from rules.book.time import Term, rounds
from rules.engine import Dice, d
from rules.engine.prose import Phrase

from .common import CHAOTIC
from .monster import Attack, Monster, Routine, Sort
from .powers import Can, Immune, Resists, Rider, Surprises, WhenStruck

SWELLS = "Being struck by lightning gives it one more hit die."
WAKES = "It can wake up to 2 trees within 60 feet, which serve it and have a move of 3."


class Enfolds(Rider):
    """A hit smothers its victim, who may also be crushed each round. With `both` it takes two hits in a round."""

    def __init__(self, attack: str, term: Term, crush: Dice | None = None, *, both: bool = False) -> None:
        super().__init__("Smothering", [attack], Inflict(Smothered, term))
        self.crush = [Damage(crush)] if crush else []
        self.both = both

    @property
    def grips_with(self) -> str:
        return self.attacks[0] if self.crush else ""

    def _whoever(self) -> str:
        return f"Anybody hit by both its {self.attacks[0]}s in a round " if self.both else "Anybody whom it hits "

    def _counts(self, hit: Landed) -> bool:
        return Nature.HUGE not in hit.target.natures and (hit.again or not self.both)

    def sentence(self) -> Phrase:
        crushed = (Phrase(" At the end of every later round, the victim ", each.phrase(), ".") for each in self.crush)
        return Phrase(super().sentence(), *crushed)

    def while_holding(self, bearer: Bearer) -> Iterable[Outcome]:
        return self.crush


class Lurking(Monster):
    sort = Sort.LURKER


class CeilingLurker(Lurking):
    id = "ceiling-lurker"
    title = "Ceiling lurker"
    about = "A stretch of the roof peels away and falls on you like a wet cloak."
    hit_dice = HitDice(10)
    ac = 6
    natures = (Nature.HUGE,)
    attacks = (Attack("crush", d(6)),)
    powers = (Enfolds("crush", rounds("1d4+1"), d(6)), Surprises(4))
    move = 1
    fly = 7
    challenge = 10
    appearing = "1"
    morale = 10


class Piercer(Lurking):
    id = "piercer"
    title = "Piercer"
    about = """
        A stalactite with an appetite. The largest have {most_hit_dice} [hit dice](rule:foes), and each does {point}
        damage for every hit die.
    """
    ruling = "Once it has fallen, it cannot climb back before the fight is over."
    hit_dice = HitDice(1)
    most_hit_dice = 4
    ac = 3
    point = d(6)
    attacks = (Attack("drop", point, supply=1),)
    move = 1
    challenge = 1
    appearing = "3d6"
    morale = 12

    def routines_at(self, hit_dice: HitDice) -> list[Routine]:
        return [(self.attacks[0]._replace(damage=d(self.point.sides, max(hit_dice.whole, 1))),)]


class ShamblingMound(Lurking):
    id = "shambling-mound"
    title = "Shambling mound"
    about = "A bank of rotting weed stands up. The largest have {most_hit_dice} [hit dice](rule:foes)."
    hit_dice = HitDice(7)
    most_hit_dice = 12
    ac = 1
    attacks = (Attack("fist", Dice("2d8"), times=2, blunt=True),)
    powers = (
        Enfolds("fist", rounds("2d4"), both=True),
        Immune(DamageKind.FIRE, DamageKind.LIGHTNING),
        Resists("Sodden", DamageKind.COLD),
        Resists("No vitals", DamageKind.WEAPON, source="any weapon"),
        WhenStruck("Growth", DamageKind.LIGHTNING, Prompt(SWELLS), says=SWELLS),
    )
    move = 6
    challenge = 10
    appearing = "1d3"
    morale = 9


class Trapper(Lurking):
    id = "trapper-beast"
    title = "Trapper beast"
    about = "The floor is warm, and then it folds. The largest have {most_hit_dice} [hit dice](rule:foes)."
    hit_dice = HitDice(10)
    most_hit_dice = 12
    ac = 3
    natures = (Nature.HUGE,)
    ruling = "It rolls to hit one victim a round, and the GM stops it once it holds {most_held}."
    most_held = 4
    attacks = (Attack("fold", Dice("0")),)
    powers = (Enfolds("fold", rounds(7)), Immune(DamageKind.COLD), Resists("Stony hide", DamageKind.FIRE))
    move = 1
    challenge = 11
    appearing = "1"
    morale = 12


class Treant(Lurking):
    id = "treant"
    title = "Treant"
    about = """
        An old tree with opinions, chiefly about axes. The eldest have {most_hit_dice} [hit dice](rule:foes). For every
        {step} hit dice that it has beyond those shown, its blows do {bough} more damage.
    """
    hit_dice = HitDice(7)
    most_hit_dice = 12
    ac = 2
    bough, step = d(6), 2
    natures = (Nature.HUGE,)
    attacks = (Attack("strike", Dice("2d6"), times=2, blunt=True),)
    powers = (Can(Action("Waking trees", [Prompt(WAKES)], Aim.SELF, likelihood=0), says=WAKES),)
    move = 12
    challenge = 7
    appearing = "2d10"
    morale = 9

    def routines_at(self, hit_dice: HitDice) -> list[Routine]:
        more = max(hit_dice.whole - self.hit_dice.whole, 0) // self.step
        return [(self.attacks[0]._replace(damage=d(self.bough.sides, 2 + more)),)]


class WillOTheWisp(Lurking):
    id = "will-o-the-wisp"
    title = "Will-o'-the-wisp"
    words = ("wisp",)
    about = "It looks like a lantern in a friendly window, and hangs over the deepest part of the bog."
    hit_dice = HitDice(9)
    ac = -8
    natures = (Nature.ENCHANTED,)
    attacks = (Attack("shock", Dice("2d6")),)
    move = 18
    challenge = 10
    alignments = (CHAOTIC,)
    appearing = "1, or 1d3 at home"
    morale = 12
