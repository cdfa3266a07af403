from ..abilities import Ability
from ..skills import Skill
from . import Profession


class Gambler(Profession):
    id = "gambler"
    title = "Gambler"
    words = ("cards", "card sharp")
    text = """
        Add {bonus:+} in any game of chance. In a large town you can live by the tables, most weeks.

        You need {requirements}.
    """

    requires = {Ability.INT: 9}
    skills = (Skill.GAMBLING,)
