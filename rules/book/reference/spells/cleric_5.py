from fractions import Fraction

from ...actions import Aim
from ...bearer import Threat
from ...outcomes import Inflict, Kill, Prompt, Revive, hit_dice_up_to
from ...statuses.afflictions import Compelled, Fleeing, Unfit
from ...statuses.boons import Sustaining
from ...time import Term
from . import Entry, Save, Spell
from .common import PEOPLE, SURVIVAL, surviving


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
        You make a day's food for {people} people. The amount doubles at level {doubles_at}, and again at every level
        after.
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
        You break an evil spell, or banish a creature that evil magic has sent. An evil item only stops working for a
        while. Your chance is your level divided by the level or hit dice behind the magic, so against an equal it is
        certain.
    """

    entries = (Entry("cleric", 5, "30 ft", "10 minutes against an item"),)
    does = (Prompt("If the magic on it is evil, end it with a chance of the caster's level divided by its maker's."),)
    aimed_at = Aim.FRIEND


class FingerOfDeath(Spell):
    id = "finger-of-death"
    title = "Finger of Death"
    words = ("death",)
    text = "You point at a creature, which must save or die. A Lawful cleric had better have a very good reason."

    entries = (Entry("cleric", 5, "120 ft", "immediate"),)
    save = Save.NEGATES
    targets = "1 creature"
    most_targets = 1
    does = (Kill(),)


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
    does = (Inflict(Fleeing),)
    only = hit_dice_up_to(hit_dice)
    kept_up = Sustaining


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
    does = (Inflict(Compelled), Prompt("Name the task. If it is neglected or abandoned, apply the spell's penalty."))
    threats = (Threat.MIND,)
    needs_a_plan = True


class RaiseDead(Spell):
    id = "raise-dead"
    title = "Raise Dead"
    words = ("raise", "revive")
    text = """
        You bring back a person dead for up to {days:day/days}, and {more_days} more for each of your levels above
        {above}. It works only on the peoples that players may choose, and only if they survive the shock. They need
        {recovery:week/weeks} of rest before they are fit for anything.

        {survival}
    """
    ruling = "The risen have their whole Constitution and a single hit point."

    days = 5
    more_days = 5
    above = 8
    recovery = 1
    entries = (Entry("cleric", 5, "close or touch", "immediate"),)
    targets = "1 creature"
    does = (surviving(Revive(), Inflict(Unfit, Term(f"{recovery} week"))),)
    aimed_at = Aim.DEAD
    only = PEOPLE
    survival = SURVIVAL
