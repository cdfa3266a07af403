"""Animals and vermin, of the usual size and larger."""

from fractions import Fraction

from rules.book.actions import Aim
from rules.book.bearer import Nature, Threat
from rules.book.foes import HitDice
from rules.book.outcomes import Damage, Inflict, Perhaps, SaveOr
from rules.book.sources import THIS_BOOK
from rules.book.statuses.afflictions import Diseased, Stuck
from rules.book.statuses.moments import LastStand
from rules.book.statuses.monstrous import Bled, Carrier
from rules.book.time import rounds
from rules.engine import Dice, Standing, d
from rules.engine.prose import Phrase

from .common import CHAOTIC, NEUTRAL, poison
from .monster import Attack, Monster, Sort
from .powers import AtZero, Grips, Hugs, OnArrival, Surprises, when_the_gm_says


class Fauna(Monster):
    sort = Sort.ANIMAL


class Bear(Fauna):
    id = "bear"
    title = "Bear"
    about = "It wants your food, or wants you away from its cubs."
    hit_dice = HitDice(4, 1)
    ac = 7
    attacks = (Attack("claw", d(3), times=2), Attack("bite", d(6)))
    powers = (Hugs(d(8)),)
    move = 9
    challenge = 4
    appearing = "1d4"
    morale = 7


class Crocodile(Fauna):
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
    appearing = "1, or 3d8 at home"
    morale = 7


class GiantWorkerAnt(Fauna):
    id = "giant-worker-ant"
    title = "Giant worker ant"
    words = ("ant",)
    about = "A forager as big as a dog. Where there is one, a trail leads back to many more."
    hit_dice = HitDice(2)
    ac = 3
    attacks = (Attack("bite", d(6)),)
    move = 18
    challenge = 2
    appearing = "1d4+1 scouts, or 1d100 in a hive"
    morale = 10


class SmallGiantCentipede(Fauna):
    id = "small-giant-centipede"
    title = "Small giant centipede"
    about = "It is as long as your forearm, and its bite is too slight to wound."
    hit_dice = HitDice(0, d(2))
    ac = 9
    attacks = (Attack("bite", Dice("0"), rider="poison", on_hit=poison(4)),)
    move = 13
    challenge = 1
    appearing = "2d12"
    morale = 7


class ManSizedGiantCentipede(Fauna):
    id = "man-sized-giant-centipede"
    title = "Man-sized giant centipede"
    about = "An armoured crawler that pours out of cracks and along ceilings."
    hit_dice = HitDice(2)
    ac = 5
    attacks = (Attack("bite", d(8), rider="poison", on_hit=poison(6)),)
    move = 15
    challenge = 4
    appearing = "1d4"
    morale = 10


class GiantFireBeetle(Fauna):
    id = "giant-fire-beetle"
    title = "Giant fire beetle"
    about = (
        "A cave beetle with glowing glands. Once cut out, they light a radius of {glow:foot/feet} for {glowing} days."
    )
    standing = Standing.CORRECTED
    correction = """
        The base game prints a bite of {printed_bite}, worthy of a dragon, and a save of {printed_save}, which does not
        fit its hit dice. The bite and the save here are the revised edition's.
    """
    hit_dice = HitDice(1)
    ac = 4
    printed_save = 18
    printed_bite = Dice("3d8")
    glow = 10
    glowing = d(6)
    attacks = (Attack("bite", Dice("1d4+2")),)
    move = 12
    challenge = 1
    appearing = "3d4"
    morale = 7


class GiantRat(Fauna):
    id = "giant-rat"
    title = "Giant rat"
    about = "A sewer rat the size of a cat."
    hit_dice = HitDice(0, d(4))
    ac = 7
    carrying = Perhaps(Fraction(5, 100), Inflict(Carrier))
    attacks = (Attack("bite", d(3)),)
    powers = (
        OnArrival(
            "Disease",
            carrying,
            says=Phrase(
                "Each one ", carrying.phrase(), ". Anybody bitten by a carrier ", Carrier.infection.phrase(), "."
            ),
        ),
    )
    move = 12
    challenge = "A"
    appearing = "5d10"
    morale = 8


