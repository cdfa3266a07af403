"""The Downtime tab: what each character can do with the party's weeks in a town."""

from dataclasses import replace
from fractions import Fraction
from math import ceil

from rules.book.downtime import Downtime, Job, Stay, jobs_for
from rules.book.equipment.coins import Coins, Purse
from rules.book.time import DAY, Time
from rules.book.wounds.rest import Wait
from rules.engine import Campaign, Chance, RulesError
from rules.engine.prose import counted, number, series
from rules.play.character import town
from rules.play.character.sheet import Sheet
from rules.play.creature import Creature
from rules.play.loot.pile import called
from rules.play.passing import Activity, pass_time
from rules.records.character import Character
from rules.saves import CHARACTER, party
from rules.saves.calendar import today
from rules.saves.clock import read_clock
from rules.saves.company import move_on
from rules.saves.delve import end_delve
from rules.saves.visit import MOST_PEOPLE, MOST_WEEKS, VISIT, Occupation, Visit
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel, lines_of
from rules.ui.creature import CreatureApp, HarmPanel
from rules.ui.creature.app import events_of
from rules.ui.form import Form
from rules.ui.stale import mark
from rules.ui.views.controls import COUNTS, TAP_ONLY, box, menu, named
from rules.ui.views.events import sentences
from rules.ui.views.lines import rule_link

from .clock import ClockPanel
from .telling import NOBODY, member, tell

TOWN_SIZES = (300, 1_000, 2_000, 3_000, 5_000)
MOST_ITEMS = 20
HIGHEST_PRICE = 100_000
_ASKED = {"items": "How many items", "price": "List price of each, gp"}


def _span(campaign: Campaign, wait: Wait, *, unit: bool = True) -> str:
    days = counted(wait.days, "day") if unit else str(wait.days)
    hours = "a night" if wait.hours >= campaign[Time].sleep else counted(wait.hours, "hour")
    return " and ".join([days] * bool(wait.days) + [hours] * bool(wait.hours))


def forecast(sheet: Sheet, nurse: Sheet | None) -> str:
    """When somebody will be fit, or nothing if they are, or are past anybody's reach."""
    name, campaign = sheet.character.name, sheet.campaign
    if Creature.of_character(campaign, sheet.character).engulfing:
        return ""
    alone, nursed = town.wait(sheet, nursed=False), town.wait(sheet, nursed=True)
    if not alone.in_hours:
        return f"{name} needs only a night's sleep." if sheet.fatigue or sheet.condition.unconscious else ""
    if alone == nursed:
        return f"{name} is fit in {_span(campaign, alone)}."
    carer = nurse.character.name if nurse else "a doctor"
    without = _span(campaign, alone, unit=not alone.hours)
    return f"{name} is fit in {_span(campaign, nursed)} with {carer} nursing, {without} without."


def _money(purse: Purse) -> str:
    """What is in a purse, and apart from it what is owed."""
    return f"purse {purse.held}" + (f", owes {purse.owed}" if purse.owed.count else "")


