from collections.abc import Sequence

from rules.engine import Table

from ...actions import Aim
from ...bearer import Nature
from ...outcomes import Inflict, Lift, Outcome, Unbind, When, being, either, having
from ...statuses.afflictions import Cursed, Diseased, Doomed, IllFavoured, Lycanthropy, RotEased, Rotting
from ...statuses.monstrous import Carrier, Sunlit
from ...time import rounds
from . import Entry, Spell


class ContinualLight(Spell):
    id = "continual-light"
    title = "Continual Light"
    words = ("light",)
    text = """
        A spot or an object shines over a {area} and never goes out by itself. To creatures of the dark it is as bad as
        [sunlight](rule:sunlit).
    """

    entries = (
        Entry("cleric", 3, "120 ft", "permanent until dispelled"),
        Entry("magic-user", 2, "120 ft", "permanent until dispelled"),
    )
    area = "120 ft radius"
    does = (Inflict(Sunlit),)
    aimed_at = Aim.FOES
    only = being(Nature.CHAOTIC)
    needs_a_plan = True


class CureDisease(Spell):
    id = "cure-disease"
    title = "Cure Disease"
    words = ("heal", "disease")
    text = """
        Your touch rids the patient of every disease, magical ones included. A Chaotic cleric can reverse it, to give a
        [disease](rule:diseased). A mummy's [rot](rule:rotting) is only eased.
    """

    entries = (Entry("cleric", 3, "touch", "immediate"),)
    targets = "1 creature"
    reversible = True
    does = (Lift(Diseased, Carrier), When(having(Rotting), Lift(Rotting), Inflict(RotEased)))
    reversed_does = (Inflict(Diseased),)
    aimed_at = Aim.FRIEND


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
        Your god turns against everybody in an area {area}, friend or foe: until the end of the next round they save at
        {penalty:+}. That worsens by {worse} for every {step:level/levels} you have.
    """

    penalty = -1
    worse = 1
    step = 10
    entries = (Entry("cleric", 3, "30 ft", "the next round"),)
    area = "20 × 20 ft"
    aimed_at = Aim.FOES

    def outcomes_at(self, level: int) -> Sequence[Outcome]:
        return [Inflict(IllFavoured, rounds(2), amount=level // self.step * self.worse - self.penalty)]


class RemoveCurse(Spell):
    id = "remove-curse"
    title = "Remove Curse"
    words = ("dispel", "curse")
    text = "You lift a single curse from a creature or an object."
    ruling = "From somebody with several curses, the deadliest goes first, and a [cursed item](rule:magic-items) last."

    entries = (Entry("cleric", 3, "very close", "immediate"), Entry("magic-user", 4, "very close", "immediate"))
    targets = "1 curse"
    does = (
        When(
            having(Doomed),
            Lift(Doomed),
            otherwise=When(
                either(having(Rotting), having(RotEased)),
                Lift(Rotting),
                otherwise=When(
                    having(Lycanthropy),
                    Lift(Lycanthropy),
                    otherwise=When(having(Cursed), Lift(Cursed), otherwise=Unbind()),
                ),
            ),
        ),
    )
    aimed_at = Aim.FRIEND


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
        ("Your level", "Dead for up to"),
        [("Below 8", "1d4 days"), ("8 to 14", "1d4 months"), ("15 and up", "any length of time")],
    )
    entries = (Entry("cleric", 3, "close or touch", f"{questions} questions"),)
    targets = "1 corpse"
