"""The beasts of legend."""

from fractions import Fraction

from rules.book.actions import Action, Aim, Timing
from rules.book.bearer import DamageKind, Nature, Threat
from rules.book.foes import HitDice
from rules.book.outcomes import Inflict, Perhaps, Prompt, SaveOr
from rules.book.statuses.afflictions import Charmed, Lured, Petrified
from rules.book.statuses.moments import Flanking
from rules.book.statuses.monstrous import Gone, Swallowed
from rules.engine import Dice, Standing, d

from .common import CHAOTIC, LAWFUL, NEEDS_MAGIC, NEUTRAL, STONE_GAZE, breath, breath_of, poison
from .monster import HIT_DICE_CORRECTED, Attack, Monster, Routine, Sort
from .powers import BeforeAttacking, Can, Grows, Hugs, ResistsMagic, Swallows, WhenStruck, when_the_gm_says

HELLFIRE_A_DIE = 2


class Beast(Monster):
    sort = Sort.BEAST


class Basilisk(Beast):
    id = "basilisk"
    title = "Basilisk"
    about = """
        A sluggish lizard whose lair is full of lifelike statues. You can fight it [looking away](rule:eyes-averted), at
        {combat-modifiers.unseen:+}.
    """
    hit_dice = HitDice(6)
    ac = 4
    attacks = (Attack("bite", d(10)),)
    powers = (
        STONE_GAZE,
        when_the_gm_says("Mirror", "shown its own face, it", Perhaps(Fraction(1, 10), SaveOr((), Inflict(Petrified)))),
    )
    move = 6
    challenge = 8
    appearing = "1d6"
    morale = 9


class BlinkDog(Beast):
    id = "blink-dog"
    title = "Blink dog"
    about = "A clever pack hound that teleports in short hops: beside you for the bite, and gone before you answer it."
    hit_dice = HitDice(4)
    ac = 5
    attacks = (Attack("bite", d(6)),)
    powers = (BeforeAttacking("Blinking", Perhaps(Fraction(3, 4), Inflict(Flanking))),)
    move = 12
    challenge = 4
    alignments = (LAWFUL,)
    appearing = "4d4"
    morale = 6


class Chimera(Beast):
    id = "chimera"
    title = "Chimera"
    about = "Lion, goat and dragon in a single winged body."
    ruling = "How often it chooses to breathe is this book's figure."
    hit_dice = HitDice(9)
    ac = 4
    natures = (Nature.HUGE,)
    attacks = (
        Attack("claw", d(3), times=2),
        Attack("goat horn", d(4), times=2),
        Attack("lion bite", Dice("2d4")),
        Attack("dragon bite", Dice("3d4")),
    )
    reach = 50
    powers = (
        breath(Dice("3d8"), DamageKind.FIRE, f"up to {reach} feet in front of it", a_day=3, likelihood=Fraction(1, 2)),
    )
    move = 9
    fly = 18
    challenge = 11
    alignments = (CHAOTIC, NEUTRAL)
    appearing = "1d4"
    morale = 9


class Cockatrice(Beast):
    id = "cockatrice"
    title = "Cockatrice"
    about = "A cockerel with a serpent's tail."
    hit_dice = HitDice(5)
    ac = 6
    attacks = (Attack("bite", d(6), rider="petrification", on_hit=SaveOr((), Inflict(Petrified))),)
    move = 6
    fly = 18
    challenge = 7
    appearing = "1d8"
    morale = 7


class Gargoyle(Beast):
    id = "gargoyle"
    title = "Gargoyle"
    about = "It passes for a carving until you have walked beneath it."
    hit_dice = HitDice(4)
    ac = 5
    natures = (Nature.ENCHANTED,)
    attacks = (Attack("claw", d(3), times=2), Attack("bite", d(4)), Attack("horn", d(6)))
    powers = (NEEDS_MAGIC,)
    move = 9
    fly = 15
    challenge = 6
    alignments = (CHAOTIC,)
    appearing = "2d10"
    morale = 11


class Gorgon(Beast):
    id = "gorgon"
    title = "Gorgon"
    about = "A bull plated in iron scales."
    ruling = "How often it chooses to breathe is this book's figure."
    hit_dice = HitDice(8)
    ac = 2
    attacks = (Attack("gore", Dice("2d6")),)
    powers = (
        Can(
            Action("Breath", [SaveOr((), Inflict(Petrified))], Aim.FOES, likelihood=Fraction(1, 2)),
            "everybody up to 60 feet in front of it",
            deed="breathe",
        ),
    )
    move = 12
    challenge = 10
    alignments = (CHAOTIC,)
    appearing = "1d4"
    morale = 8


