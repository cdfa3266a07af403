from ..abilities import Ability
from ..skills import Skill
from . import Chart, Profession


class Frontiersman(Profession):
    id = "frontiersman"
    title = "Frontiersman"
    words = ("woodsman", "guide", "lost")
    text = """
        You never lose your way in the wilds. Add {bonus:+} to read the weather, or to know herbs, natural poisons and
        the local wildlife.

        You need {requirements}.
    """
    ruling = """
        Your sense of direction holds in natural country only, and is no help in a dungeon or against enchantment.
    """

    chart = Chart.FIRST
    requires = {Ability.CON: 9}
    skills = (Skill.HERBS, Skill.WILDLIFE, Skill.WEATHER)
    never_lost = True
