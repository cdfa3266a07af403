"""Typed inputs. Each reads what was typed, writes it back as JSON, and draws its own form control."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar, cast, overload

from rules.book.skills import Skill, skills_of
from rules.engine import Campaign, Rule, RulesError, reading
from rules.engine.reading import OptionT
from rules.ui import markup as h

from .blame import InputError, blaming
from .views.controls import COUNTS, select, tick

if TYPE_CHECKING:
    from .tool import Tool

T = TypeVar("T")
RuleT = TypeVar("RuleT", bound=Rule)

MOST_CHARACTERS = 4_000


class Chip(NamedTuple):
    """A button under a field. It fills the field with `value`; or, by `then`, "adds" to its list or "rolls" at once."""

    label: str
    value: str
    then: str = "fills"


class Input(Generic[T]):
    """One input of a tool. `default` is read as if it had been typed, and stands in for an input that is left out.

    One that is given blank is read as `blank`. Without that, a default of nothing or zero serves; any other default is
    a sample, which the reader has just cleared away, so the input is asked for.

    `key` is its name in links and commands, where that cannot be the attribute's own. `more` folds it away in the form.
    `needs` is the id of a rule without which the form leaves it out, unless it has been filled in.
    """

    wide = False
    is_menu = False
    """A menu cannot be emptied, so a blank for it in a link or a command counts as left out."""
    most_characters = MOST_CHARACTERS

    def __init__(
        self,
        label: str,
        default: object = "",
        *,
        blank: object = None,
        key: str = "",
        hint: str = "",
        more: bool = False,
        needs: str = "",
        chips: Callable[[Campaign], Sequence[Chip]] | None = None,
    ) -> None:
        self.label = label
        self.default = default
        self.blank = default if blank is None and (self.is_menu or default in ("", 0)) else blank
        self.key = key
        self.hint = hint
        self.more = more
        self.needs = needs
        self.chips = chips

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = self.key or name

    @overload
    def __get__(self, tool: None, owner: type) -> Self: ...
    @overload
    def __get__(self, tool: "Tool[Any]", owner: type) -> T: ...
    def __get__(self, tool: "Tool[Any] | None", owner: type) -> "Self | T":
        return self if tool is None else cast(T, tool.values[self.key])

    def accept(self, typed: object, campaign: Campaign) -> T:
        """As `value_of`, for an app: an error names this input by its label alone."""
        try:
            return self.value_of(typed, campaign)
        except InputError as error:
            raise error.on_screen() from None

    def value_of(self, typed: object, campaign: Campaign) -> T:
        """The value of what was typed, where None is an input left out. Raises InputError."""
        with blaming(self):
            if len(str(typed)) > self.most_characters:
                raise RulesError(f"That is past the limit of {self.most_characters:,} characters.")
            if typed is None:
                return self.read(self.default, campaign)
            if reading.plain(typed):
                return self.read(reading.mended(typed) if isinstance(typed, str) else typed, campaign)
            if self.blank is None:
                raise RulesError("This needs filling in.")
            return self.read(self.blank, campaign)

    def read(self, typed: object, campaign: Campaign) -> T:
        raise NotImplementedError

    def written(self, value: T) -> Any:
        """The value as JSON, which `read` takes back."""
        return value if value is None or isinstance(value, int) else str(value)

    def typed(self, value: T) -> str:
        """The value as it stands in a link or a field."""
        written = self.written(value)
        if isinstance(written, bool):
            return "on" if written else "off"
        return ",".join(map(str, written)) if isinstance(written, list) else "" if written is None else str(written)

    def control(self, value: T, campaign: Campaign, id: str) -> h.Node:
        return h.input(
            id=id,
            name=self.key,
            value=self.typed(value),
            placeholder=self.hint or None,
            autocapitalize="off",
            spellcheck="false",
        )

    def is_idle(self, value: T, campaign: Campaign) -> bool:
        return bool(self.needs) and not (campaign.rule(self.needs).active or value)

    def field(self, value: T, campaign: Campaign, id: str) -> h.Element:
        """The control with its label and chips."""
        return h.div(
            class_={"field": True, "wide": self.wide or bool(self.chips)}, hidden=self.is_idle(value, campaign)
        )[
            h.label(for_=id)[self.label],
            self.control(value, campaign, id),
            self.chips
            and h.div(".chips")[
                [
                    h.button(
                        {} if chip.then == "fills" else COUNTS, type="button", data_chip=chip.then, value=chip.value
                    )[chip.label]
                    for chip in self.chips(campaign)
                ]
            ],
        ]


class Text(Input[str]):
    wide = True

    def read(self, typed: object, campaign: Campaign) -> str:
        return str(typed).strip()


class _Numeric(Input[T]):
    def __init__(
        self, label: str, default: int | str = "", *, low: int = 0, high: int, units: Sequence[str] = (), **options: Any
    ) -> None:
        super().__init__(label, default, **options)
        self.low = low
        self.high = high
        self.units = units

    def control(self, value: T, campaign: Campaign, id: str) -> h.Node:
        # A text field, because a number field hands over nothing at all when it dislikes what was typed.
        box = h.input(id=id, name=self.key, value=self.typed(value), placeholder=self.hint or None, inputmode="numeric")
        if self.low >= 0:
            return box
        # Some number pads have no minus.
        return h.div(".stepper", data_low=self.low, data_high=self.high)[
            h.button(COUNTS, type="button", data_step=-1, aria_label=f"{self.label}: one less")["−"],
            box,
            h.button(COUNTS, type="button", data_step=1, aria_label=f"{self.label}: one more")["+"],
        ]


class Number(_Numeric[int]):
    def read(self, typed: object, campaign: Campaign) -> int:
        return reading.whole_number(typed, self.low, self.high, self.units)


class MaybeNumber(_Numeric[int | None]):
    """A number that may be left blank, for the tool to work out."""

    def read(self, typed: object, campaign: Campaign) -> int | None:
        return None if typed == "" else reading.whole_number(typed, self.low, self.high, self.units)


class Faces(Input[tuple[int, ...]]):
    """The faces of real dice, in the order that the procedure rolls them."""

    def read(self, typed: object, campaign: Campaign) -> tuple[int, ...]:
        faces = (face for item in reading.items(typed) for face in item.split())
        return tuple(reading.whole_number(face, -1, 10**6) for face in faces)

    def written(self, value: tuple[int, ...]) -> list[int]:
        return list(value)


class Toggle(Input[bool]):
    def read(self, typed: object, campaign: Campaign) -> bool:
        return typed != "" and reading.flag(typed)

    def field(self, value: bool, campaign: Campaign, id: str) -> h.Element:
        return h.div(".field.toggle", hidden=self.is_idle(value, campaign))[tick(self.label, self.key, on=value)]


class PickOption(Input[OptionT]):
    """One member of an Option."""

    is_menu = True

    def __init__(self, label: str, default: OptionT, **options: Any) -> None:
        super().__init__(label, default, **options)
        self.options = list(type(default))

    def read(self, typed: object, campaign: Campaign) -> OptionT:
        return reading.option(typed, "choice", self.options)

    def control(self, value: OptionT, campaign: Campaign, id: str) -> h.Node:
        return select(self.key, id, {option: option.label for option in self.options}, value)


class PickSkill(Input[Skill]):
    """One of the table's kinds of task."""

    is_menu = True

    def __init__(self, label: str, default: Skill = Skill.OTHER, **options: Any) -> None:
        super().__init__(label, default, **options)

    def read(self, typed: object, campaign: Campaign) -> Skill:
        return reading.option(typed, "choice", skills_of(campaign))

    def control(self, value: Skill, campaign: Campaign, id: str) -> h.Node:
        return select(self.key, id, {skill: skill.label for skill in skills_of(campaign)}, value)


