"""Hit points, wounds and healing.

A procedure here takes a `body` and a `health` and returns the new Health, or raises RulesError with the reason why the
action would do nothing. `condition.Condition` says what a Health amounts to.
"""
