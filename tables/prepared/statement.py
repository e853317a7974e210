"""One shape of a queryset, compiled by Django once and planned by PostgreSQL once per connection.

This leans on `SQLCompiler`, which is not public API: tests/tables/test_prepared.py guards a Django upgrade.
"""

import copy
import re
from collections.abc import Callable, Hashable, Sequence
from types import SimpleNamespace
from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connections
from psycopg import RawCursor

from tables.prepared import shapes


def execute(sql: str, parameters: Sequence[object]) -> list[tuple[Any, ...]]:
    """Run SQL written with `$1`, `$2`… Django's own cursor binds in the client, which cannot prepare."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as wrapper:
        wrapper.cursor = RawCursor(connection.connection)
        wrapper.execute(sql, parameters)  # type: ignore[arg-type]
        return list(wrapper.fetchall()) if wrapper.rownumber is not None else []


class Statement:
    def __init__(self, build: Callable[..., Any], shape: Sequence[Hashable]) -> None:
        self.build = build
        # Whatever is worked out from a parameter is frozen into the SQL, and differs with its stand-in.
        if len({self._compile(shape) for _ in range(2)}) > 1:
            raise TypeError(f"{build.__name__} does more with a parameter than compare it.")

    def _compile(self, shape: Sequence[Hashable]) -> str:
        arguments = [shapes.stand_in(each) for each in shape]
        self._queryset = self.build(*arguments)
        if self._queryset._prefetch_related_lookups:
            raise TypeError(f"{self.build.__name__} prefetches, which a prepared query cannot.")
        self._compiler = self._queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self._used: dict[int, int] = {}  # A parameter's place among the arguments → its number in the SQL.
        self._sql = ""
        try:
            sql, values = self._compiler.as_sql()
        except EmptyResultSet:
            return ""
        places = {each: place for place, each in enumerate(shapes.parameters(arguments))}
        written = (self._write(value, places) for value in values)
        self._sql = re.sub("%[s%]", lambda found: next(written) if found[0] == "%s" else "%", sql)
        columns = [column[0] for column in self._compiler.select[: self._compiler.col_count]]
        self._converters = self._compiler.get_converters(columns)
        return self._sql

    def _write(self, value: object, places: dict[object, int]) -> str:
        if shapes.is_parameter(value) and value in places:
            return f"${self._used.setdefault(places[value], len(self._used) + 1)}"
        return str(self._compiler.connection.ops.compose_sql("%s", [value]))

    def rows(self, arguments: Sequence[object]) -> list[Any]:
        parameters = shapes.parameters(arguments)
        found = execute(self._sql, [parameters[place] for place in self._used]) if self._sql else []
        if not found:
            return []
        if self._compiler.has_extra_select:
            found = [row[: self._compiler.col_count] for row in found]
        # Threads share this object, so each call works on copies.
        compiler, query = copy.copy(self._compiler), copy.copy(self._queryset.query)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        compiler.execute_sql = lambda *args, **kwargs: [found]
        compiler.get_converters = lambda columns: self._converters
        query.get_compiler = lambda *args, **kwargs: compiler
        source = SimpleNamespace(**vars(self._queryset), query=query, db=DEFAULT_DB_ALIAS)
        return list(self._queryset._iterable_class(source))