class SmallGiantSpider(Fauna):
    id = "small-giant-spider"
    title = "Small giant spider"
    about = "A spider as broad as a plate, which drops from the rafters."
    hit_dice = HitDice(1, 1)
    ac = 8
    attacks = (Attack("bite", Dice("1"), rider="poison", on_hit=poison(2)),)
    move = 9
    challenge = 3
    appearing = "2d10"
    morale = 7


class ManSizedGiantSpider(Fauna):
    id = "man-sized-giant-spider"
    title = "Man-sized giant spider"
    about = "A running spider that springs from hiding."
    hit_dice = HitDice(2, 2)
    ac = 6
    attacks = (Attack("bite", d(6), rider="poison", on_hit=poison(1)),)
    powers = (Surprises(5),)
    move = 18
    challenge = 5
    alignments = (NEUTRAL, CHAOTIC)
    appearing = "1d12"
    morale = 8


class GreaterGiantSpider(Fauna):
    id = "greater-giant-spider"
    title = "Greater giant spider"
    about = """
        A bloated weaver that waits in its webs. The webs burn well. Anybody in them who is not stuck can still fight,
        but moves only {wading:foot/feet} a round.
    """
    hit_dice = HitDice(4, 2)
    ac = 4
    wading = 5
    attacks = (Attack("bite", Dice("1d6+2"), rider="poison", on_hit=poison()),)
    powers = (when_the_gm_says("Web", "anybody who goes into its web", SaveOr((), Inflict(Stuck)), Aim.FOE),)
    move = 4
    challenge = 7
    alignments = (CHAOTIC,)
    appearing = "1d8"
    morale = 8


class GiantVampireBat(Fauna):
    id = "giant-vampire-bat"
    title = "Giant vampire bat"
    about = "A cave bat with the wingspan of an eagle and a taste for sleepers."
    hit_dice = HitDice(1)
    ac = 8
    attacks = (Attack("bite", d(6), rider="blood drain"),)
    powers = (Grips("Blood drain", "bite", Bled, d(6)),)
    move = 4
    fly = 18
    challenge = 3
    appearing = "1d10+1"
    morale = 8


class Lion(Fauna):
    id = "lion"
    title = "Lion"
    about = "A great cat of the grasslands. The one you can see is rarely hunting alone."
    hit_dice = HitDice(5, 2)
    ac = 6
    attacks = (Attack("claw", d(4), times=2), Attack("bite", d(8)))
    move = 12
    challenge = 5
    appearing = "1d6"
    morale = 9


class Stirge(Fauna):
    id = "stirge"
    title = "Stirge"
    about = """
        A feathered pest with a beak like a needle. Its attack roll includes {to_hit:+} for its darting flight.
    """
    hit_dice = HitDice(1, 1)
    ac = 7
    to_hit = 2
    attacks = (Attack("sting", d(3), rider="blood drain"),)
    powers = (Grips("Blood drain", "sting", Bled, d(4)),)
    move = 3
    fly = 18
    challenge = 1
    appearing = "1d10×3"
    morale = 9


class WildBoar(Fauna):
    id = "wild-boar"
    title = "Wild boar"
    about = "All tusks and temper."
    hit_dice = HitDice(3, 3)
    ac = 7
    more = 2
    attacks = (Attack("gore", Dice("3d4")),)
    powers = (
        AtZero(
            "Last stand",
            Inflict(LastStand, rounds(1 + more)),
            says=f"With no hit points left it fights on for that round and {more} more, and then dies.",
        ),
    )
    move = 15
    challenge = 4
    appearing = "1d12"
    morale = 9


class Wolf(Fauna):
    id = "wolf"
    title = "Wolf"
    about = "It runs with a pack, which circles and goes for whoever lags behind."
    hit_dice = HitDice(2, 2)
    ac = 7
    attacks = (Attack("bite", Dice("1d4+1")),)
    move = 18
    challenge = 2
    appearing = "2d10"
    morale = 8


