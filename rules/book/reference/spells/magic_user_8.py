from rules.engine import Dice

from ...actions import Aim
from ...bearer import Threat
from ...outcomes import Inflict, When, hit_points_up_to
from ...statuses.afflictions import Blinded, Charmed
from ...time import days
from . import Entry, Save, Spell
from .common import PEOPLE, Summoning


class Clone(Spell):
    id = "clone-spell"
    title = "Clone"
    words = ("duplicate",)
    text = """
        From a scrap of flesh you grow an exact copy of a person, as they were when it was taken. If the original still
        lives, the copy sets out to kill them. If it cannot, both go mad.
    """

    entries = (Entry("magic-user", 8, "close", "permanent"),)
    targets = "1 person"


class MassCharm(Spell):
    id = "mass-charm"
    title = "Mass Charm"
    words = ("charm",)
    text = """
        This is [Charm Person](rule:charm-person) for people totalling {hit_dice} hit dice, and each saves at
        {save_modifier:+}.
    """

    hit_dice = 30
    entries = (Entry("magic-user", 8, "120 ft", "until dispelled"),)
    save = Save.NEGATES
    save_modifier = -2
    targets = f"{hit_dice} HD of people"
    gm_counts = True
    does = (Inflict(Charmed),)
    threats = (Threat.MIND,)
    only = PEOPLE
    total_hit_dice = hit_dice


class MindBlank(Spell):
    id = "mind-blank"
    title = "Mind Blank"
    words = ("ward", "anti-scry")
    text = "No magic can spy on those within range, find them or read their thoughts."

    entries = (Entry("magic-user", 8, "10 ft radius", "24 hours"),)


class MonsterSummoningVI(Summoning):
    id = "monster-summoning-vi"
    title = "Monster Summoning VI"

    monsters = (
        (1, "black-dragon"),
        (1, "chimera"),
        (1, "efreeti"),
        (1, "flesh-golem"),
        (1, "frost-giant"),
        (1, "hill-giant"),
        (1, "hydra:7"),
        (1, "mummy"),
        (Dice("1d2"), "ogre-mage"),
        (1, "white-dragon"),
    )
    entries = (Entry("magic-user", 8, "none", "6 rounds"),)


class Permanency(Spell):
    id = "permanency"
    title = "Permanency"
    words = ("metamagic",)
    text = """
        Another spell lasts for ever, and only a magic-user of twice your level can dispel it. An object can bear
        {objects} such spell and a creature {creatures}.
    """

    objects = 1
    creatures = 2
    entries = (Entry("magic-user", 8, "as the other spell", "permanent"),)


class PolymorphObject(Spell):
    id = "polymorph-object"
    title = "Polymorph Object"
    words = ("transform",)
    text = """
        You turn any object into any other. The more alike they are in kind and size, the longer the GM lets it last.
    """

    entries = (Entry("magic-user", 8, "240 ft", "GM's call"),)
    targets = "1 object"


class PowerWordBlind(Spell):
    id = "power-word-blind"
    title = "Power Word, Blind"
    words = ("blind",)
    text = """
        A word blinds a creature, with no save: for {long} days if it has up to {weak} hit points, or {short} days if it
        has up to {strong}. Anything tougher shrugs it off.
    """

    weak = 40
    long = Dice("2d4")
    strong = 80
    short = Dice("1d4")
    entries = (Entry("magic-user", 8, "120 ft", f"{short} or {long} days"),)
    save = Save.NO
    targets = "1 creature"
    does = (When(hit_points_up_to(weak), Inflict(Blinded, days(long)), otherwise=Inflict(Blinded, days(short))),)
    only = hit_points_up_to(strong)
    aimed_at = Aim.FOE
    most_targets = 1
