"""Querysets compiled once. On the pages that live screens keep refetching, building and planning a query
costs several times what PostgreSQL takes to answer it."""

import functools
import uuid
from collections.abc import Callable, Hashable, Sequence
from typing import Any, ParamSpec, TypeVar

from django.db.models import Model, QuerySet
from django.http import Http404

from tables.prepared import shapes
from tables.prepared.statement import Statement

_P = ParamSpec("_P")
_Row = TypeVar("_Row")
_Model = TypeVar("_Model", bound=Model)

_SHAPES_KEPT = 64


def prepared(build: Callable[_P, QuerySet[Any, _Row]]) -> Callable[_P, list[_Row]]:
    """Turn a function that builds a queryset into one that returns its rows. Arguments are positional.

    A UUID, a string, a datetime or a list of UUIDs is a parameter: `build` receives a stand-in, which it may
    only hand to a filter (`__in` for a list). A boolean, a number, None, "", [] or a class is part of the
    query's shape, for which `build` is compiled. A named tuple may hold any of these. It must depend on
    nothing but its arguments.
    """

    @functools.lru_cache(maxsize=_SHAPES_KEPT)
    def compiled(*shape: Hashable) -> Statement:
        return Statement(build, shape)

    @functools.wraps(build)
    def run(*args: Any) -> list[_Row]:
        return compiled(*map(shapes.shape_of, args)).rows(args)

    return run  # type: ignore[return-value]


def first(rows: Sequence[_Row]) -> _Row | None:
    return rows[0] if rows else None


def first_or_404(rows: Sequence[_Row]) -> _Row:
    if not rows:
        raise Http404
    return rows[0]


@prepared
def with_id(model: type[_Model], row_id: uuid.UUID) -> QuerySet[_Model]:
    """The row, if `objects` has it."""
    return model._default_manager.filter(pk=row_id).order_by()
