"""Armour class. The book holds it as "better by n" than no armour, and prints it both ways."""

from rules.engine import Rule, Table

from .sources import SWORDS_AND_WIZARDRY

UNARMOURED_DESCENDING = 9
UNARMOURED_ASCENDING = 10


def descending(better_by: int) -> int:
    return UNARMOURED_DESCENDING - better_by


def ascending(better_by: int) -> int:
    return UNARMOURED_ASCENDING + better_by


def both_ways(better_by: int) -> str:
    """An armour class as it is printed: leather, better by two, is "7 [12]"."""
    return f"{descending(better_by)} [{ascending(better_by)}]".replace("-", "−")


class ArmourClass(Rule):
    id = "armour-class"
    title = "Armour class"
    source = SWORDS_AND_WIZARDRY
    words = ("AC", "armor class", "ascending", "descending", "defence")
    text = """
        Your armour class says how hard you are to hit. With no armour it is {unarmoured}: the first figure falls as
        you get harder to hit, and the one in brackets rises. They mean the same, so use whichever your table does.

        Armour, a shield and your Dexterity [modifier](rule:abilities) each make it better or worse.

        {scale}
    """
    ruling = """
        The authors write plus and minus in opposite senses, so this book says “better” and “worse”. In a sum on your
        sheet, plus is always better.
    """

    unarmoured = both_ways(0)

    @property
    def scale(self) -> Table:
        return Table(("Better by", "Armour class"), [(better_by, both_ways(better_by)) for better_by in (0, 2, 4, 6)])
