from rules.engine import Chance

from ..abilities import Ability
from ..skills import Skill
from . import Chart, Goods, Profession


class Burglar(Profession):
    id = "burglar"
    title = "Burglar"
    words = ("housebreaker",)
    text = """
        Add {bonus:+} to hide, move silently, open locks, and find or disarm traps.

        You need {requirements}. You start with [fine lock picks](rule:task-tools), not magical but good for a further
        {task-tools.fine_picks:+}. The trade is meant for games that have no thief.
    """
    ruling = """
        It joins Chart I at a table that offers no stealthy class.
    """

    chart = Chart.FIRST
    requires = {Ability.DEX: 12}
    skills = (Skill.STEALTH, Skill.LOCKS, Skill.FINDING_TRAPS, Skill.TRAPS)
    stands_in = True

    def goods(self, chance: Chance) -> Goods:
        return Goods(items=("Fine lock picks",))
