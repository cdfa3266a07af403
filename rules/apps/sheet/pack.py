"""What the parts of the Gear tab share."""

from dataclasses import replace
from zlib import crc32

from rules.engine import Chance, RulesError
from rules.play.character.sheet import Sheet
from rules.records.character import Belonging, Character
from rules.ui import markup as h
from rules.ui.app import Panel
from rules.ui.views.roster import vitals

from .base import SheetBase, told


def key_of(belonging: Belonging) -> str:
    """It holds while the count changes and other things come and go."""
    return f"item-{crc32(ascii(replace(belonging, count=1)).encode()):08x}"


class PackPart(Panel[SheetBase]):
    def belonging(self, key: str) -> Belonging:
        found = next((each for each in self.app.character.gear if key_of(each) == key), None)
        if found is None:
            raise RulesError("You no longer have that.")
        return found

    def keep_gear(self, chance: Chance, character: Character, headline: str) -> h.Node:
        """Says what the change did to the sheet, and drops stances that the gear no longer allows."""
        before, still = self.app.sheet, Sheet(character, self.campaign).stances_open
        self.app.keep(replace(character, stances=tuple(each for each in character.stances if each in still)))
        after = self.app.sheet
        chance.record(*(line for line in after.hindrances if line not in before.hindrances))
        return told(chance, h.bdi[headline], f"{vitals(after)} · move {after.move} · {after.character.purse}")
