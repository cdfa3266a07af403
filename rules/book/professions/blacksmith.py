from ..abilities import Ability
from . import Profession


class Blacksmith(Profession):
    id = "blacksmith"
    title = "Blacksmith"
    words = ("smith", "armourer", "forge")
    text = """
        You can mend metal weapons and armour cheaply, and tell nearly what any ordinary piece is worth.

        You need {requirements}.
    """

    requires = {Ability.STR: 10}
