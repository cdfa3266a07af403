"""A value that a GM may tune."""

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast, overload

from . import reading
from .dice import Dice
from .errors import RulesError
from .reading import Option

if TYPE_CHECKING:
    from .rule import Rule

T = TypeVar("T", bound=bool | int | Fraction | Dice | Option)


class Setting(Generic[T]):
    """A rule's tunable value, with the id `rule.name`. Only a rule that came from a campaign can read it.

    The default gives the type: on or off, a whole number, a Fraction, Dice or an Option. `low` and `high` limit a
    number, or the totals of dice. `presets` holds the value under each preset that departs from the default. A `main`
    setting is one that a GM decides before play.
    """

    def __init__(
        self,
        default: T,
        label: str = "",
        *,
        low: Fraction | int = 0,
        high: int = 100,
        presets: Mapping[str, T] | None = None,
        main: bool = False,
    ) -> None:
        self.default: T = default
        self.label = label
        self.low = low
        self.high = high
        self.presets: Mapping[str, T] = presets or {}
        self.main = main

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    @overload
    def __get__(self, rule: None, owner: type) -> Self: ...
    @overload
    def __get__(self, rule: "Rule", owner: type) -> T: ...
    def __get__(self, rule: "Rule | None", owner: type) -> "Self | T":
        if rule is None:
            return self
        # A campaign never changes, so the value can shadow this descriptor from now on.
        value = rule.__dict__[self.name] = rule.campaign.value(f"{rule.id}.{self.name}", self)
        return value

    def read(self, typed: object) -> T:
        """The value that somebody typed or stored."""
        default = self.default
        value: Any
        if isinstance(default, bool):
            value = reading.flag(typed)
        elif isinstance(default, int):
            value = reading.whole_number(typed, int(self.low), self.high)
        elif isinstance(default, Fraction):
            value = reading.fraction(typed, self.low, self.high)
        elif isinstance(default, Option):
            value = reading.option(typed, "choice", type(default))
        else:
            value = Dice(str(typed))
            if value.bounds[0] < self.low or value.bounds[1] > self.high:
                raise RulesError(f"{value} is out of range: its totals must lie from {self.low} to {self.high}.")
        return cast(T, value)


def written(value: object) -> bool | int | str:
    """A setting's value as JSON and TOML hold it, and as `Setting.read` takes it back."""
    return value if isinstance(value, int) else str(value)
