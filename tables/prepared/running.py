"""Running SQL written with `$1`, `$2`… Django's own cursor binds in the client, which cannot prepare."""

import functools
from collections.abc import Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from psycopg import Connection, RawCursor, adapters
from psycopg.pq import Format

Rows = list[tuple[Any, ...]]

_CURSORS_KEPT = 300
# psycopg's own, in C. Django's is in Python, and gives the same: sessions are in UTC.
_MOMENTS: Any = adapters.get_loader(adapters.types["timestamptz"].oid, Format.TEXT)


def execute(sql: str, parameters: Sequence[object]) -> Rows:
    return _rows(_send(connections[DEFAULT_DB_ALIAS].cursor(), sql, parameters))


def execute_together(statements: dict[str, Sequence[object]]) -> list[Rows]:
    """In one round trip, during which PostgreSQL answers one as the next is being sent."""
    wrapper = connections[DEFAULT_DB_ALIAS].cursor()
    with wrapper.connection.pipeline():
        cursors = [_send(wrapper, sql, parameters) for sql, parameters in statements.items()]
    return [_rows(cursor) for cursor in cursors]


def _send(wrapper: Any, sql: str, parameters: Sequence[object]) -> RawCursor[Any]:
    cursor = wrapper.cursor = _cursor(wrapper.connection, sql)
    wrapper.execute(sql, parameters)
    return cursor


def _rows(cursor: RawCursor[Any]) -> Rows:
    rows = cursor.fetchall() if cursor.rownumber is not None else []
    if cursor.pgresult:
        cursor.pgresult.clear()  # The cursor is kept, and its result need not be.
    return rows


@functools.lru_cache(maxsize=_CURSORS_KEPT)
def _cursor(database: Connection[Any], sql: str) -> RawCursor[Any]:
    """One that runs the same statement again already knows how to read its columns."""
    cursor = RawCursor(database)
    cursor.adapters.register_loader("timestamptz", _MOMENTS)
    return cursor
