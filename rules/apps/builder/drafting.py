"""What every step of the builder shares."""

from dataclasses import replace
from typing import Any, TypeVar

from rules.book.wounds.hit_points import PulpHitPoints
from rules.engine import Chance, Rule, RulesError
from rules.play.character.draft import Draft, Drafted, revised
from rules.saves.draft import DRAFT
from rules.ui import markup as h
from rules.ui.app import App, Panel

RuleT = TypeVar("RuleT", bound=Rule)


class Drafting(App):
    @property
    def draft(self) -> Draft:
        if draft := self.store.get(DRAFT):
            return draft
        raise RulesError("That character has been finished or discarded, perhaps in another tab.")

    @property
    def drafted(self) -> Drafted:
        return Drafted(self.draft, self.campaign)

    def offered(self, kind: type[RuleT], id: str, called: str) -> RuleT:
        """The rule that a button names, if this table plays with it."""
        rule = self.campaign.find(kind, id, called)
        if not rule.active:
            raise RulesError(f"{rule.title} is switched off at this table.")
        return rule

    def change(self, chance: Chance, **changes: Any) -> h.Node:
        return self.adopt(chance, replace(self.draft, **changes))

    def adopt(self, chance: Chance, draft: Draft) -> h.Node:
        """Stores the draft, and tells of any dice that it took."""
        before = self.draft
        after = revised(chance, self.campaign, before, draft)
        self.store.put(DRAFT, after)
        faces = [(die, new[len(before.hit_dice.get(die, ())) :]) for die, new in after.hit_dice.items()]
        rolled = [f"{', '.join(map(str, new))} on {die} for hit points" for die, new in faces if new]
        if gold := sum(after.gold[len(before.gold) :]):
            rolled.append(f"{gold:,} gp to spend")
        is_first = any(new and not before.hit_dice.get(die) for die, new in faces)
        generous = is_first and self.campaign[PulpHitPoints].active and " The first hit die counts as its highest."
        return bool(rolled) and h.p[f"Rolled {', and '.join(rolled)}.", generous]


class BuilderStep(Panel[Drafting]):
    def view(self, drafted: Drafted) -> h.Node:
        """Every step is handed the same `drafted`, so that its sums are worked out once."""
        raise NotImplementedError
