"""Lying unconscious in the heat."""

from typing import NamedTuple

from rules.engine import Campaign, Chance, Dice, Rule

from ..abilities import step_check
from ..outfit import Dress
from ..sources import ROBERTSON
from ..wounds.harm import harm
from ..wounds.health import Body, Health
from .heat import Heat, HourlyChecks


class Sunstroke(Rule):
    id = "sunstroke"
    title = "Unconscious in the sun"
    source = ROBERTSON
    needs = (Heat,)
    words = ("sunstroke", "heatstroke", "heat stroke", "left in the sun", "exposure")
    text = """
        If you lie unconscious in the [heat](rule:heat), go on making [hourly checks](rule:hourly-checks). Each failure
        now deals real damage: {heat.clothing} in clothing, {heat.light} in light armour, {heat.heavy} in medium or
        heavy.
    """
    ruling = """
        This starts the hour after you drop, in any daylight and any country, and takes the place of more Fatigue. Your
        die goes on shrinking. Shade stops it, and friends who strip your armour make it milder.
    """


class Exposure(NamedTuple):
    health: Health
    shrunk: int = 0
    """The sizes that the Constitution die has lost."""


def lie_in_the_sun(
    chance: Chance, campaign: Campaign, *, body: Body, exposure: Exposure, die: Dice, dress: Dress, hours: int = 1
) -> Exposure:
    """Daylight hours spent unconscious without shade. `die` is the full Constitution die."""
    rule, checks = campaign[Sunstroke], campaign[HourlyChecks]

    def hour(chance: Chance, before: Exposure) -> Exposure:
        health, shrunk = before
        if health.dead:
            return before
        if not step_check(chance, campaign, die=checks.die(die, shrunk), text="Constitution check", rule=rule):
            damage = chance.roll(campaign[Heat].fierce(dress), rule, "Failed: damage from the sun")
            health = harm(chance, campaign, body=body, health=health, amount=damage)
        return Exposure(health, checks.worn_down(die, shrunk))

    return chance.repeat(hour, exposure, hours)
