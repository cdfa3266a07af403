from rules.engine import Chance, Dice

from ..abilities import Ability
from ..skills import Skill
from . import Chart, Goods, Profession


class Alchemist(Profession):
    id = "alchemist"
    title = "Alchemist"
    words = ("identify potion", "apothecary")
    text = """
        You can [try](rule:tasks) to identify a potion, an elixir or a poison, which other trades cannot. Add your
        Intelligence modifier but no profession bonus; a [laboratory](rule:task-tools) gives {task-tools.laboratory:+}
        more.

        You need {requirements}. You start with {potions} potions, rolled or picked by the GM.
    """
    ruling = """
        Away from a laboratory you get a single try at each potion.
    """

    chart = Chart.FIRST
    requires = {Ability.INT: 12}
    specialities = (Skill.IDENTIFY_POTIONS,)
    potions = Dice("1d3+1")

    def goods(self, chance: Chance) -> Goods:
        return Goods(potions=chance.roll(self.potions, self, "Potions"))
