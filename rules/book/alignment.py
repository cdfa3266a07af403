"""The side that somebody is on."""

from rules.engine import Option, Rule

from .sources import ROBERTSON


class Alignment(Option):
    LAWFUL = "lawful", "Lawful", "law"
    NEUTRAL = "neutral", "Neutral", "neutrality"
    CHAOTIC = "chaotic", "Chaotic", "chaos"


class Alignments(Rule):
    id = "alignment"
    title = "Alignment"
    source = ROBERTSON
    words = ("law", "lawful", "neutral", "chaos", "chaotic", "good", "evil")
    text = """
        You are Lawful or Neutral. Only the GM's people and monsters may be Chaotic.

        You may change sides more than once, but think first: a class, a spell or a magic item that depends on your
        alignment may desert you.
    """
    ruling = """
        A beast that takes no side counts as Neutral. No author lists what depends on alignment, so the GM says.
    """

    playable = (Alignment.LAWFUL, Alignment.NEUTRAL)
