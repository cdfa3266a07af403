"""Forcing, listening and searching as a party."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.book.bearer import Threat
from rules.book.dungeon import doors, traps
from rules.book.dungeon.trying import Delver, Way
from rules.book.outcomes import Inflict
from rules.book.skills import Skill
from rules.book.statuses.moments import OffBalance
from rules.engine import Campaign, Chance, RulesError
from rules.engine.prose import counted, series
from rules.play.applying import Cause, Change
from rules.play.creature import Creature
from rules.play.delve.attempts import Attempt, attempt, delver, handiwork
from rules.play.delve.meeting import is_dark
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.controls import named, tick

from .choosing import names, ticked, ticks
from .part import ExplorePart


def _account(made: Attempt, *rest: str) -> str:
    """Who succeeded and by which roll, who failed, and who could not try."""
    passed = [f"{each.creature.name} succeeds ({each.way.called})" for each in made.successes]
    failed = [each.creature for each in made.tries if not each.passed]
    parts = (
        passed and f"{series(passed)}.",
        failed and f"{names(failed)} fail{'s' * (len(failed) == 1)}.",
        *rest,
        made.left_out and f"Left out: {series(made.left_out)}.",
    )
    return " ".join(each for each in parts if each)


class AttemptsPanel(ExplorePart):
    @action
    def explore_force(self, chance: Chance, form: Form) -> h.Node:
        most = doors.Doors.most_at_once
        made = attempt(chance, self._at_most(form, most), self._way(doors.forcing), most=most)
        if not made.successes:
            return self.done(chance, "The door holds", _account(made, "Whatever is beyond it is warned."))
        if len(made.tries) == 1:
            return self.done(chance, "The door opens", _account(made))
        cause = Cause(doors.Doors.title, self.campaign[doors.Doors])
        changes = [Change(chance, each.creature).apply([Inflict(OffBalance)], cause) for each in made.tries]
        for each in changes:
            each.events.clear()
        tumbling = "They tumble through, and lose the initiative to anything inside."
        return self.done(chance, "The door opens", _account(made, tumbling), changes=changes)

    @action
    def explore_listen(self, chance: Chance, form: Form) -> h.Node:
        made = attempt(chance, self._chosen(form), self._way(doors.listening), sense=Threat.SOUND)
        headline = "Any noise is heard" if made.successes else "Nothing is heard"
        return self.done(chance, headline, _account(made), secret=True)

    @action
    def explore_seek_doors(self, chance: Chance, form: Form) -> h.Node:
        return self._search(chance, form, "secret door", doors.seeking_doors, doors.SecretDoors.turns)

    @action
    def explore_seek_traps(self, chance: Chance, form: Form) -> h.Node:
        return self._search(chance, form, "trap", traps.seeking_traps, traps.Traps.turns)

    @action
    def explore_pick(self, chance: Chance, form: Form) -> h.Node:
        made = self._by_hand(chance, form, Skill.LOCKS)
        headline = "The lock opens" if made.successes else "The lock holds"
        again = "They may try it again at their next level." * (not made.successes)
        return self.done(chance, headline, _account(made, again), turns=doors.Locks.turns)

    @action
    def explore_disarm(self, chance: Chance, form: Form) -> h.Node:
        made, headline = self._by_hand(chance, form, Skill.TRAPS), "The trap is disarmed"
        if not made.successes:
            name = made.tries[0].creature.name
            is_sprung = traps.springs(chance, self.campaign, name=name)
            headline = f"The trap springs on {name}" if is_sprung else "The trap is still set"
        return self.done(chance, headline, _account(made), turns=traps.Traps.turns)

    @action
    def explore_spike(self, chance: Chance, form: Form) -> h.Node:
        headline = "The spike slips" if doors.spike_slips(chance, self.campaign) else "The spike holds"
        return self.done(chance, headline, secret=True)

    def _chosen(self, form: Form) -> Sequence[Creature]:
        return ticked(self.explorers, form) or self.explorers

    def _at_most(self, form: Form, most: int) -> Sequence[Creature]:
        if (count := len(form.items("people"))) > most:
            raise RulesError(f"Only {counted(most, 'person', 'people')} can try that at once, and {count} are ticked.")
        return self._chosen(form)

    def _way(self, of: Callable[[Campaign, Delver], Way]) -> Callable[[Creature], Way]:
        return lambda creature: of(self.campaign, delver(creature))

    def _search(self, chance: Chance, form: Form, thing: str, seeking: Callable[..., Way], turns: int) -> h.Node:
        way = self._way(partial(seeking, stone=not form.flag("not_stone")))
        made = attempt(chance, self._chosen(form), way, sense=Threat.GAZE, dark=is_dark(self.delve, self.scene))
        headline = f"{'Any' if made.successes else 'No'} {thing} is found"
        return self.done(chance, headline, _account(made), turns=turns, secret=True)

    def _by_hand(self, chance: Chance, form: Form, skill: Skill) -> Attempt:
        return attempt(chance, self._at_most(form, 1), partial(handiwork, skill=skill), most=1)

    def view(self) -> h.Node:
        people, most = self.explorers, doors.Doors.most_at_once
        return (
            bool(people)
            and h.form("#attempts")[
                h.div(".buttons.steps")[
                    do(self.explore_force, "Force", named("Force a door")),
                    do(self.explore_listen, "Listen"),
                    do(self.explore_seek_doors, "Secret doors", named("Secret doors: search")),
                    do(self.explore_seek_traps, "Traps", named("Traps: search")),
                ],
                h.details("#who-tries")[
                    h.summary["Who tries; locks and disarming", h.small(".if-ticked")["Your ticks still count"]],
                    ticks(people, "Who tries"),
                    tick("The search is not in stone", "not_stone"),
                    h.div(".buttons")[
                        do(self.explore_pick, "Pick a lock"),
                        do(self.explore_disarm, "Disarm a trap"),
                        do(self.explore_spike, "Test a spike"),
                    ],
                    h.p(".aside")[
                        f"With nobody ticked, the strongest {most} force, everybody listens and searches, and the best "
                        "hand picks or disarms. Searching, picking and disarming take a turn."
                    ],
                ],
            ]
        )
