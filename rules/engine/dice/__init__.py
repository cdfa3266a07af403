"""Dice notation. The files follow the pipeline: label, parse, tree, then throw, weights or words."""

from fractions import Fraction
from functools import cache

from ..work import Budget
from .parse import parse
from .throw import Face, Thrower, throw
from .tree import Pool, bounds
from .weights import Weights, weigh
from .words import meant_as_range, notation, reading

__all__ = ["Dice", "Face", "d"]


class Dice:
    """A dice expression, such as `Dice("4d6kh3")`. Bad notation raises RulesError; the limits are in `tree`."""

    def __init__(self, text: str) -> None:
        self.tree, self.label = parse(text)

    def __str__(self) -> str:
        return notation(self.tree)

    def __repr__(self) -> str:
        return f"Dice({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Dice) and self.tree == other.tree

    def __hash__(self) -> int:
        return hash(self.tree)

    @property
    def reading(self) -> str:
        """The expression in words."""
        return reading(self.tree)

    @property
    def meant_as_range(self) -> str | None:
        """The dice that an old module would mean by this subtraction: "2d6" for 2-12."""
        return meant_as_range(self.tree)

    @property
    def bounds(self) -> tuple[int, int]:
        """The lowest and highest total. With rerolls or explosions the ends may be out of reach."""
        return bounds(self.tree)

    @property
    def sides(self) -> int:
        """The size of the dice, for an expression that is dice and nothing else."""
        if not isinstance(self.tree, Pool):
            raise TypeError(f"{self} is more than dice of one size")
        return len(self.tree.faces)

    @property
    def mean(self) -> Fraction:
        weights = self.weights()
        return Fraction(sum(total * ways for total, ways in weights.items()), sum(weights.values()))

    def weights(self, budget: Budget | None = None) -> Weights:
        """The number of ways that each total comes up. Raises OverBudget where that is too much work."""
        return weigh(self.tree, budget or Budget())

    def throw(self, thrower: Thrower) -> tuple[int, tuple[Face, ...]]:
        faces: list[Face] = []
        return throw(self.tree, thrower, faces), tuple(faces)


@cache
def d(sides: int, count: int = 1) -> Dice:
    """Plain dice of one size: `d(20)`, or `d(6, count=3)`."""
    return Dice(f"{count}d{sides}")
