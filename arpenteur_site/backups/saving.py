import json
import os
import tempfile
from dataclasses import asdict
from io import BufferedWriter
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection
from django.utils import timezone

from arpenteur_site.backups import archive, schema
from tables.jobs.snapshot import snapshot

DRAFT_SUFFIX = ".partiel"
# A job's result lasts a day, and may be as large as a campaign.
_KEPT_ROWS = {"tables_job": "kind = 'catalogue' AND state <> 'running'", "tables_jobpart": "false"}
_KEPT_ROWS |= {"cards_camera": "false", "cards_shot": "false"}


def save(path: Path) -> None:
    """Write one consistent picture of the database, even in play. The file appears whole or not at all."""
    try:
        descriptor, name = tempfile.mkstemp(DRAFT_SUFFIX, dir=path.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as zipped:
                    _write(zipped)
                file.flush()
                os.fsync(descriptor)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise archive.BackupError(
            f"Impossible d’écrire {path} : vérifie que le dossier existe, t’est ouvert et a de la place."
        ) from error


def _write(zipped: ZipFile) -> None:
    with snapshot():
        schema.query("SET LOCAL DateStyle = ISO; SET LOCAL IntervalStyle = postgres")
        manifest = archive.Manifest(
            created_at=timezone.now().isoformat(),
            # Sessions are signed with it, and a player without a password has nothing else.
            secret_key=settings.SECRET_KEY,
            migrations=schema.query("SELECT app, name FROM django_migrations ORDER BY id"),
            tables=[_write_table(zipped, name) for name in schema.tables()],
        )
    header = {"format": archive.FORMAT, "version": archive.VERSION}
    zipped.writestr(archive.MANIFEST, json.dumps({**header, **asdict(manifest)}, indent=1))


def _write_table(zipped: ZipFile, name: str) -> archive.TableDump:
    columns = schema.columns(name)
    with connection.cursor() as cursor:
        with (
            BufferedWriter(zipped.open(archive.member(name), "w", force_zip64=True), 1 << 20) as member,
            cursor.copy(schema.copy_out(name, columns, _KEPT_ROWS.get(name, "true"))) as rows,
        ):
            member.writelines(rows)
        return archive.TableDump(name, columns, cursor.rowcount, schema.sequences(name))
