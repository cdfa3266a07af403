from rules.engine import Dice

from . import Effect, Entry, Save, Spell


class Darkness(Spell):
    id = "darkness-15-foot-radius"
    title = "Darkness, 15-Foot Radius"
    words = ("darkness",)
    text = "Blackness fills a {area}, and even darkvision cannot see into it."

    entries = (Entry("magic-user", 2, "120 ft", "1 hour"),)
    area = "15 ft radius"


class DetectInvisibility(Spell):
    id = "detect-invisibility"
    title = "Detect Invisibility"
    words = ("detect",)
    text = "You see invisible creatures and objects within range."

    entries = (Entry("magic-user", 2, "10 ft a level", "1 hour"),)


class ESP(Spell):
    id = "esp"
    title = "ESP"
    words = ("detect", "mind", "read thoughts", "telepathy")
    text = """
        You overhear the thoughts of creatures within range. Lead blocks the spell, and so does stone {stone:foot/feet}
        thick.
    """

    stone = 2
    entries = (Entry("magic-user", 2, "60 ft", "2 hours"),)


class Invisibility(Spell):
    id = "invisibility-spell"
    title = "Invisibility"
    words = ("invisibility",)
    text = """
        A creature or object cannot be seen until it attacks. A foe who guesses where it is strikes at {attacks:+}.
    """

    attacks = -4
    entries = (Entry("magic-user", 2, "240 ft", "until dispelled or an attack"),)
    targets = "1 creature or object"


class Knock(Spell):
    id = "knock-spell"
    title = "Knock"
    words = ("unlock", "open door")
    text = "A door, gate or lid within range comes open, whether it was locked, barred or held by magic."

    entries = (Entry("magic-user", 2, "60 ft", "immediate"),)


class Levitate(Spell):
    id = "levitate"
    title = "Levitate"
    words = ("movement",)
    text = """
        You float straight up or down at {speed:foot/feet} a minute, no higher than the spell's range. To move sideways
        you must pull yourself along a wall or a ceiling.
    """

    speed = 6
    entries = (Entry("magic-user", 2, "20 ft a level", "1 turn a level"),)
    targets = "you"


class MagicMouth(Spell):
    id = "magic-mouth"
    title = "Magic Mouth"
    words = ("message", "trigger")
    text = """
        You give an object a message of up to {length:word/words} and name what will set it off. When that happens, a
        mouth appears and speaks it.
    """

    length = 30
    entries = (Entry("magic-user", 2, "touch", "permanent until triggered or dispelled"),)
    targets = "1 object"


class MirrorImage(Spell):
    id = "mirror-image"
    title = "Mirror Image"
    words = ("illusion", "defence")
    text = """
        You gain {images} doubles that copy your every move. An attack finds one of you at random, and a double that is
        hit vanishes.
    """

    images = Dice("1d4")
    entries = (Entry("magic-user", 2, "around you", "1 hour or until destroyed"),)
    targets = "you"


class PhantasmalForce(Spell):
    id = "phantasmal-force"
    title = "Phantasmal Force"
    words = ("illusion",)
    text = """
        You create a moving picture that lasts while you concentrate, or until somebody touches it. Whoever fails to
        save believes it, and can take up to {dice} damage from it.
    """

    entries = (Entry("magic-user", 2, "240 ft", "until concentration ends"),)
    save = Save.NEGATES
    dice = Dice("2d6")
    effect = Effect.HARM


class Pyrotechnics(Spell):
    id = "pyrotechnics"
    title = "Pyrotechnics"
    words = ("fire", "smoke", "fireworks")
    text = """
        A fire that is already burning bursts into dazzling fireworks, or pours out smoke that fills a {area}. The fire
        itself goes out.
    """

    entries = (Entry("magic-user", 2, "240 ft", "1 hour"),)
    area = "20 ft cube or more"


class Strength(Spell):
    id = "strength-spell"
    title = "Strength"
    words = ("buff",)
    text = "Your touch adds {fighter} to a fighter's Strength or {cleric} to a cleric's, up to a score of {most}."

    fighter = Dice("2d4")
    cleric = Dice("1d6")
    most = 18
    entries = (Entry("magic-user", 2, "touch", "8 hours"),)
    targets = "1 creature"


class Web(Spell):
    id = "web-spell"
    title = "Web"
    words = ("entangle",)
    text = """
        Sticky strands fill a space {area}. Getting through takes {turns:turn/turns} with torch and sword, or
        {breaking:turn/turns} by brute force for anything larger than a horse.
    """

    turns = 1
    breaking = 2
    entries = (Entry("magic-user", 2, "30 ft", "8 hours"),)
    area = "10 × 10 × 20 ft"


class WizardLock(Spell):
    id = "wizard-lock"
    title = "Wizard Lock"
    words = ("lock",)
    text = """
        A door stays shut for good. [Knock](rule:knock-spell) opens it, and so can a magic-user {higher:level/levels} or
        more above you, but neither ends the spell.
    """

    higher = 3
    entries = (Entry("magic-user", 2, "close", "permanent until dispelled"),)
    targets = "1 door"
