"""The actor's spells, potions and powers, and turning the undead."""

import re

from rules.book.actions import Action, Timing
from rules.book.reference.spells import Spell
from rules.book.statuses.moments import Interrupted
from rules.engine import Chance, RulesError
from rules.play import acting
from rules.play.creature import Creature
from rules.play.fight import powers
from rules.play.fight.scene import Scene
from rules.records.fight import Participant
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.creature.powers import target_ticks, use_label
from rules.ui.form import Form
from rules.ui.views.controls import TAP_ONLY, box, named, tick

from .part import FightPart, moment

_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


def _present(scene: Scene, who: Participant) -> list[Creature]:
    return [scene.of(each) for side in (who.side.other, who.side) for each in scene.side(side)]


def _turn(scene: Scene, who: Participant) -> str:
    """For the ids of fields, so that what is ticked or typed for one turn is not there at another."""
    return f"{who.id}-{scene.fight.round}"


class ActionsPanel(FightPart):
    @action
    def fight_use(self, chance: Chance, form: Form, *, who: str, key: str = "", seen: int | None = None) -> h.Node:
        """With no `key`, the spell that is typed."""
        scene = self.scene_seen(seen)
        key = key or self._typed_key(form)
        used = acting.find_action(scene.of(scene[who]), key)
        return self.played(chance, powers.use(chance, scene, actor=who, action=used, ids=form.items("targets")))

    def _typed_key(self, form: Form) -> str:
        name, reversals = re.subn(r"^reversed?\b|\breversed\b", "", form.text("spell", default=None).lower())
        name = re.sub(r"\b[1-9]\b", lambda digit: _ROMAN[int(digit[0]) - 1], name.strip(" ,()"))
        spell, is_reversed = self.campaign.find(Spell, name, "spell"), bool(reversals) or form.flag("reversed")
        if is_reversed and not spell.reversible:
            raise RulesError(f"{spell.title} has no reverse.")
        return spell.action(1, reversed=is_reversed).key

    @action
    def fight_turn_undead(self, chance: Chance, form: Form, *, who: str, seen: int | None = None) -> h.Node:
        return self.played(chance, powers.turn(chance, self.scene_seen(seen), actor=who))

    def button(self, scene: Scene, who: Participant, used: Action) -> h.Element:
        creature = scene.of(who)
        warning = acting.muted(creature, used) or "lost if cast" * bool(used.spell_key and creature.has(Interrupted))
        targets = powers.suggested(scene, who, used)
        is_rash = used.aim.is_hostile and any(scene[each.id].side is who.side for each in targets)
        label = use_label(creature, used, targets, warning or "friends among them" * is_rash or used.caution)
        return do(self.fight_use, label, TAP_ONLY, who=who.id, key=used.key, seen=moment(scene))

    def view(self, scene: Scene, who: Participant) -> h.Node:
        if not scene.may_act(who):
            return None
        creature, seen, turn = scene.of(who), moment(scene), _turn(scene, who)
        actions = [each for each in acting.actions_of(creature) if each.timing is not Timing.WITH_TURN]
        buttons = [self.button(scene, who, each) for each in actions]
        if (undead := powers.undead(scene, who)) and (band := scene.band(undead[0])):
            label = f"Turn the undead ({band.name.lower()})"
            buttons.insert(0, do(self.fight_turn_undead, label, TAP_ONLY, who=who.id, seen=seen))
        return h.form(id=f"uses-{turn}")[
            h.div(".buttons.uses")[buttons],
            any(each.aim.is_chosen for each in actions) and target_ticks(f"fight-{turn}", _present(scene, who)),
        ]

    def any_spell(self, scene: Scene, who: Participant) -> h.Node:
        """For somebody with no sheet to say what they know."""
        if scene.of(who).build or not scene.may_act(who):
            return None
        turn = _turn(scene, who)
        return h.details(id="fight-spells")[
            h.summary["Cast any spell"],
            h.form(id=f"casts-{turn}")[
                h.div(".row")[
                    box("Spell", "spell", f"fight-spell-{turn}", numeric=False),
                    do(self.fight_use, "Cast", named("Cast the spell"), who=who.id, seen=moment(scene)),
                ],
                tick("Reversed", "reversed"),
                target_ticks(f"spell-{turn}", _present(scene, who)),
            ],
        ]
