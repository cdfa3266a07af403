"""Akrasia's island."""

from rules.engine import Rule

from ..sources import AKRASIA


class Ilmahal(Rule):
    id = "ilmahal"
    title = "The isle of Ilmahal"
    source = AKRASIA
    words = ("setting", "world", "campaign world", "Ilden", "island")
    text = """
        Picture Britain after the legions left, and you are close. Ilmahal lies in the north of the world of Ilden. It
        is a little the smaller island, with the same kind of country and the same weather, though short, forbidding
        mountain ranges stand along its eastern coast.

        Nobody rules it. Petty kings, free cities, bandit lords and tribes of monsters all want more of it than they
        have.
    """
    ruling = (
        "The book has no map of the island, so draw your own. It is not in the world of [the West](rule:weird-west)."
    )


class Olbian(Rule):
    id = "olbian"
    title = "The Imperium and Olbian"
    source = AKRASIA
    words = ("Aphorian Imperium", "Ilmahal history", "empire")
    text = """
        The south of [Ilmahal](rule:ilmahal) has been whole twice, and has twice come apart. First it was the farthest
        northern province of the Aphorian Imperium; when that empire fell, invaders came.

        Then, {years_ago:year/years} ago, it was joined again as Olbian, a kingdom of the sort that Arthur ruled.
        Olbian's second king died without an heir, and the realm did not outlive him.
    """

    years_ago = 200
