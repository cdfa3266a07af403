from ..skills import Skill
from . import Profession


class Locksmith(Profession):
    id = "locksmith"
    title = "Locksmith"
    words = ("pick lock",)
    text = """
        Springs and wards hold few secrets from you. Add {bonus:+} to mend or defeat a lock, a mechanical trap or most
        other mechanisms.
    """
    skills = (Skill.LOCKS, Skill.TRAPS, Skill.MECHANISMS)
