"""An app of the test settings: every prepared call is also run as its plain queryset."""

import copy
from collections import Counter
from contextlib import contextmanager

from django.apps import AppConfig
from django.db import connection, transaction
from django.db.models import Model

_BUILT = {}


def plain(row, above=()):
    """Rows compare by id alone, so their columns and related rows are spelled out."""
    if not isinstance(row, Model):
        return repr(row)
    joined = row._state.fields_cache.items()
    related = {name: plain(other, (*above, row)) for name, other in joined if other not in above}
    return repr([sorted((name, value) for name, value in vars(row).items() if name != "_state"), related])


def order(queryset):
    """Rows that tie may come either way, so the terms are compared. An expression may hold a parameter."""
    return [term if isinstance(term, str) else type(term) for term in queryset.query.order_by]


def built(statement, arguments):
    """Most calls repeat their last arguments, and building a queryset costs as much as running it."""
    latest, queryset = _BUILT.get(statement, (None, None))
    if latest != arguments:
        queryset = statement.build(*arguments)
        _BUILT[statement] = copy.deepcopy(arguments), queryset
    return queryset


@contextmanager
def snapshot():
    """Outside a transaction, reads that see no one else's commits."""
    if connection.in_atomic_block:
        yield
        return
    with transaction.atomic():
        connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        yield


def checking(prepared_rows):
    def rows(statement, arguments):
        found = prepared_rows(statement, arguments)
        counted = list(connection.queries_log)
        try:
            queryset = built(statement, arguments).all()
            assert order(queryset) == order(statement._queryset), "Its queryset has another order."
            expected = list(queryset)
            # Someone else may commit between the two, but not every time.
            for _ in range(5):
                if Counter(map(plain, found)) == Counter(map(plain, expected)):
                    return found
                with snapshot():
                    found, expected = prepared_rows(statement, arguments), list(queryset.all())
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
