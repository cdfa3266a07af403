"""Prose and tables that several spells share."""

CURE_RULING = """
    {pulp-hit-points.on:At this table the points go to lost Constitution, not to hit points.|At this table the points
    are hit points.} The cure also clears all Fatigue, even from somebody unhurt.
"""
