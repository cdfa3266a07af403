from rules.engine import Setting

from ..sources import SWORDS_AND_WIZARDRY
from . import CharacterClass


class Fighter(CharacterClass):
    id = "fighter"
    title = "Fighter"
    source = SWORDS_AND_WIZARDRY
    text = "You may use any weapon and any armour. Your save starts at {save}."

    on = Setting(True, "Offered to players", presets={"western": False}, main=True)
