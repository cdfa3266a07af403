"""The game as Python. It runs the same on CPython and in the browser.

>>> import rules
>>> rules.odds("2d6")[7]
Fraction(1, 6)
>>> table = rules.campaign(choices={"backgrounds.bonus": 2})
>>> rules.odds_of("task", campaign=table, save=12, skill="swimming", professions="sailor")["success"]
Fraction(11, 20)

The names below are the public API, and `rules.library` documents them. They are imported on first use, because the
browser needs none of them to start.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Campaign", "Line", "Odds", "Roll", "RulesError", "campaign", "odds", "odds_of", "roll", "run", "tool_names"]

if TYPE_CHECKING:
    from .engine import Campaign, Line, Odds, RulesError
    from .library import Roll, campaign, odds, odds_of, roll, run, tool_names
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".library", __name__), name)

    def __dir__():
        return [*globals(), *__all__]
