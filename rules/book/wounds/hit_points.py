"""What hit points are."""

from rules.engine import Rule, Setting

from ..sources import AKRASIA


class PulpHitPoints(Rule):
    id = "pulp-hit-points"
    title = "Pulp hit points"
    source = AKRASIA
    text = "At first level take the most that your hit die can give, add {bonus}, and adjust for Constitution."

    on = Setting(True, "Hit points, then Constitution", presets={"original": False, "western": False}, main=True)
    bonus = Setting(5, "Extra hit points at first level", high=20)
