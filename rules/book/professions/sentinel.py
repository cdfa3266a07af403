from ..skills import Skill
from . import Profession


class Sentinel(Profession):
    id = "sentinel"
    title = "Sentinel"
    words = ("guard", "watchman", "sentry")
    text = """
        Long nights on watch have sharpened you. Add {bonus:+} to notice anything out of the ordinary.
    """

    skills = (Skill.PERCEPTION,)
