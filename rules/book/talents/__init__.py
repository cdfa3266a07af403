"""What a class lets its player pick: fighting styles and knacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from rules.engine import Campaign

from ..equipment.weapons import Weapons, WeaponType
from ..trait import Trait


@dataclass(frozen=True)
class Pick:
    """A talent's id, with the type of weapon for one that is learnt by weapon."""

    id: str
    weapon: WeaponType | None = None


class Talent(Trait):
    """A subclass without an id is a family of talents, which a class names in its `talents`."""

    by_weapon: ClassVar[bool] = False

    @classmethod
    @lru_cache(maxsize=256)
    def is_taught(cls, campaign: Campaign) -> bool:
        """Whether some class that the table plays with picks such talents."""
        from ..classes import CharacterClass  # The classes import this module.

        return any(
            each.talents and issubclass(cls, each.talents) and each.active for each in campaign.all(CharacterClass)
        )

    @property
    def active(self) -> bool:
        return super().active and self.is_taught(self.campaign)

    @property
    def picks(self) -> list[Pick]:
        """Every way to take it at this table."""
        return [Pick(self.id, each) for each in self.campaign[Weapons].types] if self.by_weapon else [Pick(self.id)]

    def named(self, pick: Pick) -> str:
        return f"{self.title} ({pick.weapon.label.lower()})" if pick.weapon else self.title

    def objection(self, pick: Pick, earlier: Sequence[Pick]) -> str:
        """Why it cannot follow the earlier picks, or nothing."""
        return "already taken" if pick in earlier else ""
