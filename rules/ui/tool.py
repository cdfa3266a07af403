"""A tool: a name, typed inputs, a procedure and a view. Its form, link, command and JSON all follow from those."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from rules.engine import Campaign, Chance, Odds, Result, Rule, odds, reading, roll
from rules.engine.chance import FaceError
from rules.engine.errors import unknown
from rules.ui import markup as h

from .blame import InputError
from .inputs import Faces, Input, PickRules
from .views.lines import verdict, working
from .views.odds import chances, spread

T = TypeVar("T")


def key_of(name: str) -> str:
    """An input's key, from its name as typed in a link or a command."""
    return reading.slug(name).replace("-", "_")


class Tool(Generic[T]):
    """Subclass this in `rules/tools/NAME.py`. An instance is the tool filled in: its inputs read as attributes."""

    name: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    """One sentence for the tool's page and the command line."""
    action: ClassVar[str] = "Roll"
    rules: ClassVar[tuple[type[Rule], ...]] = ()
    """The rules that its page points to."""
    outcomes: ClassVar[Mapping[str, str]] = {}
    """Each named outcome with its label. Empty where outcomes are numbers."""
    keeps_history: ClassVar[bool] = False

    faces = Faces("Real dice", hint="faces, as 4, 2", more=True)

    def __init__(self, campaign: Campaign, typed: Mapping[str, object] | Iterable[tuple[str, object]] = ()) -> None:
        self.campaign = campaign
        inputs = self.inputs()
        given: dict[str, object] = {}
        for name, value in typed.items() if isinstance(typed, Mapping) else typed:
            key = key_of(name)
            if key not in inputs:
                raise unknown(f"{self.name} input", name, inputs)
            if given.setdefault(key, value) != value:
                raise InputError("This is given twice. Give it once; a list goes between commas.", inputs[key])
        self.values: dict[str, Any] = {key: each.value_of(given.get(key), campaign) for key, each in inputs.items()}

    @classmethod
    def inputs(cls) -> dict[str, Input[Any]]:
        """The inputs by key: the tool's own, then those it inherits."""
        found: dict[str, Input[Any]] = {}
        for member in (value for base in cls.__mro__ for value in vars(base).values()):
            if isinstance(member, Input):
                found.setdefault(member.key, member)
        return found

    def untick_what_is_off(self) -> None:
        """A page may tick a rule for its example that this table does not play with."""
        for key, each in self.inputs().items():
            if isinstance(each, PickRules):
                self.values[key] = tuple(rule for rule in self.values[key] if rule.active)

    def procedure(self, chance: Chance) -> T:
        """Hands the inputs to a procedure of the book."""
        raise NotImplementedError

    def outcome(self, value: T) -> int | str:
        """What the procedure returned, as a number or a short string."""
        return value if isinstance(value, int) else str(value)

    def facts(self, result: Result[T]) -> dict[str, Any]:
        """Whatever else the JSON should say."""
        return {}

    def remarks(self, result: Result[T] | None) -> list[str]:
        """Whatever else the command line should print. There is no result where only odds were asked for."""
        return []

    def roll(self, seed: int) -> Result[T]:
        try:
            return roll(lambda chance, _: self.procedure(chance), self.campaign, seed=seed, faces=self.faces)
        except FaceError as error:
            raise InputError(str(error), Tool.faces) from None

    def odds(self) -> Odds[Any] | None:
        """The odds of each outcome. A tool that has none to give overrides this."""
        return odds(lambda chance, _: self.outcome(self.procedure(chance)), self.campaign)

    def roll_view(self, result: Result[T], odds: Odds[Any] | None) -> h.Node:
        outcome = self.outcome(result.outcome)
        return [verdict(self.outcomes.get(str(outcome), str(outcome))), working(result.lines)]

    def odds_view(self, odds: Odds[Any] | None) -> h.Node:
        """What shows before any roll, and follows the form as it changes."""
        if odds is None:
            return None
        return chances(odds, self.outcomes) if self.outcomes else spread(odds)

    def link(self) -> dict[str, str]:
        """The inputs that a link must carry: those that are not at their default."""
        link = {}
        for key, each in self.inputs().items():
            if (typed := each.typed(self.values[key])) != each.typed(each.accept(None, self.campaign)):
                link[key] = typed
        return link

    def fields(self, id: str, *, rolled: bool = False) -> h.Node:
        """The form's controls, filled in. Their ids start with `id`. Real dice are gone once they are `rolled`."""
        spent = {"faces": ()} if rolled else {}
        inputs, values, changed = self.inputs(), self.values | spent, self.link().keys() - spent.keys()
        drawn = {key: each.field(values[key], self.campaign, f"{id}-{key}") for key, each in inputs.items()}
        folded = [key for key, each in inputs.items() if each.more]
        return [
            [field for key, field in drawn.items() if key not in folded],
            h.details(".more", open=any(key in changed for key in folded))[
                h.summary["More"], h.div(".fields")[[drawn[key] for key in folded]]
            ],
        ]
