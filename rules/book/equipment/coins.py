"""Money."""

from dataclasses import dataclass
from fractions import Fraction
from math import ceil

from rules.engine import Chance, Dice, Rule, RulesError, Setting

from ..sources import SWORDS_AND_WIZARDRY


@dataclass(frozen=True)
class Purse:
    gp: int = 0
    sp: int = 0
    cp: int = 0

    def __str__(self) -> str:
        return " ".join(f"{count:,} {coin}" for coin, count in vars(self).items() if count) or "0 gp"

    @property
    def count(self) -> int:
        """How many coins there are to carry. A debt weighs nothing."""
        return sum(max(count, 0) for count in vars(self).values())


class Coins(Rule):
    id = "coins"
    title = "Coins and starting gold"
    source = SWORDS_AND_WIZARDRY
    words = ("money", "gold", "silver", "copper", "gp", "sp", "cp", "exchange rate")
    text = """
        You start with {starting_gold} gold pieces to spend. A gold piece (gp) is worth {silver} silver (sp), and a
        silver piece {copper} copper (cp).
    """
    ruling = """
        If you start above first level, roll for gold once a level, up to {most_rolls:roll/rolls}. A price that falls
        between coppers is rounded up.
    """

    starting_gold = Setting(Dice("3d6*10"), "Starting gold", high=1000)
    silver = Setting(10, "Silver pieces to a gold piece", low=2, high=100)
    copper = 10
    most_rolls = 2

    def roll_gold(self, chance: Chance, level: int) -> int:
        return sum(chance.roll(self.starting_gold, self, "Starting gold") for _ in range(min(level, self.most_rolls)))

    def worth(self, purse: Purse) -> Fraction:
        """In gold pieces."""
        return purse.gp + (purse.sp + Fraction(purse.cp, self.copper)) / self.silver

    def in_coins(self, gold: Fraction | int) -> Purse:
        """A sum in the fewest coins."""
        silver, cp = divmod(ceil(gold * self.silver * self.copper), self.copper)
        return Purse(*divmod(silver, self.silver), cp)

    def price(self, gold: Fraction | int) -> str:
        return str(self.in_coins(gold)) if gold else "free"

    def settle(self, purse: Purse, *, earned: Purse, spent: Purse) -> Purse:
        """Each kind of coin goes to and from its own pile, and only a shortfall is changed. The rest of it is owed."""
        coppers = {"cp": 1, "sp": self.copper, "gp": self.silver * self.copper}
        piles = {coin: vars(purse)[coin] + vars(earned)[coin] - vars(spent)[coin] for coin in coppers}
        for short, other in (("cp", "sp"), ("cp", "gp"), ("sp", "gp"), ("sp", "cp"), ("gp", "sp"), ("gp", "cp")):
            if piles[short] < 0 < piles[other]:
                rate = Fraction(coppers[other], coppers[short])
                gained = min(ceil(-piles[short] / rate) * rate, piles[other] * rate // 1)
                piles[short] += int(gained)
                piles[other] -= int(gained / rate)
        return Purse(**piles)

    def pay(self, purse: Purse, gold: Fraction | int) -> Purse:
        """What is left, with change given in the fewest coins."""
        left = self.worth(purse) - self.worth(self.in_coins(gold))
        if left < 0:
            raise RulesError(f"That costs {self.price(gold)}, and the purse holds {purse}.")
        return self.in_coins(left)
