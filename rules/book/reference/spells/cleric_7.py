from fractions import Fraction

from rules.engine import Dice, Table

from ...actions import Aim
from ...armour_class import both_ways
from ...outcomes import Drain, Inflict, Kill, Perhaps, Prompt, Restore, Revive, Summon, When, hit_dice_up_to
from ...statuses.afflictions import Deafened, Stunned, Unfit
from ...time import Term, turns
from . import Entry, Spell
from .common import PEOPLE, surviving


class AerialServant(Spell):
    id = "aerial-servant-spell"
    title = "Aerial Servant"
    words = ("summon",)
    text = """
        A [spirit of the air](rule:aerial-servant) fetches a creature or an object of up to {load} lb, flying
        {move:foot/feet} a round. It has {hit_dice} hit dice and armour class {armour}, attacks at {bonus:+} and
        strikes for {blow}. Only somebody with Strength {escape} can break its grip, and then {at_best:%} of the time at
        best. If it is thwarted it goes mad and comes back for you.
    """

    load = 500
    hit_dice = 16
    armour = both_ways(6)
    blow = Dice("4d4")
    entries = (Entry("cleric", 7, "none", "until it succeeds or goes mad"),)
    targets = "1 servant"
    bonus = 17
    move = 240
    escape = 18
    at_best = Fraction(1, 2)
    does = (Summon("aerial-servant"),)


class AstralSpell(Spell):
    id = "astral-spell"
    title = "Astral Spell"
    words = ("travel", "scry")
    text = """
        Your spirit roams unseen while your body lies still, and is lost if the body is moved out of range. A spell cast
        in that form may go wrong. For each of its levels there is a {failure:%} chance that it fails, and a {recall:%}
        chance that it pulls you back to your body.

        Underground your spirit travels {crawl:foot/feet} a turn. Above ground it flies {speed:mile/miles} an hour for
        each of your levels above {above}.
    """

    failure = Fraction(5, 100)
    recall = Fraction(2, 100)
    crawl, speed, above = 120, 100, 18
    entries = (
        Entry("cleric", 7, "100 miles above ground, 100 yards below", "2 hours"),
        Entry("magic-user", 9, "100 miles above ground, 100 yards below", "2 hours"),
    )
    targets = "you"


class ControlWeather(Spell):
    id = "control-weather"
    title = "Control Weather"
    words = ("weather",)
    text = "You start or stop rain, bring heat or cold, raise or calm a tornado, or gather or clear the clouds."

    entries = (Entry("cleric", 7, "GM's call", "GM's call"), Entry("magic-user", 6, "GM's call", "GM's call"))


class Earthquake(Spell):
    id = "earthquake-spell"
    title = "Earthquake"
    words = ("earth", "death")
    text = """
        The ground heaves over a square {side:foot/feet} across, and {growth:foot/feet} more for every
        {step:level/levels} you have above {above}. Walls and cliffs fall, and each creature there is swallowed and
        killed if it rolls {swallowed} on {die}.
    """

    side = 60
    growth = 10
    step = 3
    above = 17
    swallowed = 1
    die = Dice("1d6")
    entries = (Entry("cleric", 7, "GM's call", "immediate"),)
    area = f"{side} × {side} ft or more"
    does = (Perhaps(Fraction(swallowed, die.sides), Kill()),)
    aimed_at = Aim.FOES


