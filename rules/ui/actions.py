"""What a button asks for. An action is a method, and the type checker holds each button to its parameters."""

import json
from collections.abc import Callable, Mapping
from functools import cached_property
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import Annotated, Any, Concatenate, Generic, NamedTuple, ParamSpec, Union, get_args, get_origin

from rules.engine import Chance, Option
from rules.ui import markup as h

from .form import Form

Values = ParamSpec("Values")

LARGEST_VALUE = 2**63
LONGEST_VALUE = 200


class Between(NamedTuple):
    """The limits of a button's number: `count: Annotated[int, Between(1, 99)]`."""

    low: int
    high: int


class Longest(NamedTuple):
    """The limit of a button's text, where the usual one will not do: `link: Annotated[str, Longest(2_000)]`."""

    characters: int


class Handler(Generic[Values]):
    """A method `(self, chance, form, *, values)` of a panel or an app. Its name is what the browser sends.

    The keyword-only `values` come from the button, each a `str`, an `int`, a `bool` or an Option, perhaps or None.
    One that is missing or blank takes its default. What a person types or picks is read from the `form`.
    The method returns what to tell the player, if anything, and refuses by raising RulesError, which changes nothing.
    """

    def __init__(self, method: Callable[Concatenate[Any, Chance, Form, Values], h.Node]) -> None:
        self._method: Callable[..., h.Node] = method
        self.name = method.__name__

    @cached_property
    def _parameters(self) -> list[Parameter]:
        return [each for each in signature(self._method).parameters.values() if each.kind is each.KEYWORD_ONLY]

    def run(self, owner: object, chance: Chance, form: Form) -> h.Node:
        wanted = (each for each in self._parameters if each.name in form or each.default is each.empty)
        return self._method(
            owner, chance, form, **{each.name: _read(form, each.name, each.annotation) for each in wanted}
        )


def action(method: Callable[Concatenate[Any, Chance, Form, Values], h.Node]) -> Handler[Values]:
    return Handler(method)


def _read(form: Form, name: str, kind: Any) -> object:
    if get_origin(kind) in (Union, UnionType):
        (kind,) = (each for each in get_args(kind) if each is not NoneType)
    kind, limit = get_args(kind) if get_origin(kind) is Annotated else (kind, None)
    if kind is bool:
        return form.flag(name)
    if kind is int:
        return form.number(name, *(limit or Between(-LARGEST_VALUE, LARGEST_VALUE)))
    if issubclass(kind, Option):
        return form.option(name, kind)
    return form.text(name, most=limit.characters if limit else LONGEST_VALUE, default=None)


def do(
    asks: Handler[Values],
    label: h.Node,
    attributes: Mapping[str, Any] | None = None,
    /,
    *_: Values.args,
    **values: Values.kwargs,
) -> h.Element:
    """A button for an action, which sends `values` and the fields of any form around it."""
    sent = {name: "" if value is None else str(value) for name, value in values.items()}
    return h.button(attributes or {}, data_do=asks.name, data_with=json.dumps(sent) if sent else None)[label]


def actions_of(owner: type) -> dict[str, Handler[...]]:
    members = (member for base in owner.__mro__ for member in vars(base).values())
    return {member.name: member for member in members if isinstance(member, Handler)}
