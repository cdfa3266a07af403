"""What a class, a race and a profession have in common."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from rules.engine import Line, Rule

from .outfit import Outfit
from .skills import Skill


class Trait(Rule):
    """Something that a character is. Shared procedures ask each trait for its part, and never which trait it is."""

    trained: ClassVar[bool] = True
    """Of trained bonuses only the best counts."""

    @property
    def task_bonuses(self) -> Mapping[Skill, int]:
        return {}

    def hindrance(self, outfit: Outfit) -> str:
        """Why this outfit switches the trait's abilities off, or nothing."""
        return ""

    def modifiers(self, skill: Skill, outfit: Outfit) -> Iterator[Line]:
        """Its bonus to a task, struck out with the reason where it just misses."""
        bonuses = self.task_bonuses
        if (bonus := bonuses.get(skill, bonuses.get(skill.broader or skill))) is not None:
            reason = self.hindrance(outfit) if self.active else "switched off at this table"
            yield self.line(bonus).struck(reason) if reason else self.line(bonus)
        elif narrower := next((each for each in bonuses if each.broader is skill), None):
            yield self.line(bonuses[narrower]).struck(f"only for “{narrower.label}”")
