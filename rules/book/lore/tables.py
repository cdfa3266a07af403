"""How each author plays, and why."""

from rules.engine import Rule, d

from ..sources import AKRASIA, DUBEERS, ROBERTSON


class AkrasiasAim(Rule):
    id = "swords-and-sorcery"
    title = "More swords, more sorcery"
    source = AKRASIA
    words = ("compatible", "compatibility", "Knockspell", "Fight On", "AD&D")
    text = """
        Akrasia wants the flavour of the pulp tales without giving up any monster or module from before the third
        edition. His rules are written for Swords & Wizardry, and should move easily to the original game,
        Basic and Expert, the *Rules Cyclopedia*, the first Advanced edition and perhaps the second.

        Several appeared in print: the [fighting styles](rule:fighting-styles), all but the last, in *Knockspell*
        {styles_issue}; the [thief](rule:thief) and [task saves](rule:tasks) in *Knockspell* {thief_issue}; and
        [professions](rule:backgrounds) in *Fight On!* {professions_issue}.
        The magazine offered other ways to test a profession, one of them on a {other_die}.
    """
    ruling = "Those other ways are not in this book."

    styles_issue = 1
    thief_issue = 2
    professions_issue = 5
    other_die = d(6)


class DuBeersTable(Rule):
    id = "original-table"
    title = "By the little brown books"
    source = DUBEERS
    words = ("level drain", "energy drain", "missile range")
    text = """
        DuBeers plays for fun, and likes his rules few and open. You [die at zero](rule:death-at-zero), every weapon
        [does the same damage](rule:weapon-damage), and there are no criticals or fumbles. Dwarves, elves and halflings
        have [their limits](rule:demi-human-limits), and the undead drain levels just as the book says.

        Where it gave no missile ranges, he looked up the longbow in an encyclopedia and used that for everything.
    """
    ruling = "He does not say what range he found. Draining levels is left to the GM."


class AlternatingElf(Rule):
    id = "alternating-elf"
    title = "The alternating elf"
    source = DUBEERS
    words = ("multiclass", "multi-class", "dual class", "fighter/magic-user", "fighter mage")
    text = """
        An elf sets out on each adventure as a fighter or as a magic-user, never as both. As a magic-user you go
        without armour and sword. As a fighter you have no spells, and certain magic items are closed to you.

        DuBeers says that Gygax confirmed this reading, and finds it more fey than the later elf who does everything at
        once. He leaves attacks, saves and hit points open, and also whether a fighter of level {fighter} who is a
        magic-user of level {magic_user} counts as level {fighter} or {together}.
    """
    ruling = """
        If the GM allows such an elf, attack as the class that you are playing, use the better save, and keep a single
        total of hit points. The book's tools give a character only one class at a time.
    """

    fighter = 4
    magic_user = 2
    together = fighter + magic_user


class BeforeThieves(Rule):
    id = "before-thieves"
    title = "Thieves, and doing without them"
    source = DUBEERS
    words = ("why scout", "crowbar", "bash door")
    text = """
        Before there were thieves, DuBeers simply asked how you meant to do it. Doors were bashed in and chests met the
        crowbar.

        When the class came he disliked its name, which invites a player to rob the party; he allows no Chaotic or evil
        characters. His scout has the same shady schooling and uses it for good, like James Bond, Batman or Robin Hood.

        He also found a novice thief's skills close to useless, and merely raising the percentages did not satisfy him.
        That is why a [scout](rule:scout) rolls [a single die](rule:scout-skills), and seldom fails.
    """


class SmallNumbers(Rule):
    id = "small-modifiers"
    title = "Small numbers, quick characters"
    source = ROBERTSON
    text = """
        Robertson likes the original game for how quickly a character is made, and for how little the scores add to a
        roll. His [abilities in words](rule:ability-words) keep both virtues and drop the dice.
    """


class SpellBookApp(Rule):
    id = "pocket-spell-book"
    title = "A spell book in your pocket"
    source = ROBERTSON
    words = ("app", "iPhone")
    text = """
        Robertson describes a spell reference for the iPhone. You browse by name, class or level, and add spells to a
        list of favourites or drop them as you please. The aim is a look-up so quick that your attention never leaves
        the table, and something pleasant to leaf through between games.
    """
    ruling = "No spells come with his description. Those in this book are the base game's."
