"""Replacing the database with a backup, in one transaction.

The schema is rebuilt by the migrations that the backup lists, so a backup holds data and never SQL,
and opens on any version of PostgreSQL.
"""

from zipfile import Path as ZipPath

import psycopg
from django.db import Error, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from psycopg import sql

from arpenteur_site.backups import archive, schema
from arpenteur_site.backups.archive import BackupError, Manifest, TableDump
from tables.live.hub import LISTENER_NAME


def check_known(manifest: Manifest) -> None:
    if not set(manifest.migrations) <= set(MigrationLoader(None).graph.nodes):
        raise archive.too_recent()


def check_unused() -> None:
    """A server on another machine takes no lock in our data folder, but always listens for signals."""
    statement = """
        SELECT 1 FROM pg_stat_activity
        WHERE datname = current_database() AND application_name = %s
    """
    if schema.query(statement, LISTENER_NAME):
        raise BackupError(
            "Un serveur Arpenteur utilise cette base de données : arrête-le avant de restaurer."
        )


def restore(zipped: ZipPath, manifest: Manifest) -> None:
    """Leaves the schema as it was when the backup was made: migrate afterwards."""
    try:
        with transaction.atomic():
            _drop_everything()
            _replay(set(manifest.migrations))
            names = schema.tables()
            if sorted(names) != sorted(table.name for table in manifest.tables):
                raise ValueError("les tables ne sont pas celles attendues")
            schema.query(sql.SQL("TRUNCATE {}").format(_listed(names)))
            for table in manifest.tables:
                _load(zipped, table)
    except (Error, psycopg.Error, ValueError) as error:
        reason = str(error).splitlines()[0]
        raise BackupError(f"La restauration a échoué ({reason}) : rien n’a été modifié.") from error


def _listed(names: list[str]) -> sql.Composed:
    return sql.SQL(", ").join(map(sql.Identifier, names))


def _drop_everything() -> None:
    if not (names := schema.tables()):
        return
    statement = """
        SELECT DISTINCT tgfoid::regprocedure::text FROM pg_trigger
        WHERE NOT tgisinternal AND tgrelid = ANY(%s::text[]::regclass[])
    """
    functions = schema.query(statement, names)
    schema.query(sql.SQL("DROP TABLE {} CASCADE").format(_listed(names)))
    for (function,) in functions:
        schema.query(f"DROP FUNCTION {function}")


def _replay(wanted: set[tuple[str, str]]) -> None:
    # Rows written by one migration must have their foreign keys checked before the next alters the table.
    executor = MigrationExecutor(connection, lambda *_: connection.check_constraints())
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    executor.migrate([], [step for step in everything if (step[0].app_label, step[0].name) in wanted])


def _load(zipped: ZipPath, table: TableDump) -> None:
    if sorted(table.columns) != sorted(schema.columns(table.name)):
        raise ValueError(f"les colonnes de {table.name} ne sont pas celles attendues")
    with connection.cursor() as cursor:
        with (
            (zipped / archive.member(table.name)).open("rb") as member,
            cursor.copy(schema.copy_in(table.name, table.columns)) as rows,
        ):
            while block := member.read(1 << 20):
                rows.write(block)
        if cursor.rowcount != table.rows:
            raise ValueError(f"{table.name} n’a pas le nombre de lignes annoncé")
    for column, last in table.sequences.items():
        schema.query("SELECT setval(pg_get_serial_sequence(%s, %s), %s)", table.name, column, last)
