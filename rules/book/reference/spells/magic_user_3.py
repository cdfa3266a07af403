from fractions import Fraction

from rules.engine import Dice

from ...actions import Aim
from ...bearer import DamageKind, Threat
from ...outcomes import Dispel, Inflict, Prompt
from ...statuses.afflictions import Compelled, Slowed
from ...statuses.boons import ArrowProof, BreathingWater, Flying, Hasted, Invisible
from . import Effect, Entry, Save, Spell
from .common import SEEN_RULING, Summoning


class Clairaudience(Spell):
    id = "clairaudience"
    title = "Clairaudience"
    words = ("scry", "hearing")
    text = """
        You hear whatever goes on at a place within range, through walls. Lead blocks the spell, and so does stone
        {stone:foot/feet} thick.
    """

    stone = 2
    entries = (Entry("magic-user", 3, "60 ft", "2 hours"),)


class Clairvoyance(Spell):
    id = "clairvoyance"
    title = "Clairvoyance"
    words = ("scry", "sight")
    text = """
        You see whatever goes on at a place within range, through walls. Lead blocks the spell, and so does stone
        {stone:foot/feet} thick.
    """

    stone = 2
    entries = (Entry("magic-user", 3, "60 ft", "2 hours"),)


class Darkvision(Spell):
    id = "darkvision-spell"
    title = "Darkvision"
    words = ("sense", "infravision")
    text = "The target can see in complete darkness."

    entries = (Entry("magic-user", 3, "40 ft", "1 day"),)
    targets = "1 creature"
    aimed_at = Aim.FRIEND


class DispelMagic(Spell):
    id = "dispel-magic"
    title = "Dispel Magic"
    words = ("dispel",)
    text = """
        You end a spell, or stop a magic item from working for a while. Your chance is your level divided by the level
        or hit dice of whoever worked the magic, so against an equal it is certain.
    """

    entries = (Entry("magic-user", 3, "120 ft", "10 minutes against an item"),)
    does = (Dispel(),)
    aimed_at = Aim.FRIEND


class ExplosiveRunes(Spell):
    id = "explosive-runes"
    title = "Explosive Runes"
    words = ("trap", "damage", "fire")
    text = """
        Writing that you have trapped blows up when a stranger reads it, and is destroyed. Everybody right in front of
        it takes {dice} damage, with no save. A magic-user {higher:level/levels} or more above you has a {detect:%}
        chance to spot the runes, and then {bypass:%} to get past them, after which they can be removed.
    """
    ruling = "On the GM's screen, cast it at the moment that it is read."

    higher = 2
    detect = Fraction(60, 100)
    bypass = Fraction(75, 100)
    entries = (Entry("magic-user", 3, "written on parchment", "permanent"),)
    save = Save.NO
    dice = Dice("4d6")
    effect = Effect.HARM
    targets = "everybody in front of it"
    damage_kind = DamageKind.FIRE
    aimed_at = Aim.FOES
    needs_a_plan = True


class Fireball(Spell):
    id = "fireball"
    title = "Fireball"
    words = ("damage", "fire", "fire ball")
    text = """
        Flame bursts over a {area} for {dice} damage for each of your levels, halved by a save. In a tight space it
        spreads until it has filled {volume} cubic feet, so mind where you stand.
    """

    volume = 33_000
    entries = (Entry("magic-user", 3, "240 ft", "immediate"),)
    save = Save.HALF
    dice = Dice("1d6")
    per_level = True
    effect = Effect.HARM
    area = "20 ft radius"
    damage_kind = DamageKind.FIRE


class Fly(Spell):
    id = "fly-spell"
    title = "Fly"
    words = ("movement", "flight")
    text = """
        The target flies at up to {speed:foot/feet} a round. The GM secretly rolls {turns} for the extra turns that it
        lasts.
    """

    speed = 120
    turns = Dice("1d6")
    entries = (Entry("magic-user", 3, "touch", f"1 turn a level + {turns} turns"),)
    targets = "1 creature"
    does = (Inflict(Flying), Prompt("Say who can still reach the flier."))
    aimed_at = Aim.FRIEND
    needs_a_plan = True


class Haste(Spell):
    id = "haste-spell"
    title = "Haste"
    words = ("buff", "speed")
    text = "Up to {creatures} creatures within a {area} move {speed:x} as far and attack {speed:x} as often."

    creatures = 24
    speed = Hasted.move_rate
    entries = (Entry("magic-user", 3, "240 ft", "30 minutes"),)
    targets = f"up to {creatures} creatures"
    area = "60 ft radius"
    does = (Inflict(Hasted),)
    aimed_at = Aim.FRIENDS
    most_targets = creatures


