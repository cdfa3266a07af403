"""Overruling a foe's name and numbers, and what the GM adds to anybody's for this fight."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from rules.book.armour_class import both_ways
from rules.book.combat.encounters import Nerve
from rules.book.equipment.weapons import Make
from rules.book.wounds.health import LARGEST_AMOUNT
from rules.engine import Chance, Dice
from rules.play.events import Event, What
from rules.play.fight import choices, muster, turns
from rules.play.fight.calls import LONGEST_KIND
from rules.play.fight.scene import Scene
from rules.records.fight import Band, Participant, Stroke
from rules.saves.fight import LARGEST_MODIFIER
from rules.ui import markup as h
from rules.ui.actions import action, do
from rules.ui.form import Form
from rules.ui.views.controls import box, menu, named, tick

from .keeping import KeepingPanel
from .part import FightPart

NERVES = {each.value: each.label for each in Nerve}
MAKES = {each.value: each.label for each in Make}
LONGEST_NOTE = 60
_BLOW = Stroke("attack", "")


def with_damage(band: Band, blows: Sequence[Dice]) -> Band:
    """The GM's dice in place of those of every attack. Several are the blows of one round, in order."""
    if not blows:
        return band
    dice, *others = blows
    if others:
        known = [replace(each, times=1) for each in next(iter(band.routines), ()) for _ in range(each.times)]
        if len(known) != len(blows):
            # Its powers go by the names of its attacks, so those are kept as far as they go.
            known = ([*known, *known[-1:] * len(blows)] if known and band.monster else [_BLOW] * len(blows))[
                : len(blows)
            ]
        singly = (replace(each, dice=str(own), weapon=False) for each, own in zip(known, blows, strict=True))
        usual = tuple(replace(each, times=len(list(same))) for each, same in groupby(singly))
        return replace(band, routines=(usual, *band.routines[1:]))
    routines = (tuple(replace(each, dice=str(dice), weapon=False) for each in routine) for routine in band.routines)
    return replace(band, routines=tuple(routines) or ((Stroke("attack", str(dice)),),))


def with_numbers(band: Band, form: Form) -> Band:
    """What is left blank stays as it is."""
    return replace(
        band,
        attack_bonus=form.number("attack_bonus", -LARGEST_MODIFIER, LARGEST_MODIFIER, band.attack_bonus),
        save=form.number("save", 1, LARGEST_MODIFIER, band.save),
        nerve=form.option("nerve", Nerve, band.nerve),
        make=form.option("make", Make, band.make),
        chaotic=form.flag("chaotic") if "chaotic" in form else band.chaotic,
    )


class NumbersPanel(FightPart):
    @action
    def fight_overrule(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        scene = self.scene
        person = scene[who]
        band = scene.band(person)
        ruled = replace(
            person,
            armour=self.typed_armour(form, scene.armour(person)) - scene.of(person).profile.armour(person.arms),
            to_hit=form.number("extra_to_hit", -LARGEST_MODIFIER, LARGEST_MODIFIER, 0),
            note=form.text("note", most=LONGEST_NOTE),
            leader=form.flag("leader"),
        )
        if band:
            name = " ".join(form.text("name", most=2 * LONGEST_KIND).split()) or person.name
            least = 1 if scene.of(person).health.dead else min(scene.of(person).health.damage + 1, person.hit_points)
            ruled = replace(
                ruled, name=name, hit_points=form.number("full_hit_points", least, LARGEST_AMOUNT, person.hit_points)
            )
            band = with_damage(with_numbers(band, form), self.typed_damage(form))
        after = choices.overrule(chance, scene, who=ruled, band=band).told(Event(What.OVERRULED, ruled.name))
        return [self.played(chance, turns.settle(scene, after)), self.damage_doubt(form)]

    @action
    def fight_remove(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.played(chance, muster.remove(chance, self.scene, id=who))

    def view(self, scene: Scene, who: Participant) -> h.Element:
        band = scene.band(who)

        def field(label: str, name: str, value: object, *, numeric: bool = True, hint: str | None = None) -> h.Element:
            """Emptied, it stays as it is, unless the `hint` says otherwise."""
            return box(
                label, name, f"rule-{name}-{who.id}", value, numeric=numeric, hint=str(value) if hint is None else hint
            )

        shared = band is not None and [
            h.p(".aside.wide")[f"For every {band.name.lower()} that was added with this one:"],
            field("Attack bonus", "attack_bonus", band.attack_bonus, numeric=False),
            field("Save", "save", band.save),
            field("Damage of every attack", "damage", "", numeric=False, hint="as it is"),
            menu("Nerve", "nerve", f"rule-nerve-{who.id}", NERVES, band.nerve),
            menu("Its attacks count as", "make", f"rule-make-{who.id}", MAKES, band.make),
            tick("Chaotic", "chaotic", on=band.chaotic),
        ]
        return h.details(id="fight-overrule")[
            h.summary["Name and numbers" if band else "For this fight"],
            h.form(id=f"numbers-{who.id}")[
                h.div(".fields")[
                    band is not None and field("Name", "name", who.name, numeric=False),
                    band is not None and field("Full hit points", "full_hit_points", who.hit_points),
                    field("Armour class", "armour_class", both_ways(scene.armour(who)), numeric=False),
                    field("Extra to hit", "extra_to_hit", who.to_hit, numeric=False, hint="0"),
                    field("Note", "note", who.note, numeric=False, hint=""),
                    band is not None and tick("Leader", "leader", on=who.leader),
                    shared,
                ],
                h.div(".buttons")[
                    do(self.fight_overrule, "Make it so", named(f"Make it so: overrule {who.name}"), who=who.id),
                    band is not None and do(self.fight_remove, "Remove", named(f"Remove {who.name}"), who=who.id),
                ],
            ],
            who.band is not None and self.app.panel(KeepingPanel).offer(scene, [who.band]),
        ]
