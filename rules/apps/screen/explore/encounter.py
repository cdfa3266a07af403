"""What the party meets, until it is fought or let go."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from rules.engine import Chance, RulesError
from rules.engine.prose import series
from rules.play.delve.meeting import LONGEST_WORDS, TABLES, called, join_battle, meet, moved_to, sighted, wanderers
from rules.play.fight import flight
from rules.play.fight.calls import LONGEST_PASTE, read_calls
from rules.records.delve import MOST_MET, Delve, Meeting, Sighting
from rules.records.fight import Side
from rules.saves.delve import DELVE
from rules.saves.log import log
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.app import lines_of
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import TAP_ONLY, growing, labelled, tick
from rules.ui.views.lines import rule_link, verdict, working
from rules.ui.views.material.prose import words
from rules.ui.views.meeting import circumstances, meeting_text, sighting_text

from ..fight import FightPanel
from ..keys import Key
from ..pasted import keep_pasted
from .part import ExplorePart


class EncounterPanel(ExplorePart):
    @property
    def _brought_to(self) -> str:
        """The place that an address names beside its foes."""
        return place if (place := self.app.params.get("in", "")) in TABLES else ""

    def _meeting(self, seen: int | None) -> Meeting:
        delve = self.delve
        require_same(seen, mark(delve.turns, delve.meeting), "The encounter")
        if not delve.meeting:
            raise RulesError("Nothing is waiting.")
        return delve.meeting

    @action
    def explore_meet(self, chance: Chance, form: Form, *, rolled: bool = False) -> h.Node:
        """Those who are typed or pasted, or else a roll on the table in use."""
        delve, kept = self._free(), None
        if place := self._brought_to:
            delve = moved_to(delve, place)
        said = ""
        if rolled:
            foes, said = wanderers(chance, self.campaign, delve=delve)
            if not foes:
                log(self.store, f"Rolled for wandering monsters: {said}")
                return [verdict("Something comes"), h.p[words(self.campaign, said)], working(lines_of(chance))]
        else:
            calls = read_calls(self.campaign, form.text("foes", most=LONGEST_PASTE, default=None), MOST_MET)
            foes, kept = sighted(chance, self.campaign, calls=calls), keep_pasted(self.app, calls)
        ready = [side for side in Side if form.flag(f"{side}_ready")]
        self.app.params = {key: value for key, value in self.app.params.items() if key not in ("meet", "in")}
        moved = bool(place) and h.p[f"The Explore tab is now set to “{TABLES[place]}”."]
        return self._waits(chance, delve, foes, ready, rolled, said, [moved, kept])

    def met(self, chance: Chance, text: str, *, said: str = "", feet: int | None = None) -> h.Node:
        """Has the foes in a room's or a table's text wait as an encounter. A stat block there is not kept."""
        return self._waits(chance, self._free(), called(chance, self.campaign, typed=text), (), False, said, feet=feet)

    def _free(self) -> Delve:
        if meeting := self.delve.meeting:
            raise RulesError(
                f"The party has met something already: {series(map(sighting_text, meeting.foes))}. "
                "Tap Fight or No fight on the Explore tab of the GM's screen first."
            )
        if self.scene.side(Side.FOES):
            raise RulesError(
                "The party has met something already. Tap End the fight on the Fight tab of the GM's screen first."
            )
        return self.delve

    def _waits(
        self,
        chance: Chance,
        delve: Delve,
        foes: Sequence[Sighting],
        ready: Iterable[Side],
        wandering: bool,
        said: str = "",
        more: h.Node = None,
        feet: int | None = None,
    ) -> h.Node:
        meeting = meet(
            chance, self.scene, delve=delve, foes=foes, wandering=wandering, ready=ready, words=said, feet=feet
        )
        self.store.put(DELVE, replace(delve, meeting=meeting))
        log(self.store, f"Met: {meeting_text(meeting)}")
        return [
            verdict("An encounter", meeting_text(meeting)),
            more,
            h.details[h.summary["The working"], working(lines_of(chance))],
        ]

    @action
    def explore_fight(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        return self.fought(chance, seen)

    @action
    def explore_run(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        return self.fought(chance, seen, runs=True)

    def fought(self, chance: Chance, seen: int | None = None, *, runs: bool = False) -> h.Node:
        """Opens the fight with those who wait. A party that `runs` at once has the distance for its head start."""
        delve, meeting = self.delve, self._meeting(seen)
        if self.scene.fight.round and meeting.reaction:
            raise RulesError("A fight is under way. End it on the Fight tab first.")
        scene, rest = join_battle(chance, self.scene, delve=delve, meeting=meeting)
        self.store.put(DELVE, replace(delve, meeting=rest))
        self.app.params = {"tab": "fight"}
        if runs:
            scene = flight.retreat_together(chance, scene, in_melee=False)
            self.app.params["lead"] = str(meeting.feet)
        later = series(map(sighting_text, rest.foes if rest else ()))
        return [
            self.app.panel(FightPanel).played(chance, scene),
            bool(meeting.feet) and h.p[f"They start {meeting.feet:,} feet apart."],
            later and h.p(".warning")[f"No room yet for {later}, who wait on the Explore tab."],
        ]

    @action
    def explore_let_go(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        said = f"No fight with {series(map(sighting_text, self._meeting(seen).foes))}."
        self.store.put(DELVE, replace(self.delve, meeting=None))
        log(self.store, said)
        return h.p[said]

    def _entry(self, foes: Sighting) -> str:
        return foes.monster if foes.monster and foes.monster in self.campaign.book.rules else ""

    def waiting(self) -> h.Node:
        delve = self.delve
        if not (meeting := delve.meeting):
            return None
        seen = mark(delve.turns, meeting)
        return h.section("#explore-meeting.panel", aria_label="Encounter", data_in_view=True)[
            bool(meeting.words) and h.p[words(self.campaign, meeting.words)],
            h.p[
                [[h.b[rule_link(self._entry(each), h.bdi[sighting_text(each)])], h.br] for each in meeting.foes],
                circumstances(meeting),
            ],
            h.div(".buttons")[
                do(self.explore_fight, "Fight", {"class": "go", "aria-label": "Fight them"} | Key.YES.given, seen=seen),
                bool(meeting.reaction and self.explorers)
                and meeting.surprised != (Side.PARTY,)
                and do(self.explore_run, "Run", {"aria-label": "Run from them"}, seen=seen),
                do(self.explore_let_go, "No fight", seen=seen),
            ],
        ]

    def view(self) -> h.Element:
        """An address may bring foes, as the trek's link to an encounter does."""
        brought = self.app.params.get("meet", "")[:LONGEST_WORDS]
        return h.details(id=f"explore-meet{'-brought' * bool(brought)}", open=bool(brought))[
            h.summary["Meet something"],
            h.form[
                h.div(".entry-row")[
                    labelled(
                        "Who is there",
                        "explore-foes",
                        growing("foes", "explore-foes", brought, "1d6 orcs, or a stat block", Key.FOES.given),
                    ),
                    do(self.explore_meet, "Meet"),
                ],
                h.div(".fight-ticks")[
                    tick("They are warned", "foes_ready"), tick("The party is warned", "party_ready")
                ],
                bool(self.delve.table)
                and h.div(".buttons")[do(self.explore_meet, "Roll on the table", TAP_ONLY, rolled=True)],
            ],
        ]
