"""The potions of the base game that the book's short list lacks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from rules.engine import Dice, Line, d

from ... import time
from ...actions import Action, Aim, Quota
from ...bearer import Bearer, Injury, Nature, Swing, Threat
from ...outcomes import LIVING, Heal, Inflict, Lift, Outcome, being, hit_dice_up_to, stronger_than
from ...potions import Dose
from ...skills import Skill
from ...statuses import Hindrance, Status
from ...statuses.afflictions import Commanded, EmptyHanded, Stuck
from ...statuses.monstrous import Constricted
from ...trait import OwnRoll
from . import ItemKind, Works
from .common import CHARM, Device


class Draught(Device, Dose):
    """One that `does` nothing else is a status of whoever drank it."""

    kind = ItemKind.POTION
    works = Works.CONSUMED
    term = time.turns(Dose.turns)

    @property
    def drunk(self) -> Sequence[Outcome]:
        return (Lift(Dose), Inflict(type(self)))

    @property
    def outcomes(self) -> Sequence[Outcome]:
        return self.does or self.drunk


class Control(Draught):
    aim = Aim.FOES

    @property
    def action(self) -> Action:
        return replace(super().action, upon_actor=self.drunk)

    def special_actions(self, bearer: Bearer) -> Iterator[Action]:
        """For a drinker who meets them later."""
        name, caution = f"Command ({self.title.lower()})", f"Only if it has taken nobody yet. {self.caution}".strip()
        yield replace(super().action, name=name, lasts=None, likelihood=0, caution=caution)


class AnimalControl(Control):
    id = "potion-of-animal-control"
    title = "Potion of animal control"
    text = "For {turns} turns, ordinary animals do as you wish."
    ruling = "It affects {animals} animals, and each may [save](rule:saving-throws)."
    animals = d(8)
    does = (CHARM,)
    quotas = (Quota(LIVING, animals),)
    caution = "It affects only ordinary animals."


class DragonControl(Control):
    id = "potion-of-dragon-control"
    title = "Potion of dragon control"
    text = """
        Each flask is brewed for dragons of one colour, which the GM picks at random. Up to {dragons} of them must
        [save](rule:saving-throws) or be [charmed](rule:charmed) for {turns} turns.
    """
    dragons = d(3)
    does = (CHARM,)
    quotas = (Quota(LIVING, dragons),)
    caution = "It affects only dragons of its own colour."


class UndeadControl(Control):
    id = "potion-of-undead-control"
    title = "Potion of undead control"
    text = "For {turns} turns you command {lesser} undead of up to {hit_dice} hit dice, and {greater} stronger ones."
    lesser, greater = Dice("2d4"), d(4)
    hit_dice = 3
    ruling = "There is no save. The weakest are the first to be [commanded](rule:commanded)."
    only = being(Nature.UNDEAD)
    does = (Inflict(Commanded),)
    quotas = (Quota(hit_dice_up_to(hit_dice), lesser, apart=True), Quota(stronger_than(hit_dice), greater, apart=True))


class PlantControl(Draught):
    id = "potion-of-plant-control"
    title = "Potion of plant control"
    text = "For {turns} turns, plants bend and grasp as you wish."
    ruling = "It affects as many plants as [Charm Plants](rule:charm-plants) does."


class PotionOfClairaudience(Draught):
    id = "potion-of-clairaudience"
    title = "Potion of clairaudience"
    text = "For {turns} turns you can listen through walls, as with [the spell](rule:clairaudience)."


class PotionOfClairvoyance(Draught):
    id = "potion-of-clairvoyance"
    title = "Potion of clairvoyance"
    text = "For {turns} turns you can look through walls, as with [the spell](rule:clairvoyance)."


class Diminution(Draught):
    id = "potion-of-diminution"
    title = "Potion of diminution"
    words = ("shrinking",)
    text = "For {hours} hours you are {height} inches tall. Drink only part of it, and you shrink less."
    height = 6
    hours = Dice("2d6")
    term = time.hours(hours)


class Ethereality(Draught):
    id = "potion-of-ethereality"
    title = "Potion of ethereality"
    text = "For {turns} turns you and your gear pass through solid things. You can neither strike nor be struck."
    hinders = Hindrance.AWAY

    @classmethod
    def adjective(cls) -> str:
        return "ethereal"

    def resists(self, bearer: Bearer, injury: Injury) -> int:
        return 0


class ExtraHealing(Draught):
    id = "potion-of-extra-healing"
    title = "Potion of extra healing"
    text = "It heals {cures} points, in the same way as a [potion of healing](rule:potion-of-healing)."
    cures = Dice("3d8+3")
    does = (Heal(cures),)


class FrozenConcoction(Draught):
    id = "frozen-concoction"
    title = "Frozen concoction"
    text = """
        For {turns} turns your hands freeze to whatever you wish. You climb walls and never fall, and no fright makes
        you drop what you hold.
    """

    def is_immune(self, to: type[Status] | Threat, source: str) -> bool:
        return to is EmptyHanded

    def own_roll(self, skill: Skill) -> OwnRoll | None:
        return OwnRoll(self, lambda chance, _: True) if skill is Skill.CLIMBING else None


class GiantStrength(Draught):
    id = "potion-of-giant-strength"
    title = "Potion of giant strength"
    text = "For {turns} turns add {bonus:+} to hit and {might} to damage in melee, on top of what Strength gives you."
    ruling = "Add {bonus:+} to [force a door](rule:doors) as well."
    bonus = 4
    might = d(8)

    @property
    def task_bonuses(self) -> Mapping[Skill, int]:
        return {Skill.BRUTE_FORCE: self.bonus}

    def to_hit(self, bearer: Bearer, swing: Swing) -> Iterator[Line]:
        if not swing.missile:
            yield self.line(self.bonus)

    def damage_dice(self, bearer: Bearer, swing: Swing) -> Iterator[tuple[int, Dice]]:
        if not swing.missile:
            yield 1, self.might


class Growth(Draught):
    id = "potion-of-growth"
    title = "Potion of growth"
    text = "For {turns} turns you are {height:foot/feet} tall. Mind the ceiling."
    height = 30


class Heroism(Draught):
    id = "potion-of-heroism"
    title = "Potion of heroism"
    text = "For {turns} turns add {bonus:+} to hit and to damage."
    bonus = 2

    def to_hit(self, bearer: Bearer, swing: Swing) -> Iterator[Line]:
        yield self.line(self.bonus)

    damage = to_hit


class Invulnerability(Draught):
    id = "potion-of-invulnerability"
    title = "Potion of invulnerability"
    text = "For {turns} turns add {bonus:+} to your saves, and foes are at {penalty:+} to hit you."
    bonus = 2
    penalty = -2

    def to_save(self, bearer: Bearer, threats: Iterable[Threat], against: Bearer | None) -> Iterator[Line]:
        yield self.line(self.bonus)

    def to_be_hit(self, bearer: Bearer, swing: Swing, attacker: Bearer, armour: int) -> Iterator[Line]:
        yield self.line(self.penalty)


class PotionOfLevitation(Draught):
    id = "potion-of-levitation"
    title = "Potion of levitation"
    text = "For {turns} turns you can float up and down, as with [Levitate](rule:levitate)."


class Slipperiness(Draught):
    id = "potion-of-slipperiness"
    title = "Potion of slipperiness"
    text = "For {turns} turns nothing can get a grip on you, not even a web. Only your palms and soles still hold."

    def is_immune(self, to: type[Status] | Threat, source: str) -> bool:
        return to in (Stuck, Constricted)


class TreasureFinding(Draught):
    id = "potion-of-treasure-finding"
    title = "Potion of treasure finding"
    text = "For {turns} turns you can point to any hoard within {reach:foot/feet}."
    reach = 400
