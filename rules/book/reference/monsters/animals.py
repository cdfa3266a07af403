"""Animals and vermin, of the usual size and larger."""

from fractions import Fraction

from rules.book.foes import HitDice
from rules.engine import Dice, Standing, d

from . import HUG_RULING, Attack, Monster, Sort
from .powers import Power


class Animal(Monster):
    sort = Sort.ANIMAL


class Bear(Animal):
    id = "bear"
    title = "Bear"
    about = "It wants your food, or wants you away from its cubs."
    powers = (Power.HUGS,)
    ruling = HUG_RULING
    hit_dice = HitDice(4, 1)
    ac = 7
    hug = Dice("2d6")
    attacks = (Attack("claw", d(3), times=2), Attack("bite", d(6)))
    move = 9
    challenge = 4


class Crocodile(Animal):
    id = "crocodile"
    title = "Crocodile"
    words = ("alligator",)
    about = "It lies in the shallows like a log until something comes to drink."
    hit_dice = HitDice(3)
    ac = 4
    attacks = (Attack("bite", d(6)),)
    move = 9
    swim = 12
    challenge = 3


class GiantWorkerAnt(Animal):
    id = "giant-worker-ant"
    title = "Giant worker ant"
    about = "A forager as big as a dog. Where there is one, a trail leads back to many more."
    hit_dice = HitDice(2)
    ac = 3
    attacks = (Attack("bite", d(6)),)
    move = 18
    challenge = 2


class SmallGiantCentipede(Animal):
    id = "small-giant-centipede"
    title = "Small giant centipede"
    about = "It is as long as your forearm, and its bite is too slight to wound."
    powers = (Power.WEAK_POISON,)
    hit_dice = HitDice(0, d(2))
    ac = 9
    poison_save = 4
    attacks = (Attack("bite", Dice("0"), rider="poison"),)
    move = 13
    challenge = 1


class ManSizedGiantCentipede(Animal):
    id = "man-sized-giant-centipede"
    title = "Man-sized giant centipede"
    about = "An armoured crawler that pours out of cracks and along ceilings."
    powers = (Power.WEAK_POISON,)
    hit_dice = HitDice(2)
    ac = 5
    poison_save = 6
    attacks = (Attack("bite", d(8), rider="poison"),)
    move = 15
    challenge = 4


class GiantFireBeetle(Animal):
    id = "giant-fire-beetle"
    title = "Giant fire beetle"
    about = "A cave beetle with glowing glands, which can be cut out and carried as a lamp."
    standing = Standing.CORRECTED
    correction = """
        The base game prints a bite of {printed_bite}, worthy of a dragon, and a save of {printed_save}, which does not
        fit its hit dice. The bite and the save here are the revised edition's.
    """
    hit_dice = HitDice(1)
    ac = 4
    printed_save = 18
    printed_bite = Dice("3d8")
    attacks = (Attack("bite", Dice("1d4+2")),)
    move = 12
    challenge = 1


class GiantRat(Animal):
    id = "giant-rat"
    title = "Giant rat"
    about = "A sewer rat the size of a cat. Each bite has a {disease:%} chance of passing on a disease."
    hit_dice = HitDice(0, d(4))
    ac = 7
    disease = Fraction(5, 100)
    attacks = (Attack("bite", d(3), rider="disease"),)
    move = 12
    challenge = "A"


class SmallGiantSpider(Animal):
    id = "small-giant-spider"
    title = "Small giant spider"
    about = "A spider as broad as a plate, which drops from the rafters."
    powers = (Power.WEAK_POISON,)
    hit_dice = HitDice(1, 1)
    ac = 8
    poison_save = 2
    attacks = (Attack("bite", Dice("1"), rider="poison"),)
    move = 9
    challenge = 3


class ManSizedGiantSpider(Animal):
    id = "man-sized-giant-spider"
    title = "Man-sized giant spider"
    about = "A running spider that springs from hiding, and usually has surprise."
    powers = (Power.WEAK_POISON,)
    hit_dice = HitDice(2, 2)
    ac = 6
    poison_save = 1
    attacks = (Attack("bite", d(6), rider="poison"),)
    move = 18
    challenge = 5


class GreaterGiantSpider(Animal):
    id = "greater-giant-spider"
    title = "Greater giant spider"
    about = "A bloated weaver that waits in its webs. Whoever blunders into them is stuck until cut or burnt free."
    powers = (Power.POISON,)
    hit_dice = HitDice(4, 2)
    ac = 4
    attacks = (Attack("bite", Dice("1d6+2"), rider="poison"),)
    move = 4
    challenge = 7


class GiantVampireBat(Animal):
    id = "giant-vampire-bat"
    title = "Giant vampire bat"
    about = "A cave bat with the wingspan of an eagle and a taste for sleepers."
    powers = (Power.DRAINS_BLOOD,)
    hit_dice = HitDice(1)
    ac = 8
    drain = d(6)
    attacks = (Attack("bite", d(6), rider="blood drain"),)
    move = 4
    fly = 18
    challenge = 3


class Lion(Animal):
    id = "lion"
    title = "Lion"
    about = "A great cat of the grasslands. The one you can see is rarely hunting alone."
    hit_dice = HitDice(5, 2)
    ac = 6
    attacks = (Attack("claw", d(4), times=2), Attack("bite", d(8)))
    move = 12
    challenge = 5


class Stirge(Animal):
    id = "stirge"
    title = "Stirge"
    about = """
        A feathered pest with a beak like a needle. Its darting flight gives it {to_hit:+}, already in the attack roll.
    """
    powers = (Power.DRAINS_BLOOD,)
    hit_dice = HitDice(1, 1)
    ac = 7
    to_hit = 2
    drain = d(4)
    attacks = (Attack("sting", d(3), rider="blood drain"),)
    move = 3
    fly = 18
    challenge = 1


class WildBoar(Animal):
    id = "wild-boar"
    title = "Wild boar"
    about = "All tusks and temper: it fights on for {last_stand:round/rounds} after the blow that kills it."
    hit_dice = HitDice(3, 3)
    ac = 7
    last_stand = 2
    attacks = (Attack("gore", Dice("3d4")),)
    move = 15
    challenge = 4


class Wolf(Animal):
    id = "wolf"
    title = "Wolf"
    about = "It runs with a pack, which circles and goes for whoever lags behind."
    hit_dice = HitDice(2, 2)
    ac = 7
    attacks = (Attack("bite", Dice("1d4+1")),)
    move = 18
    challenge = 2


class Worg(Animal):
    id = "worg"
    title = "Worg"
    words = ("warg", "dire wolf")
    about = "A huge wolf with a cruel mind of its own. Goblins ride it, when it lets them."
    hit_dice = HitDice(4)
    ac = 6
    attacks = (Attack("bite", Dice("1d6+1")),)
    move = 18
    challenge = 4
