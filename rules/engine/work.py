"""A budget counted in work, not time, so that a question gets the same answer on every machine."""

# One unit is about one dictionary update. The whole budget is about a second in a browser.
ODDS_BUDGET = 1_500_000
# Longer fractions pass the 4,300 digits that Python agrees to print.
LONGEST_FRACTION_BITS = 12_000


class OverBudget(Exception):
    """Exact odds would take too much work."""


class Budget:
    def __init__(self, units: int = ODDS_BUDGET) -> None:
        self.units = units

    def spend(self, steps: int, bits: int = 0) -> None:
        """Pays for steps about to be taken, on numbers that are this many bits long."""
        self.units -= steps * (1 + bits // 400)
        if self.units < 0 or bits > LONGEST_FRACTION_BITS:
            raise OverBudget
