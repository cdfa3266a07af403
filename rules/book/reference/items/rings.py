"""Rings."""

from collections.abc import Iterator, Mapping

from rules.engine import Dice, Line, d

from ...actions import Aim, Quota
from ...bearer import Bearer, DamageKind, Injury, Nature, Swing, Threat
from ...outcomes import ANYBODY, Damage, Heal, Inflict, Outcome, Prompt, SaveOr, Summon, Who
from ...statuses.afflictions import Charmed
from ...statuses.boons import unseen
from ..spells.magic_user_1 import CharmPerson
from . import ItemKind, Works
from .common import CLERICS, MAGIC_USERS, Device


class Ring(Device):
    kind = ItemKind.RING
    works = Works.WORN


class RingOfProtection(Ring):
    id = "ring-of-protection"
    title = "Ring of protection"
    text = "Its plus makes your [armour class](rule:armour-class) better, and adds to your [saves](rule:saving-throws)."
    plus = 1


class RingOfFireResistance(Ring):
    id = "ring-of-fire-resistance"
    title = "Ring of fire resistance"
    text = "Ordinary flame cannot burn you, and you add {bonus:+} to saves against magical fire."
    bonus = 5

    @property
    def save_bonuses(self) -> Mapping[Threat, int]:
        return {Threat.FIRE: self.bonus}

    def resists(self, bearer: Bearer, injury: Injury) -> int:
        return 0 if DamageKind.FLAME in injury.kinds else injury.amount


class RingOfPoisonResistance(Ring):
    id = "ring-of-poison-resistance"
    title = "Ring of poison resistance"
    text = "Add {bonus:+} to saves against poison."
    bonus = 5

    @property
    def save_bonuses(self) -> Mapping[Threat, int]:
        return {Threat.POISON: self.bonus}


class RingOfInvisibility(Ring):
    id = "ring-of-invisibility"
    title = "Ring of invisibility"
    text = """
        Nobody can see you while you wear it. A foe who guesses where you are attacks at {combat-modifiers.unseen:+}.
    """

    def to_be_hit(self, bearer: Bearer, swing: Swing, attacker: Bearer, armour: int) -> Iterator[Line]:
        return unseen(self, attacker)


class RingOfMammalControl(Ring):
    id = "ring-of-mammal-control"
    title = "Ring of mammal control"
    text = """
        Up to {animals} furred beasts within {reach:foot/feet} obey you. It has no hold on people or on giant beasts.
    """
    animals = d(8)
    reach = 60
    does = (Inflict(Charmed),)
    aim = Aim.FOES
    only = Who("who is a beast", lambda bearer: not bearer.natures & {Nature.PERSON, Nature.UNDEAD, Nature.ENCHANTED})
    quotas = (Quota(ANYBODY, animals),)
    caution = "It affects only mammals of ordinary size."


class RingOfDjinniSummoning(Ring):
    id = "ring-of-djinni-summoning"
    title = "Ring of djinni summoning"
    words = ("genie",)
    text = "Rub it, and a [djinni](rule:djinni) comes to serve you. It does exactly what you say, whatever you meant."
    does = (Summon("djinni"),)
    caution = "The ring has only one djinni."


class RingOfHumanControl(Ring):
    id = "ring-of-human-control"
    title = "Ring of human control"
    text = "Once a day it casts [Charm Person](rule:charm-person). It can hold {most} people at a time."
    most = 3
    casts = (CharmPerson,)
    a_day = 1


class RingOfRegeneration(Ring):
    id = "ring-of-regeneration"
    title = "Ring of regeneration"
    text = """
        You get back {points:hit point/hit points} at the end of every round. It even brings you back from death, unless
        it is taken off or your body is burnt. The GM sees to that.
    """
    points = 1
    mending = Heal(Dice(str(points)), magic=False)

    def each_round(self, bearer: Bearer) -> Iterator[Outcome]:
        if bearer.is_hurt:
            yield self.mending


class RingOfShootingStars(Ring):
    id = "ring-of-shooting-stars"
    title = "Ring of shooting stars"
    text = "Once a day it throws {bolts} bolts of lightning. Each does {dice} damage, halved by a save."
    ruling = "Each bolt goes to a different target."
    bolts = d(6)
    dice = Dice("3d6")
    does = (SaveOr(Threat.MAGIC, Damage(dice, DamageKind.LIGHTNING), halves=True),)
    aim = Aim.FOES
    quotas = (Quota(ANYBODY, bolts),)
    a_day = 1


class RingOfSpellStoring(Ring):
    id = "ring-of-spell-storing"
    title = "Ring of spell storing"
    text = "It holds a few spells, which you can cast without preparing them. Each comes back after a night's rest."
    ruling = "Each spell can be cast once a day."
    users = MAGIC_USERS
    holds_spells = True


class RingOfPrayerStoring(RingOfSpellStoring):
    id = "ring-of-prayer-storing"
    title = "Ring of prayer storing"
    words = ("ring of spell storing",)
    users = CLERICS


class RingOfSpellTurning(Ring):
    id = "ring-of-spell-turning"
    title = "Ring of spell turning"
    text = """
        When a spell is aimed at you, roll {share}. That percentage of it flies back at its caster, and you suffer the
        rest. The ring cannot turn what comes from an item.
    """
    ruling = """
        It turns only a hostile spell that has no other target. One that rolls no damage cannot be shared: on a roll of
        more than half it all flies back, and otherwise you suffer it all. Each of you may save as usual.
    """
    turns_spells = share = d(100)


class RingOfTelekinesis(Ring):
    id = "ring-of-telekinesis"
    title = "Ring of telekinesis"
    text = "You can move up to {load} lb by thought alone, within {reach:foot/feet}."
    load = 200
    reach = 120
    does = (Prompt(f"Say what moves: up to {load} lb, within {reach} feet."),)


class RingOfThreeWishes(Ring):
    id = "ring-of-three-wishes"
    title = "Ring of three wishes"
    text = "Each charge grants a [wish](rule:wish-spell). After the last it is a plain ring."
    charges = 3
    does = (Prompt("Grant the wish, in its exact words."),)


class RingOfXRayVision(Ring):
    id = "ring-of-x-ray-vision"
    title = "Ring of X-ray vision"
    text = """
        You see through solid things within {reach:foot/feet}: up to {rock:foot/feet} of rock, {metal:foot/feet} of
        metal or {lead:inch/inches} of lead.
    """
    reach, rock, metal, lead = 40, 10, 1, 1
