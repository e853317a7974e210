"""The backup file: a ZIP of `manifest.json` and one file per table, in PostgreSQL's COPY text format."""

import json
import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile
from zipfile import Path as ZipPath

from arpenteur_site.launcher.errors import LaunchError

FORMAT = "arpenteur-backup"
VERSION = 1
MANIFEST = "manifest.json"
_LARGEST_MANIFEST = 5_000_000
_DAMAGE = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError)
_MALFORMED = (KeyError, TypeError, ValueError, AttributeError)


class BackupError(LaunchError):
    pass


@dataclass(frozen=True)
class TableDump:
    name: str
    columns: list[str]
    rows: int
    # The last value that each serial column handed out, so that ids are never reused.
    sequences: dict[str, int]


@dataclass(frozen=True)
class Manifest:
    created_at: str
    secret_key: str
    migrations: list[tuple[str, str]]
    tables: list[TableDump]


def member(table: str) -> str:
    return f"tables/{table}.tsv"


@contextmanager
def opened(path: Path) -> Iterator[tuple[ZipPath, Manifest]]:
    """A backup's folder inside its archive, once every byte has been read and checked."""
    if path.is_dir():
        raise BackupError(
            f"{path} est un dossier : si c’est une sauvegarde, compresse-le de nouveau en .zip."
        )
    if not path.is_file():
        raise BackupError(f"Le fichier {path} est introuvable.")
    with path.open("rb") as file:
        try:
            archive = ZipFile(file)
            root = _root(archive)
            if archive.getinfo(root + MANIFEST).file_size > _LARGEST_MANIFEST or archive.testzip():
                raise BadZipFile
            manifest = _manifest(json.loads(archive.read(root + MANIFEST)))
            for table in manifest.tables:
                archive.getinfo(root + member(table.name))
        except (*_DAMAGE, *_MALFORMED) as error:
            sentence = (
                f"{path.name} est abîmé ou n’est pas une sauvegarde d’Arpenteur : rien n’a été modifié."
            )
            raise BackupError(sentence) from error
        with archive:
            yield ZipPath(archive, root), manifest


def is_backup(path: Path) -> bool:
    try:
        with ZipFile(path) as archive, archive.open(_root(archive) + MANIFEST) as manifest:
            return bool(json.loads(manifest.read(_LARGEST_MANIFEST))["format"] == FORMAT)
    except (*_DAMAGE, *_MALFORMED):
        return False


def _root(archive: ZipFile) -> str:
    """Safari unzips what it downloads, and zipping that folder again puts everything one level down."""
    [manifest] = [name for name in archive.namelist() if name.rpartition("/")[2] == MANIFEST]
    return manifest.removesuffix(MANIFEST)


def too_recent() -> BackupError:
    return BackupError("Cette sauvegarde vient d’une version plus récente : mets d’abord Arpenteur à jour.")


def _manifest(data: dict[str, Any]) -> Manifest:
    if data["format"] != FORMAT or not data["migrations"]:
        raise ValueError
    if data["version"] > VERSION:
        raise too_recent()
    return Manifest(
        created_at=datetime.fromisoformat(data["created_at"]).isoformat(),
        secret_key=str(data["secret_key"]),
        migrations=[(str(app), str(name)) for app, name in data["migrations"]],
        tables=[
            TableDump(
                name=str(table["name"]),
                columns=[str(column) for column in table["columns"]],
                rows=int(table["rows"]),
                sequences={column: int(last) for column, last in table["sequences"].items()},
            )
            for table in data["tables"]
        ],
    )