class Griffon(Beast):
    id = "griffon"
    title = "Griffon"
    words = ("griffin", "gryphon")
    about = "An eagle in front and a lion behind. It will cross a valley for horseflesh."
    hit_dice = HitDice(7)
    ac = 3
    attacks = (Attack("claw", d(4), times=2), Attack("bite", Dice("2d8")))
    move = 12
    fly = 27
    challenge = 8
    appearing = "2d8"
    morale = 8


class Harpy(Beast):
    id = "harpy"
    title = "Harpy"
    about = "A vulture with a woman's face and a lovely voice."
    ruling = "How often it chooses to sing is this book's figure."
    hit_dice = HitDice(3)
    ac = 7
    attacks = (
        Attack("talon", d(3), times=2, rider="charm", on_hit=SaveOr(Threat.MIND, Inflict(Charmed))),
        Attack("weapon", d(6)),
    )
    powers = (
        Can(
            Action("Song", [SaveOr((Threat.SOUND, Threat.MIND), Inflict(Lured))], Aim.FOES, likelihood=Fraction(1, 2)),
            "anybody who hears it",
            deed="sing",
        ),
    )
    move = 6
    fly = 18
    challenge = 4
    alignments = (CHAOTIC,)
    appearing = "2d6"
    morale = 7


def _hellfire(hit_dice: int) -> SaveOr:
    return breath_of(Dice(str(HELLFIRE_A_DIE * hit_dice)), DamageKind.FIRE)


class HellHound(Beast):
    id = "hell-hound"
    title = "Hell hound"
    about = """
        A smouldering dog. This is the least of its kind, and the largest have {most_hit_dice} [hit dice](rule:foes).
        Its breath does {breath_per_die} damage for each hit die.
    """
    hit_dice = HitDice(4)
    ac = 4
    most_hit_dice = 7
    breath_per_die = HELLFIRE_A_DIE
    natures = (Nature.FIERY,)
    attacks = (Attack("bite", d(6)),)
    powers = (
        Grows(
            Can(
                Action("Breath", [_hellfire(hit_dice.whole)], timing=Timing.WITH_TURN),
                "one foe within 10 feet",
                deed="breathe",
            ),
            lambda bearer: _hellfire(bearer.level),
        ),
    )
    move = 12
    challenge = 5
    alignments = (CHAOTIC,)
    appearing = "2d4"
    morale = 9


class Hippogriff(Beast):
    id = "hippogriff"
    title = "Hippogriff"
    about = "A horse with the head, wings and talons of an eagle. Taken young, it can be ridden."
    hit_dice = HitDice(3, 1)
    ac = 5
    attacks = (Attack("claw", d(6), times=2), Attack("bite", d(10)))
    move = 18
    fly = 24
    challenge = 4
    appearing = "2d8"
    morale = 8


class Hydra(Beast):
    id = "hydra"
    title = "Hydra"
    about = """
        A marsh serpent with a bite and a [hit die](rule:foes) for every head. This one has {heads}, and others have up
        to {most_heads}. Its challenge level is its heads plus {above_heads}.
    """
    hit_dice = HitDice(5)
    ac = 5
    heads = hit_dice.whole
    most_heads = most_hit_dice = 12
    above_heads = 2
    natures = (Nature.HUGE,)
    attacks = (Attack("bite", d(6), times=5),)
    powers = (
        WhenStruck(
            "Heads",
            DamageKind.WEAPON,
            Prompt("If that blow was aimed at a head, take it off that head instead. Dead heads do not bite."),
            says="You may aim at its body or at a head. Each head has a hit die of its own, and stops biting once it "
            "is killed. The hydra dies with its body or with its last head.",
        ),
    )
    move = 9
    challenge = 7
    appearing = "1"
    morale = 9

    def routines_at(self, hit_dice: HitDice) -> list[Routine]:
        return [(self.attacks[0]._replace(times=min(max(hit_dice.whole, 1), self.most_heads)),)]


class Manticore(Beast):
    id = "manticore"
    title = "Manticore"
    about = """
        A winged lion with a man's face. It flings the spikes of its tail as far as {reach:foot/feet}, until it has
        spent all {spikes}.
    """
    hit_dice = HitDice(6, 1)
    ac = 4
    reach = 180
    spikes = 24
    attacks = (
        Attack("claw", d(3), times=2),
        Attack("bite", d(8)),
        Attack("tail spike", d(6), times=6, missile=True, supply=spikes),
    )
    move = 12
    fly = 18
    challenge = 8
    alignments = (CHAOTIC,)
    appearing = "1d4"
    morale = 9


