"""Retreat, of one or of the whole party, and the pursuit."""

from contextlib import suppress

from rules.book.dungeon.retreat import Chase, Dropped, Mind, Pursuit, Retreat
from rules.engine import Chance, RulesError, reading
from rules.engine.prose import series
from rules.play.fight import flight, turns
from rules.play.fight.melee import opponents
from rules.play.fight.scene import Scene
from rules.records.fight import Participant, Side
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.combat import FASTEST_MOVE, LONGEST_LEAD
from rules.ui.form import Form
from rules.ui.stale import mark, require_same
from rules.ui.views.controls import TAP_ONLY, box, menu, tick
from rules.ui.views.lines import rule_link

from .board import BoardPanel
from .part import FightPart, moment, ticks


def _field(scene: Scene) -> int:
    """What a button that moves the whole party sends as `seen`. Out of turn, that leaves the `moment` as it was."""
    return mark(moment(scene), [who.id for who in scene.standing(Side.PARTY)])


def _as_typed(likely: Chase, form: Form) -> Chase:
    return likely._replace(
        move=form.number("move", 1, FASTEST_MOVE, likely.move),
        their_move=form.number("their_move", 1, FASTEST_MOVE, likely.their_move),
        lead=form.number("lead", 1, LONGEST_LEAD, likely.lead, units=("feet", "ft", "'")),
        corners=form.number("corners", 0, Pursuit.longest, 0),
        secret_door=form.flag("secret_door"),
    )


def _race_fields(chase: Chase, drops: h.Node = None, mind: h.Node = None) -> h.Node:
    return [
        h.div(".fields")[box("Corners and doors", "corners", "chase-corners", 1, hint="0"), drops],
        h.details(id="chase-more")[
            h.summary[f"Move {chase.move} against {chase.their_move}, {chase.lead} feet ahead"],
            h.div(".fields")[
                box("Slowest who runs", "move", "chase-move", hint=str(chase.move)),
                box("Fastest who follows", "their_move", "chase-their-move", hint=str(chase.their_move)),
                box("Head start in feet", "lead", "chase-lead", hint=str(chase.lead)),
                mind,
            ],
            tick("A secret door comes first", "secret_door"),
        ],
    ]


class FlightPanel(FightPart):
    def _field_seen(self, seen: int | None) -> Scene:
        require_same(seen, _field(scene := self.scene), "The fight")
        return scene

    @action
    def fight_retreat(
        self, chance: Chance, form: Form, *, who: str, runs: bool = False, seen: int | None = None
    ) -> h.Node:
        scene, foes = self.scene_seen(seen), form.items("strikers")
        return self.played(chance, flight.retreat(chance, scene, actor=who, foes=foes, runs=runs))

    @action
    def fight_all_run(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        scene = self._field_seen(seen)
        return self.played(chance, flight.retreat_together(chance, scene, in_melee=form.flag("in_melee")))

    @action
    def fight_turn_back(self, chance: Chance, form: Form) -> h.Node:
        return self.played(chance, flight.turn_back(chance, self.scene))

    def _likely(self, scene: Scene) -> Chase:
        """The address has the head start of a party that ran from an encounter."""
        chase = flight.likely_chase(scene)
        with suppress(RulesError):
            chase = chase._replace(lead=reading.whole_number(self.app.params.get("lead", ""), 1, LONGEST_LEAD))
        return chase

    @action
    def fight_pursue(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        likely = self._likely(scene := self._field_seen(seen))
        chase = _as_typed(likely, form)._replace(
            dropped=form.option("dropped", Dropped, Dropped.NOTHING), mind=form.option("mind", Mind, likely.mind)
        )
        scene = flight.give_chase(chance, scene, chase=chase)
        return self.app.panel(BoardPanel).ended(chance, scene) if flight.runners(scene) else self.played(chance, scene)

    @action
    def fight_chase(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        """The party runs after the routed."""
        if not (likely := flight.likely_hunt(scene := self._field_seen(seen))):
            raise RulesError("There is nobody to chase.")
        scene = flight.hunt(chance, scene, chase=_as_typed(likely, form))
        return self.app.panel(BoardPanel).ended(chance, scene) if scene.beaten else self.played(chance, scene)

    def view(self, scene: Scene, who: Participant) -> h.Node:
        if scene.beaten:
            return None
        able, seen = flight.could_strike(scene, who.side.other), moment(scene)
        alone = h.form(id=f"retreat-{who.id}-{scene.round}")[
            bool(able)
            and [
                h.p(".aside")["Who gets a ", rule_link(Retreat.id, "free attack"), f" on {who.name}?"],
                ticks("Who gets a free attack", "strikers", able, opponents(scene, who)),
            ],
            h.div(".buttons")[
                do(self.fight_retreat, f"{who.name} falls back", TAP_ONLY, who=who.id, seen=seen),
                do(self.fight_retreat, f"{who.name} runs", TAP_ONLY, who=who.id, runs=True, seen=seen),
            ],
        ]
        together = h.form(id=f"all-run-{scene.fight.round}")[
            tick("The party is in a melee: each foe gets a free attack", "in_melee", on=scene.fight.round > 0),
            h.div(".buttons")[do(self.fight_all_run, "The whole party runs", TAP_ONLY, seen=_field(scene))],
        ]
        return h.details(id="fight-retreat")[h.summary["Retreat"], scene.may_act(who) and alone, together]

    def prompt(self, scene: Scene) -> h.Element:
        """While the party has `runners`."""
        left, is_chased = flight.left_behind(scene), bool(flight.pursuers(scene))
        end = self.app.panel(BoardPanel).fight_end
        return h.form(".prompt", id="prompt-pursuit")[
            h.p[
                "The party is running. ",
                rule_link(Pursuit.id, "Is it chased?") if is_chased else "Nobody can follow.",
                f" Left behind: {series(turns.names(left))}." if left else "",
            ],
            is_chased and self._chase_fields(scene),
            h.div(".buttons")[
                is_chased and do(self.fight_pursue, "Roll the pursuit", {"class": "go"}, seen=_field(scene)),
                do(end, "Nobody follows", TAP_ONLY),
                do(self.fight_turn_back, "Turn and fight", TAP_ONLY),
            ],
        ]

    def _chase_fields(self, scene: Scene) -> h.Node:
        chase, drops = self._likely(scene), {str(Dropped.NOTHING): Dropped.NOTHING.label}
        drops |= {each: f"{each.label} ({who.name})" for each, (who, _) in flight.droppers(scene).items()}
        return _race_fields(
            chase,
            menu("The party drops", "dropped", "chase-dropped", drops),
            menu("They are", "mind", "chase-mind", {each: each.label for each in Mind}, chase.mind),
        )

    def hunt(self, scene: Scene) -> h.Node:
        """Once the foes are beaten, if some of them ran."""
        return (chase := flight.likely_hunt(scene)) and h.details(id="fight-hunt")[
            h.summary["Chase those who fled"],
            h.form[
                _race_fields(chase), h.div(".buttons")[do(self.fight_chase, "Roll the pursuit", seen=_field(scene))]
            ],
        ]
