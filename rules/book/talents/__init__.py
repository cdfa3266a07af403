"""What a class lets its player pick: fighting styles and knacks."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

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

    @property
    def picks(self) -> list[Pick]:
        """Every way to take it at this table."""
        return [Pick(self.id, each) for each in self.campaign[Weapons].types] if self.by_weapon else [Pick(self.id)]

    def named(self, pick: Pick) -> str:
        return f"{self.title} ({pick.weapon.label.lower()})" if pick.weapon else self.title

    def objection(self, pick: Pick, earlier: Sequence[Pick]) -> str:
        """Why it cannot follow the earlier picks, or nothing."""
        return "already taken" if pick in earlier else ""
