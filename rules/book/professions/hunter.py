from ..abilities import Ability
from ..skills import Skill
from . import Chart, Profession


class Hunter(Profession):
    id = "hunter"
    title = "Hunter"
    words = ("tracker", "tracking")
    text = """
        Add {bonus:+} to hide or move silently outdoors, to know the local wildlife, or to track any land creature
        through the wilds, be it beast, humanoid or monster.

        You need {requirements}.
    """

    chart = Chart.FIRST
    requires = {Ability.DEX: 9}
    skills = (Skill.WILDLIFE, Skill.TRACKING, Skill.OUTDOOR_STEALTH)
