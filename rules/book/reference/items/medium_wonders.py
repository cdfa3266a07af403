"""The rarer of the items that are no weapon, ring or wand."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

from rules.engine import Dice, Line, Table, d

from ...abilities import Ability
from ...actions import Action
from ...bearer import Bearer, Swing, Threat
from ...equipment.enchantment import Enchantment
from ...foes import HitDice
from ...outcomes import Drain, Experience, Inflict, Kill, Lessen, OneOf, Outcome, Perhaps, Prompt, Summon
from ...potions import PotionOfStrength
from ...skills import Skill
from ...statuses import Status
from ...statuses.afflictions import Petrified
from ...statuses.moments import Surprised
from ..spells.cleric_2 import HoldPerson
from ..spells.magic_user_1 import CharmPerson
from ..spells.magic_user_2 import ESP, Levitate
from ..spells.magic_user_3 import Clairaudience, Clairvoyance
from ..spells.magic_user_4 import CharmMonster, PolymorphOther, PolymorphSelf
from ..spells.magic_user_5 import HoldMonster
from .common import CLERICS, FIGHTERS, MAGIC_USERS, THIEVES, Container, TrueSight, Weekly, Wonder, WornWonder, announced
from .lesser_wonders import Bracers, Manual


class AmuletAgainstScrying(WornWonder):
    id = "amulet-against-scrying"
    title = "Amulet against scrying"
    looks = "Amulet"
    text = "No crystal ball or spell can spy on you, and nobody can [read your thoughts](rule:esp)."


class BootsOfLevitation(WornWonder):
    id = "boots-of-levitation"
    title = "Boots of levitation"
    looks = "Boots"
    words = ("boots of flying",)
    text = "You can float up and down, as with [Levitate](rule:levitate), for as long as you like."
    casts = (Levitate,)


class BracersOfDefence(Bracers):
    id = "bracers-of-defence"
    title = "Bracers of defence"
    better_by = 5


class GreaterBracers(Bracers):
    id = "greater-bracers-of-defence"
    title = "Greater bracers of defence"
    better_by = 7


class CarpetOfFlying(Wonder):
    id = "carpet-of-flying"
    title = "Carpet of flying"
    looks = "Carpet"
    words = ("flying carpet", "magic carpet")
    text = "It flies at a move of {alone} with a single rider, or {laden} with up to {riders}."
    alone, laden = 30, 18
    riders = 3


class CloakOfDisplacement(WornWonder):
    id = "cloak-of-displacement"
    title = "Cloak of displacement"
    looks = "Cloak"
    text = """
        You seem to stand a little way from where you are. Your armour class is {bonus} better, and you add {bonus:+} to
        saves against anything that is aimed at you.
    """
    ruling = "That is any save that a foe forces on you, except one against poison or disease."
    bonus = 2

    def armour_class(self, bearer: Bearer) -> Iterator[Line]:
        yield self.line(self.bonus)

    def to_save(self, bearer: Bearer, threats: Iterable[Threat], against: Bearer | None) -> Iterator[Line]:
        if against and {Threat.POISON, Threat.DISEASE}.isdisjoint(threats):
            yield self.line(self.bonus)


_FORTUNE = 50_000
_CHAMPION = Summon("human-soldier", hit_dice=HitDice(9), hostile=True)
_CARDS: Sequence[tuple[str, str, Outcome | None]] = (
    ("Ace of hearts", f"Gain {_FORTUNE:,} experience points.", Experience(_FORTUNE)),
    ("King of hearts", "Gain an item from the table of lesser wonders.", None),
    ("Queen of hearts", "Gain 1d3 wishes.", None),
    ("Jack of hearts", "A warrior of 8 hit dice with +3 arms comes when you call, for 1 hour in all.", None),
    ("Ace of clubs", "Your alignment changes, or a geas is laid on you.", None),
    ("King of clubs", "Your best magic item vanishes.", None),
    ("Queen of clubs", "You turn to stone.", Inflict(Petrified)),
    ("Jack of clubs", "Lose a point from your class's prime ability.", Lessen()),
    ("Ace of spades", "Lose a level.", Drain(1)),
    ("King of spades", f"A warrior of {_CHAMPION.hit_dice} hit dice with +4 arms attacks you.", _CHAMPION),
    ("Queen of spades", "You die.", Kill()),
    ("Jack of spades", "A monster of 1d4+6 hit dice attacks you by surprise.", None),
    ("Ace of diamonds", "Gain a map to a great treasure.", None),
    ("King of diamonds", "Gain 5d6 pieces of jewellery.", None),
    ("Queen of diamonds", "Gain a scroll of 7 spells, none of the first level.", None),
    ("Jack of diamonds", "Add a point to any ability.", None),
    ("Joker", "Gain 25,000 experience points, or draw 2 more cards.", None),
)


class DeckOfManyThings(Wonder):
    id = "deck-of-many-things"
    title = "Deck of many things"
    looks = "Pack of cards"
    text = """
        Draw as many cards as you dare, shuffling each one back. When you stop, the deck vanishes.

        {table}
    """
    table = Table(
        (str(d(len(_CARDS))), "Card"), [(face, f"{card}. {words}") for face, (card, words, _) in enumerate(_CARDS, 1)]
    )
    does = (OneOf(*(announced(f"{card}. {words}", each) for card, words, each in _CARDS)),)


class OnyxDog(Wonder):
    id = "figurine-of-the-onyx-dog"
    title = "Figurine of the onyx dog"
    looks = "Figurine"
    text = """
        For a charge it becomes a hound that fights as a [wolf](rule:wolf) and hunts for whatever you name. It has a
        {nose:%} chance to find a hidden or invisible thing, and hardly ever misses a creature.
    """
    nose = Fraction(3, 4)
    charges = 12
    does = (Summon("wolf"),)


class Might(WornWonder):
    text = "Add {bonus:+} to your damage in melee. Your roll to hit is no better."
    ruling = "Whatever your own Strength adds to damage still counts. Add {force:+} to [force a door](rule:doors)."
    bonus: ClassVar[int]
    force = PotionOfStrength.bonus

    @property
    def task_bonuses(self) -> Mapping[Skill, int]:
        return {Skill.BRUTE_FORCE: self.force}

    def damage(self, bearer: Bearer, swing: Swing) -> Iterator[Line]:
        if not swing.missile:
            yield self.line(self.bonus)


class GauntletsOfOgrePower(Might):
    id = "gauntlets-of-ogre-power"
    title = "Gauntlets of ogre power"
    looks = "Gauntlets"
    users = CLERICS + FIGHTERS + THIEVES
    bonus = 6


class HelmOfReading(WornWonder):
    id = "helm-of-reading"
    title = "Helm of reading"
    looks = "Helm"
    words = ("helm of reading magic and languages",)
    text = "You can read [any language](rule:read-languages-spell), and [magical writing](rule:read-magic) too."


class HornOfValhalla(Wonder):
    looks = "Horn"
    text = """
        Blow it, and {warriors} [wild warriors](rule:berserker-warrior) of {hit_dice} hit dice come to fight for you.
    """
    warriors = Dice("2d4")
    hit_dice: ClassVar[int]

    @property
    def outcomes(self) -> Sequence[Outcome]:
        return (Summon("berserker-warrior", self.warriors, hit_dice=HitDice(self.hit_dice)),)


class SilverHorn(HornOfValhalla):
    id = "silver-horn-of-valhalla"
    title = "Silver horn of Valhalla"
    hit_dice = 2


class BronzeHorn(HornOfValhalla):
    id = "bronze-horn-of-valhalla"
    title = "Bronze horn of Valhalla"
    users = CLERICS + FIGHTERS
    hit_dice = 3


class JugOfAlchemy(Wonder):
    id = "jug-of-alchemy"
    title = "Jug of alchemy"
    looks = "Jug"
    text = """
        Each day, name an ordinary liquid. The jug pours it up to {a_day:x}, giving as much as {water} gallons of water
        or {wine} of wine.
    """
    water, wine = 10, 5
    a_day = 7
    does = (Prompt("It pours the day's liquid."),)


class ManualOfQuickness(Manual):
    id = "manual-of-quickness"
    title = "Manual of quickness"
    ability = Ability.DEX


class MedallionOfEsp(WornWonder):
    id = "medallion-of-esp"
    title = "Medallion of ESP"
    looks = "Medallion"
    text = "You can [overhear thoughts](rule:esp) within {reach:foot/feet}."
    reach = 30
    casts = (ESP,)


class GreaterMedallionOfEsp(MedallionOfEsp):
    id = "greater-medallion-of-esp"
    title = "Greater medallion of ESP"
    reach = 90


class MirrorOfMentalScrying(Weekly):
    id = "mirror-of-mental-scrying"
    title = "Mirror of mental scrying"
    looks = "Hand mirror"
    text = """
        Gaze into it to use [Clairaudience](rule:clairaudience), [Clairvoyance](rule:clairvoyance) or [ESP](rule:esp)
        for as long as you like. Once a week it answers a question about what it shows.
    """
    does = (Prompt("Answer the question."),)
    casts = (Clairaudience, Clairvoyance, ESP)

    @property
    def action(self) -> Action:
        return replace(super().action, name="Ask a question")


class PortableHole(Container):
    id = "portable-hole"
    title = "Portable hole"
    looks = "Circle of black cloth"
    text = """
        Spread it out, and it is a hole {width:foot/feet} across and {depth} deep. Fold it up, and whatever is inside
        comes along, with no fresh air.
    """
    ruling = "It holds up to {holds} lb. " + Container.ruling
    width, depth = 5, 10
    holds = 10_000


class RobeOfBlending(WornWonder):
    id = "robe-of-blending"
    title = "Robe of blending"
    looks = "Robe"
    text = """
        You look like a part of your surroundings, such as a rock or a bush. A watcher has a {chance:%} chance to see
        through that for each level or hit die above {above}.
    """
    chance = Fraction(1, 10)
    above = 9


class RobeOfEyes(WornWonder, TrueSight):
    id = "robe-of-eyes"
    title = "Robe of eyes"
    looks = "Robe"
    text = """
        You see all round you for {reach:foot/feet}, and see what is invisible, astral or an illusion for what it is.
        Nothing surprises you, and you can follow a trail up to {days:day/days} old.
    """
    users = MAGIC_USERS
    reach = 240
    days = 1

    def is_immune(self, to: type[Status] | Threat, source: str) -> bool:
        return to is Surprised


class RobeOfWizardry(WornWonder):
    id = "robe-of-wizardry"
    title = "Robe of wizardry"
    looks = "Robe"
    text = "You can cast the spells of charming, holding and polymorph at will. Each has a {chance:%} chance to work."
    users = MAGIC_USERS
    chance = Fraction(95, 100)
    casts = (CharmPerson, CharmMonster, HoldPerson, HoldMonster, PolymorphSelf, PolymorphOther)

    def uses(self, bearer: Bearer, enchantment: Enchantment) -> Iterable[Action]:
        casts = super().uses(bearer, enchantment)
        failure = "The robe's spell fails."
        return [replace(each, outcomes=[Perhaps(self.chance, *each.outcomes, failure=failure)]) for each in casts]
