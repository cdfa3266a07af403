"""How dice are written."""

from rules.engine import Dice, Rule, Standing, Table
from rules.engine.dice import tree

from .sources import THIS_BOOK


class Notation(Rule):
    id = "dice"
    title = "Dice notation"
    source = THIS_BOOK
    standing = Standing.RULING
    words = ("roll", "roller", "advantage", "exploding", "percentile")
    text = """
        Write how many dice, a *d*, and their sides: {usual}. Capitals, spaces and a label after the roll make no
        difference, and a command pasted from a chat works as it is. The roller always says how it read you.

        {spellings}

        A roll may hold {most_dice} dice of up to {most_sides} sides, in {most_characters} characters, with brackets
        {most_brackets} deep and about {most_throws} throws once rerolls are counted. When exact odds would take too
        long you get an estimate, and it says so.
    """

    usual = Dice("3d6")
    common = (4, 6, 8, 10, 12, 20, 100)
    most_dice = tree.MOST_DICE
    most_sides = tree.MOST_SIDES
    most_characters = tree.MOST_CHARACTERS
    most_brackets = tree.MOST_BRACKETS
    most_throws = tree.MOST_THROWS

    @property
    def spellings(self) -> Table:
        typed = (
            "d20+4",
            "3d6x10",
            "1d6/2",
            "d%",
            "4d6kh3, 4d6dl1, 4d6-L",
            "2d20kl",
            "d6r1, d6ro1",
            "d6rr1",
            "4d6min3",
            "1d6!, 1d6e6",
            "2d6>=7",
            "2-in-6",
            "5d10cs>=8",
            "4dF",
        )
        return Table(("Type", "It means"), [(each, Dice(each.split(",")[0]).reading) for each in typed])
