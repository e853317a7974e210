"""What nearly every action asks of the database, as prepared statements."""

import functools
import json
from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, models
from django.utils import timezone

from tables.models import Change, Entry, Line, Tracked
from tables.prepared.running import execute

QUICK = timedelta(seconds=4)  # Between two taps of one run.


@functools.cache
def _columns(model: type[models.Model]) -> list[str]:
    """A serial id is PostgreSQL's to give, in the order of the rows."""
    fields = model._meta.concrete_fields
    return [field.attname for field in fields if not (isinstance(field, models.AutoField) or field.generated)]


@functools.cache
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
    _saved([entry])


def create(rows: Sequence[Tracked]) -> None:
    """Of one model."""
    for row in rows:
        row.created_at = timezone.now()
    execute(_insert(type(rows[0]), 1), [_as_json(rows)])
    _saved(rows)


def _saved(rows: Sequence[models.Model]) -> None:
    for row in rows:
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def set_counter(row: Tracked, name: str, total: int) -> None:
    execute(f'UPDATE {row._meta.db_table} SET "{name}" = $1 WHERE id = $2', [total, row.pk])


_LATEST = """
SELECT id, data->>'counter', (data->>'total')::int, at, author_id FROM tables_entry
WHERE table_id = $1 AND number > $2 - 20
    AND (author_id = $3 OR $4 IN (
        SELECT subject FROM tables_change WHERE entry_id = tables_entry.id AND op <> 'use'
    ))
    AND NOT EXISTS (SELECT 1 FROM tables_entry undo WHERE undo.undoes_id = tables_entry.id)
ORDER BY number DESC LIMIT 1
"""


def run_before(entry: Entry, row: Tracked, counter: str) -> tuple[UUID | None, int]:
    """The author's previous entry and its run's total, if it was a tap on this counter a moment ago.

    Someone else's change to the row ends the run, since undoing that change would take the whole run.
    """
    latest = execute(_LATEST, [entry.table_id, entry.number, entry.author_id, row.pk])
    for pk, tapped, total, at, author_id in latest:
        if author_id == entry.author_id and tapped == counter and entry.at - at < QUICK:
            return pk, total
    return None, 0