class HolyWord(Spell):
    id = "holy-word"
    title = "Holy Word"
    words = ("death", "stun", "deafen")
    text = """
        Everybody else within a {area}, friend or foe, is struck down according to their hit dice. Any stronger than
        these are unharmed.

        {fates}
    """

    entries = (Entry("cleric", 7, "40 ft radius", "immediate"),)
    targets = "everybody, by their hit dice"
    gm_counts = True
    area = "40 ft radius"
    slain, stunned, deafened = 4, 8, 12
    stunned_for, deafened_for = Dice("2d10"), Dice("1d6")
    fates = Table(
        ("Hit dice", "Fate", "Turns it lasts"),
        [
            (f"Under {slain + 1}", "Slain", None),
            (f"{slain + 1} to {stunned}", "Stunned", stunned_for),
            (f"{stunned + 1} to {deafened}", "Deafened", deafened_for),
        ],
    )
    does = (
        When(
            hit_dice_up_to(slain),
            Kill(),
            otherwise=When(
                hit_dice_up_to(stunned),
                Inflict(Stunned, turns(stunned_for)),
                otherwise=Inflict(Deafened, turns(deafened_for)),
            ),
        ),
    )
    only = hit_dice_up_to(deafened)
    aimed_at = Aim.EVERYBODY


class PartWater(Spell):
    id = "part-water"
    title = "Part Water"
    words = ("water",)
    text = """
        A dry path opens through water up to {cleric_depth:foot/feet} deep for a cleric, or {magic_user_depth:foot/feet}
        for a magic-user. From level {grows_at}, each level adds {deeper:foot/feet} and {longer:hour/hours} to a
        cleric's casting.
    """

    cleric_depth = 20
    magic_user_depth = 10
    grows_at = 18
    deeper = 10
    longer = 1
    entries = (Entry("cleric", 7, "240 ft", "2 hours"), Entry("magic-user", 6, "120 ft", "1 hour"))


class Restoration(Spell):
    id = "restoration-spell"
    title = "Restoration"
    words = ("heal", "levels", "level drain")
    text = """
        You give back the levels that were [drained](rule:drained) away, and lost abilities too if the GM allows. You
        are laid up for {days} days yourself. A Chaotic cleric can reverse it, to drain a level.
    """

    days = Dice("2d10")
    entries = (Entry("cleric", 7, "GM's call", "immediate"),)
    targets = "1 creature"
    reversible = True
    does = (Restore(),)
    reversed_does = (Drain(1),)
    upon_caster = (Inflict(Unfit, Term(f"{days} days")),)
    aimed_at = Aim.FRIEND


class Resurrection(Spell):
    id = "resurrection"
    title = "Resurrection"
    words = ("raise", "revive")
    text = """
        This works as [Raise Dead](rule:raise-dead) does, but the risen need no rest at all. A Chaotic cleric can
        reverse it, to kill with no save.
    """

    entries = (Entry("cleric", 7, "GM's call", "immediate"),)
    targets = "1 creature"
    reversible = True
    does = (surviving(Revive()),)
    reversed_does = (Kill(),)
    aimed_at = Aim.DEAD
    only = PEOPLE


class Symbol(Spell):
    id = "symbol-spell"
    title = "Symbol"
    words = ("trap", "rune")
    text = """
        You draw a rune that strikes any enemy of yours who reads it or passes it. Choose its kind as you draw; the last
        kinds here are for magic-users alone.

        {runes}
    """

    runes = Table(
        ("Rune", "Effect"),
        [
            ("Discord", "Its victims fall to quarrelling and fighting"),
            ("Fear", "As the Fear spell"),
            ("Sleep", "As the Sleep spell, on twice as many and for twice as long"),
            ("Stunning", "Stuns up to 150 hit points of creatures"),
            ("Insanity (magic-user)", "Maddens up to 100 hit points of creatures"),
            ("Death (magic-user)", "Deals 75 damage in all"),
        ],
    )
    entries = (Entry("cleric", 7, "GM's call", "see below"), Entry("magic-user", 8, "GM's call", "see below"))
    does = (Prompt("Choose the rune. It strikes the first enemy of yours to read or pass it."),)


class WindWalk(Spell):
    id = "wind-walk"
    title = "Wind Walk"
    words = ("travel",)
    text = """
        You turn to mist and ride the wind, and may take a companion. Indoors you drift at {speed:foot/feet} a minute,
        through walls too; under the open sky you go far faster.
    """

    speed = 48
    entries = (Entry("cleric", 7, "touch", "1 day or until dispelled"),)
    targets = "you and 1 other"
