"""The catalogue's import as a job: one at a time."""

import tempfile
from pathlib import Path
from typing import IO
from uuid import UUID, uuid4

from django.conf import settings

from cards.importing import bulk, loading
from cards.importing.progress import ImportFailure, Report, Step, silent
from rulebook import french
from tables.errors import Refusal
from tables.jobs import running
from tables.models import Job

SCRYFALL = "Scryfall"
KIND = Job.Kind.CATALOGUE


def register(source: str, job_id: UUID | None = None) -> Job:
    job, is_new = running.register(KIND, key=KIND, subject=source, id=job_id or uuid4())
    if not is_new:
        raise Refusal("Un import est déjà en cours : attends qu’il se termine.")
    return job


def load(kind: str = bulk.EVERYTHING, file: Path | None = None, watch: Report = silent) -> str:
    """From the file, or else from Scryfall. Returns the outcome."""

    def report(step: Step, percent: int | None) -> None:
        running.progress(step.label, 100 if step == Step.MERGING else percent)
        watch(step, percent)

    try:
        with tempfile.TemporaryDirectory(prefix="arpenteur-") as folder:
            if not file:
                report(Step.DOWNLOADING, None)
                from cards.importing import download  # Its HTTP client would weigh on every server process.

                download.fetch(kind, file := Path(folder) / "cards", report)
            report(Step.READING, 0)
            return str(loading.load(file, report))
    except ImportFailure as failure:
        raise ImportFailure(french.typeset(f"{failure} Le catalogue n’a pas changé.")) from failure


def start_download(job_id: UUID, prices_only: bool) -> None:
    if not settings.CATALOGUE_URL:
        raise Refusal(bulk.DISABLED)
    if not Job.objects.filter(pk=job_id).exists():
        running.launch(register(SCRYFALL, job_id), load, bulk.PRICES if prices_only else bulk.EVERYTHING)


def start_upload(job_id: UUID, name: str, upload: IO[bytes]) -> None:
    if not Job.objects.filter(pk=job_id).exists():
        running.launch(register(name, job_id), load, bulk.EVERYTHING, upload=upload)
