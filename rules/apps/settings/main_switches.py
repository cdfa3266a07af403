"""The first screen: the main settings in groups, each with a line on what it changes."""

from rules.book.classes import CharacterClass
from rules.engine import Book

OTHERS = "Other rules"
LINES = {
    "Characters": {
        "abilities.method": "Roll scores, describe a character in words, or let each player choose.",
        "backgrounds.on": "Everybody had a trade before adventuring, which helps with tasks.",
        "fighting-styles.on": "Fighters pick styles such as Berserker and Weapon Master.",
        "demi-human-limits.on": "Dwarves, elves and halflings are barred from some classes and stop at a level.",
        "experience.method": "Which deeds and treasure earn experience, and for whom.",
    },
    "Classes": {
        "fighter.on": "Akrasia's warrior, who learns fighting styles.",
        "fighting-man.on": "Robertson's warrior, for the Weird West.",
        "thief.on": "Akrasia's rogue, with a bonus to the tasks of the trade.",
        "scout.on": "DuBeers's rogue, whose skills seldom fail.",
        "monk.on": "Robertson's unarmed fighter.",
        "cleric.on": "Casts spells in armour and turns the undead.",
        "magic-user.on": "Frail, and casts the widest range of spells.",
    },
    "Combat": {
        "pulp-hit-points.on": "Past your hit points, wounds eat Constitution. Off, you die with your last hit point.",
        "weapon-damage.method": "Each weapon has its own die, or all of them roll the same.",
        "attacks.counting": "Which armour class the working of an attack uses. The odds are the same.",
        "backstab.on": "Anybody who strikes from behind or unnoticed gains a bonus.",
        "unarmed-combat.on": "Rules for fists, holds and dragging a foe down.",
        "fighting-in-groups.on": "Rules for a fight with several on a side.",
    },
    "Travel": {
        "heat.on": "Sun and armour tire travellers, hour by hour.",
        "heat.trigger": "Where and when travellers suffer the worst of the sun.",
        "fatigue.recovery": "How a tired traveller gets their strength back.",
    },
}


def groups(book: Book) -> dict[str, dict[str, str]]:
    """Every main setting of a book with its line. One that a GM has added joins the classes or comes last."""
    main = [id for id, setting in book.settings.items() if setting.main]
    found = {group: {id: line for id, line in lines.items() if id in main} for group, lines in LINES.items()}
    for id in main:
        if not any(id in lines for lines in LINES.values()):
            is_class = issubclass(book[id.partition(".")[0]], CharacterClass)
            found.setdefault("Classes" if is_class else OTHERS, {})[id] = ""
    return found
