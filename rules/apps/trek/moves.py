"""The moves that roll the journey, and the players' own dice for them."""

from collections.abc import Callable

from rules.engine import Chance, Dice
from rules.engine.prose import clock
from rules.play.trek.caravan import Wayfarer
from rules.play.trek.expedition import Expedition, Step
from rules.play.trek.narrator import Check, spoken
from rules.saves.fight import open_fight
from rules.saves.log import log
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import Panel
from rules.ui.form import Form
from rules.ui.views.controls import pressed
from rules.ui.views.lines import verdict, warnings

from .base import TrekBase, TrekTab
from .entries import entry_view
from .tending import TendingPanel
from .travellers import TravellersPanel

ENTRIES_TOLD = 2


def own_dice(expedition: Expedition) -> list[tuple[Wayfarer, list[tuple[str, Dice, Dice]]]]:
    """Who must check in the coming hour: each check's cause, its die, and the Fatigue for failing it."""
    _, hour = expedition.coming
    found = [
        (each, [(rule.title, each.check_die, fatigue) for rule, fatigue in each.traveller.hazards(hour)])
        for each in expedition.party
        if each.is_afoot
    ]
    return [(each, checks) for each, checks in found if checks]


def _typed(expedition: Expedition, form: Form) -> dict[str, list[Check]]:
    """What the players' own dice showed, from fields such as "check-ID-0" and "fatigue-ID-0"."""

    def face(name: str, dice: Dice) -> int | None:
        return form.number(name, *dice.bounds) if name in form else None

    return {
        each.member.id: [
            Check(face(f"check-{each.member.id}-{n}", die), face(f"fatigue-{each.member.id}-{n}", fatigue))
            for n, (_, die, fatigue) in enumerate(checks)
        ]
        for each, checks in own_dice(expedition)
    }


def _faces(name: str, label: str, dice: Dice) -> h.Element:
    low, high = dice.bounds
    labels = {str(n): str(n) for n in range(low, high + 1)} | {"": "Book"}
    faces = [h.label[h.input(type="radio", name=name, value=value), h.span[text]] for value, text in labels.items()]
    return h.fieldset(".own-faces")[h.legend[label], faces]


class MovesPanel(Panel[TrekBase]):
    def _play(self, chance: Chance, move: Callable[[Expedition], None]) -> h.Node:
        expedition = self.app.travel(chance, move)
        self.app.order_hurry(expedition.hurry)
        self.app.turn_to(TrekTab.PLAY)
        events, entries = expedition.events, expedition.entries
        if events:
            log(self.store, f"On the trek, day {expedition.place.day}: {'. '.join(events)}.")
        shown = entries[-ENTRIES_TOLD:] if entries[-1].partition("\n")[0].endswith("GM") else entries[-1:]
        return [
            bool(events) and verdict(f"{'. '.join(events)}."),
            warnings(open_fight(self.store)),
            [entry_view(entry, self.app.terrain) for entry in shown],
            not events and "\n" not in entries[-1] and h.p["Nobody is any the worse."],
        ]

    @action
    def next_hour(self, chance: Chance, form: Form) -> h.Node:
        return self._play(chance, lambda expedition: expedition.go_on(chance, _typed(expedition, form)))

    @action
    def run(self, chance: Chance, form: Form) -> h.Node:
        return self._play(chance, lambda expedition: expedition.run(chance, _typed(expedition, form)))

    @action
    def rest(self, chance: Chance, form: Form) -> h.Node:
        return self._play(chance, lambda expedition: expedition.rest(chance))

    @action
    def rest_until_up(self, chance: Chance, form: Form) -> h.Node:
        return self._play(chance, lambda expedition: expedition.rest_until_up(chance))

    @action
    def camp(self, chance: Chance, form: Form) -> h.Node:
        return self._play(chance, lambda expedition: expedition.camp(chance))

    @action
    def hurry(self, chance: Chance, form: Form, *, on: bool = False) -> None:
        """Hurries from now on, or stops hurrying. The planned hours stay."""
        is_planned = self.app.expedition().place.clock in self.app.trek.hurried
        self.app.order_hurry(None if on == is_planned else on)

    @action
    def push_on(self, chance: Chance, form: Form) -> h.Node:
        """One more hour of marching today, past the plan."""
        return self._play(chance, lambda expedition: expedition.push_on(chance))

    def view(self, expedition: Expedition, step: Step) -> h.Element:
        primary, plan, place = {"class": "primary", "id": "trek-next"}, expedition.plan, expedition.place
        run, rest = do(self.run, "Run until something happens"), do(self.rest, "Rest an hour")
        camp = do(self.camp, f"Camp until {clock(plan.start)}")
        hurrying = place.clock in plan.hurried
        hurry = do(self.hurry, "Hurry", pressed(hurrying), on=not hurrying)
        mule = self.app.panel(TravellersPanel).mule_switch()
        first: list[h.Node]
        then: list[h.Node]
        if step is Step.ARRIVED:
            first, then = [], [rest, camp]
        elif step is Step.CAMP:
            first = [do(self.next_hour, f"Camp until {clock(plan.start)}", primary), run]
            then = [rest, expedition.can_push_on and do(self.push_on, "March another hour"), mule]
        elif step is Step.WAIT:
            first = [do(self.rest_until_up, "Rest until up", primary), do(self.next_hour, "Wait an hour in the open")]
            then = [rest, camp, mule]
        else:
            first, then = [do(self.next_hour, "Next hour", primary), run], [rest, camp, hurry, mule]
        # One form, so that faces already tapped count whichever button rolls the hour.
        return h.form(id="trek-moves")[
            h.div(".buttons.halves")[first],
            [self.app.panel(TendingPanel).first_aid(each) for each in self.app.party if each.is_down],
            h.div(".buttons.minor")[then],
            self._own_dice(expedition),
        ]

    def _own_dice(self, expedition: Expedition) -> h.Node:
        rows = [
            [
                _faces(f"check-{each.member.id}-{n}", f"{each.name}, {cause.lower()}: CON {spoken(die)}", die),
                _faces(
                    f"fatigue-{each.member.id}-{n}", f"{each.name}, on a failure: {spoken(fatigue)} Fatigue", fatigue
                ),
            ]
            for each, checks in own_dice(expedition)
            for n, (cause, die, fatigue) in enumerate(checks)
        ]
        form = h.div(id=f"trek-dice-{expedition.place.now}")[
            h.p(".aside")["Tap what each die shows. The book rolls any that you leave."],
            rows,
            h.div(".buttons")[do(self.next_hour, "Play the hour with these dice")],
        ]
        return h.details(id="trek-own-dice")[
            h.summary["Players roll their own dice"],
            form if rows else h.p(".aside")["Nobody has a check to make next."],
        ]
