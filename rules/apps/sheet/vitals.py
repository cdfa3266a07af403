"""The numbers above every tab, and whatever is wrong."""

from rules.book.armour_class import ascending, both_ways, descending
from rules.book.combat.attacks import Attacks, Counting
from rules.book.equipment.encumbrance import Encumbrance
from rules.book.fatigue import Fatigue
from rules.book.wounds.condition import Wounded
from rules.ui import markup as h
from rules.ui.app import Panel
from rules.ui.creature import HarmPanel
from rules.ui.views.marks import Mark, marks

from .base import SheetBase
from .sums import Sums
from .tasks import Trying


class Vitals(Panel[SheetBase]):
    def view(self) -> h.Node:
        return [self._numbers(), h.div[self.app.panel(Trying).saves()], h.div(".sheet-state")[self._state()]]

    def _numbers(self) -> h.Node:
        sheet, sums = self.app.sheet, self.app.panel(Sums)
        armour, feet = sheet.armour_class.total, self.campaign[Encumbrance].feet_a_round(sheet.move)
        rising = self.campaign[Attacks].counting is Counting.ASCENDING
        hit_points = f"{sheet.condition.hit_points}/{sheet.body.hit_points}"
        left = h.span(".bar", style=f"--share: {sheet.condition.hit_points / max(sheet.body.hit_points, 1):.2f}")
        return h.div[
            h.div("#vitals.sheet-vitals")[
                sums.number(sheet.hit_points, "Hit points", hit_points, ["Hit points", left]),
                sums.number(sheet.armour_class, "Armour class", both_ways(armour), "Armour class"),
                sums.number(sheet.movement, "Move", str(sheet.move), "Move"),
            ],
            sums.sum(sheet.hit_points, "Full hit points"),
            sums.sum(
                sheet.armour_class,
                "Armour class",
                h.p[f"Unarmoured is {both_ways(0)}, and plus is better."],
                reads=ascending(armour) if rising else descending(armour),
                sign=1 if rising else -1,
            ),
            sums.sum(sheet.movement, "Move", h.p[f"{feet} feet a round."]),
        ]

    def _state(self) -> h.Node:
        """Whatever is wrong, and the save that a wound calls for."""
        own = self.app.own
        now, found = own.condition, marks(own)
        if not own.health.dead:
            found += [Mark(f"CON {now.constitution} of {own.body.constitution}", Wounded.id)] * now.wounded
            found += [Mark(f"{own.health.fatigue} Fatigue", Fatigue.id)] * bool(own.health.fatigue)
        return [
            bool(found) and h.ul("#marks.sheet-marks", aria_label="Conditions")[[h.li[each.linked] for each in found]],
            self.app.panel(HarmPanel).wound_save(own),
        ]
