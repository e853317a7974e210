"""Django's ASGI handler, with one trip to a thread per request.

The stock one starts a thread for each request and crosses to it twice for each middleware, which cost more
than most of our views. All waiting is done in the event loop, and holds no thread: for a slow phone, for a
busy table and for a job.
"""

import asyncio
import io
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import IO, Any
from uuid import UUID
from weakref import WeakValueDictionary

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import Error, close_old_connections
from django.http import HttpRequest, HttpResponseBase, HttpResponseNotFound
from django.middleware.security import SecurityMiddleware
from servestatic.middleware import ServeStaticMiddleware

from tables import waiting
from tables.jobs import answers, running
from tables.journal.acting import LONGEST_WAIT
from tables.models import Job
from tables.views import errors

# Between tries for a table. With longer ones, newcomers keep taking the lock and the line starves.
_FIRST_PAUSE, _LONGEST_PAUSE = 0.004, 0.04


async def _missing(request: HttpRequest) -> HttpResponseBase:
    return HttpResponseNotFound("Ce fichier n’existe pas.\n", "text/plain; charset=utf-8")


class _Files(ASGIHandler):
    """Static files, whose middleware is asynchronous only."""

    def load_middleware(self, is_async: bool = False) -> None:
        self._middleware_chain = SecurityMiddleware(ServeStaticMiddleware(_missing))


class _Lent(io.BytesIO):
    """A request closes its body, which is still needed if it starts again."""

    def __init__(self, body: IO[bytes]) -> None:
        body.seek(0)
        vars(self).update(read=body.read, readline=body.readline, seek=body.seek, tell=body.tell)


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        # Fewer than the pool's connections: further requests wait their turn, in order.
        self._threads = ThreadPoolExecutor(settings.REQUEST_THREADS, thread_name_prefix="request")
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @cached_property
    def _files(self) -> _Files:
        return _Files()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] != "http" or scope["path"].startswith(settings.STATIC_URL):
            await self._files(scope, receive, send)
            return
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            response = await self._in_turn(scope, body)
        if isinstance(response, answers.Pending) and response.patience != 0:
            response = await self._awaited(response)
        try:
            await self.send_response(response, send)
        finally:
            if response.streaming:
                await asyncio.get_running_loop().run_in_executor(self._threads, response.close)

    async def _in_turn(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        """Answer, starting again while the table is busy. Those who wait for one table do so in line."""
        deadline, pause = time.monotonic() + LONGEST_WAIT, _FIRST_PAUSE

        def attempt() -> HttpResponseBase:
            waiting.DETACH.set(lambda job: running.launch(job, _answer_apart, job.pk, scope, upload=body))
            return self.answer(scope, body)

        response = await self._run(attempt)
        if table := response.get(waiting.BUSY_HEADER):
            async with self._queues.setdefault(table, asyncio.Lock()):
                while waiting.BUSY_HEADER in response and time.monotonic() < deadline:
                    await asyncio.sleep(pause)
                    pause = min(1.5 * pause, _LONGEST_PAUSE)
                    response = await self._run(attempt)
        return response

    async def _awaited(self, pending: answers.Pending) -> HttpResponseBase:
        def look() -> HttpResponseBase:
            try:
                return answers.response_of(Job.objects.get(pk=pending.job_id))
            except Error:
                return errors.server_error(HttpRequest())

        start = time.monotonic()
        while pending.patience is None or time.monotonic() - start < pending.patience:
            await asyncio.sleep(0.1 if time.monotonic() - start < 3 else 0.3)
            if not isinstance(response := await self._run(look), answers.Pending):
                return response
        return pending

    async def _run(self, work: Callable[[], HttpResponseBase]) -> HttpResponseBase:
        def run() -> HttpResponseBase:
            try:
                return work()
            finally:
                close_old_connections()  # This thread's connection goes back to the pool, whatever happened.

        return await asyncio.get_running_loop().run_in_executor(self._threads, run)

    def answer(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        request, refusal = self.create_request(scope, _Lent(body))
        response = self.get_response(request) if request else refusal
        assert response is not None
        if not response.streaming:
            response.close()
        return response


def _answer_apart(job_id: UUID, scope: dict[str, Any], path: Path) -> str:
    with path.open("rb") as body:
        response = Handler().answer(scope, body)
        return answers.keep(job_id, response, response)