class Worg(Fauna):
    id = "worg"
    title = "Worg"
    words = ("warg", "dire wolf")
    about = "A huge wolf with a cruel mind of its own. Goblins ride it, when it lets them."
    hit_dice = HitDice(4)
    ac = 6
    attacks = (Attack("bite", Dice("1d6+1")),)
    move = 18
    challenge = 4
    alignments = (CHAOTIC,)
    appearing = "3d4"
    morale = 9


class GiantWarriorAnt(Fauna):
    id = "giant-warrior-ant"
    title = "Giant warrior ant"
    about = "It is mostly jaws, and comes running when a [worker](rule:giant-worker-ant) is hurt."
    ruling = """
        A save halves the poison, where the base game rolls a smaller die. Its challenge level is the one that the
        encounter tables give it.
    """
    hit_dice = HitDice(3)
    ac = 3
    attacks = (Attack("bite", d(6), rider="poison", on_hit=SaveOr(Threat.POISON, Damage(Dice("2d6")), halves=True)),)
    move = 18
    challenge = 4
    appearing = "1d4"
    morale = 10


class GiantBadger(Fauna):
    id = "giant-badger"
    title = "Giant badger"
    about = "It dug this tunnel, and you are in it."
    hit_dice = HitDice(3)
    ac = 4
    attacks = (Attack("claw", d(3), times=2), Attack("bite", d(6)))
    move = 6
    challenge = 3
    appearing = "1d4+1"
    morale = 10


class LargeGiantCentipede(Fauna):
    id = "large-giant-centipede"
    title = "Large giant centipede"
    about = "Its head is round the corner while its tail is still on the stairs."
    hit_dice = HitDice(4)
    ac = 0
    attacks = (Attack("bite", Dice("3d8"), rider="poison", on_hit=poison(4)),)
    move = 18
    challenge = 6
    appearing = "1"
    morale = 11


class GiantTick(Fauna):
    id = "giant-tick"
    title = "Giant tick"
    about = """
        It drops from above and swells as you watch, and only fire or death makes it let go. Its disease kills in
        {fever} days.
    """
    hit_dice = HitDice(3)
    ac = 4
    fever = Dice("2d4")
    attacks = (Attack("bite", d(4), rider="disease", on_hit=Inflict(Diseased)),)
    powers = (Grips("Blood drain", "bite", Bled, Dice("4")),)
    move = 3
    challenge = 3
    appearing = "3d4"
    morale = 8


class Elephant(Fauna):
    id = "elephant"
    title = "Elephant"
    words = ("mammoth",)
    about = "It spreads its ears and gives you a moment to reconsider."
    source = THIS_BOOK
    standing = Standing.RULING
    hit_dice = HitDice(10)
    ac = 6
    natures = (Nature.HUGE,)
    attacks = (Attack("tusk", Dice("2d6"), times=2),)
    move = 12
    challenge = 10
    appearing = "1d12"
    morale = 8


class WildOx(Fauna):
    id = "wild-ox"
    title = "Wild ox"
    words = ("aurochs", "bison", "stag", "camel")
    about = "A week's dinners, if the herd does not turn your way. Its figures serve for any big grazing beast."
    source = THIS_BOOK
    standing = Standing.RULING
    hit_dice = HitDice(3)
    ac = 7
    attacks = (Attack("gore", d(8)),)
    move = 18
    challenge = 3
    appearing = "3d6"
    morale = 5


class Snake(Fauna):
    id = "common-snake"
    title = "Common snake"
    about = "It would rather be left under its stone."
    source = THIS_BOOK
    standing = Standing.RULING
    hit_dice = HitDice(0, d(4))
    ac = 6
    attacks = (Attack("bite", d(2)),)
    move = 9
    challenge = "A"
    appearing = "1d4"
    morale = 6


class Viper(Fauna):
    id = "viper"
    title = "Viper"
    kin = "snake"
    words = ("adder", "rattlesnake", "cobra")
    about = "Shake out your boots in the morning."
    source = THIS_BOOK
    standing = Standing.RULING
    hit_dice = HitDice(0, d(4))
    ac = 6
    attacks = (Attack("bite", Dice("1"), rider="poison", on_hit=poison(2)),)
    move = 9
    challenge = 2
    appearing = "1d2"
    morale = 7
