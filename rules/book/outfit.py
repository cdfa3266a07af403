"""What somebody wears and holds, as far as other rules care."""

from typing import NamedTuple

from rules.engine import Option


class Dress(Option):
    CLOTHING = "clothing", "Clothing", "none", "clothes", "unarmoured", "unarmored"
    LIGHT = "light", "Light armour", "leather", "light armor"
    MEDIUM = "medium", "Medium armour", "ring", "chain", "medium armor"
    HEAVY = "heavy", "Heavy armour", "plate", "heavy armor"

    @property
    def is_metal(self) -> bool:
        """Medium and heavy armour are alike in every table."""
        return self in (Dress.MEDIUM, Dress.HEAVY)


class Outfit(NamedTuple):
    dress: Dress = Dress.LIGHT
    shield: bool = False
    large_weapon: bool = False

    @property
    def encumbers(self) -> str:
        """Why somebody so equipped cannot be nimble, or nothing."""
        if self.dress.is_metal:
            return "needs leather or no armour"
        if self.shield:
            return "not with a shield"
        return "not with a two-handed weapon" if self.large_weapon else ""
