from ..abilities import Ability
from ..skills import Skill
from . import Chart, Profession


class Scholar(Profession):
    id = "scholar"
    title = "Scholar"
    words = ("sage", "identify magic item", "lore")
    text = """
        Add {bonus:+} to recall history, geography, religion, culture and the like, or the legends of great monsters,
        old heroes and villains, relics and magic items.

        Yours is the only trade that can [try](rule:tasks) to identify a magic item, and it takes a library or a
        college. Add your Intelligence modifier but no profession bonus. You need {requirements}.
    """
    ruling = """
        A potion is a magic item too, so you may try one just as an [alchemist](rule:alchemist) does.
    """

    chart = Chart.FIRST
    requires = {Ability.INT: 12}
    skills = (Skill.LORE, Skill.LEGENDS)
    specialities = (Skill.IDENTIFY_ITEMS, Skill.IDENTIFY_POTIONS)
