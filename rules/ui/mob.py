"""What the grapple and the charge have in common: a mob, its target, and the view of who got a grip."""

from fractions import Fraction
from functools import cached_property
from typing import Any, TypeVar

from rules.book.combat.attacks import Attacks
from rules.book.combat.grappling import Grapple, Grappler, Grappling, Hold, Overborne, with_both_pools
from rules.engine import Line, Odds, Result
from rules.ui import markup as h

from .blame import blaming
from .combat import WholeHitDice, number_needed
from .inputs import Number
from .tool import Tool
from .views.combat import next_roll, switched_off
from .views.lines import verdict, warnings, working
from .views.odds import chances

T = TypeVar("T", Grapple, Overborne)

_AFTERMATH = {
    "pinned": "The target is helpless.",
    "prone": "The target is up and ready next round.",
    "struggle": "The holders keep their grip into next round.",
    "thrown_off": "The holders lose next round.",
}


class MobTool(Tool[T]):
    attackers = Number("Attackers", 1, low=1, high=Grappling.most.high)
    hit_dice = WholeHitDice("Hit dice of each", 1)
    need = number_needed(11)
    target_hit_dice = WholeHitDice("Target's hit dice", 1)

    @property
    def carried_over(self) -> int:
        """How many attackers start the round with a grip."""
        return 0

    @cached_property
    def mob(self) -> list[Grappler]:
        with blaming(MobTool.attackers):
            self.campaign[Grappling].admit(self.attackers)
        return [
            Grappler(self.need, self.hit_dice, holding=i < self.carried_over, name=f"Attacker {i + 1}")
            for i in range(self.attackers)
        ]

    def outcome(self, value: T) -> str:
        return value[0].value

    def _pools(self, result: Result[T]) -> list[Line]:
        return [line for line in with_both_pools(result.lines) if line.rule == Grappling.id]

    def facts(self, result: Result[T]) -> dict[str, Any]:
        attackers, target = [line.amount for line in self._pools(result)] or (None, None)
        return {
            "holders": [i + 1 for i in result.outcome.holders],
            "instant_capture": result.outcome.captured,
            "attackers_pool": attackers,
            "target_pool": target,
        }

    def _detail(self, result: Result[T]) -> str:
        holders = len(result.outcome.holders)
        parts = [
            self.attackers > 1 and holders > 0 and f"{holders} of {self.attackers} got a grip.",
            result.outcome.captured and "Instant capture.",
            (pools := self._pools(result)) and f"{pools[0].amount} against the target's {pools[1].amount}.",
            _AFTERMATH.get(self.outcome(result.outcome)),
        ]
        return " ".join(part for part in parts if isinstance(part, str))

    def remarks(self, result: Result[T] | None) -> list[str]:
        off: list[str] = switched_off(self.campaign[Grappling])
        return [self._detail(result), *off] if result and result.outcome.holders else off

    def roll_view(self, result: Result[T], odds: Odds[Any] | None) -> h.Node:
        outcome, holders = self.outcome(result.outcome), result.outcome.holders
        gripping = {self.mob[i].name for i in holders}
        lines = [
            line._replace(reason="hits" if line.text in gripping else "misses") if line.rule == Attacks.id else line
            for line in with_both_pools(result.lines)
        ]
        mob: dict[str, Fraction | int] = {key: self.values[key] for key in MobTool.inputs() if key != "faces"}
        return [
            verdict(self.outcomes[outcome], self._detail(result)),
            working(lines),
            outcome == Hold.STRUGGLE and next_roll("Next round", "grapple", mob | {"holding": len(holders)}),
        ]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        assert odds is not None
        return [warnings(self.remarks(None)), chances(odds, self.outcomes)]