class PickRule(Input[RuleT | None]):
    """One rule of a kind that the table plays with, or none, which the form calls by `hint`."""

    is_menu = True

    def __init__(self, label: str, kind: type[RuleT], default: str = "", **options: Any) -> None:
        super().__init__(label, default, **options)
        self.kind = kind

    def read(self, typed: object, campaign: Campaign) -> RuleT | None:
        if reading.slug(typed) in ("", reading.slug(self.hint)):
            return None
        rule = campaign.find(self.kind, typed, self.label.lower())
        if not rule.active:
            raise RulesError(f"{rule.title} is switched off at this table.")
        return rule

    def written(self, value: RuleT | None) -> str | None:
        return value.id if value else None

    def control(self, value: RuleT | None, campaign: Campaign, id: str) -> h.Node:
        blank = {} if self.default else {"": self.hint}
        return select(
            self.key, id, blank | {rule.id: rule.title for rule in campaign.active(self.kind)}, self.typed(value)
        )


class PickRules(Input[tuple[RuleT, ...]]):
    """Any number of rules of a kind, taken as given. The form offers those that are on."""

    def __init__(self, label: str, kind: type[RuleT], **options: Any) -> None:
        super().__init__(label, **options)
        self.kind = kind

    def read(self, typed: object, campaign: Campaign) -> tuple[RuleT, ...]:
        names = [name for name in reading.items(typed) if name.lower() != "none"]
        return tuple(dict.fromkeys(campaign.find(self.kind, name, "choice") for name in names))

    def written(self, value: tuple[RuleT, ...]) -> list[str]:
        return [rule.id for rule in value]

    def field(self, value: tuple[RuleT, ...], campaign: Campaign, id: str) -> h.Element:
        offered = [rule for rule in campaign.all(self.kind) if rule.active or rule in value]
        return h.details(".field.wide.ticks", hidden=not offered)[
            h.summary[self.label, " ", h.span(".ticked")[", ".join(rule.title for rule in value)]],
            h.div(role="group", aria_label=self.label)[
                [tick(rule.title, self.key, on=rule in value, value=rule.id) for rule in offered]
            ],
        ]
