"""Inputs that the fighting tools share."""

import re
from fractions import Fraction

from rules.book.armour_class import ascending, both_ways, descending
from rules.book.combat.attacks import Attacks, Counting
from rules.book.foes import HitDice
from rules.engine import Campaign, Dice, RulesError, reading
from rules.engine.errors import quoted

from .inputs import Input, Number

MOST_DAMAGE = 200
BEST_ARMOUR = 20
WORST_ARMOUR = -10
LOWEST_NEED = -10
HIGHEST_NEED = 40


def number_needed(default: int, label: str = "Number needed") -> Number:
    return Number(label, default, low=LOWEST_NEED, high=HIGHEST_NEED)


def other_modifiers(label: str = "Other modifiers", *, more: bool = False) -> Number:
    return Number(label, 0, low=-20, high=20, more=more)


class Damage(Input[Dice | None]):
    """Damage dice, or none if left blank. An old module's "1-6" is read as the dice that it means."""

    def read(self, typed: object, campaign: Campaign) -> Dice | None:
        if typed == "":
            return None
        dice = Dice(str(typed))
        if meant := dice.meant_as_range:
            dice = Dice(meant)
        low, high = dice.bounds
        if high < 1 or max(-low, high) > MOST_DAMAGE:
            raise RulesError(f"{dice} is out of range: its highest total must lie from 1 to {MOST_DAMAGE}.")
        return dice


class Armour(Input[int]):
    """An armour class, as how much better than none. A bare figure is read the way that the table counts."""

    def read(self, typed: object, campaign: Campaign) -> int:
        figure = r"([+-]?[0-9]{1,3})"
        match = re.fullmatch(rf"(?:ac ?)?{figure}? ?(?:[\[(] ?{figure} ?[\])])?", reading.plain(typed).lower())
        if not match or not any(match.groups()):
            raise RulesError(f"{quoted(typed)} is not an armour class such as {both_ways(2)}.")
        first, bracketed = match.groups()
        if bracketed is None and campaign[Attacks].counting is Counting.ASCENDING:
            first, bracketed = None, first
        better_by = descending(0) - int(first) if bracketed is None else int(bracketed) - ascending(0)
        if first is not None and int(first) != descending(better_by):
            raise RulesError(f"The two figures of {quoted(typed)} disagree. Did you mean {both_ways(better_by)}?")
        if not WORST_ARMOUR <= better_by <= BEST_ARMOUR:
            limits = f"{both_ways(WORST_ARMOUR)} to {both_ways(BEST_ARMOUR)}"
            raise RulesError(f"{both_ways(better_by)} is out of range: use {limits}.")
        return better_by

    def written(self, value: int) -> str:
        return both_ways(value)


class WholeHitDice(Input[Fraction]):
    """Hit dice as a stat block prints them, with any plus dropped. Everything short of a full die is a half."""

    def read(self, typed: object, campaign: Campaign) -> Fraction:
        return Fraction(HitDice.read(typed).rank) or Fraction(1, 2)

    def written(self, value: Fraction) -> int | str:
        return int(value) or str(value)
