"""Taking a blow, tiring and being cured."""

from rules.book.bearer import DamageKind, counts_as
from rules.book.wounds.health import LARGEST_AMOUNT
from rules.engine import Chance, Dice, reading, total
from rules.engine.prose import signed
from rules.play.applying import wound_save_modifiers
from rules.play.creature import Creature
from rules.play.events import What
from rules.play.foreseeing import minds_the_kind
from rules.ui import markup as h

from ..actions import action, do
from ..form import Form
from ..views.controls import TAP_ONLY, box, menu, named
from .app import CreaturePart


def amount_of(chance: Chance, form: Form) -> int:
    """A number, or dice to roll for it."""
    typed = form.text("amount", default=None)
    if not {"d", "w"} & set(reading.measure(typed, reading.HIT_POINTS)[0].lower()):
        return form.number("amount", 1, LARGEST_AMOUNT, units=reading.HIT_POINTS)
    return min(max(chance.roll(form.read("amount", Dice), None, "Points"), 0), LARGEST_AMOUNT)


def kinds_of(form: Form) -> frozenset[DamageKind]:
    return counts_as(form.option("kind", DamageKind) if "kind" in form else None)


class HarmPanel(CreaturePart):
    @action
    def creature_hurt(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        change = self.change(chance, who)
        change.creature.condition.require_life()
        amount, kinds = amount_of(chance, form), kinds_of(form)
        return self.app.kept(chance, change.tell(What.TAKES, amount=amount).hurt(amount, kinds))

    @action
    def creature_tire(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.app.kept(chance, self.change(chance, who).tire(amount_of(chance, form)))

    @action
    def creature_cure(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.app.kept(chance, self.change(chance, who).heal(amount_of(chance, form)))

    @action
    def creature_wound_save(self, chance: Chance, form: Form, *, who: str) -> h.Node:
        return self.app.kept(chance, self.change(chance, who).wound_save())

    def view(self, creature: Creature, first: h.Node = None) -> h.Element:
        """`first` is an app's own button for the amount. It takes a row to itself, and Enter."""
        id = creature.id
        kinds = {"": "The weapon in hand" if first else "An ordinary blow"} | {
            each.value: each.in_a_menu for each in DamageKind
        }
        return h.form(".harm", id=f"harm-{id}")[
            h.div(".entry-row")[
                box("Points lost or healed", "amount", f"amount-{id}"),
                first,
                not first and self._buttons(creature),
            ],
            bool(first) and h.div(".buttons")[self._buttons(creature, "Other damage")],
            minds_the_kind(creature) and menu("The damage is from", "kind", f"kind-{id}", kinds),
        ]

    def _buttons(self, creature: Creature, damage: str = "Damage") -> h.Node:
        return [
            do(self.creature_hurt, damage, who=creature.id),
            do(self.creature_tire, "Fatigue", TAP_ONLY, who=creature.id),
            do(self.creature_cure, "Cure", TAP_ONLY | named("Cure by magic"), who=creature.id),
        ]

    def wound_save(self, creature: Creature) -> h.Node:
        if not creature.health.saves_due or creature.health.dead:
            return None
        bonus = total(wound_save_modifiers(creature))
        label = f"Save{f' at {signed(bonus)}' if bonus else ''} to stay up"
        return h.div(".buttons.wound-save")[do(self.creature_wound_save, label, {"class": "primary"}, who=creature.id)]
