from rules.engine import Setting

from ..sources import SWORDS_AND_WIZARDRY
from . import CharacterClass


class Cleric(CharacterClass):
    id = "cleric"
    title = "Cleric"
    source = SWORDS_AND_WIZARDRY
    text = "You wear any armour and fight with blunt weapons. Your save starts at {save}."

    save = Setting(14, "Saving throw at first level", low=11, high=20)