class DowntimePanel(Panel[CreatureApp]):
    @property
    def _visit(self) -> Visit:
        return self.store.get(VISIT) or Visit()

    @action
    def town_enter(self, chance: Chance, form: Form) -> None:
        visit = self._visit
        people = form.number("people", 0, MOST_PEOPLE, visit.people)
        self.store.put(VISIT, replace(visit, people=people, weeks=form.number("weeks", 1, MOST_WEEKS, visit.weeks)))

    @action
    def town_leave(self, chance: Chance, form: Form) -> h.Node:
        self.store.put(VISIT, replace(self._visit, occupations=()))
        return h.p["A new stay begins, with every week free."]

    @action
    def town_idle(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        """The weeks that nobody has filled go by, and the stay is over."""
        visit = self._visit
        told = self.app.panel(ClockPanel).pass_days(chance, visit.weeks_to_come * Time.week * DAY, seen)
        self.store.put(VISIT, replace(visit, occupations=()))
        return told

    def _weeks_left(self, character: Character, used: int) -> int:
        """The weeks that a character still has. A button that was drawn before some were spent does nothing."""
        visit = self._visit
        if used != visit.weeks_used(character.id):
            raise RulesError(f"{character.name} has spent that time already.")
        return visit.weeks_left(character.id)

    def _lived(self, id: str) -> int:
        """The time that has passed for a character while others were busy, and that they may still fill."""
        visit = self._visit
        return (visit.weeks_passed - visit.weeks_used(id)) * Time.week * DAY

    def _book(self, chance: Chance, character: Character, days: Fraction | int, summary: str) -> h.Node:
        """A week has a single occupation, so part of one uses it up. The clock keeps up with the busiest.

        Everybody lives through what the clock gains, and the answer is what befell them meanwhile.
        """
        self.store.put(CHARACTER, character)
        if not days:
            return None
        end_delve(self.store)
        visit, spent = self._visit, Occupation(character.id, ceil(days / Time.week), summary)
        ahead = max(int(days * DAY) - self._lived(character.id), 0)
        self.store.put(VISIT, later := replace(visit, occupations=(*visit.occupations, spent)))
        passed = (later.weeks_passed - visit.weeks_passed) * Time.week * DAY
        own = pass_time(chance, Creature.of_character(self.campaign, character), passed - ahead, Activity.BUSY)
        self.store.put(CHARACTER, own.creature.character or character)
        others = move_on(chance, self.store, self.campaign, passed, done=[character.id])
        return [h.p[each] for each in sentences(events_of([own, *others]))]

    def _lie_up(self, chance: Chance, character: Character, weeks: int, nursed: bool) -> h.Node:
        if character.health.saves_due:
            raise RulesError(f"Roll the save for {character.name}'s last wound first.")
        start = len(lines_of(chance))
        rested, days = town.lie_up(
            chance,
            self.campaign,
            character=character,
            days=weeks * Time.week,
            nursed=nursed,
            lived=self._lived(character.id),
        )
        what = f"{counted(days, 'day')} in bed{', nursed' * nursed}" if days else "a night's sleep"
        meanwhile = self._book(chance, rested, days, what)
        summary = Sheet(rested, self.campaign).condition.summary
        return [tell(self.store, f"{character.name}, {what}", summary, lines_of(chance)[start:]), meanwhile]

    @action
    def town_rest(self, chance: Chance, form: Form, *, who: str, used: int, nursed: bool = False) -> h.Node:
        character = member(self.store, who)
        return self._lie_up(chance, character, self._weeks_left(character, used), nursed)

    @action
    def town_rest_all(self, chance: Chance, form: Form) -> h.Node:
        """Everybody who needs it, nursed where the party has somebody to do it."""
        sheets, visit = self._sheets, self._visit
        resting = [each for each in sheets if self._can_rest(each)]
        return [
            self._lie_up(
                chance,
                member(self.store, id := each.character.id),
                visit.weeks_left(id),
                bool(town.nurse_for(each, sheets, resting)),
            )
            for each in resting
        ]

    @action
    def town_work(self, chance: Chance, form: Form, *, who: str, job: str, used: int, allowed: bool = False) -> h.Node:
        character, trade = member(self.store, who), self.campaign.find(Job, job, "job")
        sheet, left = Sheet(character, self.campaign), self._weeks_left(character, used)
        if trade not in jobs_for(self.campaign, sheet.traits):
            raise RulesError(f"{trade.title} is not open to {character.name}.")
        weeks = form.number("weeks", min(left, 1), left, left)
        stay = town.stay_of(sheet, town=self._visit.people, weeks=weeks)._replace(
            items=form.number("items", 1, MOST_ITEMS, self._items(character, trade)),
            price=form.number("price", 0, HIGHEST_PRICE) if "price" in trade.asks else 0,
        )
        after, takings, goods = town.work(
            chance,
            self.campaign,
            character=character,
            job=trade,
            stay=stay,
            allowed=allowed,
            product=form.text("make"),
            lived=self._lived(who),
        )
        paid = f", {self.campaign[Coins].price(takings.gold)} spent" if takings.gold else ""
        meanwhile = self._book(chance, after, takings.days, f"{trade.title.lower()}, {takings.summary}{paid}")
        detail = f"{character.name}, {trade.title.lower()}{paid}; {_money(after.purse)}"
        if goods:
            detail += f"; in the pack, {series(called(self.campaign, each) for each in goods)}"
        good = None if takings.figure > 0 else False
        return [tell(self.store, takings.summary, detail, lines_of(chance), good=good), meanwhile]

    def _items(self, character: Character, job: Job) -> int:
        """How many are worked on unless the GM says: all that there are to identify, or else one."""
        return min(max(len(town.mysteries(self.campaign, character, job)), 1), MOST_ITEMS)

    @property
    def _sheets(self) -> list[Sheet]:
        return [Sheet(each, self.campaign) for each in party.members(self.store) if not each.health.dead]

    def _can_rest(self, sheet: Sheet) -> bool:
        has_time = self._visit.weeks_left(sheet.character.id) or not town.wait(sheet, nursed=False).days
        return bool(forecast(sheet, None) and has_time)

    def view(self) -> h.Node:
        visit, sheets, now = self._visit, self._sheets, mark(read_clock(self.store, self.campaign))
        return [
            h.form(".fields", id="town", data_do=self.town_enter.name)[
                h.div(".field")[
                    h.label(for_="town-people")["People in the town"],
                    h.input(
                        "#town-people", name="people", value=visit.people, placeholder=visit.people, inputmode="numeric"
                    ),
                    h.div(".chips")[
                        [h.button(type="button", data_chip="fills", value=size)[number(size)] for size in TOWN_SIZES]
                    ],
                ],
                h.div(".field")[
                    h.label(for_="town-weeks")["Weeks"],
                    h.div(".stepper", data_low=1, data_high=MOST_WEEKS)[
                        h.button(COUNTS, type="button", data_step=-1, aria_label="A week less")["−"],
                        h.input(
                            "#town-weeks", name="weeks", value=visit.weeks, placeholder=visit.weeks, inputmode="numeric"
                        ),
                        h.button(COUNTS, type="button", data_step=1, aria_label="A week more")["+"],
                    ],
                ],
            ],
            h.p("#town-date.aside")[f"It is {today(self.store, self.campaign)}."],
            self._offers(visit),
            not sheets and NOBODY,
            sum(map(self._can_rest, sheets)) > 1
            and h.div(".buttons")[do(self.town_rest_all, "Everybody hurt rests until fit")],
            [self._card(sheet, sheets) for sheet in sheets],
            h.div(".buttons")[
                bool(visit.weeks_to_come)
                and do(self.town_idle, f"Let {counted(visit.weeks_to_come, 'week')} pass", seen=now),
                bool(visit.occupations) and do(self.town_leave, "Start a new stay"),
            ],
        ]

    def _offers(self, visit: Visit) -> h.Element:
        jobs = sorted(self.campaign.active(Job), key=lambda job: job.least_town)
        sized = [job for job in jobs if job.least_town]
        here = [job.title.lower() for job in sized if visit.people >= job.least_town]
        lacking = [f"{job.title.lower()} ({number(job.least_town)})" for job in sized if visit.people < job.least_town]
        return h.p(".aside")[
            bool(here) and f"Large enough for {', '.join(here)}. ",
            bool(lacking) and f"Too small for {', '.join(lacking)}. ",
            [rule_link(Downtime.id, "One occupation a week"), "."] if jobs else "This table has no jobs to take up.",
        ]

    def _card(self, sheet: Sheet, sheets: list[Sheet]) -> h.Element:
        character, visit = sheet.character, self._visit
        id, left = character.id, visit.weeks_left(character.id)
        stay, jobs = town.stay_of(sheet, town=visit.people, weeks=left), jobs_for(self.campaign, sheet.traits)
        free = f"{counted(left, 'week')} free" if left else "no week free"
        return h.section(".panel.resident", id=f"resident-{id}", aria_label=character.name)[
            h.p[h.b[h.bdi[character.name]], f" {free}, {_money(character.purse)}"],
            [h.p(".spent")[f"✓ {counted(each.weeks, 'week')}: {each.summary}."] for each in visit.of(id)],
            self._recovery(sheet, town.nurse_for(sheet, sheets)),
            [self._job(sheet, job, stay) for job in jobs if left or not job.days],
            not jobs and h.p(".aside")["Has no trade to ply in town."],
        ]

    def _recovery(self, sheet: Sheet, nurse: Sheet | None) -> h.Node:
        if status := self.app.creature(sheet.character.id).engulfing:
            return h.p(".warning")[f"Still {status.adjective()}, and out of reach."]
        if not (when := forecast(sheet, nurse)):
            return None
        id = sheet.character.id
        ways = {"Rest until fit": False}
        if town.wait(sheet, nursed=True) != town.wait(sheet, nursed=False):
            ways = {f"Rest with {nurse.character.name if nurse else 'a doctor'}": True, "Rest alone": False}
        used = self._visit.weeks_used(id)
        buttons = [do(self.town_rest, label, who=id, used=used, nursed=nursed) for label, nursed in ways.items()]
        return [
            h.p(".fit")[when],
            self.app.panel(HarmPanel).wound_save(self.app.creature(id))
            or (self._can_rest(sheet) and h.div(".buttons")[buttons]),
        ]

    def _job(self, sheet: Sheet, job: Job, stay: Stay) -> h.Element:
        id, weeks = sheet.character.id, stay.days // Time.week
        form, refusal = f"{job.id}-{id}", job.refusal(stay)
        hints = {"items": str(self._items(sheet.character, job)), "price": ""}
        fields = [box(_ASKED[name], name, f"{name}-{form}", hint=hints[name]) for name in _ASKED if name in job.asks]
        if len(job.makes) > 1:
            fields.append(menu("Make", "make", f"make-{form}", {each.id: each.name for each in job.makes}))
        if weeks > 1 and job.days:
            fields.append(box("Weeks, at most", "weeks", f"weeks-{form}", hint=str(weeks)))
        used = self._visit.weeks_used(id)
        verb = "Allow it" if refusal else "Do it"
        attributes = named(f"{verb}: {job.title} for {sheet.character.name}") | (TAP_ONLY if refusal else {})
        button = do(self.town_work, verb, attributes, allowed=bool(refusal), who=id, job=job.id, used=used)
        remark = refusal or f"{job.warning(stay)} {town.shortfall(sheet, job)}".strip()
        return h.form(".job", id=form)[
            h.p[h.b[rule_link(job.id, job.title)], " ", h.small[job.terms(stay)]],
            remark and h.p(".warning")[remark],
            h.div(".one-line")[fields, button],
        ]
