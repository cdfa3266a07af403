"""Everybody at a glance, the round, and the end of the fight."""

from rules.book.combat.groups import Groups
from rules.engine import Chance
from rules.play.character.sheet import Sheet
from rules.play.events import Event, What
from rules.play.fight import choices, flight, rounds, turns
from rules.play.fight.scene import Scene
from rules.records.fight import Participant, Side
from rules.saves.spoils import add_defeated
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.marks import marks_text

from ..glance import figures, spells
from ..keys import Key
from .keeping import KeepingPanel
from .meeting import MeetingPanel
from .part import FightPart, moment
from .stat_block import chosen, emblem_of


def _troubles(scene: Scene, who: Participant) -> list[str]:
    """What is the matter with somebody, the gravest first."""
    found = (
        who.out and who.out.label,
        scene.pinned(who) and "Pinned",
        marks_text(scene.of(who)),
        who.holds and f"{'Pins' if who.pins else 'Grips'} {scene[who.holds].name}",
        who.note,
    )
    return [each for each in found if isinstance(each, str) and each]


def _next_target(scene: Scene, actor: Participant, target: Participant | None) -> Participant | None:
    enemies = scene.side(actor.side.other)
    start = enemies.index(target) + 1 if target in enemies else 0
    in_order = (*enemies[start:], *enemies[:start])
    return next((who for who in in_order if who is not target and scene.stands(who)), None)


def _at_a_glance(scene: Scene, who: Participant) -> h.Node:
    creature = scene.of(who)
    return [
        figures(scene.armour(who), creature.body.save, flight.move_of(scene, who)),
        creature.build is not None and spells(Sheet(creature.build, scene.campaign)),
    ]


class BoardPanel(FightPart):
    @action
    def fight_point(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.played(chance, choices.point_at(chance, self.scene, id=who))

    @action
    def fight_round(self, chance: Chance, form: Form, *, seen: int | None = None) -> h.Node:
        return self.played(chance, rounds.next_round(chance, self.scene_seen(seen)))

    @action
    def fight_end(self, chance: Chance, form: Form) -> h.Node:
        return self.ended(chance, self.scene)

    def ended(self, chance: Chance, scene: Scene) -> h.Node:
        if flight.runners(scene) and (left := flight.left_behind(scene)):
            scene = scene.told(Event(What.LEFT_BEHIND, turns.names(left)))
        ended = rounds.end(chance, scene)
        for band, count in rounds.defeated(scene):
            add_defeated(self.store, band.name, count, band.hit_dice, band.challenge, band.chaotic, band.xp)
        return [self.played(chance, ended), self.app.panel(KeepingPanel).offer(scene, range(len(scene.fight.bands)))]

    def tiles(self, scene: Scene) -> h.Node:
        actor = scene.actor if scene.joined else None
        target = actor and scene.target(actor)
        following = _next_target(scene, actor, target) if actor and self.app.is_wide else None
        return [
            h.div(class_=f"tiles {side}", id=f"tiles-{side}", role="group", aria_label=side.label)[
                [self._tile(scene, who, actor, target, has_key=who is following) for who in scene.side(side)]
            ]
            for side in Side
            if scene.side(side)
        ]

    def round(self, scene: Scene) -> h.Element:
        number, later = scene.fight.round, (id for each in scene.fight.order[1:] for id in each)
        waiting = len(scene.up) + sum(not scene.hindrance(scene[id]) for id in later)
        meeting = self.app.panel(MeetingPanel)
        due = not (waiting or scene.beaten or scene.is_asking)
        left = ("both sides at once" if scene.fight.tied else f"{waiting} to act") if waiting else ""
        return h.div(".round", id="fight-round")[
            h.p[h.b[f"Round {number}"], " ", h.span[left]]
            if number
            else [do(meeting.fight_surprise, "Surprise"), do(meeting.fight_react, "Reaction")],
            do(
                self.fight_round,
                "Next round" if number else "Roll initiative",
                {"class": "go" if due else None} | ({} if scene.beaten else Key.NEXT.given),
                seen=moment(scene),
            ),
        ]

    def _tile(
        self, scene: Scene, who: Participant, actor: Participant | None, target: Participant | None, *, has_key: bool
    ) -> h.Element:
        condition = scene.condition(who)
        numbers = (
            f"{condition.hit_points}/{condition.body.hit_points} hp",
            condition.wounded and f"CON {condition.constitution}",
            condition.health.fatigue and f"{condition.health.fatigue} Fatigue",
        )
        role = "acting" if who is actor else "target" if who is target else "up" if who.id in scene.up else None
        attributes = {
            "id": f"tile-{who.id}",
            "class": "tile" if scene.stands(who) else "tile down away" if scene.of(who).is_up else "tile down",
            "data-role": role,
            "aria-current": "true" if who is chosen(scene) else None,
            "data-called": f"Choose {who.name}",
            "style": f"--left: {condition.hit_points / condition.body.hit_points:.0%}",
        }
        places = {"leader": who.leader, "in group": who.grouped and scene.campaign[Groups].active}
        face: h.Node = [
            self.app.is_wide and emblem_of(scene, who),
            h.b[who.name],
            role and h.span(".role")[f" ({'still to act' if role == 'up' else role})"],
            " ",
            not condition.health.dead and h.span[" · ".join(each for each in numbers if isinstance(each, str))],
            " ",
            h.em[", ".join(_troubles(scene, who))],
            (h.em(".calm")[f" {word}"] for word, holds in places.items() if holds and scene.stands(who)),
            self.app.is_wide and who.side is Side.PARTY and _at_a_glance(scene, who),
        ]
        return do(self.fight_point, face, attributes | (Key.TARGET.given if has_key else {}), who=who.id)
