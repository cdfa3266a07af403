"""Everything that can be bought."""

from rules.engine import Campaign

from .armour import SHIELDS, SUITS, Armour, Shield
from .gear import GEAR, TRANSPORT, Gear
from .weapons import FIREARMS, WEAPONS, Weapon, Weapons

Item = Weapon | Armour | Shield | Gear


def _stock(weapons: tuple[Weapon, ...]) -> dict[str, Item]:
    ammunition = [weapon.ammunition for weapon in weapons if weapon.ammunition]
    items: list[Item] = [*weapons, *ammunition, *SUITS, *SHIELDS, *GEAR, *TRANSPORT]
    return {item.id: item for item in items}


ITEMS = _stock(WEAPONS + FIREARMS)


def on_sale(campaign: Campaign) -> dict[str, Item]:
    """The items that this table plays with, by id."""
    return _stock(campaign[Weapons].offered)
