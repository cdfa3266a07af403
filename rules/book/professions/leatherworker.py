from fractions import Fraction

from ..downtime import Repairs
from . import Profession


class Leatherworker(Profession):
    id = "leatherworker"
    title = "Leatherworker"
    words = ("tanner",)
    text = """
        You can [mend leather armour](rule:leatherwork) and other leather goods cheaply, and [value](rule:valuing) any
        ordinary hide or leatherwork.
    """

    appraises = "Hides and leatherwork"


class Leatherwork(Repairs):
    id = "leatherwork"
    title = "Mending leather"
    words = ("repair leather",)
    text = """
        A [leatherworker](rule:leatherworker) mends leather armour or any other leather article in {takes}, for
        {downtime.materials}% of its list price.
    """
    ruling = "No roll is needed."

    trade = Leatherworker
    days = Fraction(1, 2)
