"""What the database holds now, which may be older than the models."""

from typing import Any

from django.apps import apps
from django.db import connection
from psycopg import sql


def query(statement: str | sql.Composed, *parameters: Any) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement if isinstance(statement, str) else statement.as_string(), parameters or None)
        return list(cursor.fetchall()) if cursor.description else []


def tables() -> list[str]:
    """The application's tables. Anything else in the database is neither saved nor replaced."""
    prefixes = ("django_", *(f"{app.label}_" for app in apps.get_app_configs()))
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def columns(table: str) -> list[str]:
    statement = """
        SELECT attname FROM pg_attribute
        WHERE attrelid = quote_ident(%s)::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
        ORDER BY attnum
    """
    return [name for (name,) in query(statement, table)]


def sequences(table: str) -> dict[str, int]:
    statement = """
        SELECT name, pg_sequence_last_value(pg_get_serial_sequence(quote_ident(%s), name))
        FROM unnest(%s::text[]) AS name
    """
    return {name: last for name, last in query(statement, table, columns(table)) if last is not None}


def copy_in(table: str, names: list[str]) -> sql.Composed:
    listed = sql.SQL(", ").join(map(sql.Identifier, names))
    return sql.SQL("COPY {} ({}) FROM STDIN").format(sql.Identifier(table), listed)


def copy_out(table: str, names: list[str], condition: str) -> sql.Composed:
    listed = sql.SQL(", ").join(map(sql.Identifier, names))
    statement = sql.SQL("COPY (SELECT {} FROM {} WHERE {}) TO STDOUT")
    return statement.format(listed, sql.Identifier(table), sql.SQL(condition))


def holds_data() -> bool:
    """Whether anyone has an account or the catalogue has a card: everything else hangs from those."""
    roots = {"tables_user", "tables_table", "cards_card"} & set(tables())
    return any(query(sql.SQL("SELECT 1 FROM {} LIMIT 1").format(sql.Identifier(name))) for name in roots)