class InvisibilityRadius(Spell):
    id = "invisibility-10-foot-radius"
    title = "Invisibility, 10-Foot Radius"
    words = ("invisibility",)
    text = """
        Everybody within a {area} of the target gains [Invisibility](rule:invisibility-spell) while they stay that
        close. Attacking ends it, and a foe who guesses where they are strikes at {combat-modifiers.unseen:+}.
    """
    ruling = SEEN_RULING

    entries = (Entry("magic-user", 3, "240 ft", "until dispelled or an attack"),)
    area = "10 ft radius"
    does = (Inflict(Invisible),)
    aimed_at = Aim.FRIENDS


class LightningBolt(Spell):
    id = "lightning-bolt"
    title = "Lightning Bolt"
    words = ("damage", "lightning")
    text = """
        Everything in a {area} takes {dice} damage for each of your levels, halved by a save. A bolt that meets a wall
        rebounds until it has run its full length, perhaps through you.
    """

    entries = (Entry("magic-user", 3, "240 ft at most", "immediate"),)
    save = Save.HALF
    dice = Dice("1d6")
    per_level = True
    effect = Effect.HARM
    area = "60 × 10 ft line"
    damage_kind = DamageKind.LIGHTNING


class MonsterSummoningI(Summoning):
    id = "monster-summoning-i"
    title = "Monster Summoning I"
    ruling = "If the GM likes, an evil caster gets goblins for dwarves and hobgoblins for elves."

    monsters = (
        (Dice("1d6"), "giant-rat"),
        (Dice("1d3"), "dwarf-warrior"),
        (Dice("1d3"), "elf-warrior"),
        (Dice("1d6"), "kobold"),
        (Dice("1d3"), "orc"),
        (Dice("1d3"), "skeleton"),
    )
    entries = (Entry("magic-user", 3, "none", "6 rounds"),)


class ProtectionFromNormalMissiles(Spell):
    id = "protection-from-normal-missiles"
    title = "Protection from Normal Missiles"
    words = ("ward", "missiles")
    text = "Ordinary arrows, bolts and slingstones cannot hurt you. Boulders and enchanted missiles still can."

    entries = (Entry("magic-user", 3, "self", "2 hours"),)
    targets = "you"
    does = (Inflict(ArrowProof),)


class RopeTrick(Spell):
    id = "rope-trick"
    title = "Rope Trick"
    words = ("refuge",)
    text = """
        A rope that you throw up hangs from nothing. You and {others} others can climb it into a hiding place outside
        the world.
    """

    others = 3
    entries = (Entry("magic-user", 3, "as far as you can throw the rope", "1 hour + 1 turn a level"),)
    targets = f"you and {others} others"


class Slow(Spell):
    id = "slow-spell"
    title = "Slow"
    words = ("debuff", "speed")
    text = "Up to {creatures} creatures within a {area} must each save, or move and attack at half their usual rate."

    creatures = 24
    entries = (Entry("magic-user", 3, "240 ft", "3 turns"),)
    save = Save.NEGATES
    targets = f"up to {creatures} creatures"
    most_targets = creatures
    area = "60 ft radius"
    does = (Inflict(Slowed),)


class Suggestion(Spell):
    id = "suggestion-spell"
    title = "Suggestion"
    words = ("compulsion", "hypnotise")
    text = """
        A listener must save or carry out what you propose, at once or at a time you name. A proposal that is plainly
        fatal is obeyed only {fatal:%} of the time.
    """

    entries = (Entry("magic-user", 3, "shouting distance", "1 week"),)
    save = Save.NEGATES
    targets = "1 creature"
    most_targets = 1
    fatal = Fraction(1, 100)
    does = (Inflict(Compelled), Prompt("Say what was suggested, and play it out."))
    threats = (Threat.MIND,)
    needs_a_plan = True


class WaterBreathing(Spell):
    id = "water-breathing"
    title = "Water Breathing"
    words = ("water",)
    text = "The target breathes as easily under water as above it."

    entries = (Entry("magic-user", 3, "30 ft", "2 hours"),)
    targets = "1 creature"
    aimed_at = Aim.FRIEND
    does = (Inflict(BreathingWater),)
