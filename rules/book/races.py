"""The peoples that a character may come from."""

from collections.abc import Mapping

from rules.engine import Setting

from .skills import Skill
from .sources import AKRASIA
from .trait import Trait


class Race(Trait):
    source = AKRASIA
    trained = False


class Human(Race):
    id = "human"
    title = "Human"
    text = "You have no gift but ambition."


class Dwarf(Race):
    id = "dwarf"
    title = "Dwarf"
    text = "Add {stonework:+} to notice anything amiss in stone, and {traps:+} to disarm a mechanical trap."

    stonework = Setting(4, "Bonus to notice stonework", high=10)
    traps = Setting(2, "Bonus to disarm mechanical traps", high=10)

    @property
    def task_bonuses(self) -> Mapping[Skill, int]:
        return {Skill.STONEWORK: self.stonework, Skill.TRAPS: self.traps}


class Elf(Race):
    id = "elf"
    title = "Elf"
    text = "Add {perception:+} to spot what is hidden."

    perception = Setting(2, "Bonus to perception", high=10)

    @property
    def task_bonuses(self) -> Mapping[Skill, int]:
        return {Skill.PERCEPTION: self.perception}


class Halfling(Race):
    id = "halfling"
    title = "Halfling"
    text = "Add {stealth:+} to hide or move silently, and {fingers:+} to open locks or pick pockets."

    stealth = Setting(4, "Bonus to stealth", high=10)
    fingers = Setting(1, "Bonus to locks and legerdemain", high=10)

    @property
    def task_bonuses(self) -> Mapping[Skill, int]:
        return {Skill.STEALTH: self.stealth, Skill.LOCKS: self.fingers, Skill.LEGERDEMAIN: self.fingers}
