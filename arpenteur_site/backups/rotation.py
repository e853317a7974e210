"""The backups kept in the data folder, and their rotation."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.db import models
from django.utils import timezone

from arpenteur_site.backups import saving, schema
from arpenteur_site.launcher import folders

DAY = timedelta(days=1)
_STAMP = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(?P<kind>[a-z-]+)-(?P<stamp>[\d-]{17})\.zip")


class Kind(models.TextChoices):
    DAILY = "quotidienne", "Quotidienne"
    MANUAL = "manuelle", "À la demande"
    MIGRATION = "avant-mise-a-jour", "Avant une mise à jour"
    RESTORE = "avant-restauration", "Avant une restauration"


KEPT = {Kind.DAILY: 14, Kind.MANUAL: 5, Kind.MIGRATION: 5, Kind.RESTORE: 5}


@dataclass(frozen=True)
class Backup:
    path: Path
    kind: Kind
    made_at: datetime
    size: int


def folder() -> Path:
    return folders.data_dir() / "backups"


def backups(kind: Kind | None = None) -> list[Backup]:
    """Newest first. Files of any other name are the user's, and are left alone."""
    found = []
    for path in folder().glob("*.zip"):
        if name := _NAME.fullmatch(path.name):
            with suppress(ValueError, FileNotFoundError):
                made_at = datetime.strptime(name["stamp"], _STAMP).replace(tzinfo=UTC)
                found.append(Backup(path, Kind(name["kind"]), made_at, path.stat().st_size))
    found.sort(key=lambda backup: backup.made_at, reverse=True)
    return [backup for backup in found if kind in (None, backup.kind)]


def add(kind: Kind) -> Path:
    """Make a backup, and only then let the oldest of its kind go."""
    now = timezone.now()
    path = folders.made(folder()) / f"{kind.value}-{now.strftime(_STAMP)}.zip"
    saving.save(path)
    others = [backup.path for backup in backups(kind) if backup.path != path]
    drafts = folder().glob(f"*{saving.DRAFT_SUFFIX}")
    with suppress(OSError):
        abandoned = [draft for draft in drafts if draft.stat().st_mtime < (now - DAY).timestamp()]
        for old in others[KEPT[kind] - 1 :] + abandoned:
            old.unlink()
    return path


def daily_is_due() -> bool:
    """Asked often by the server, since a laptop is rarely on at any given hour."""
    now = timezone.now()
    return (
        not any(now - DAY < backup.made_at <= now for backup in backups(Kind.DAILY)) and schema.holds_data()
    )


def add_daily() -> str:
    return add(Kind.DAILY).name if daily_is_due() else ""
