from fractions import Fraction

from rules.engine import Dice, Table

from ...armour_class import both_ways
from . import Entry, Spell


class AerialServant(Spell):
    id = "aerial-servant-spell"
    title = "Aerial Servant"
    words = ("summon",)
    text = """
        A spirit of the air fetches a creature or an object of up to {load} lb. It has {hit_dice} hit dice and armour
        class {armour}, and strikes for {blow}. If it is thwarted it goes mad and comes back for you.
    """

    load = 500
    hit_dice = 16
    armour = both_ways(6)
    blow = Dice("4d4")
    entries = (Entry("cleric", 7, "none", "until it succeeds or goes mad"),)
    targets = "1 servant"


class AstralSpell(Spell):
    id = "astral-spell"
    title = "Astral Spell"
    words = ("travel", "scry")
    text = """
        Your spirit roams unseen while your body lies still, and is lost if the body is moved out of range. A spell cast
        in that form has a {failure:%} chance of failing for each of its levels, and a {recall:%} chance for each level
        of pulling you back to your body.
    """

    failure = Fraction(5, 100)
    recall = Fraction(2, 100)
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
        killed on a {swallowed} on {die}.
    """

    side = 60
    growth = 10
    step = 3
    above = 17
    swallowed = 1
    die = Dice("1d6")
    entries = (Entry("cleric", 7, "GM's call", "immediate"),)
    area = f"{side} × {side} ft or more"


class HolyWord(Spell):
    id = "holy-word"
    title = "Holy Word"
    words = ("death", "stun", "deafen")
    text = """
        Foes within a {area} are struck down according to their hit dice. Any stronger than these are unharmed.

        {fates}
    """

    fates = Table(
        ("Hit dice", "Fate", "Turns"),
        [("Under 5", "Slain", None), ("5 to 8", "Stunned", Dice("2d10")), ("9 to 12", "Deafened", Dice("1d6"))],
    )
    entries = (Entry("cleric", 7, "40 ft radius", "immediate"),)
    targets = "foes, by their hit dice"
    gm_counts = True
    area = "40 ft radius"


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
        You give back a level that was drained away, and are laid up for {days} days yourself. Reversed, it drains a
        level.
    """

    days = Dice("2d10")
    entries = (Entry("cleric", 7, "GM's call", "immediate"),)
    targets = "1 creature"
    reversible = True


class Resurrection(Spell):
    id = "resurrection"
    title = "Resurrection"
    words = ("raise", "revive")
    text = "This works as [Raise Dead](rule:raise-dead) does, but the risen need no rest at all. Reversed, it kills."

    entries = (Entry("cleric", 7, "GM's call", "immediate"),)
    targets = "1 creature"
    reversible = True


class Symbol(Spell):
    id = "symbol-spell"
    title = "Symbol"
    words = ("trap", "rune")
    text = """
        You draw a rune that strikes whoever reads, touches or crosses it. Choose its kind as you draw; the last kinds
        here are for magic-users alone.

        {runes}
    """

    runes = Table(
        ("Rune", "Effect"),
        [
            ("Discord", "Its victims fall to quarrelling and fighting"),
            ("Fear", "As the Fear spell"),
            ("Sleep", "As the Sleep spell, on twice as many"),
            ("Stunning", "Stuns up to 150 hit points of creatures"),
            ("Insanity (magic-user)", "Maddens up to 100 hit points of creatures"),
            ("Death (magic-user)", "Kills up to 75 hit points of creatures"),
        ],
    )
    entries = (Entry("cleric", 7, "GM's call", "see below"), Entry("magic-user", 8, "GM's call", "see below"))


class WindWalk(Spell):
    id = "wind-walk"
    title = "Wind Walk"
    words = ("travel",)
    text = """
        You turn to mist and ride the wind, and may take a companion. Indoors you drift at {speed:foot/feet} a minute;
        under the open sky you go far faster.
    """

    speed = 48
    entries = (Entry("cleric", 7, "touch", "1 day or until dispelled"),)
    targets = "you and 1 other"
