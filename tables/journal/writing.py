"""The two writes that nearly every action makes, as prepared statements."""

import functools
import json
from collections.abc import Sequence

from django.db import DEFAULT_DB_ALIAS, models

from tables.models import Change, Entry, Line, Tracked
from tables.prepared.statement import execute


@functools.cache
def _columns(model: type[models.Model]) -> list[str]:
    """A serial id is PostgreSQL's to give, in the order of the rows."""
    fields = model._meta.concrete_fields
    return [field.attname for field in fields if not isinstance(field, models.AutoField)]


def _insert(model: type[models.Model], parameter: int) -> str:
    table, columns = model._meta.db_table, ", ".join(f'"{name}"' for name in _columns(model))
    source = f"jsonb_populate_recordset(NULL::{table}, ${parameter})"
    return f"INSERT INTO {table} ({columns}) SELECT {columns} FROM {source}"


_APPEND = f"WITH entry AS ({_insert(Entry, 1)}), lines AS ({_insert(Line, 2)}) {_insert(Change, 3)}"


def _as_json(rows: Sequence[models.Model]) -> str:
    return json.dumps(
        [{name: getattr(row, name) for name in _columns(type(row))} for row in rows], default=str
    )


def append(entry: Entry, lines: Sequence[Line], changes: Sequence[Change]) -> None:
    execute(_APPEND, [_as_json([entry]), _as_json(lines), _as_json(changes)])
    entry._state.adding, entry._state.db = False, DEFAULT_DB_ALIAS


def set_counter(row: Tracked, name: str, total: int) -> None:
    execute(f'UPDATE {row._meta.db_table} SET "{name}" = $1 WHERE id = $2', [total, row.pk])
