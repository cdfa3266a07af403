from rules.engine import Chance, Dice

from ..abilities import Ability
from . import Goods, Profession


class Minstrel(Profession):
    id = "minstrel"
    title = "Minstrel"
    words = ("bard", "musician")
    text = """
        You play an instrument of your choice well enough to earn by it, and you know local custom, the politics of
        the day and how to behave at court.

        You need {requirements}. You start with an instrument worth {instrument} gp.
    """

    requires = {Ability.CHA: 12}
    instrument = Dice("2d20+20")

    def goods(self, chance: Chance) -> Goods:
        worth = chance.roll(self.instrument, self, "Worth of the instrument")
        return Goods(items=(f"Musical instrument worth {worth} gp",))
