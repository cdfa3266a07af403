"""Magic armour and shields."""

from collections.abc import Iterator

from rules.engine import Line, d

from ...bearer import Bearer, DamageKind, Swing
from ...outcomes import Damage, Inflict, Outcome
from . import ItemKind, Works
from .common import Device, OnlyAPlus
from .potions import Ethereality


class Suit(Device):
    kind = ItemKind.ARMOUR
    works = Works.WORN
    plain = "chain"


class MagicArmour(Suit, OnlyAPlus):
    id = "magic-armour"
    title = "Magic armour"
    words = ("magic shield", "magic armor", "enchanted armour", "plus one armour", "armour +1")
    text = "A magic suit or shield makes your [armour class](rule:armour-class) better by its plus."
    plus = 1


class ArmourOfArrowDeflection(Suit):
    id = "armour-of-arrow-deflection"
    title = "Armour of arrow deflection"
    words = ("armor of arrow deflection",)
    text = "Missiles swerve from it, and are at {penalty:+} to hit you."
    penalty = -2

    def to_be_hit(self, bearer: Bearer, swing: Swing, attacker: Bearer, armour: int) -> Iterator[Line]:
        if swing.missile:
            yield self.line(self.penalty)


class DemonicArmour(Suit):
    id = "demonic-armour"
    title = "Demonic armour"
    words = ("demonic armor",)
    text = "A demon lives in it. The GM decides what it gives its wearer, and what it wants in return."


class EtherealArmour(Suit):
    id = "ethereal-armour"
    title = "Ethereal armour"
    words = ("ethereal armor",)
    text = """
        This is {plus:+} plate mail. For a charge you turn [ethereal](rule:potion-of-ethereality), and can fight only
        others who are. When the charges are gone it keeps its plus.
    """
    ruling = "Each charge lasts as long as a potion of ethereality does."
    plain = "plate"
    plus = 3
    charges = 50
    does = (Inflict(Ethereality),)


class FieryArmour(Suit):
    id = "fiery-armour"
    title = "Fiery armour"
    words = ("fiery armor",)
    text = "Flames play over this {plus:+} armour. Whoever attacks you hand to hand is burnt for {dice} damage."
    plus = 1
    dice = d(3)
    ruling = "They are burnt once a round, however many blows they strike."

    def when_attacked(self, bearer: Bearer, swing: Swing) -> Iterator[Outcome]:
        if not swing.missile:
            yield Damage(self.dice, DamageKind.FIRE)


class CursedArmour(Suit):
    id = "cursed-armour"
    title = "Cursed armour"
    words = ("cursed shield", "cursed armor")
    text = """
        This suit or shield makes your armour class worse by its minus. Once it is on, it stays on until somebody casts
        [Remove Curse](rule:remove-curse).
    """
    plus = -1
    cursed = True
