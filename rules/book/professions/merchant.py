from rules.engine import Chance, Dice

from ..abilities import Ability
from ..skills import Skill
from . import Goods, Profession


class Merchant(Profession):
    id = "merchant"
    title = "Merchant"
    words = ("trader", "haggle")
    text = """
        Add {bonus:+} to barter. You know how trade and politics stand in the region.

        You need {requirements}. You start with goods of your choice worth {stock} gp.
    """

    requires = {Ability.WIS: 9}
    skills = (Skill.BARTER,)
    stock = Dice("(1d4+2)*20")

    def goods(self, chance: Chance) -> Goods:
        worth = chance.roll(self.stock, self, "Worth of trade goods")
        return Goods(items=(f"Trade goods worth {worth} gp",))
