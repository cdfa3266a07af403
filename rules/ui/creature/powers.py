"""Spells, potions and powers outside a fight."""

from collections.abc import Sequence

from rules.book.actions import Action
from rules.engine import Chance
from rules.engine.prose import series
from rules.play import acting
from rules.play.creature import Creature
from rules.ui import markup as h

from ..actions import action, do
from ..form import Form
from ..views.controls import TAP_ONLY, tick, two_lines
from .app import CreaturePart

MOST_NAMED = 2


def use_label(actor: Creature, used: Action, targets: Sequence[Creature], warning: str = "") -> h.Node:
    """Its name, and under that whom it would take and how many uses are left."""
    whom = series(each.name for each in targets) if 0 < len(targets) <= MOST_NAMED else f"{len(targets)} targets"
    left = not used.true_name and acting.uses_left(actor, used)
    aimed = (f"on {whom}" if targets else "no target") if used.aim.is_chosen else used.true_name and "try it"
    parts = (aimed, left and f"{left} left", warning)
    detail = ", ".join(each for each in parts if each)
    return two_lines(used.name, h.span(".aimed")[h.span(".usual")[detail]] if used.aim.is_chosen else detail)


def target_ticks(id: str, creatures: Sequence[Creature]) -> h.Element:
    boxes = [tick(each.name, "targets", value=each.id) for each in creatures]
    return h.details(id=f"targets-{id}")[
        h.summary["Choose the targets yourself"], h.div(".fight-ticks", role="group", aria_label="Targets")[boxes]
    ]


class PowersPanel(CreaturePart):
    def _suggested(self, actor: Creature, used: Action) -> list[Creature]:
        """Its foes are not here, so a hostile action has none."""
        return [] if used.aim.is_hostile else acting.suggested(used, actor, self.app.company(actor.id), [])

    @action
    def creature_use(self, chance: Chance, form: Form, *, who: str, key: str, on: str = "") -> h.Node:
        """It is used `on` one, or on those who are ticked, or else on the likeliest."""
        actor = self.app.creature(who)
        used = acting.find_action(actor, key)
        ids = [on] if on else dict.fromkeys(form.items("targets"))
        ticked = [self.app.creature(id) for id in ids] if used.aim.is_chosen else []
        if not (targets := ticked or self._suggested(actor, used)) and not (used.aim.is_hostile or used.stands):
            raise acting.of_no_use(used, actor)
        return self.app.kept(chance, *acting.perform(chance, actor, used, targets))

    def view(self, creature: Creature) -> h.Node:
        id, company = creature.id, self.app.company(creature.id)
        buttons = [
            do(
                self.creature_use,
                use_label(creature, each, self._suggested(creature, each)),
                TAP_ONLY,
                who=id,
                key=each.key,
            )
            for each in acting.actions_of(creature)
        ]
        return (
            bool(buttons)
            and h.details(id=f"powers-{id}")[
                h.summary["Spells, potions and powers"],
                h.form(id=f"use-{id}")[h.div(".buttons.uses")[buttons], target_ticks(id, company)],
            ]
        )
