from rules.engine import Dice, Table

from . import Entry, Spell


class ContinualLight(Spell):
    id = "continual-light"
    title = "Continual Light"
    words = ("light",)
    text = """
        A spot or an object shines over a {area} and never goes out by itself. It is bright, but it is not sunlight.
    """

    entries = (
        Entry("cleric", 3, "120 ft", "permanent until dispelled"),
        Entry("magic-user", 2, "120 ft", "permanent until dispelled"),
    )
    area = "120 ft radius"


class CureDisease(Spell):
    id = "cure-disease"
    title = "Cure Disease"
    words = ("heal", "disease")
    text = "Your touch rids the patient of every disease, magical ones included. Reversed, it gives a disease."

    entries = (Entry("cleric", 3, "touch", "immediate"),)
    targets = "1 creature"
    reversible = True


class LocateObject(Spell):
    id = "locate-object"
    title = "Locate Object"
    words = ("detect", "object")
    text = """
        You sense which way an object lies, but not how far. Name a kind of thing, such as stairs, or a particular thing
        that you can picture exactly.
    """

    entries = (
        Entry("cleric", 3, "90 ft", "1 round a level"),
        Entry("magic-user", 2, "60 ft + 10 ft a level", "1 round a level"),
    )


class Prayer(Spell):
    id = "prayer-spell"
    title = "Prayer"
    words = ("debuff",)
    text = """
        Your god turns against your foes in an area {area}: next round they save at {penalty:+}. That worsens by {worse}
        for every {step:level/levels} you have.
    """

    penalty = -1
    worse = 1
    step = 10
    entries = (Entry("cleric", 3, "30 ft", "the next round"),)
    area = "20 × 20 ft"


class RemoveCurse(Spell):
    id = "remove-curse"
    title = "Remove Curse"
    words = ("dispel", "curse")
    text = "You lift a single curse from a creature or an object."

    entries = (Entry("cleric", 3, "very close", "immediate"), Entry("magic-user", 4, "very close", "immediate"))
    targets = "1 curse"


class SpeakWithDead(Spell):
    id = "speak-with-dead"
    title = "Speak with Dead"
    words = ("speak", "divination")
    text = """
        A corpse answers {questions:question/questions}, though not always plainly. The higher your level, the longer it
        may have been dead.

        {ages}
    """

    questions = 3
    ages = Table(
        ("Your level", "Dead for up to", "Counted in"),
        [("Below 8", Dice("1d4"), "days"), ("8 to 14", Dice("1d4"), "months"), ("15 and up", "any time", None)],
    )
    entries = (Entry("cleric", 3, "close or touch", f"{questions} questions"),)
    targets = "1 corpse"
