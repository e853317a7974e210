"""Imports as jobs: one at a time, each in its own process, with its progress in the database."""

import contextlib
import os
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable
from datetime import timedelta
from pathlib import Path
from uuid import UUID, uuid4

from django.conf import settings
from django.db import Error, IntegrityError, connection, transaction
from django.utils import timezone

from cards.importing import bulk, loading
from cards.importing.progress import ImportFailure, Report, Step, silent
from cards.models import CatalogueImport
from rulebook import french
from tables.errors import Refusal

SCRYFALL = "Scryfall"
INTERRUPTED = "L’import a été interrompu : relance-le."
# A running job holds this advisory lock, which PostgreSQL releases however its process ends.
_LOCK = 0x43415254
_TIME_TO_START = timedelta(minutes=1)


def running() -> CatalogueImport | None:
    """The job under way, unless its process has died."""
    job = CatalogueImport.objects.filter(running=True).first()
    if not job or (job.step == Step.STARTING and timezone.now() - job.started_at < _TIME_TO_START):
        return job
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database "
            "WHERE locktype = 'advisory' AND objid = %s AND datname = current_database()",
            [_LOCK],
        )
        return job if cursor.fetchone() else None


def register(source: str, job_id: UUID | None = None) -> CatalogueImport:
    busy = Refusal("Un import est déjà en cours : attends qu’il se termine.")
    unfinished = list(CatalogueImport.objects.filter(running=True).values_list("pk", flat=True))
    if running():
        raise busy
    for dead_id in unfinished:
        _finish(dead_id, Step.FAILED, INTERRUPTED)
    try:
        with transaction.atomic():
            return CatalogueImport.objects.create(id=job_id or uuid4(), source=source)
    except IntegrityError:
        raise busy from None


def run(job_id: UUID, file: Path | None, kind: str = bulk.EVERYTHING, watch: Report = silent) -> str:
    """Carry out a registered job in this process. Returns its outcome, or raises ImportFailure."""
    last: tuple[Step, int | None] | None = None

    def report(step: Step, percent: int | None) -> None:
        nonlocal last
        if (step, percent) != last:
            last = (step, percent)
            CatalogueImport.objects.filter(pk=job_id).update(step=step, percent=percent)
            watch(step, percent)

    step, outcome = Step.FAILED, INTERRUPTED
    _lock("pg_advisory_lock")
    try:
        with tempfile.TemporaryDirectory(prefix="arpenteur-") as folder:
            if not file:
                report(Step.DOWNLOADING, None)
                from cards.importing import download  # Its HTTP client would weigh on every server process.

                download.fetch(kind, file := Path(folder) / "cards", report)
            report(Step.READING, 0)
            outcome, step = str(loading.load(file, report)), Step.DONE
    except ImportFailure as failure:
        outcome = french.typeset(f"{failure} Le catalogue n’a pas changé.")
        raise ImportFailure(outcome) from failure
    finally:
        # With the database gone there is nowhere to write, and the lost lock tells the same story.
        with contextlib.suppress(Error):
            _finish(job_id, step, outcome)
            _lock("pg_advisory_unlock")
    return outcome


def start_download(job_id: UUID, prices_only: bool) -> None:
    if not settings.CATALOGUE_URL:
        raise Refusal(bulk.DISABLED)
    if not CatalogueImport.objects.filter(pk=job_id).exists():
        register(SCRYFALL, job_id)
        _spawn(job_id, ["--prices"] if prices_only else [])


def start_upload(job_id: UUID, name: str, chunks: Iterable[bytes]) -> None:
    if CatalogueImport.objects.filter(pk=job_id).exists():
        return
    with tempfile.NamedTemporaryFile(prefix="arpenteur-", delete=False) as file:
        path = Path(file.name)
    try:
        with path.open("wb") as copy:
            copy.writelines(chunks)
        register(name, job_id)
        _spawn(job_id, [str(path)], leftover=path)
    except BaseException:
        path.unlink(missing_ok=True)
        raise


def _spawn(job_id: UUID, arguments: list[str], leftover: Path | None = None) -> None:
    """Parsing in the server's own process would slow every page."""
    process = subprocess.Popen(
        [sys.executable, "-m", "django", "import_cards", "--skip-checks", "--job", str(job_id), *arguments],
        cwd=settings.PACKAGE_DIR.parent,
        env={**os.environ, "DJANGO_SETTINGS_MODULE": settings.SETTINGS_MODULE},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
    )

    def reap() -> None:
        process.wait()
        if leftover:
            leftover.unlink(missing_ok=True)

    threading.Thread(target=reap, daemon=True).start()


def _lock(function: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT {function}(%s)", [_LOCK])


def _finish(job_id: UUID, step: Step, outcome: str) -> None:
    job = CatalogueImport.objects.filter(pk=job_id, running=True)
    job.update(running=False, step=step, percent=None, outcome=french.typeset(outcome))
