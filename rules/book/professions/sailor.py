from ..skills import Skill
from . import Profession


class Sailor(Profession):
    id = "sailor"
    title = "Sailor"
    text = "You have worked a deck in every kind of sea. Add {bonus:+} to swim or to read the weather."
    skills = (Skill.SWIMMING, Skill.WEATHER)
