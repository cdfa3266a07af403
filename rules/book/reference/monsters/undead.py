"""The dead that walk."""

from collections.abc import Iterable
from fractions import Fraction

from rules.book.actions import Action, Aim, Timing
from rules.book.bearer import Bearer, DamageKind, Injury, Nature, Threat
from rules.book.foes import HitDice
from rules.book.outcomes import Drain, Inflict, Outcome, Prompt, SaveOr, Summon, hit_dice_up_to
from rules.book.statuses.afflictions import Asleep, Charmed, Doomed, Fleeing, Paralysed, Rising, Rotting
from rules.book.statuses.boons import Gaseous
from rules.book.statuses.moments import HeldOff
from rules.book.statuses.monstrous import Unwarded
from rules.book.time import hours, rounds, turns
from rules.engine import Dice, Standing, d
from rules.engine.prose import Link, Phrase

from .common import CHAOTIC, NEEDS_MAGIC, NEEDS_SILVER, SLEEPLESS, TURNS_TO_MIST, shield
from .monster import SAVE_CORRECTED, Attack, Monster, Sort
from .powers import AtZero, Can, Casts, Immune, OnKill, Power, Regenerates, Resists, ResistsMagic, when_the_gm_says


class Undead(Monster):
    sort = Sort.UNDEAD


class Banshee(Undead):
    id = "banshee"
    title = "Banshee"
    about = "A wailing ghost, which drifts over water as easily as over land."
    hit_dice = HitDice(7)
    ac = 0
    attacks = (Attack("claw", d(8)),)
    powers = (
        Can(
            Action("Shriek", [SaveOr(Threat.SOUND, Inflict(Doomed, rounds("2d6")))], Aim.FOES, a_day=1),
            "anybody who hears it",
            deed="shriek",
        ),
        NEEDS_SILVER,
        ResistsMagic(Fraction(49, 100)),
        Immune(Threat.MIND, Asleep, Charmed, Paralysed),
        when_the_gm_says("Running water", "if it crosses running water, it", Inflict(Unwarded, hours("3d6"))),
    )
    move = 6
    challenge = 11
    turns_like = 9
    alignments = (CHAOTIC,)
    appearing = "1"
    morale = 9


class Ghoul(Undead):
    id = "ghoul"
    title = "Ghoul"
    about = "A starved eater of corpses. It cannot paralyse an elf."
    hit_dice = HitDice(2)
    ac = 6
    paralysis = SaveOr(Threat.PARALYSIS, Inflict(Paralysed, turns("3d6")))
    attacks = (
        Attack("claw", d(3), times=2, rider="paralysis", on_hit=paralysis),
        Attack("bite", d(4), rider="paralysis", on_hit=paralysis),
    )
    powers = (SLEEPLESS,)
    move = 9
    challenge = 3
    alignments = (CHAOTIC,)
    appearing = "2d12"
    morale = 9


class Lich(Undead):
    id = "lich"
    title = "Lich"
    about = """
        A wizard who refused to die. It casts as a magic-user of a level equal to its [hit dice](rule:foes), and the
        oldest have {most_hit_dice}.
    """
    ruling = """
        The base game leaves its spells open, and gives no end to its paralysis. This list and that time are the book's
        own, and the GM may cast any other spell for it. Those who flee do so as from [Fear](rule:fear-spell).
    """
    hit_dice = HitDice(12)
    ac = 3
    most_hit_dice = 18
    daunted = hit_dice_up_to(4)
    natures = (Nature.WIZARD,)
    attacks = (Attack("hand", d(10), rider="paralysis", on_hit=Inflict(Paralysed, turns("3d6"))),)
    powers = (
        Can(
            Action("Dread", [Inflict(Fleeing, hours(1))], Aim.FOES, daunted, timing=Timing.WITH_TURN),
            f"with no save, anybody {daunted.words} who sees it",
            deed="strike terror",
        ),
        Casts(
            {
                "death-spell": 1,
                "cloudkill": 2,
                "hold-monster": 2,
                "ice-storm": 4,
                "lightning-bolt": 4,
                "mirror-image": 2,
                "web-spell": 2,
                "magic-missile": 4,
            }
        ),
    )
    move = 6
    challenge = 15
    alignments = (CHAOTIC,)
    appearing = "1d4"
    morale = 10


class Mummy(Undead):
    id = "mummy"
    title = "Mummy"
    about = "The bandaged keeper of a tomb."
    standing = Standing.CORRECTED
    correction = SAVE_CORRECTED
    hit_dice = HitDice(5, 1)
    printed_save = 11
    ac = 3
    attacks = (Attack("fist", d(12), rider="rot", on_hit=Inflict(Rotting), blunt=True),)
    powers = (NEEDS_MAGIC, Resists("Dry flesh", DamageKind.MAGIC))
    move = 6
    challenge = 7
    alignments = (CHAOTIC,)
    appearing = "1d12"
    morale = 12


