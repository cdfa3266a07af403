from ..abilities import Ability
from ..downtime import Repairs
from . import Profession


class Blacksmith(Profession):
    id = "blacksmith"
    title = "Blacksmith"
    words = ("smith", "armourer", "forge")
    text = """
        You can [mend metal weapons and armour](rule:smithing) cheaply, and [value](rule:valuing) any ordinary piece.

        You need {requirements}.
    """

    requires = {Ability.STR: 10}
    appraises = "Weapons and armour"


class Smithing(Repairs):
    id = "smithing"
    title = "Mending metal"
    words = ("repair armour", "repair weapon")
    text = """
        A [blacksmith](rule:blacksmith) mends a metal weapon or piece of armour in {takes}. Supplies and the hire of a
        forge cost {downtime.materials}% of its list price.
    """
    ruling = "No roll is needed."

    trade = Blacksmith
    days = 1
