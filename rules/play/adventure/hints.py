"""Words that suggest a fight, a trap or a treasure, but say too little for a button. The preview quotes them."""

import re

from rules.material.adventure.passages import Use

from .sentences import STAT

_CREATURE = (
    r"\b(?:attacks?|ambush(?:es)?|lurk(?:s|ing)?|dwell(?:s|ing)?|hostile|inhabit(?:s|ed)?|guarded by|home (?:to|of)"
    r"|(?:lives?|sleeps?|nests?|hides?|waits?|lairs?) here)\b|[0-9] ?HD\b|\(hp [0-9]"
)
_ATTACK_ROLL = r"\bto[ -]hit\b|\battacks? as\b|\bthac0"
_HARM = (
    r"\b[0-9]+ (?:(?:hit )?points? (?:of )?|hp )?(?:damage|dmg)\b|\b(?:drown|suffocate)s?\b"
    r"|[0-9] ?(?:'|ft\.?|feet|foot) (?:drop|fall)\b"
)
_PRECIOUS = (
    r"\b(?:gem(?:stone)?|jewel(?:l?ed|l?e?ry)?|pearl|diamond|rub(?:y|ie)|emerald|sapphire|opal|necklace|bracelet"
    r"|spell ?book|(?:magic(?:al)?|enchanted) (?:sword|dagger|axe|mace|spear|bow|weapon|shield|armou?r|ring|item))s?\b"
    r"|[0-9]g\b"
)
_HINTS = {
    Use.FIGHT: re.compile(_CREATURE, re.IGNORECASE),
    Use.TRAP: re.compile(f"{_ATTACK_ROLL}|{_HARM}", re.IGNORECASE),
    Use.TREASURE: re.compile(_PRECIOUS, re.IGNORECASE),
}
_ANOTHER_ROOM = re.compile(
    r"(?i)(?:\b(?:same|identical|similar)\b[^.;]{0,30}\b(?:as|to)|^as|\bas(?= in | for | per )|\blike)"
    r" (?:(?:those |that )?(?:in|for|per|of) )?(?:(?:room|area)s? #?(?:[0-9]|(?-i:[A-Z])\b)|#[0-9])"
)


def hints_at(use: Use, sentence: str) -> bool:
    """Such as a creature with no stat line, a trap with an attack roll, or a jewel with no price."""
    is_a_trap = use is Use.FIGHT and _HINTS[Use.TRAP].search(sentence)
    return bool(_HINTS[use].search(sentence)) and not (is_a_trap or STAT.search(sentence))


def copies_a_room(sentence: str) -> bool:
    """As in "The same as room 2"."""
    return bool(_ANOTHER_ROOM.search(sentence))
