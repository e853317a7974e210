"""Django's `migrate`, one process at a time and after a backup."""

from typing import Any

from django.core.management.commands import migrate
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from arpenteur_site.backups import rotation, schema

_LOCK = 0x41525045  # Any number, as long as every server on the database uses the same.


class Command(migrate.Command):
    def handle(self, *args: Any, **options: Any) -> None:
        schema.query("SELECT pg_advisory_lock(%s)", _LOCK)
        try:
            if _changes_schema(options) and schema.holds_data():
                path = rotation.add(rotation.Kind.MIGRATION)
                self.stderr.write(f"Sauvegarde avant la mise à jour\u00a0: {path}", style_func=str)
            super().handle(*args, **options)
        finally:
            schema.query("SELECT pg_advisory_unlock(%s)", _LOCK)


def _changes_schema(options: dict[str, Any]) -> bool:
    if options["plan"] or options["check_unapplied"]:
        return False
    executor = MigrationExecutor(connection)
    # A named migration may be a step backwards.
    return bool(options["migration_name"] or executor.migration_plan(executor.loader.graph.leaf_nodes()))
