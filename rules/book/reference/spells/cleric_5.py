from fractions import Fraction

from . import Entry, Save, Spell


class Commune(Spell):
    id = "commune"
    title = "Commune"
    words = ("divination",)
    text = """
        The powers you serve give true answers to {questions:question/questions}. They will hear you only once a week.
    """

    questions = 3
    entries = (Entry("cleric", 5, "self", f"{questions} questions"),)


class CreateFood(Spell):
    id = "create-food"
    title = "Create Food"
    words = ("create", "supplies", "rations", "hunger")
    text = """
        You make a day's food for {people}. The amount doubles at level {doubles_at}, and again at every level after.
    """

    people = 24
    doubles_at = 9
    entries = (Entry("cleric", 5, "close", "immediate"),)
    targets = f"{people} people"


class DispelEvil(Spell):
    id = "dispel-evil"
    title = "Dispel Evil"
    words = ("dispel",)
    text = """
        You break an evil spell or banish an evil sending; an evil item is only stilled for a while. Your chance is your
        level divided by the level or hit dice behind the magic, so against an equal it is certain.
    """

    entries = (Entry("cleric", 5, "30 ft", "10 minutes against an item"),)


class FingerOfDeath(Spell):
    id = "finger-of-death"
    title = "Finger of Death"
    words = ("death",)
    text = "You point at a creature, which must save or die. A Lawful cleric had better have a very good reason."

    entries = (Entry("cleric", 5, "120 ft", "immediate"),)
    save = Save.NEGATES
    targets = "1 creature"
    most_targets = 1


class InsectPlague(Spell):
    id = "insect-plague"
    title = "Insect Plague"
    words = ("fear", "swarm", "locusts")
    text = """
        A swarm {area} goes where you send it, and creatures of {hit_dice:hit die/hit dice} or fewer flee from it with
        no save. It works only outdoors.
    """

    hit_dice = 2
    entries = (Entry("cleric", 5, "480 ft", "1 day"),)
    save = Save.NO
    targets = f"creatures of {hit_dice} HD or fewer"
    gm_counts = True
    area = "20 × 20 ft"


class Quest(Spell):
    id = "quest-spell"
    title = "Quest"
    words = ("compulsion",)
    text = """
        The target must save or take up a task that you name. Neglecting it costs {weakness:%} of their Strength, and
        abandoning it brings down a curse.
    """

    weakness = Fraction(50, 100)
    entries = (Entry("cleric", 5, "speaking range", "until completed"),)
    save = Save.NEGATES
    targets = "1 creature"
    most_targets = 1


class RaiseDead(Spell):
    id = "raise-dead"
    title = "Raise Dead"
    words = ("raise", "revive")
    text = """
        You bring back somebody dead for up to {days:day/days}, and {more_days} more for each of your levels above
        {above}. They need {recovery:week/weeks} of rest before they are fit for anything.
    """

    days = 5
    more_days = 5
    above = 8
    recovery = 1
    entries = (Entry("cleric", 5, "close or touch", "immediate"),)
    targets = "1 creature"
