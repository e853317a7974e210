"""A long request as a job: its response is kept in the database until whoever asked comes for it."""

import asyncio
import contextlib
import gzip
import itertools
import json
import uuid
from collections.abc import AsyncIterator, Iterable, Iterator
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseRedirect,
    JsonResponse,
    StreamingHttpResponse,
)
from django.urls import reverse

from tables import gestures
from tables.jobs import running
from tables.models import Job, JobPart
from tables.waiting import Long

PART = 4 << 20
FOLLOW_HEADER, FOLLOW_PARAMETER = "X-Follow", "suivre"
_SHORT = 20_000
_WORTH_FOLLOWING = 1.5  # Seconds.


class Pending(JsonResponse):
    """Where to ask again. The handler sends it after `patience` seconds; with None, it waits for the end."""

    def __init__(self, job: Job, patience: float | None = 0) -> None:
        address = reverse("tables:job_answer", args=[job.pk])
        super().__init__(
            {"job": address, "title": job.title, "step": job.step, "percent": job.percent}, status=202
        )
        self.job_id, self.patience = job.pk, patience


def detach(request: HttpRequest, work: Long) -> HttpResponse:
    same: list[object] = [
        request.user.pk,
        request.method,
        request.get_full_path(),
        request.headers.get("X-Force"),
    ]
    # With no gesture key, only a request that writes nothing is known to be the same again.
    same.append(gestures.key(request) or request.method == "GET" or uuid.uuid4())
    owner_id = request.user.pk if work.has_owner else None
    job, is_new = running.register(work.kind, key=str(same), subject=work.subject, owner_id=owner_id)
    if is_new:
        work.detach(job)
    if FOLLOW_PARAMETER in request.GET:
        return HttpResponseRedirect(reverse("tables:job", args=[job.pk]))
    return Pending(job, _WORTH_FOLLOWING if owner_id and FOLLOW_HEADER in request.headers else None)


@transaction.atomic
def keep(job_id: UUID, response: HttpResponseBase, body: Iterable[bytes]) -> str:
    """Returns the job's outcome."""
    # Through the ORM, each part and its SQL would stay in memory until a rare full collection.
    statement = f"COPY {JobPart._meta.db_table} (job_id, data) FROM STDIN (FORMAT BINARY)"
    for part in _parts(body):
        with connection.cursor() as cursor, cursor.copy(statement) as copy:
            copy.write_row((job_id, part))
    answer = {
        "status": response.status_code,
        "headers": list(response.items()),
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
    }
    told: dict[str, Any] = {}
    if isinstance(response, JsonResponse) and len(text := response.content) < _SHORT:
        told = json.loads(gzip.decompress(text) if "Content-Encoding" in response else text)
    Job.objects.filter(pk=job_id).update(answer=answer, link=told.get("go") or response.get("Location", ""))
    if response.status_code < 400:
        return str(told.get("toast") or "C’est prêt.")
    reasons = [told.get("refusal", ""), *itertools.chain(*told.get("errors", {}).values())]
    running.finish(job_id, Job.State.FAILED, " ".join(reasons).strip() or "Ce travail a échoué.")
    return ""


def _parts(body: Iterable[bytes]) -> Iterator[bytes]:
    held = bytearray()
    for block in body:
        held += block
        while len(held) >= PART:
            yield bytes(held[:PART])
            del held[:PART]
    yield bytes(held)


def response_of(job: Job) -> HttpResponseBase:
    if running.checked(job).is_running:
        return Pending(job)
    collect(job)
    if not job.answer:
        return JsonResponse({"refusal": job.outcome}, status=500)
    parts = list(job.parts.values_list("pk", flat=True))
    kept = {"status": job.answer["status"], "headers": dict(job.answer["headers"])}
    response = (
        StreamingHttpResponse(_streamed(parts), **kept)
        if len(parts) > 1
        else HttpResponse(job.parts.get().data, **kept)
    )
    for cookie in job.answer["cookies"]:
        response.cookies.load(cookie)
    return response


async def _streamed(parts: list[int]) -> AsyncIterator[bytes]:
    def read(pk: int) -> bytes:
        with contextlib.closing(connection):
            return bytes(JobPart.objects.get(pk=pk).data)

    for pk in parts:
        yield await asyncio.to_thread(read, pk)


def collect(job: Job) -> None:
    """Its owner has seen the result, so the home page lists it no more."""
    Job.objects.filter(pk=job.pk).update(collected=True)
