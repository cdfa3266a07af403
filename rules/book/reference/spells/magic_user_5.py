from collections.abc import Sequence
from fractions import Fraction

from rules.engine import Dice, Table, d

from ...actions import Aim, Quota
from ...bearer import Nature, Threat
from ...outcomes import ANYBODY, LIVING, Inflict, Kill, Lift, Outcome, Prompt, Summon, being, both, hit_dice_up_to
from ...statuses.afflictions import Feebleminded, Mired, Paralysed
from ...statuses.boons import Concentrating, Sustaining
from ...statuses.monstrous import Gone
from . import Entry, Save, Spell
from .common import Summoning


class AnimalGrowth(Spell):
    id = "animal-growth"
    title = "Animal Growth"
    words = ("transform",)
    text = "You swell {animals} ordinary animals to giant size, and they fight as giant ones do."

    animals = Dice("1d6")
    entries = (Entry("magic-user", 5, "120 ft", "2 hours"),)
    targets = f"{animals} animals"
    gm_counts = True
    aimed_at = Aim.SELF


class AnimateDead(Spell):
    id = "animate-dead"
    title = "Animate Dead"
    words = ("undead", "summon", "necromancy")
    text = """
        Corpses rise as [skeletons](rule:skeleton) or [zombies](rule:zombie) under your command: {risen} of them for
        each of your levels above {above}. They serve until they are destroyed.
    """
    ruling = """
        The tools raise skeletons, and no more than a fight has room for.
    """

    risen = Dice("1d6")
    above = 8
    entries = (Entry("magic-user", 5, "GM's call", "permanent"),)
    targets = "corpses"
    upon_caster = (Prompt("Take away any for whom there is no corpse, and swap in zombies where flesh remains."),)
    needs_a_plan = True

    def outcomes_at(self, level: int) -> Sequence[Outcome]:
        return [Summon("skeleton", d(self.risen.sides, max(level - self.above, 1)))]


class Cloudkill(Spell):
    id = "cloudkill"
    title = "Cloudkill"
    words = ("poison", "death", "cloud")
    text = """
        A poisonous fog rolls away at {speed:foot/feet} a minute, sinking into pits and down stairs. Any creature in it
        of under {hit_dice} hit dice must save or die. A strong wind breaks it up.
    """
    ruling = "It does nothing to the undead."

    speed = 6
    hit_dice = 5
    entries = (Entry("magic-user", 5, "see below", "1 hour"),)
    save = Save.NEGATES
    targets = f"creatures under {hit_dice} HD"
    gm_counts = True
    area = "15 ft radius"
    does = (Kill(),)
    threats = (Threat.POISON,)
    only = both(LIVING, hit_dice_up_to(hit_dice - 1))
    kept_up = Sustaining


class ConjurationOfElementals(Spell):
    id = "conjuration-of-elementals"
    title = "Conjuration of Elementals"
    words = ("summon", "elemental")
    text = """
        An elemental of [air](rule:air-elemental), [earth](rule:earth-elemental), [fire](rule:fire-elemental) or
        [water](rule:water-elemental), with {hit_dice} hit dice, serves you while you concentrate. Let your mind slip
        and it turns on you.
    """

    hit_dice = 16
    entries = (Entry("magic-user", 5, "240 ft", "until dispelled or slain"),)
    targets = "1 elemental"
    does = (
        Prompt(f"Add the elemental to your side, with {hit_dice} hit dice. It turns on you if you stop concentrating."),
    )
    kept_up = Concentrating


class ContactOtherPlane(Spell):
    id = "contact-other-plane"
    title = "Contact Other Plane"
    words = ("divination",)
    text = """
        Choose a plane numbered from {nearest} to {farthest}, and ask its powers that many questions to be answered yes
        or no. Farther planes know more, but are likelier to leave you mad for as many weeks as the plane's number. That
        risk falls by {safer:%} for each of your levels above {above}.

        {planes}
    """
    ruling = "The GM rolls in secret for whether the powers know each answer, and whether they give it truly."

    nearest = 3
    farthest = 12
    safer = Fraction(5, 100)
    above = 11
    entries = (Entry("magic-user", 5, "none", f"{nearest} to {farthest} questions"),)
    planes = Table(
        ("Plane", "Knows", "Answers wrongly", "Madness"),
        [
            (plane, *(f"{each}%" for each in chances))
            for plane, chances in enumerate(
                (
                    (25, 70, 1),
                    (30, 60, 10),
                    (40, 50, 20),
                    (50, 40, 30),
                    (60, 30, 40),
                    (70, 25, 45),
                    (80, 20, 55),
                    (85, 15, 65),
                    (90, 10, 75),
                    (95, 1, 85),
                ),
                nearest,
            )
        ],
    )


class ExtensionII(Spell):
    id = "extension-ii"
    title = "Extension II"
    words = ("metamagic",)
    text = "Another spell of yours, of level {highest} or lower, lasts {longer:%} longer."

    highest = 4
    longer = Fraction(50, 100)
    entries = (Entry("magic-user", 5, "self", "see below"),)
    targets = "1 spell"


