from math import ceil
from typing import Any

from rules.book.classes import CharacterClass
from rules.book.downtime import Downtime, Job, Stay, Takings, do_job
from rules.book.time import Time
from rules.engine import Campaign, Chance, Odds, Result
from rules.engine.prose import counted, number, signed
from rules.ui import Input, InputError, MaybeNumber, Number, Toggle, Tool
from rules.ui import markup as h
from rules.ui.views.controls import select
from rules.ui.views.lines import verdict, warnings, working
from rules.ui.views.odds import spread
from rules.ui.views.values import shown


class PickJob(Input[Job]):
    """Any job, even one that is off, so that the tool still has a default at a table without professions."""

    wide = True
    is_menu = True

    def read(self, typed: object, campaign: Campaign) -> Job:
        return campaign.find(Job, typed, "job")

    def written(self, value: Job) -> str:
        return value.id

    def control(self, value: Job, campaign: Campaign, id: str) -> h.Node:
        jobs = sorted({value, *campaign.active(Job)}, key=lambda job: job.title)
        return select(self.key, id, {job.id: job.title for job in jobs}, value.id)


class DowntimeTool(Tool[Takings]):
    name = "downtime"
    title = "Downtime"
    summary = "Work, gamble, mend or study between adventures, with the silver and the gold kept apart."
    rules = (Downtime,)

    job = PickJob("Job", "gambling")
    town = Number("People in the town", 5_000, high=10_000_000)
    weeks = Number("Weeks", 1, blank=0, high=52)
    days = Number("Further days", 0, high=30, more=True)
    items = Number("Items to mend or identify", 1, low=1, high=20, more=True)
    price = Number("List price of each, in gp", 50, high=100_000, more=True)
    save = Number("Save", Stay._field_defaults["save"], low=1, high=30, more=True)
    intelligence = Number("Intelligence modifier", 0, low=-5, high=5, more=True)
    purse = MaybeNumber("Purse, in sp", high=10_000_000, hint="to reckon a debt", more=True)
    level = MaybeNumber("Level", low=1, high=CharacterClass.top_level, hint="high enough", more=True)
    bed_rest = Toggle("On bed rest", more=True)

    @property
    def stay(self) -> Stay:
        days, level = self.weeks * Time.week + self.days, self.level or self.job.least_level
        stay = Stay(
            self.town, days, self.items, self.price, self.save, self.intelligence, self.purse, self.bed_rest, level
        )
        if refusal := self.job.refusal(stay):
            raise InputError(refusal, self._at_fault(stay))
        return stay

    def _at_fault(self, stay: Stay) -> Input[Any]:
        """The input which, put right, would change the job's refusal."""
        job = self.job
        mended: dict[Input[Any], Stay] = {
            DowntimeTool.level: stay._replace(level=job.least_level),
            DowntimeTool.town: stay._replace(town=job.least_town),
            DowntimeTool.weeks: stay._replace(days=ceil(job.days)),
            DowntimeTool.bed_rest: stay._replace(bed_rest=False),
        }
        return next((each for each in mended if job.refusal(mended[each]) != job.refusal(stay)), DowntimeTool.job)

    def procedure(self, chance: Chance) -> Takings:
        return do_job(chance, self.campaign, job=self.job, stay=self.stay)

    def outcome(self, value: Takings) -> int:
        return value.figure

    def odds(self) -> Odds[Any]:
        return self.job.odds(self.stay)

    def facts(self, result: Result[Takings]) -> dict[str, Any]:
        takings = result.outcome
        return takings._asdict() | {"days": str(takings.days), "gold": str(takings.gold), "unit": self.job.unit}

    def remarks(self, result: Result[Takings] | None) -> list[str]:
        return [
            *([result.outcome.summary, *_account(result.outcome)] if result else [self.job.unit]),
            *self._warnings(),
        ]

    def _warnings(self) -> list[str]:
        off = "" if self.job.active else "No character can take this job at this table."
        return [warning for warning in (off, self.job.warning(self.stay)) if warning]

    def _assumed(self) -> list[str]:
        """The folded inputs that this job reads, so that none of them counts unseen."""
        said = {
            "items": counted(self.items, "item"),
            "price": f"list price {number(self.price)} gp",
            "save": f"save {self.save}",
            "intelligence": f"Intelligence {signed(self.intelligence)}",
        }
        return [words for field, words in said.items() if field in self.job.asks]

    def roll_view(self, result: Result[Takings], odds: Odds[Any] | None) -> h.Node:
        takings = result.outcome
        good = None if takings.figure > 0 else False
        return [verdict(takings.summary, " ".join(_account(takings)), good=good), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        assumed = self._assumed()
        return [
            h.p(".reading")[shown(self.job), ". ", h.b[self.job.unit], f": {', '.join(assumed)}." if assumed else "."],
            warnings(self._warnings()),
            spread(odds),
        ]


def _account(takings: Takings) -> list[str]:
    sentences = (
        (takings.days, f"It took {counted(takings.days, 'day')}."),
        (takings.gold, f"Pay {number(takings.gold)} gp."),
        (takings.debt, f"You still owe {number(takings.debt)} sp."),
    )
    return [sentence for amount, sentence in sentences if amount]
