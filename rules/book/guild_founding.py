"""The thief's guild, as something to do with a stay in town."""

from rules.engine import Chance, Odds, Standing, odds
from rules.engine.prose import counted

from .classes.thief import Guild, Thief, count_followers, found_guild
from .downtime import Job, Stay, Takings
from .sources import THIS_BOOK


class GuildFounding(Job):
    id = "founding-a-guild"
    title = "Founding a guild"
    source = THIS_BOOK
    standing = Standing.RULING
    text = """
        A [thief](rule:thief) of level {least_level} who [founds a guild](rule:thieves-guild) spends {takes} putting
        the word about, and then sees who has come.
    """

    trade = Thief
    unit = "Thieves who join"
    least_level = Guild.level
    least_town = Guild.town
    strict = True

    def warning(self, stay: Stay) -> str:
        return self.campaign[Guild].advice(stay.town)

    def work(self, chance: Chance, stay: Stay) -> Takings:
        levels = found_guild(chance, self.campaign, people=stay.town)
        return Takings(len(levels), f"{counted(len(levels), 'thief', 'thieves')} in the guild", self.days)

    def odds(self, stay: Stay) -> Odds[int]:
        return odds(count_followers, self.campaign, people=stay.town)