class Feeblemind(Spell):
    id = "feeblemind"
    title = "Feeblemind"
    words = ("mind",)
    text = "A magic-user must save at {save_modifier:+} or be left witless until the spell is dispelled."

    entries = (Entry("magic-user", 5, "240 ft", "permanent until dispelled"),)
    save = Save.NEGATES
    save_modifier = -4
    targets = "1 magic-user"
    most_targets = 1
    does = (Inflict(Feebleminded),)
    threats = (Threat.MIND,)
    only = being(Nature.WIZARD)


class HoldMonster(Spell):
    id = "hold-monster"
    title = "Hold Monster"
    words = ("paralysis", "paralyse")
    text = """
        Up to {creatures} creatures of any kind must each save or stand frozen. Aim it at a single creature instead and
        the save is at {lone_modifier:+}.
    """

    creatures = Dice("1d4")
    entries = (Entry("magic-user", 5, "120 ft", "1 hour + 10 minutes a level"),)
    save = Save.NEGATES
    lone_modifier = -2
    targets = f"{creatures} creatures"
    gm_counts = True
    most_targets = creatures.bounds[1]
    does = (Inflict(Paralysed),)
    threats = (Threat.PARALYSIS,)
    quotas = (Quota(ANYBODY, creatures),)


class MagicJar(Spell):
    id = "magic-jar"
    title = "Magic Jar"
    words = ("possession",)
    text = """
        Your soul moves into a gem or other vessel within {jar:foot/feet}. From there you can take over any creature
        within {victim:foot/feet} that fails to save, and you return to the jar if that body dies. It lasts until you go
        back to your own. If the jar is destroyed with you in it, your soul is lost.
    """

    jar = 30
    victim = 120
    entries = (Entry("magic-user", 5, "see below", "see below"),)
    save = Save.NEGATES
    targets = "1 creature"
    most_targets = 1
    does = (Prompt("The caster now wears this body. Play it as theirs."),)
    threats = (Threat.MIND,)


class MonsterSummoningIII(Summoning):
    id = "monster-summoning-iii"
    title = "Monster Summoning III"

    monsters = (
        (Dice("1d4"), "bugbear"),
        (Dice("1d2"), "harpy"),
        (Dice("1d2"), "ochre-jelly"),
        (Dice("1d2"), "wererat"),
        (Dice("1d2"), "wight"),
        (Dice("1d2"), "wild-boar"),
    )
    entries = (Entry("magic-user", 5, "none", "6 rounds"),)


class Passwall(Spell):
    id = "passwall"
    title = "Passwall"
    words = ("passage",)
    text = "A tunnel opens through a wall or solid rock, and closes again when the spell ends."

    entries = (Entry("magic-user", 5, "30 ft", "3 turns"),)
    area = "7 ft high, 10 ft wide, 10 ft deep"


class Telekinesis(Spell):
    id = "telekinesis"
    title = "Telekinesis"
    words = ("move object",)
    text = "You move things by thought alone, up to {load} lb for each of your levels."

    load = 20
    entries = (Entry("magic-user", 5, "120 ft", "1 hour"),)


class Teleport(Spell):
    id = "teleport"
    title = "Teleport"
    words = ("teleport",)
    text = """
        You send yourself or another to a place at any distance, if you have at least seen its picture. The less you
        know it, the likelier you are to go astray. Arriving too high means a fall, and arriving inside solid ground is
        death.

        {errors}
    """

    errors = Table(
        ("You have", "Goes astray", "And then"),
        [
            ("Only seen a picture", "75%", "Dead, and the soul is lost"),
            ("Seen the place", "20%", "1d10×10 feet too high or, half the time, too low"),
            ("Studied the place", "5%", "1d4×10 feet too high or, with a 1 in 6 chance, too low"),
        ],
    )
    entries = (Entry("magic-user", 5, "touch", "immediate"),)
    targets = "1 creature"
    does = (Inflict(Gone), Prompt("Roll on the spell's table for whether the traveller goes astray."))
    aimed_at = Aim.FRIEND
    needs_a_plan = True


class TransmuteRockToMud(Spell):
    id = "transmute-rock-to-mud"
    title = "Transmute Rock to Mud"
    words = ("earth", "terrain")
    text = """
        Rock or earth turns to deep mud, in which creatures move at {speed:%} of their usual rate. It dries in {days}
        days, or at once under the spell's reverse.
    """

    speed = Mired.move_rate
    days = Dice("3d6")
    reversible = True
    entries = (Entry("magic-user", 5, "120 ft", f"{days} days, unless reversed"),)
    area = "300 × 300 ft"
    does = (Inflict(Mired),)
    reversed_does = (Lift(Mired),)
    aimed_at = Aim.FOES
    needs_a_plan = True


class WallOfIron(Spell):
    id = "wall-of-iron"
    title = "Wall of Iron"
    words = ("wall",)
    text = "An iron wall {thickness:foot/feet} thick appears where you point."

    thickness = 3
    entries = (Entry("magic-user", 5, "60 ft", "2 hours"),)
    area = "50 × 50 ft"


class WallOfStone(Spell):
    id = "wall-of-stone"
    title = "Wall of Stone"
    words = ("wall",)
    text = """
        A stone wall {thickness:foot/feet} thick appears where you point, and stands until it is broken or dispelled.
    """

    thickness = 2
    entries = (Entry("magic-user", 5, "60 ft", "permanent until dispelled"),)
    area = "1,000 sq ft"
