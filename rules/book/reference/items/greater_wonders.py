"""The rarest of the items that are no weapon, ring or wand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

from rules.engine import Dice, Line, d

from ... import time
from ...abilities import Ability
from ...actions import Action, Aim
from ...bearer import ActiveStatus, Bearer, DamageKind, Landed, Nature, Swing, Threat
from ...equipment.enchantment import Enchantment
from ...foes import HitDice
from ...outcomes import (
    Damage,
    Experience,
    Inflict,
    Outcome,
    Perhaps,
    Prompt,
    Summon,
    When,
    being,
    stronger_than,
)
from ...statuses.afflictions import Confused, Deafened
from ...statuses.boons import Strengthened, Warded
from ..spells.magic_user_1 import CharmPerson
from ..spells.magic_user_3 import Fireball
from ..spells.magic_user_4 import WallOfFire
from ..spells.magic_user_7 import DelayedBlastFireball
from . import Works
from .common import CHARM, CLERICS, FIGHTERS, MAGIC_USERS, Weekly, Wonder, WornWonder
from .lesser_wonders import Manual
from .medium_wonders import HornOfValhalla, Might


class AmuletOfDemonControl(WornWonder):
    id = "amulet-of-demon-control"
    title = "Amulet of demon control"
    looks = "Amulet"
    text = """
        While you wear it you are [warded against evil](rule:warded). You can also try to master a demon, which must
        save or be [charmed](rule:charmed) for {weeks} weeks.
    """
    users = CLERICS + MAGIC_USERS
    weeks = d(6)
    term = time.Term(f"{weeks} weeks")
    does = (CHARM,)
    aim = Aim.FOE
    only = being(Nature.ENCHANTED)
    caution = "It masters only a demon."

    def keeps_off(self, bearer: Bearer, swing: Swing, attacker: Bearer) -> bool:
        return self.campaign[Warded].keeps_off(bearer, swing, attacker)

    def to_be_hit(self, bearer: Bearer, swing: Swing, attacker: Bearer, armour: int) -> Iterable[Line]:
        return () if bearer.has(Warded.id) else self.campaign[Warded].to_be_hit(bearer, swing, attacker, armour)

    def to_save(self, bearer: Bearer, threats: Iterable[Threat], against: Bearer | None) -> Iterable[Line]:
        return () if bearer.has(Warded.id) else self.campaign[Warded].to_save(bearer, threats, against)


class BeakerOfPotions(Weekly):
    id = "beaker-of-potions"
    title = "Beaker of potions"
    looks = "Beaker"
    text = """
        It knows a potion for each of its charges, which are never spent. The GM rolls which potions. Each week it fills
        with as many doses as it knows potions.
    """
    charges = Dice("1d4+1")
    does = (Prompt("Say which potion it pours, and add that to the pack."),)
    free = (title,)

    def uses(self, bearer: Bearer, enchantment: Enchantment) -> Iterable[Action]:
        return [replace(self.action, a_week=enchantment.charges or self.a_week)]


class Vessel(Wonder):
    text = """
        Spend {delay:turn/turns} making it ready, and an elemental of {element} with {hit_dice} hit dice serves you.
    """
    users = MAGIC_USERS
    delay = 1
    hit_dice = 12
    element: ClassVar[str]

    @property
    def outcomes(self) -> Sequence[Outcome]:
        return (Summon(f"{self.element}-elemental", after=time.turns(self.delay), hit_dice=HitDice(self.hit_dice)),)


class Censer(Vessel):
    id = "censer-of-air-elementals"
    title = "Censer of air elementals"
    looks = "Censer"
    element = "air"


class Bowl(Vessel):
    id = "bowl-of-water-elementals"
    title = "Bowl of water elementals"
    looks = "Bowl"
    element = "water"


class Brazier(Vessel):
    id = "brazier-of-fire-elementals"
    title = "Brazier of fire elementals"
    looks = "Brazier"
    element = "fire"


class Stone(Vessel):
    id = "stone-of-earth-elementals"
    title = "Stone of earth elementals"
    looks = "Carved stone"
    element = "earth"


class CrystalBall(Wonder):
    id = "crystal-ball"
    title = "Crystal ball"
    looks = "Glass globe"
    words = ("scrying",)
    text = "It shows you any place, however far off. Look more than {a_day:x} in a day, and you go mad."
    users = MAGIC_USERS
    a_day = 3
    does = (Prompt("Say what the ball shows."),)


class EfreetiBottle(Wonder):
    id = "efreeti-bottle"
    title = "Efreeti bottle"
    looks = "Brass bottle"
    words = ("genie",)
    text = "Whoever opens it is served by an [efreeti](rule:efreeti) for a year and a day."
    works = Works.CONSUMED
    term = time.days(366)
    does = (Summon("efreeti"),)


class GoldenLion(Weekly):
    id = "figurine-of-the-golden-lion"
    title = "Figurine of the golden lion"
    looks = "Figurine"
    text = "Once a week it becomes a [lion](rule:lion) that fights for you. If it is killed, it is a figurine again."
    does = (Summon("lion"),)


class GauntletsOfDexterity(WornWonder):
    id = "gauntlets-of-dexterity"
    title = "Gauntlets of dexterity"
    looks = "Gauntlets"
    text = "Your Dexterity is {gain} higher, though never past {most}."
    gain = 2
    most = Strengthened.most

    def score(self, active: ActiveStatus, ability: Ability, score: int) -> int:
        return max(min(self.gain, self.most - score), 0) if ability is Ability.DEX else 0


class GemOfSeeing(Wonder):
    id = "gem-of-seeing"
    title = "Gem of seeing"
    looks = "Gem"
    text = "Look through it, and no illusion can fool you."
    does = (Prompt("Say what is really there."),)


class GirdleOfGiantStrength(Might):
    id = "girdle-of-giant-strength"
    title = "Girdle of giant strength"
    looks = "Belt"
    words = ("belt of giant strength",)
    bonus = 8


class HelmOfFieryBrilliance(WornWonder):
    id = "helm-of-fiery-brilliance"
    title = "Helm of fiery brilliance"
    looks = "Helm"
    text = """
        Add {bonus:+} to saves against fire, and cast [Wall of Fire](rule:wall-of-fire) at will. Creatures of fire are
        friendly to you, and creatures of air hate you.

        A fighter's weapon burns for {dice} more damage. A magic-user adds {per_die:+} to each die of a fireball. A
        cleric can set things alight within {reach:foot/feet}, and gets twice the use from each spell of light.
    """
    bonus = 10
    dice = d(6)
    per_die = 1
    reach = 30
    casts = (WallOfFire,)

    @property
    def save_bonuses(self) -> Mapping[Threat, int]:
        return {Threat.FIRE: self.bonus}

    def on_hit(self, bearer: Bearer, hit: Landed) -> Iterator[Outcome]:
        if Nature.WARRIOR in bearer.natures and hit.swing.melee_weapon:
            yield Damage(self.dice, DamageKind.FIRE)

    def spell_damage(self, bearer: Bearer, spell: Action) -> Iterator[Line]:
        if Nature.WIZARD in bearer.natures and isinstance(spell.rule, Fireball | DelayedBlastFireball) and spell.dice:
            yield self.line(self.per_die * spell.dice.bounds[0])


class HelmOfTeleportation(WornWonder):
    id = "helm-of-teleportation"
    title = "Helm of teleportation"
    looks = "Helm"
    text = """
        Once a day, when you cast [Teleport](rule:teleport) on yourself, you cannot go astray. For {hours:hour/hours}
        afterwards you can jump again as often as you like.
    """
    users = MAGIC_USERS
    hours = 1


class HornOfBlasting(Wonder):
    id = "horn-of-blasting"
    title = "Horn of blasting"
    looks = "Horn"
    text = """
        Its blast fills a cone {length:foot/feet} long and {width} across its end. Everybody there takes {dice} damage
        and is [deafened](rule:deafened) for {deafness}. It batters a wall as a catapult does.
    """
    ruling = "There is no save."
    length, width = 100, 20
    dice = Dice("2d6")
    deafness = time.turns(1)
    does = (Damage(dice), Inflict(Deafened, deafness))
    aim = Aim.FOES


class IronHorn(HornOfValhalla):
    id = "iron-horn-of-valhalla"
    title = "Iron horn of Valhalla"
    users = FIGHTERS
    hit_dice = 4


class LensesOfCharming(WornWonder):
    id = "lenses-of-charming"
    title = "Lenses of charming"
    looks = "Spectacles"
    words = ("eyes of charming",)
    text = "Your gaze works as [Charm Person](rule:charm-person), and the save is at {penalty:+}."
    penalty = -2

    def uses(self, bearer: Bearer, enchantment: Enchantment) -> Iterable[Action]:
        return [self.cast(CharmPerson, save=self.penalty)]


class MagicalLibram(Wonder):
    id = "magical-libram"
    title = "Magical libram"
    looks = "Book"
    text = "It was written for one class, picked at random. A reader of that class gains a level."
    works = Works.CONSUMED
    ruling = """
        There is a {chance:%} chance that the class is yours. If so, you gain the experience that your next level needs.
        Either way, the pages are then blank.
    """
    chance = Fraction(1, 4)
    does = (Perhaps(chance, Experience(), failure="It was written for another class, and is now blank."),)


class ManualOfGolems(Wonder):
    id = "manual-of-golems"
    title = "Manual of golems"
    looks = "Book"
    text = """
        It teaches how to build one kind of golem. The GM sets the cost and the level that the work needs. It may harm a
        reader who is no magic-user.
    """
    users = MAGIC_USERS


class ManualOfIntelligence(Manual):
    id = "manual-of-intelligence"
    title = "Manual of intelligence"
    ability = Ability.INT


class ManualOfWisdom(Manual):
    id = "manual-of-wisdom"
    title = "Manual of wisdom"
    ability = Ability.WIS


class NecklaceOfFirebaubles(Wonder):
    id = "necklace-of-firebaubles"
    title = "Necklace of firebaubles"
    looks = "Necklace"
    words = ("necklace of fireballs", "necklace of missiles")
    text = "Each charge is a bead. Pull one off and throw it, and it bursts as a [Fireball](rule:fireball) of {dice}."
    charges = Dice("3d4")
    caster_level = 6
    dice = d(6, count=caster_level)
    casts = (Fireball,)


class ScarabOfInsanity(Wonder):
    id = "scarab-of-insanity"
    title = "Scarab of insanity"
    looks = "Scarab"
    text = """
        For a charge, everybody else within {radius:foot/feet} goes mad for {term}, with no save. A creature of over
        {hit_dice} hit dice has a {resisting:%} chance to resist. If the GM lets it be recharged, each charge put back
        has a {risk:%} chance to destroy it.
    """
    ruling = "The mad are [confused](rule:confused)."
    radius = 30
    hit_dice = 9
    resisting, risk = Fraction(1, 4), Fraction(5, 100)
    charges = 12
    term = time.hours(2)
    does = (When(stronger_than(hit_dice), Perhaps(1 - resisting, Inflict(Confused)), otherwise=Inflict(Confused)),)
    aim = Aim.EVERYBODY
