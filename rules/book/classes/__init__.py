"""Character classes. Each is one file in this folder."""

from typing import ClassVar

from rules.engine import Setting

from ..trait import Trait


class CharacterClass(Trait):
    top_level: ClassVar[int] = 20
    save_improves_until: ClassVar[int] = 11
    stealthy: ClassVar[bool] = False

    on = Setting(True, "Offered to players", main=True)
    save = Setting(15, "Saving throw at first level", low=11, high=20)

    def save_at(self, level: int) -> int:
        return self.save - (min(level, self.save_improves_until) - 1)
