"""Telling a prepared query's arguments apart: what changes its SQL, and what is only a parameter of it."""

import uuid
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

# What stands for each kind of parameter while a query is compiled.
_STAND_INS: dict[type, Callable[[], object]] = {
    uuid.UUID: uuid.uuid4,
    str: lambda: f" Aé {uuid.uuid4().hex} ",  # Changed by any change of case, accents or spaces.
    datetime: lambda: datetime(2000, 1, 1, tzinfo=UTC) + timedelta(microseconds=uuid.uuid4().int % 10**14),
}


@dataclass(frozen=True)
class _Slot:
    """An argument that is a parameter."""

    kind: type
    alone: bool = False  # A list of one, for which PostgreSQL may have a better plan than for many.


def shape_of(argument: object) -> Hashable:
    if isinstance(argument, tuple):
        return _each(shape_of, argument)
    if is_parameter(argument):
        return _Slot(type(argument), isinstance(argument, list) and len(argument) == 1)
    if isinstance(argument, list):
        return list
    if argument is None or isinstance(argument, int | type | str):
        return argument
    raise TypeError(f"A prepared query cannot take a {type(argument).__name__}.")


def parameters(arguments: Iterable[object]) -> list[object]:
    found: list[object] = []
    for argument in arguments:
        if isinstance(argument, tuple):
            found += parameters(argument)
        elif is_parameter(argument):
            found.append(argument)
    return found


def stand_in(shape: Hashable, length: int) -> object:
    """`length` is that of a list of several ids."""
    if isinstance(shape, tuple):
        return _each(lambda each: stand_in(each, length), shape)
    if not isinstance(shape, _Slot):
        return [] if shape is list else shape
    if shape.kind is list:
        return [uuid.uuid4() for _ in range(1 if shape.alone else length)]
    return _STAND_INS[shape.kind]()


def _each(convert: Callable[[Any], object], named: Any) -> tuple[Any, ...]:
    converted: tuple[Any, ...] = named._make(map(convert, named))
    return converted


def is_parameter(value: object) -> bool:
    """An empty string or list is not: a builder may branch on it."""
    return (type(value) in _STAND_INS or type(value) is list) and bool(value)
