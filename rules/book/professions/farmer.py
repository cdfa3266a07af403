from ..skills import Skill
from . import Profession


class Farmer(Profession):
    id = "farmer"
    title = "Farmer"
    words = ("peasant",)
    text = """
        You have watched the sky and haggled on market day. Add {bonus:+} to read the weather or to barter.
    """

    skills = (Skill.WEATHER, Skill.BARTER)