class Skeleton(Undead):
    id = "skeleton"
    title = "Skeleton"
    about = "Bare bones that carry out their last order, and never flee of their own accord."
    hit_dice = HitDice(1)
    ac = 8
    attacks = (Attack("weapon or strike", d(6)),)
    powers = (SLEEPLESS, shield(ac))
    move = 12
    challenge = 1
    appearing = "3d10"
    morale = 12


class Spectre(Undead):
    id = "spectre"
    title = "Spectre"
    words = ("specter",)
    about = "A hateful shape of cold light, which drifts through walls."
    standing = Standing.CORRECTED
    correction = SAVE_CORRECTED
    hit_dice = HitDice(6)
    printed_save = 9
    ac = 2
    attacks = (Attack("weapon or touch", d(8), rider="level drain", on_hit=Drain(2)),)
    powers = (NEEDS_MAGIC, OnKill("Thralls", Inflict(Rising)))
    move = 15
    fly = 30
    challenge = 9
    alignments = (CHAOTIC,)
    appearing = "1d8"
    morale = 11


class Banes(Power):
    name = "Banes"
    _words = "It flees to its coffin to recover. Only sunlight, running water or a stake through the heart destroys it."
    outcomes = (Prompt(_words),)

    def sentence(self) -> str:
        return self._words

    def when_struck(self, bearer: Bearer, injury: Injury) -> Iterable[Outcome]:
        return () if bearer.hit_points > 0 else self.outcomes


class Vampire(Undead):
    id = "vampire"
    title = "Vampire"
    about = """
        A courteous hunter by night. The oldest have {most_hit_dice} [hit dice](rule:foes).
    """
    ruling = "How often it can call wolves, and how long they take to come, are this book's figures."
    hit_dice = HitDice(7)
    ac = 2
    most_hit_dice = 9
    wolves, delay = Dice("3d6"), rounds("2d6")
    attacks = (Attack("bite", d(10), rider="level drain", on_hit=Drain(2)),)
    powers = (
        Can(
            Action(
                "Gaze", [SaveOr((Threat.GAZE, Threat.MIND), Inflict(Charmed), modifier=-2)], timing=Timing.WITH_TURN
            ),
            "the foe who faces it",
            deed="gaze",
        ),
        NEEDS_MAGIC,
        Regenerates(3),
        AtZero("Undying", Inflict(Gaseous)),
        Banes(),
        TURNS_TO_MIST,
        Can(
            Action(
                "Bat shape", [Prompt("Give it the move of a giant bat until it changes back.")], Aim.SELF, likelihood=0
            ),
            says=Phrase("It can become a ", Link("giant bat", "giant-vampire-bat"), " instead of attacking."),
        ),
        Can(
            Action("Wolves", [Summon("wolf", wolves, after=delay)], Aim.SELF, a_day=1),
            says=Phrase(
                "Once a day, instead of attacking, it can call ",
                wolves,
                " ",
                Link("wolves", "wolf"),
                ". They come after ",
                delay.phrase,
                ".",
            ),
        ),
        Can(
            Action(
                "Bats",
                [Prompt("A horde of bats comes. Say what it does.")],
                Aim.SELF,
                a_day=1,
                counts_as="Wolves",
                likelihood=0,
            ),
            says="It can call a horde of bats in place of the wolves.",
        ),
        when_the_gm_says("Dreads", "faced with garlic, a mirror or a holy symbol, it", Inflict(HeldOff)),
        OnKill("Thralls", Inflict(Rising), people_only=True),
    )
    move = 12
    fly = 18
    challenge = 9
    alignments = (CHAOTIC,)
    appearing = "1d6"
    morale = 11


class Wight(Undead):
    id = "wight"
    title = "Wight"
    about = "A withered thing from a barrow, jealous of its grave goods and of the living."
    hit_dice = HitDice(3)
    ac = 5
    attacks = (Attack("claw", Dice("1"), rider="level drain", on_hit=Drain(1)),)
    powers = (NEEDS_SILVER, SLEEPLESS, OnKill("Spawn", Inflict(Rising), people_only=True))
    move = 9
    challenge = 5
    alignments = (CHAOTIC,)
    appearing = "2d12"
    morale = 12


class Wraith(Undead):
    id = "wraith"
    title = "Wraith"
    about = "An empty hood with a chill around it."
    hit_dice = HitDice(4)
    ac = 3
    attacks = (Attack("touch", d(6), rider="level drain", on_hit=Drain(1)),)
    powers = (
        NEEDS_SILVER,
        Resists("Half there", DamageKind.SILVER),
        Resists("Hard to shoot", DamageKind.MISSILE, at_most=1),
    )
    move = 9
    challenge = 6
    alignments = (CHAOTIC,)
    appearing = "2d8"
    morale = 12


class Zombie(Undead):
    id = "zombie"
    title = "Zombie"
    about = "A shuffling corpse, slow and tireless."
    hit_dice = HitDice(2)
    ac = 8
    attacks = (Attack("weapon or strike", d(8)),)
    powers = (SLEEPLESS, shield(ac))
    move = 6
    challenge = 2
    appearing = "1d10×3"
    morale = 12
