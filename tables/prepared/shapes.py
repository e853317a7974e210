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
class _Slots:
    """An argument that is one parameter, or a list of `count` of them."""

    kind: type
    count: int | None = None


def shape_of(argument: object) -> Hashable:
    if isinstance(argument, tuple):
        return _each(shape_of, argument)
    if is_parameter(argument):
        return _Slots(type(argument))
    if isinstance(argument, list):
        return _Slots(uuid.UUID, len(argument))
    if argument is None or isinstance(argument, int | type | str):
        return argument
    raise TypeError(f"A prepared query cannot take a {type(argument).__name__}.")


def parameters(arguments: Iterable[object]) -> list[object]:
    found: list[object] = []
    for argument in arguments:
        if isinstance(argument, tuple):
            found += parameters(argument)
        elif isinstance(argument, list):
            found += argument
        elif is_parameter(argument):
            found.append(argument)
    return found


def stand_in(shape: Hashable) -> object:
    if isinstance(shape, tuple):
        return _each(stand_in, shape)
    if not isinstance(shape, _Slots):
        return shape
    make = _STAND_INS[shape.kind]
    return make() if shape.count is None else [make() for _ in range(shape.count)]


def _each(convert: Callable[[Any], object], named: Any) -> tuple[Any, ...]:
    converted: tuple[Any, ...] = named._make(map(convert, named))
    return converted


def is_parameter(value: object) -> bool:
    return type(value) in _STAND_INS and value != ""
