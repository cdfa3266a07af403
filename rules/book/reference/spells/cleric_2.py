from rules.engine import Dice

from ...actions import Aim, Quota
from ...bearer import Threat
from ...outcomes import Inflict, Prompt
from ...statuses.afflictions import Paralysed, Silenced
from ...statuses.boons import Blessed
from . import Entry, Save, Spell
from .common import PEOPLE


class Bless(Spell):
    id = "bless-spell"
    title = "Bless"
    words = ("buff", "morale")
    text = "An ally who is not yet fighting gains {bonus:+} to hit, and takes heart for any morale check."

    bonus = Blessed.bonus
    entries = (Entry("cleric", 2, "an ally out of combat", "1 hour"),)
    targets = "1 ally"
    does = (Inflict(Blessed),)
    caution = "only if not yet fighting"
    aimed_at = Aim.FRIEND
    needs_a_plan = True


class FindTraps(Spell):
    id = "find-traps-spell"
    title = "Find Traps"
    words = ("detect", "traps")
    text = "You notice every trap within range, whether it works by magic or by machinery. The spell disarms nothing."

    entries = (Entry("cleric", 2, "30 ft", "20 minutes"),)


class HoldPerson(Spell):
    id = "hold-person"
    title = "Hold Person"
    words = ("paralysis", "paralyse")
    text = """
        Up to {persons} people must each save or stand frozen. Aim it at a single person instead and the save is at
        {lone_modifier:+}.
    """

    persons = Dice("1d4")
    entries = (Entry("cleric", 2, "180 ft", "9 turns"), Entry("magic-user", 3, "120 ft", "1 hour + 10 minutes a level"))
    save = Save.NEGATES
    lone_modifier = -2
    targets = f"{persons} people"
    gm_counts = True
    most_targets = persons.bounds[1]
    does = (Inflict(Paralysed),)
    threats = (Threat.PARALYSIS,)
    quotas = (Quota(PEOPLE, persons),)


class Silence(Spell):
    id = "silence-15-foot-radius"
    title = "Silence, 15-Foot Radius"
    words = ("silence",)
    text = "No sound can be made or heard within a {area}. Cast on a creature or an object, the hush travels with it."
    ruling = "Nobody can cast a spell while [silenced](rule:silenced)."

    entries = (Entry("cleric", 2, "180 ft", "12 turns"),)
    area = "15 ft radius"
    does = (Inflict(Silenced),)
    aimed_at = Aim.FOE


class SnakeCharm(Spell):
    id = "snake-charm"
    title = "Snake Charm"
    words = ("charm", "animals")
    text = "Snakes totalling {hit_dice:hit die/hit dice} for each of your levels obey you for {turns} turns."

    hit_dice = 1
    turns = Dice("1d4+2")
    entries = (Entry("cleric", 2, "60 ft", f"{turns} turns"),)
    targets = f"{hit_dice} HD of snakes a level"
    gm_counts = True
    does = (Prompt("If it is a snake, and within your hit dice, it obeys you: mark it as charmed."),)
    aimed_at = Aim.FOE


class SpeakWithAnimals(Spell):
    id = "speak-with-animals"
    title = "Speak with Animals"
    words = ("speak", "animals")
    text = """
        You and ordinary animals understand each other. They will usually leave your party alone, and may do a small
        favour if you ask well.
    """

    entries = (Entry("cleric", 2, "self", "6 turns"),)
    targets = "you"
