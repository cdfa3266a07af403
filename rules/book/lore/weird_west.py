"""Robertson's frontier."""

from rules.engine import Rule

from ..sources import ROBERTSON


class WeirdWest(Rule):
    id = "weird-west"
    title = "The game was always a Western"
    source = ROBERTSON
    words = ("weird west", "western", "cowboy", "frontier", "setting", "Savage Swords of Cydonia")
    text = """
        Adventurers behave less like medieval folk than like drifters on a frontier, says Robertson. They owe nothing
        to a lord or a guild. They ride into a boom town, find the saloon and the trading post, and buy horses and
        soldiers' weapons with no questions asked. The law is a long way off, and any fortune is of their own making.

        So he set his dark fantasy in the West outright, under the working title *Savage Swords of Cydonia*.
    """


class WesternViewing(Rule):
    id = "western-inspirations"
    title = "What to watch"
    source = ROBERTSON
    words = ("films", "movies", "inspiration")
    text = """
        For [the killing sun](rule:heat), Robertson points to *The Good, the Bad and the Ugly*, *Mad Max Beyond
        Thunderdome* and *Knights of Cydonia*.

        His [monk](rule:monk), a Shaolin brother or any other martial artist, comes from *Shanghai Noon*
        ({shanghai_noon}) and *The Seven Faces of Dr. Lao* ({doctor_lao}). He thinks the class more at home on the
        frontier than it ever was in medieval Europe.
    """

    shanghai_noon = "2000"
    doctor_lao = "1964"


class SenseOfPlace(Rule):
    id = "sense-of-place"
    title = "A short list of terrain"
    source = ROBERTSON
    words = ("travel design", "cactus")
    text = """
        List only the [country](rule:terrain) that your campaign really has, and let the players see the list. Cactus,
        badlands and petrified forest tell them where they are before anybody describes a thing.

        Robertson welcomes a side effect of his travel rules, too. Metal is slow and hot, so players leave off their
        heavy armour without being told to.
    """


class FiendFolio(Rule):
    id = "fiend-folio"
    title = "Stranger monsters"
    source = ROBERTSON
    words = ("Fiend Folio", "grell", "Martian", "White Dwarf")
    text = """
        For a weird campaign, Robertson reaches for the *Fiend Folio*. It is a British book, gathered from the monsters
        that readers sent to the Fiend Factory column in *White Dwarf*, with drawings by Russ Nicholson, who also
        illustrated *Fighting Fantasy*.

        Its creatures were too odd for him while his games followed Tolkien. With more science fiction in the mix they
        fit well: the grell might be a Martian out of H. G. Wells.
    """
    ruling = "He gives no statistics. To try one, [pick its hit dice](rule:foes)."
