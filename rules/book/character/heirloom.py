"""An heirloom serves whoever holds it, so its bonus goes with the item and not with the profession."""

from rules.engine import Campaign, Line

from ..professions.aristocrat import Aristocrat
from . import Belonging


def heirloom_line(belonging: Belonging, campaign: Campaign) -> Line:
    rule = campaign[Aristocrat]
    return rule.line(rule.heirloom if belonging.heirloom else 0, "Heirloom")
