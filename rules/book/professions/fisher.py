from ..skills import Skill
from . import Profession


class Fisher(Profession):
    id = "fisher"
    title = "Fisher"
    words = ("fisherman", "angler")
    text = """
        Add {bonus:+} to swim. Given water and tackle, you can feed a small party on your catch.
    """

    skills = (Skill.SWIMMING,)
