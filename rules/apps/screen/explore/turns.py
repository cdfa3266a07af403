"""The turn, the rests, and the place that is being explored."""

from dataclasses import replace
from typing import Annotated

from rules.book.dungeon.turn import DungeonRest, WanderingMonsters
from rules.book.time import HOUR, TURN
from rules.engine import Chance
from rules.engine.prose import counted
from rules.play.delve.meeting import fault_of, moved_to, tables
from rules.play.passing import Activity
from rules.records.delve import Delve
from rules.saves.delve import DELVE, LONGEST_INTERVAL
from rules.ui import markup as h
from rules.ui.actions import Between, action, do
from rules.ui.form import Form
from rules.ui.views.controls import TAP_ONLY, box, menu, named
from rules.ui.views.lines import rule_link

from ..keys import Key
from .part import ExplorePart
from .passing import interval, is_rest_due

MOST_AT_ONCE = 144


class TurnsPanel(ExplorePart):
    @action
    def explore_turn(self, chance: Chance, form: Form) -> h.Node:
        return self.spend(chance, 1)

    @action
    def explore_turns(self, chance: Chance, form: Form, *, resting: bool = False) -> h.Node:
        turns = form.number("turns", 1, MOST_AT_ONCE, units=("turn", "turns", "t"))
        return self.spend(chance, turns, Activity.REST if resting else Activity.BUSY)

    @action
    def explore_rest(self, chance: Chance, form: Form, *, turns: Annotated[int, Between(1, MOST_AT_ONCE)]) -> h.Node:
        return self.spend(chance, turns, Activity.REST)

    @action
    def explore_place(self, chance: Chance, form: Form) -> None:
        was = self.delve
        if (table := was.table if form.sent("table") is None else form.text("table")) not in tables(self.campaign, was):
            raise form.refusal("table", "choose one from the list.")
        every = form.number("every", 1, LONGEST_INTERVAL, units=("turn", "turns", "t")) if "every" in form else None
        self.store.put(DELVE, replace(moved_to(was, table, self.campaign), every=every))

    @action
    def explore_afresh(self, chance: Chance, form: Form) -> h.Node:
        was = self.delve
        self.store.put(DELVE, Delve(was.table, was.every, was.lit))
        return h.p["The party is out of the dungeon. The count of turns starts again when it goes back."]

    def heading(self, *, stopped: bool) -> h.Node:
        delve = self.delve
        turn = f"Turn {delve.turns:,}" if delve.turns else "No turns yet"
        is_due = is_rest_due(delve, self.campaign) and not stopped
        return [
            h.div(".round", id="explore-turn")[
                h.p[h.b[turn], " ", h.span[str(self.scene.clock)]],
                do(self.explore_turn, "Next turn", {"class": "go", "disabled": stopped} | Key.NEXT.given),
            ],
            (fault := fault_of(self.campaign, delve)) and h.p(".warning")[fault],
            is_due
            and h.div(".headline")[
                h.p(".warning")[rule_link(DungeonRest.id, "A breather"), " is due."],
                do(self.explore_rest, "Take it", named("Take it: rest for a turn"), turns=1),
            ],
        ]

    def view(self) -> h.Node:
        delve, usual = self.delve, self.campaign[WanderingMonsters].every
        every = interval(delve, self.campaign)
        offered = tables(self.campaign, delve)
        often = "every turn" if every == 1 else f"every {counted(every, 'turn')}"
        return [
            h.details("#explore-time", open=self.app.is_wide)[
                h.summary["Rest, or pass several turns"],
                h.div(".buttons")[
                    do(self.explore_rest, "Rest a turn", turns=1),
                    do(self.explore_rest, "Rest an hour", turns=HOUR // TURN),
                ],
                h.form(".entry-row")[
                    box("Turns", "turns", "explore-turns"),
                    do(self.explore_turns, "Go on", named("Go on for those turns")),
                    do(self.explore_turns, "Rest", TAP_ONLY | named("Rest for those turns"), resting=True),
                ],
                h.p(".aside")["Time stops at an encounter, a last light, or a status that ends."],
            ],
            h.details("#explore-place")[
                h.summary[f"{offered[delve.table]}, checked {often}" if delve.table else "No wandering monsters"],
                h.form(id="explore-table", data_do=self.explore_place.name)[
                    menu("What wanders here", "table", "explore-which", offered, delve.table),
                    box("Turns between checks", "every", "explore-every", delve.every or "", hint=str(usual)),
                ],
                h.div(".buttons")[do(self.explore_afresh, "Leave the dungeon", {"disabled": not delve.is_under_way})],
            ],
        ]
