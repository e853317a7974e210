"""One shape of a queryset, compiled by Django once and planned by PostgreSQL once per connection.

This leans on `SQLCompiler`, which is not public API: tests/tables/test_prepared.py guards a Django upgrade.
"""

import copy
import re
import threading
from collections.abc import Callable, Hashable, Sequence
from types import SimpleNamespace
from typing import Any

from django.core.exceptions import EmptyResultSet
from django.db import DEFAULT_DB_ALIAS, connection

from tables.prepared import ahead, shapes


class Statement:
    def __init__(self, build: Callable[..., Any], shape: Sequence[Hashable]) -> None:
        self.build = build
        self._found = threading.local()
        # Whatever is worked out from a parameter is frozen into the SQL, and differs with its stand-in.
        if len({self._compile(shape, length) for length in (2, 3)}) > 1:
            raise TypeError(f"{build.__name__} does more with a parameter than compare it.")

    def _compile(self, shape: Sequence[Hashable], length: int) -> str:
        arguments = [shapes.stand_in(each, length) for each in shape]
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
        self._sql = self._numbered(sql, values, shapes.parameters(arguments))
        columns = [column[0] for column in self._compiler.select[: self._compiler.col_count]]
        self._source = self._reading(self._compiler.get_converters(columns))
        return self._sql

    def _reading(self, converters: object) -> SimpleNamespace:
        """What the queryset's iterable takes for the queryset: it is handed the rows that `rows` found."""
        compiler, query = copy.copy(self._compiler), copy.copy(self._queryset.query)
        compiler.connection = connection  # Whichever thread's.
        compiler.execute_sql = lambda *args, **kwargs: [vars(self._found).pop("rows")]
        compiler.get_converters = lambda columns: converters
        query.get_compiler = lambda *args, **kwargs: compiler
        return SimpleNamespace(**vars(self._queryset), query=query, db=DEFAULT_DB_ALIAS)

    def _numbered(self, sql: str, values: Sequence[object], parameters: Sequence[object]) -> str:
        """With `$1`, `$2`… for the parameters, and every other value written out."""
        marks = {}
        for place, parameter in enumerate(parameters):
            for each in parameter if isinstance(parameter, list) else [parameter]:
                marks[each] = place, "[]" if isinstance(parameter, list) else ""

        def write(value: object) -> str:
            if not (isinstance(value, Hashable) and value in marks):
                return str(self._compiler.connection.ops.compose_sql("%s", [value]))
            place, suffix = marks[value]
            return f"${self._used.setdefault(place, len(self._used) + 1)}{suffix}"

        written = map(write, values)
        sql = re.sub("%[s%]", lambda found: next(written) if found[0] == "%s" else "%", sql)
        for place, number in self._used.items():
            if isinstance(ids := parameters[place], list):
                # The subquery hides the list from PostgreSQL, which would otherwise plan anew for each one.
                whole = f"IN ({', '.join(f'${number}[]' for _ in ids)})"
                hidden = f"(SELECT ${number}::uuid[])::uuid[]"
                sql = sql.replace(whole, f"= ANY({hidden})" if len(ids) > 1 else f"= ({hidden})[1]")
                if f"${number}[]" in sql:
                    raise TypeError(f"{self.build.__name__} does more with a parameter than compare it.")
        return sql

    def rows(self, arguments: Sequence[object]) -> list[Any]:
        parameters = shapes.parameters(arguments)
        found = ahead.read(self._sql, [parameters[place] for place in self._used]) if self._sql else []
        if not found:
            return []
        if self._compiler.has_extra_select:
            found = [row[: self._compiler.col_count] for row in found]
        self._found.rows = found
        return list(self._queryset._iterable_class(self._source))
