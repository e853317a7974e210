"""A job's life: registered, launched in a process that ends with it, watched through the database."""

import contextlib
import functools
import multiprocessing
import pickle
import shutil
import tempfile
import threading
import zlib
from collections.abc import Callable
from contextvars import ContextVar
from datetime import timedelta
from pathlib import Path
from typing import IO, Any
from uuid import UUID

from django.db import Error, IntegrityError, connection, connections, transaction
from django.utils import timezone

from rulebook import french
from tables.jobs import worker
from tables.models import Job

INTERRUPTED = "Ce travail a été interrompu, et n’a rien changé : relance-le."
KEPT = timedelta(days=1)
# Advisory locks, which PostgreSQL releases however a process ends: one for each job, and one for each kind,
# so that four large pictures take one picture's memory.
_ALIVE, _TURN = 0x4A4F42, 0x4A4F43
_TIME_TO_START = timedelta(minutes=1)
_REPORT: ContextVar[Callable[[str, int | None], None] | None] = ContextVar("report", default=None)


class Failure(Exception):
    """The job stopped, for this reason, in French, and changed nothing."""


def register(kind: Job.Kind, *, key: str, **fields: Any) -> tuple[Job, bool]:
    """A new job and True, or the one with this key that is still running and False."""
    forget_old()
    while True:
        if job := under_way(key):
            return job, False
        with contextlib.suppress(IntegrityError), transaction.atomic():
            return Job.objects.create(kind=kind, key=key, **fields), True
        if "id" in fields and (job := Job.objects.filter(pk=fields["id"]).first()):
            return job, False


def forget_old() -> None:
    """The catalogue's imports are its history."""
    Job.objects.filter(started_at__lt=timezone.now() - KEPT).exclude(kind=Job.Kind.CATALOGUE).delete()


def under_way(key: str) -> Job | None:
    job = Job.objects.filter(key=key, state=Job.State.RUNNING).first()
    return job if job and checked(job).is_running else None


def checked(job: Job) -> Job:
    """The same job, failed if its process has died."""
    if job.is_running and (job.step or timezone.now() - job.started_at > _TIME_TO_START):
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_locks JOIN pg_database ON pg_database.oid = database WHERE locktype = "
                "'advisory' AND classid = %s AND objid = %s AND datname = current_database()",
                [_ALIVE, _number(job.pk)],
            )
            if not cursor.fetchone():
                finish(job.pk, Job.State.FAILED, INTERRUPTED)
                job.refresh_from_db()
    return job


def launch(job: Job, work: Callable[..., str], *arguments: object, upload: IO[bytes] | None = None) -> None:
    """Call `work(*arguments)` in another process, followed by the path of a copy of `upload`, if any."""
    folder = Path(tempfile.mkdtemp(prefix="arpenteur-"))
    try:
        if upload:
            upload.seek(0)
            with (folder / "upload").open("wb") as copy:
                shutil.copyfileobj(upload, copy, 1 << 20)
            arguments += (folder / "upload",)
        call = functools.partial(_in_worker, job, functools.partial(work, *arguments))
        process = multiprocessing.get_context("spawn").Process(
            target=worker.main, args=(pickle.dumps(call),), daemon=True
        )
        process.start()
    except BaseException:
        shutil.rmtree(folder)
        finish(job.pk, Job.State.FAILED, INTERRUPTED)
        raise

    def reap() -> None:
        process.join()
        shutil.rmtree(folder)
        with contextlib.suppress(Error), contextlib.closing(connection):
            finish(job.pk, Job.State.FAILED, INTERRUPTED)

    threading.Thread(target=reap, daemon=True).start()


def _in_worker(job: Job, work: Callable[[], str]) -> None:
    with contextlib.suppress(Failure):
        carry_out(job, work)


def carry_out(job: Job, work: Callable[[], str]) -> str:
    """In this process. Returns the job's outcome, or raises `Failure`."""
    side = connections.create_connection("default")  # What the work writes is unseen until it commits.

    @functools.lru_cache(maxsize=1)
    def report(step: str, percent: int | None) -> None:
        statement = f"UPDATE {Job._meta.db_table} SET step = %s, percent = %s WHERE id = %s"
        side.cursor().execute(statement, [step, percent, job.pk])

    state, outcome, token = Job.State.FAILED, INTERRUPTED, _REPORT.set(report)
    try:
        side.cursor().execute("SELECT pg_advisory_lock_shared(%s, %s)", [_ALIVE, _number(job.pk)])
        report("En attente d’un autre travail", None)
        side.cursor().execute("SELECT pg_advisory_lock(%s, %s)", [_TURN, zlib.crc32(job.kind.encode()) >> 1])
        report("En cours", None)
        outcome, state = work(), Job.State.DONE
        return outcome
    except Failure as failure:
        outcome = str(failure)
        raise
    finally:
        _REPORT.reset(token)
        # With the database gone there is nowhere to write, and the lost lock tells the same story.
        with contextlib.suppress(Error), contextlib.closing(side):
            finish(job.pk, state, outcome)
            side.cursor().execute("SELECT pg_advisory_unlock_all()")


def progress(step: str, done: int | None = None, total: int = 100) -> None:
    """Outside a job, nobody listens."""
    if report := _REPORT.get():
        report(step, min(100, 100 * done // total) if done is not None and total else None)


def finish(job_id: UUID, state: Job.State, outcome: str) -> None:
    job = Job.objects.filter(pk=job_id, state=Job.State.RUNNING)
    job.update(state=state, percent=None, outcome=french.typeset(outcome))


def _number(job_id: UUID) -> int:
    return job_id.int & 0x7FFFFFFF
