"""Magic weapons."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from typing import ClassVar

from rules.engine import Line, d

from ... import time
from ...actions import Action, Aim, Timing
from ...bearer import Bearer, DamageKind, Injury, Landed, Nature, Swing
from ...equipment.enchantment import Enchantment
from ...outcomes import Damage, Inflict, Kill, Outcome, SaveOr, When, being, hit_dice_up_to
from ...statuses.afflictions import Fleeing
from . import ItemKind, Works
from .common import Device, OnlyAPlus

FOES = (Nature.UNDEAD, Nature.ENCHANTED, Nature.FIERY, Nature.HUGE, Nature.WIZARD, Nature.PRIEST)


class Arm(Device):
    kind = ItemKind.WEAPON
    works = Works.WIELDED
    plain = "long-sword"
    plus = 1


class MagicWeapon(Arm, OnlyAPlus):
    id = "magic-weapon"
    title = "Magic weapon"
    words = ("magic sword", "plus one sword", "enchanted weapon", "magic arrows", "magic dagger", "weapon +1")
    text = """
        Add its plus to hit and to damage. It wounds monsters that [only magic can hurt](rule:silver-and-magic). Magic
        arrows, bolts and sling stones add their plus to the shot.
    """


class KeenWeapon(Arm):
    id = "keen-weapon"
    title = "Keen weapon"
    words = ("extra damage",)
    text = "It adds {bonus:+} to damage, on top of its plus."
    bonus = 1

    def damage(self, bearer: Bearer, swing: Swing) -> Iterator[Line]:
        yield self.line(self.bonus)


class GlowingWeapon(Arm):
    id = "glowing-weapon"
    title = "Glowing weapon"
    text = "In your hand it lights {light:foot/feet} all round."
    light = 15


class ShiningWeapon(GlowingWeapon):
    id = "shining-weapon"
    title = "Shining weapon"
    light = 30


class Bane(Arm):
    ruling = "Roll {die} for the foe, and count along this list: {foes_in_words}."
    foes = FOES
    die = d(len(FOES))
    foes_in_words = ", ".join(each.label.lower() for each in FOES)


class BaneWeapon(Bane):
    id = "bane-weapon"
    title = "Bane weapon"
    text = "It was forged against one kind of foe, and adds {bonus:+} to damage against them, on top of its plus."
    bonus = 4
    bane = (0, bonus)


class HuntingWeapon(Bane):
    id = "hunting-weapon"
    title = "Hunting weapon"
    text = "Against one kind of foe its plus is {bonus} higher, to hit and to damage."
    bonus = 1
    bane = (bonus, bonus)


class SlayingWeapon(HuntingWeapon):
    id = "slaying-weapon"
    title = "Slaying weapon"
    bonus = 3
    bane = (bonus, bonus)


class HallowedWeapon(Arm):
    id = "hallowed-weapon"
    title = "Hallowed weapon"
    words = ("mace of disruption", "destroys undead")
    text = """
        A hit from this blunt weapon destroys an undead foe of up to {hit_dice} hit dice. A stronger one must
        [save](rule:saving-throws) or be destroyed too.
    """
    plain = "mace"
    hit_dice = 3
    smiting = When(being(Nature.UNDEAD), When(hit_dice_up_to(hit_dice), Kill(), otherwise=SaveOr((), Kill())))

    def on_hit(self, bearer: Bearer, hit: Landed) -> Iterator[Outcome]:
        yield self.smiting


class ReturningWeapon(Arm):
    id = "returning-weapon"
    title = "Returning weapon"
    words = ("boomerang",)
    text = "Throw it, and it flies back to your hand, hit or miss."
    plain = "hand-axe"


class SwiftWeapon(Arm):
    id = "swift-weapon"
    title = "Swift weapon"
    words = ("extra attack",)
    text = "Once a day it gives you an extra attack."
    timing = Timing.FREE
    a_day = 1
    caution = "Use it before you attack."
    ends_with_fight = ends_on_attacking = True

    @classmethod
    def adjective(cls) -> str:
        return "ready with an extra attack"

    @property
    def outcomes(self) -> Sequence[Outcome]:
        return (Inflict(type(self), time.rounds(1)),)

    def attacks_a_round(self, usual: Fraction | int) -> Fraction | int:
        return usual if self.is_owned else usual + 1


class Elemental(Arm):
    dice = d(6)
    element: ClassVar[DamageKind]

    def on_hit(self, bearer: Bearer, hit: Landed) -> Iterator[Outcome]:
        yield Damage(self.dice, self.element)


class FlamingWeapon(Elemental):
    id = "flaming-weapon"
    title = "Flaming weapon"
    words = ("flaming sword", "flame tongue")
    text = "Each hit also burns for {dice} damage. In your hand it lights {light:foot/feet} all round."
    element = DamageKind.FIRE
    light = 30


class FreezingWeapon(Elemental):
    id = "freezing-weapon"
    title = "Freezing weapon"
    words = ("frost brand",)
    text = "Each hit also does {dice} damage from cold."
    element = DamageKind.COLD


class DancingWeapon(Arm):
    id = "dancing-weapon"
    title = "Dancing weapon"
    words = ("dancing sword",)
    text = """
        Let go of it, and it fights a foe by itself for {rounds:round/rounds}: at {plus:+} in the first, and
        {gain} better in each that follows. Then it must be held again, or sent at a new foe.
    """
    ruling = "Letting go takes your round. It strikes as you would, at your target, as each round ends."
    rounds = 3
    gain = 1
    dances = ends_with_fight = adds_up = is_a_tally = True

    @classmethod
    def adjective(cls) -> str:
        return "fighting beside a dancing weapon"

    def uses(self, bearer: Bearer, enchantment: Enchantment) -> Iterable[Action]:
        dance = Inflict(type(self), time.rounds(self.rounds))
        return [] if bearer.has(self.id) else [Action("Let it dance", [dance], Aim.SELF, rule=self)]

    def each_round(self, bearer: Bearer) -> Iterator[Outcome]:
        """As a status, its amount is what the weapon has gained."""
        if self.amount(bearer) < self.gain * (self.rounds - 1):
            yield Inflict(type(self), time.rounds(1), self.gain)

    def to_hit(self, bearer: Bearer, swing: Swing) -> Iterator[Line]:
        if self.is_owned:
            yield self.line(self.amount(bearer), "Dancing")

    damage = to_hit


class IntelligentWeapon(Arm):
    id = "intelligent-weapon"
    title = "Intelligent weapon"
    words = ("talking sword", "sentient")
    text = """
        It has a mind, and shares its thoughts with whoever holds it. It can also speak aloud on a roll of {speaks} on
        {die}. A few know a spell, which they cast once a day.
    """
    speaks, die = 1, d(4)
    holds_spells = True


class CursedWeapon(Arm):
    id = "cursed-weapon"
    title = "Cursed weapon"
    words = ("cursed sword",)
    text = """
        Take its minus off your rolls to hit and your damage. Once it is in your hand, you cannot put it down until
        somebody casts [Remove Curse](rule:remove-curse).
    """
    plus = -1
    cursed = True


class Jinx(Arm):
    """A curse that may lie on armour as well as on a weapon."""

    works = Works.WORN
    plus = 0
    cursed = True


class MissileAttraction(Jinx):
    id = "arms-of-missile-attraction"
    title = "Arms of missile attraction"
    text = """
        This weapon or armour draws to you every missile shot at somebody near, and missiles add {bonus:+} to hit you.
    """
    bonus = 1

    def to_be_hit(self, bearer: Bearer, swing: Swing, attacker: Bearer, armour: int) -> Iterator[Line]:
        if swing.missile:
            yield self.line(self.bonus)


class Cowardice(Jinx):
    id = "arms-of-cowardice"
    title = "Arms of cowardice"
    text = "While you bear this weapon or armour, you [run](rule:fleeing) from every fight."
    ruling = "Your nerve goes at the first blow that you strike or take, and comes back after {panic}."
    panic = time.turns(1)

    def before_attacking(self, bearer: Bearer) -> Iterator[Outcome]:
        if not bearer.has(Fleeing.id):
            yield Inflict(Fleeing, self.panic)

    def when_struck(self, bearer: Bearer, injury: Injury) -> Iterator[Outcome]:
        return self.before_attacking(bearer)


class Recklessness(Jinx):
    id = "arms-of-recklessness"
    title = "Arms of recklessness"
    text = "While you bear this weapon or armour, you must charge into every fight."
