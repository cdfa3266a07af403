from collections.abc import Mapping

from rules.engine import Setting

from ..outfit import Outfit
from ..skills import Skill
from ..sources import AKRASIA
from . import CharacterClass


class Thief(CharacterClass):
    id = "thief"
    title = "Thief"
    source = AKRASIA
    stealthy = True
    text = "Add {bonus:+} to these tasks: {skills}. Your save starts at {save}."

    on = Setting(True, "Offered to players", presets={"original": False, "western": False}, main=True)
    save = Setting(14, "Saving throw at first level", low=11, high=20)
    bonus = Setting(3, "Bonus to a thief's tasks", high=10)
    skills = (
        Skill.CLIMBING,
        Skill.LEGERDEMAIN,
        Skill.LOCKS,
        Skill.PERCEPTION,
        Skill.STEALTH,
        Skill.TRAPS,
        Skill.OTHER_TRAPS,
    )

    @property
    def task_bonuses(self) -> Mapping[Skill, int]:
        return dict.fromkeys(self.skills, self.bonus)

    def hindrance(self, outfit: Outfit) -> str:
        if outfit.dress.is_metal:
            return "needs leather or no armour"
        if outfit.shield:
            return "not with a shield"
        return "not with a two-handed weapon" if outfit.large_weapon else ""
