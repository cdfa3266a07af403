"""The beasts of legend."""

from fractions import Fraction

from rules.book.foes import HitDice
from rules.engine import Dice, Standing, d

from . import HIT_DICE_CORRECTED, Attack, Monster, Sort
from .powers import Power


class Beast(Monster):
    sort = Sort.BEAST


class Basilisk(Beast):
    id = "basilisk"
    title = "Basilisk"
    about = "A sluggish lizard whose lair is full of lifelike statues."
    powers = (Power.STONE_GAZE,)
    hit_dice = HitDice(6)
    ac = 4
    attacks = (Attack("bite", d(10)),)
    move = 6
    challenge = 8


class BlinkDog(Beast):
    id = "blink-dog"
    title = "Blink dog"
    about = "A clever pack hound that teleports in short hops: beside you for the bite, and gone before you answer it."
    hit_dice = HitDice(4)
    ac = 5
    attacks = (Attack("bite", d(6)),)
    move = 12
    challenge = 4


class Chimera(Beast):
    id = "chimera"
    title = "Chimera"
    about = "Lion, goat and dragon in a single winged body. The dragon's head breathes out to {reach:foot/feet}."
    powers = (Power.BREATH,)
    hit_dice = HitDice(9)
    ac = 4
    breath = "fire"
    breaths = 3
    breath_damage = Dice("3d8")
    reach = 50
    attacks = (
        Attack("claw", d(3), times=2),
        Attack("goat horn", d(4), times=2),
        Attack("lion bite", Dice("2d4")),
        Attack("dragon bite", Dice("3d4")),
    )
    move = 9
    fly = 18
    challenge = 11


class Cockatrice(Beast):
    id = "cockatrice"
    title = "Cockatrice"
    about = "A cockerel with a serpent's tail. Whoever it bites must [save](rule:saving-throws) or turn to stone."
    hit_dice = HitDice(5)
    ac = 6
    attacks = (Attack("bite", d(6), rider="petrification"),)
    move = 6
    fly = 18
    challenge = 7


class Gargoyle(Beast):
    id = "gargoyle"
    title = "Gargoyle"
    about = "It passes for a carving until you have walked beneath it."
    powers = (Power.NEEDS_MAGIC,)
    hit_dice = HitDice(4)
    ac = 5
    attacks = (Attack("claw", d(3), times=2), Attack("bite", d(4)), Attack("horn", d(6)))
    move = 9
    fly = 15
    challenge = 6


class Gorgon(Beast):
    id = "gorgon"
    title = "Gorgon"
    about = """
        A bull plated in iron scales. Whoever is caught in its breath must [save](rule:saving-throws) or turn to stone.
    """
    hit_dice = HitDice(8)
    ac = 2
    attacks = (Attack("gore", Dice("2d6")),)
    move = 12
    challenge = 10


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


class Harpy(Beast):
    id = "harpy"
    title = "Harpy"
    about = """
        A vulture with a woman's face and a lovely voice. Whoever hears her sing must [save](rule:saving-throws) or walk
        towards her.
    """
    hit_dice = HitDice(3)
    ac = 7
    attacks = (Attack("talon", d(3), times=2), Attack("weapon", d(6)))
    move = 6
    fly = 18
    challenge = 4


class HellHound(Beast):
    id = "hell-hound"
    title = "Hell hound"
    about = """
        A smouldering dog that breathes fire. This is the least of its kind; the largest have {most_hit_dice} [hit
        dice](rule:foes).
    """
    ruling = """
        Instead of biting, it may breathe on a foe in reach for {breath_per_die} damage per hit die; a
        [save](rule:saving-throws) halves that.
    """
    hit_dice = HitDice(4)
    ac = 4
    most_hit_dice = 7
    breath_per_die = 2
    attacks = (Attack("bite", d(6)),)
    move = 12
    challenge = 5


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
    most_heads = 12
    above_heads = 2
    attacks = (Attack("bite", d(6), times=5),)
    move = 9
    challenge = 7


class Manticore(Beast):
    id = "manticore"
    title = "Manticore"
    about = "A winged lion with a man's face, which flings the spikes of its tail as far as {reach:foot/feet}."
    hit_dice = HitDice(6, 1)
    ac = 4
    reach = 180
    attacks = (Attack("claw", d(3), times=2), Attack("bite", d(8)), Attack("tail spike", d(6), times=6))
    move = 12
    fly = 18
    challenge = 8


class Medusa(Beast):
    id = "medusa"
    title = "Medusa"
    about = "A veiled woman whose hair is a nest of venomous snakes."
    powers = (Power.STONE_GAZE, Power.POISON)
    standing = Standing.CORRECTED
    correction = HIT_DICE_CORRECTED
    ruling = "The snakes strike whoever her weapon hits."
    hit_dice = HitDice(6)
    printed_hit_dice = HitDice(4)
    ac = 8
    attacks = (Attack("weapon", d(4)),)
    move = 9
    challenge = 8


class Minotaur(Beast):
    id = "minotaur"
    title = "Minotaur"
    about = "A bull-headed eater of men. No maze can confuse it, so it knows the short way to wherever you are running."
    hit_dice = HitDice(6)
    ac = 6
    attacks = (Attack("head butt", Dice("2d4")), Attack("bite", d(3)), Attack("weapon", d(8)))
    move = 12
    challenge = 6


class Owlbear(Beast):
    id = "owlbear"
    title = "Owlbear"
    about = """
        A beaked, feathered bear that is always in a rage. When a claw hits on a natural {hugs_on} or more, it hugs for
        {hug} more damage.
    """
    hit_dice = HitDice(5)
    ac = 5
    hugs_on = 18
    hug = Dice("2d8")
    attacks = (Attack("claw", d(6), times=2), Attack("bite", Dice("2d6")))
    move = 12
    challenge = 5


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


class PurpleWorm(Beast):
    id = "purple-worm"
    title = "Purple worm"
    about = "A burrower as wide as a corridor, which can swallow a person whole."
    powers = (Power.POISON,)
    ruling = """
        A bite that hits with {swallows_by} or more to spare swallows its victim, who takes its damage again each round
        until cut free.
    """
    hit_dice = HitDice(15)
    ac = 6
    swallows_by = 4
    attacks = (Attack("bite", Dice("2d12")), Attack("sting", d(8), rider="poison"))
    move = 9
    challenge = 17


class Roc(Beast):
    id = "roc"
    title = "Roc"
    about = "A bird of prey so vast that it feeds horses to its chicks."
    hit_dice = HitDice(12)
    ac = 4
    attacks = (Attack("bite", Dice("3d6")), Attack("claw", Dice("2d6"), times=2))
    move = 3
    fly = 30
    challenge = 12


class Unicorn(Beast):
    id = "unicorn"
    title = "Unicorn"
    about = """
        A wary guardian of the forest, which teleports away when cornered. On a charge its horn deals {charge} times the
        damage.
    """
    powers = (Power.RESISTS_MAGIC,)
    hit_dice = HitDice(4)
    ac = 2
    charge = 2
    resistance = Fraction(25, 100)
    attacks = (Attack("hoof", d(8), times=2), Attack("horn", d(8)))
    move = 24
    challenge = 5
