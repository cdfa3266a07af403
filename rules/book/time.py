"""The units that play is counted in."""

from rules.engine import Rule, Setting, Standing

from .sources import THIS_BOOK

HOURS_A_DAY = 24


class Time(Rule):
    id = "time"
    title = "Rounds, turns and days"
    source = THIS_BOOK
    standing = Standing.RULING
    words = ("time", "round", "turn", "week", "once a day", "per day", "duration")
    text = """
        A round lasts {round_minutes:minute/minutes} and a turn {turn_minutes:minute/minutes}, so nothing that takes a
        turn can be done in the middle of a fight.

        Whatever you may do once a day, you may do again from dawn. A full sleep is {sleep:hour/hours} without a break,
        and a week is {week:day/days}.
    """

    round_minutes = 1
    turn_minutes = 10
    week = 7
    sleep = Setting(8, "Hours of a full sleep", low=4, high=12)
