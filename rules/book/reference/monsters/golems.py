"""Golems, and other things that magic has set walking."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import ClassVar

from rules.book.actions import Action, Aim
from rules.book.bearer import Bearer, DamageKind, Injury, Nature, Threat
from rules.book.foes import HitDice
from rules.book.outcomes import Damage, Heal, Inflict, Kill, Outcome, Prompt, walk
from rules.book.statuses.afflictions import Slowed
from rules.book.time import rounds
from rules.engine import Dice, Standing
from rules.engine.prose import Link, Phrase, percent, series

from .common import NEEDS_MAGIC, poison
from .monster import SAVE_CORRECTED, Attack, Monster, Sort
from .powers import Can, Immune, NeedsPlus, OnArrival, Power, when_the_gm_says

SLOWING = Inflict(Slowed, rounds("2d6"))
LIFELESS = Immune(Threat.POISON, Threat.DISEASE)
FIGURES_RULING = (
    "What slows or heals it need not come from a spell. "
    "How long it is slowed is this book's figure, and so is its immunity to poison and disease."
)
RAMPAGE = (
    f"Each round of a fight adds {percent(Fraction(1, 100))} to the chance that it slips its master's control and "
    "attacks friend and foe alike. Roll every round."
)


class SpellProof(Power):
    """No spell touches it, but that some kinds of damage slow it or mend it in place of harming it."""

    name = "Proof against spells"

    def __init__(self, slows: Sequence[DamageKind] = (), mends: Sequence[DamageKind] = ()) -> None:
        self.slows = slows
        self.mends = mends
        self._felt = {*slows, *mends}

    def sentence(self) -> Phrase:
        slows, mends = ([each.label.lower() for each in kinds] for kinds in (self.slows, self.mends))
        return Phrase(
            "Spells do it no harm.",
            Phrase(f" Struck by {series(slows, 'or')}, it ", SLOWING.phrase(), ".") if slows else "",
            f" {series(mends, 'or').capitalize()} heals it by as much as it would have hurt." if mends else "",
        )

    def shrugs_off(self, spell: Action) -> bool:
        return not any(isinstance(each, Damage) and each.kind in self._felt for each in walk(spell.outcomes))

    def resists(self, bearer: Bearer, injury: Injury) -> int:
        return 0 if DamageKind.SPELL in injury.kinds or not injury.kinds.isdisjoint(self.mends) else injury.amount

    def when_struck(self, bearer: Bearer, injury: Injury) -> Iterable[Outcome]:
        if not injury.kinds.isdisjoint(self.mends):
            return [Heal(Dice(str(injury.amount)), magic=False)] * bearer.is_hurt
        return [SLOWING] * (not injury.kinds.isdisjoint(self.slows))


class Susceptible(Can):
    """What one spell does to it. The GM has a button too, for a spell that was cast from a sheet."""

    def __init__(self, plain: Can, spell: str, *, reversed: bool = False, says: Phrase | str = "") -> None:
        super().__init__(plain.action, plain.whom, says)
        self._casting = spell, reversed

    def instead_of(self, spell: Action) -> Sequence[Outcome]:
        casting = spell.rule and spell.rule.id, spell.spell_key.endswith("/reversed")
        return self.outcomes if casting == self._casting else ()


class OnlyBlunt(Power):
    name = "Edges and points are wasted"

    def sentence(self) -> str:
        return "Of weapons, only a blunt one harms it."

    def resists(self, bearer: Bearer, injury: Injury) -> int:
        return 0 if DamageKind.WEAPON in injury.kinds and DamageKind.BLUNT not in injury.kinds else injury.amount


class Golem(Monster):
    sort = Sort.GOLEM
    natures = (Nature.ENCHANTED,)
    points: ClassVar[int]
    appearing = "1"
    morale = 12

    @property
    def hit_points(self) -> Dice:
        return Dice(str(self.points))


class ClayGolem(Golem):
    id = "clay-golem"
    title = "Clay golem"
    about = "A priest's lumpish servant, with the thumb marks still on its face."
    ruling = "Its immunity to poison and disease is this book's. The GM may let a spell of earth do it a little harm."
    hit_dice = HitDice(10)
    points = 45
    ac = 7
    attacks = (Attack("fist", Dice("3d10"), blunt=True),)
    powers = (
        NEEDS_MAGIC,
        OnlyBlunt(),
        SpellProof(),
        LIFELESS,
        Susceptible(
            when_the_gm_says("Earthquake", "", Kill()),
            "earthquake-spell",
            says=Phrase("An ", Link("Earthquake", "earthquake-spell"), " destroys it."),
        ),
        OnArrival("Rampage", Prompt(RAMPAGE), says=RAMPAGE),
    )
    move = 8
    challenge = 14


class FleshGolem(Golem):
    id = "flesh-golem"
    title = "Flesh golem"
    about = "It was several people once, and the seams show."
    ruling = FIGURES_RULING
    standing = Standing.CORRECTED
    correction = SAVE_CORRECTED.replace(", as in the revised edition", "")
    hit_dice = HitDice(8)
    points = 40
    printed_save = 4
    ac = 9
    attacks = (Attack("fist", Dice("2d8"), times=2, blunt=True),)
    powers = (NEEDS_MAGIC, SpellProof([DamageKind.FIRE, DamageKind.COLD], [DamageKind.LIGHTNING]), LIFELESS)
    move = 8
    challenge = 12


class IronGolem(Golem):
    id = "iron-golem"
    title = "Iron golem"
    about = "A furnace in the shape of a warrior. You hear its tread long before you see it."
    ruling = f"{FIGURES_RULING} The book also sets how often it breathes, and what the gas does."
    hit_dice = HitDice(16)
    points = 80
    ac = 3
    attacks = (Attack("weapon or fist", Dice("4d10")),)
    powers = (
        NeedsPlus(3),
        SpellProof([DamageKind.LIGHTNING], [DamageKind.FIRE]),
        LIFELESS,
        Can(
            Action("Gas", [poison()], Aim.FOES, a_day=3, likelihood=Fraction(1, 4)),
            "everybody within 10 feet",
            deed="breathe poison",
        ),
    )
    move = 6
    challenge = 17


class StoneGolem(Golem):
    id = "stone-golem"
    title = "Stone golem"
    about = "It has stood by the door for an age, and remembers its orders perfectly."
    ruling = f"{FIGURES_RULING} So are the dice for mud and rock."
    hit_dice = HitDice(12)
    points = 60
    ac = 5
    softening = Dice("3d8")
    attacks = (Attack("fist", Dice("3d8"), blunt=True),)
    powers = (
        NeedsPlus(2),
        SpellProof([DamageKind.FIRE]),
        LIFELESS,
        Susceptible(
            when_the_gm_says("Rock to mud", "if Transmute Rock to Mud is cast at it, it", Damage(softening)),
            "transmute-rock-to-mud",
        ),
        Susceptible(
            when_the_gm_says("Mud to rock", "if that spell is reversed, it", Heal(softening, magic=False)),
            "transmute-rock-to-mud",
            reversed=True,
        ),
    )
    move = 6
    challenge = 16


class AnimatedStatue(Monster):
    id = "animated-statue"
    title = "Animated statue"
    about = """
        Plain stone, lent an hour of life by [Animate Object](rule:animate-object). The largest have {most_hit_dice}
        [hit dice](rule:foes).
    """
    ruling = "The spell gives its hit dice, armour class and blow. The other figures are this book's."
    sort = Sort.GOLEM
    hit_dice = HitDice(7)
    most_hit_dice = 9
    ac = 1
    natures = (Nature.ENCHANTED,)
    attacks = (Attack("blow", Dice("2d8"), blunt=True),)
    powers = (LIFELESS,)
    move = 6
    challenge = 7
    appearing = "1"
    morale = 12