class Medusa(Beast):
    id = "medusa"
    title = "Medusa"
    about = """
        A veiled horror whose hair is a nest of venomous snakes. You can fight it [looking away](rule:eyes-averted), at
        {combat-modifiers.unseen:+}.
    """
    standing = Standing.CORRECTED
    correction = HIT_DICE_CORRECTED
    hit_dice = HitDice(6)
    printed_hit_dice = HitDice(4)
    ac = 8
    attacks = (Attack("weapon", d(4)), Attack("snakes", Dice("0"), rider="poison", on_hit=poison()))
    powers = (STONE_GAZE,)
    move = 9
    challenge = 8
    alignments = (CHAOTIC,)
    appearing = "1d4"
    morale = 8


class Minotaur(Beast):
    id = "minotaur"
    title = "Minotaur"
    about = "A bull-headed eater of men. No maze can confuse it, so it knows the short way to wherever you are running."
    hit_dice = HitDice(6)
    ac = 6
    attacks = (Attack("head butt", Dice("2d4")), Attack("bite", d(3)), Attack("weapon", d(8)))
    move = 12
    challenge = 6
    alignments = (CHAOTIC,)
    appearing = "1d8"
    morale = 12


class Owlbear(Beast):
    id = "owlbear"
    title = "Owlbear"
    about = "A beaked, feathered bear that is always in a rage."
    hit_dice = HitDice(5)
    ac = 5
    attacks = (Attack("claw", d(6), times=2), Attack("bite", Dice("2d6")))
    powers = (Hugs(Dice("2d8"), natural=18),)
    move = 12
    challenge = 5
    appearing = "1d4+1"
    morale = 9


class Pegasus(Beast):
    id = "pegasus"
    title = "Pegasus"
    about = "A winged horse, shy of people and very hard to catch."
    standing = Standing.CORRECTED
    correction = HIT_DICE_CORRECTED
    hit_dice = HitDice(4)
    printed_hit_dice = HitDice(2, 2)
    ac = 6
    attacks = (Attack("hoof", d(8), times=2),)
    move = 24
    fly = 48
    challenge = 4
    alignments = (LAWFUL,)
    appearing = "1d12"
    morale = 8


class PurpleWorm(Beast):
    id = "purple-worm"
    title = "Purple worm"
    about = "A burrower as wide as a corridor."
    ruling = "The base game gives no damage for being swallowed. Here it is that of the bite."
    hit_dice = HitDice(15)
    ac = 6
    natures = (Nature.HUGE,)
    bite = Dice("2d12")
    attacks = (Attack("bite", bite), Attack("sting", d(8), rider="poison", on_hit=poison()))
    powers = (Swallows("bite", Swallowed, bite, margin=4),)
    move = 9
    challenge = 17
    appearing = "1d4"
    morale = 10


class Roc(Beast):
    id = "roc"
    title = "Roc"
    about = """
        A bird of prey so vast that it feeds horses to its chicks. The largest have {most_hit_dice}
        [hit dice](rule:foes).
    """
    hit_dice = HitDice(12)
    ac = 4
    most_hit_dice = 18
    natures = (Nature.HUGE,)
    attacks = (Attack("bite", Dice("3d6")), Attack("claw", Dice("2d6"), times=2))
    move = 3
    fly = 30
    challenge = 12
    alignments = (NEUTRAL, LAWFUL)
    appearing = "1d20"
    morale = 9


class Unicorn(Beast):
    id = "unicorn"
    title = "Unicorn"
    about = "A wary guardian of the forest. When it charges, its horn deals {charge:x} the damage."
    hit_dice = HitDice(4)
    ac = 2
    attacks = (Attack("hoof", d(8), times=2), Attack("horn", d(8)))
    powers = (
        ResistsMagic(Fraction(25, 100)),
        Can(
            Action("Teleport", [Inflict(Gone)], Aim.SELF, a_day=1, likelihood=0),
            "it goes up to 360 feet with any rider, and",
            deed="teleport",
        ),
    )
    charge = 2
    or_attacks = (Attack("charge", Dice(f"1d8*{charge}")),)
    move = 24
    challenge = 5
    alignments = (LAWFUL,)
    appearing = "1d4"
    morale = 7
