"""Turns JSON into a record, by the record's type hints, and refuses whatever does not fit them.

The hints are read once, into a reader for each type. dacite reads them again for every value, which was most of the
time that a large backup took; the tests hold the two to the same results.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

Reader = Callable[[Any], Any]
Converters = Mapping[Any, Reader]


class Misfit(Exception):
    """Its arguments are the fields that lead to the value at fault."""


def _one_of(*kinds: type) -> Reader:
    def read(value: Any) -> Any:
        if not isinstance(value, kinds):
            raise Misfit
        return value

    return read


def _literal(values: tuple[object, ...]) -> Reader:
    def read(value: Any) -> Any:
        if value not in values:
            raise Misfit
        return value

    return read


def _first_of(readers: list[Reader]) -> Reader:
    def read(value: Any) -> Any:
        for each in readers:
            with suppress(Misfit):
                return each(value)
        raise Misfit

    return read


def _record(kind: Any, converters: Converters) -> Reader:
    hints, whole = get_type_hints(kind), _one_of(dict)
    readers = {each.name: reader(hints[each.name], converters) for each in fields(kind)}
    needed = [each.name for each in fields(kind) if each.default is each.default_factory is MISSING]
    blanks = {name: None for name in needed if NoneType in get_args(hints[name])}

    def read(stored: Any) -> Any:
        if strange := whole(stored).keys() - readers.keys():
            raise Misfit(", ".join(sorted(strange)))
        values = dict(blanks)
        for name, value in stored.items():
            try:
                values[name] = readers[name](value)
            except Misfit as misfit:
                raise Misfit(name, *misfit.args) from None
        for name in needed:
            if name not in values:
                raise Misfit(name)
        return kind(**values)

    return read


def _unconverted(kind: Any, converters: Converters) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        readers = [reader(each, converters) for each in parts if each is not NoneType]
        given = readers[0] if len(readers) == 1 else _first_of(readers)
        return (lambda value: None if value is None else given(value)) if NoneType in parts else given
    if origin is tuple and parts[1:] == (...,):
        item, items = reader(parts[0], converters), _one_of(list, tuple)
        return lambda value: tuple([item(each) for each in items(value)])
    if origin is dict:
        name, item, items = _one_of(parts[0]), reader(parts[1], converters), _one_of(dict)
        return lambda value: {name(key): item(each) for key, each in items(value).items()}
    if origin is Literal:
        return _literal(parts)
    if is_dataclass(kind):
        return _record(kind, converters)
    if issubclass(kind, Enum):
        return kind  # type: ignore[no-any-return]
    return {float: _one_of(int, float), Any: _one_of(object)}.get(kind) or _one_of(kind)


def reader(kind: Any, converters: Converters) -> Reader:
    """Raises Misfit, or an enum's ValueError. A converter has the first look at each value of its type."""
    read = _unconverted(kind, converters)
    if kind not in converters:
        return read
    convert = converters[kind]
    return lambda value: read(convert(value))
