"""Prose and tables that several spells share."""

from rules.engine import Dice, Table, d

CURE_RULING = """
    {pulp-hit-points.on:At this table the points go to lost Constitution, not to hit points.|At this table the points
    are hit points.} The cure also clears all Fatigue, even from somebody unhurt.
"""

SUMMONING = """
    After {delay:turn/turns}, monsters appear and fight for you. Roll for which.

    {monsters}
"""
SUMMONING_DELAY = 1


def summoned(*rows: tuple[Dice | int, str]) -> Table:
    """A table to roll on, from the number and the name of each kind of monster."""
    return Table(
        (str(d(len(rows))), "Monsters", "Number"),
        [(face, name.capitalize(), number) for face, (number, name) in enumerate(rows, start=1)],
    )
