"""An app of the test settings: every prepared call is also run as its plain queryset."""

from collections import Counter

from django.apps import AppConfig
from django.db import connection
from django.db.models import Model


def plain(row):
    """Rows compare by id alone, so their columns and related rows are spelled out."""
    if not isinstance(row, Model):
        return repr(row)
    related = {name: other and other.pk for name, other in row._state.fields_cache.items()}
    return repr([sorted((name, value) for name, value in vars(row).items() if name != "_state"), related])


def checking(prepared_rows):
    def rows(statement, arguments):
        found = prepared_rows(statement, arguments)
        counted = list(connection.queries_log)
        try:
            # Someone else may commit between the two, but not every time.
            for _ in range(5):
                expected = list(statement.build(*arguments))
                if Counter(map(plain, found)) == Counter(map(plain, expected)):
                    return found
                found = prepared_rows(statement, arguments)
            raise AssertionError(f"{statement.build.__name__} gives {found}, and its queryset {expected}")
        finally:
            connection.queries_log.clear()
            connection.queries_log.extend(counted)

    return rows


class Checked(AppConfig):
    name = "tests.support"

    def ready(self):
        from tables.prepared.statement import Statement

        Statement.rows = checking(Statement.rows)
