from rules.engine import Chance, Dice

from ..abilities import Ability
from ..downtime import Stay, Wages, Yield
from . import Goods, Profession


class Minstrel(Profession):
    id = "minstrel"
    title = "Minstrel"
    words = ("bard", "musician")
    text = """
        You play an instrument of your choice well enough to [earn by it](rule:performing), and you know local custom,
        the politics of the day and how to behave at court.

        You need {requirements}. You start with an instrument worth {instrument} gp.
    """

    requires = {Ability.CHA: 12}
    instrument = Dice("2d20+20")

    def goods(self, chance: Chance) -> Goods:
        worth = chance.roll(self.instrument, self, "Worth of the instrument")
        return Goods(items=(f"Musical instrument worth {worth} gp",))


class Performing(Wages):
    id = "performing"
    title = "Performing"
    words = ("busking", "perform", "sing")
    text = """
        A week of playing earns a [minstrel](rule:minstrel) {dice} sp in a town of {crowd} people or more, and
        {village_dice} sp anywhere smaller.
    """

    trade = Minstrel
    crowd = 1_000
    yields = Yield(2, 12)
    village_yield = Yield(1, 12)
    village_dice = village_yield.over(1)

    def yield_during(self, stay: Stay) -> Yield:
        return self.yields if stay.town >= self.crowd else self.village_yield
