"""Django's ASGI handler, with one trip to a thread per request.

The stock one starts a thread for each request and crosses to it twice for each middleware, which cost more
than most of our views. Bodies are still read and sent in the event loop, so a slow phone holds no thread.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase, HttpResponseNotFound
from django.middleware.security import SecurityMiddleware
from servestatic.middleware import ServeStaticMiddleware


async def _missing(request: HttpRequest) -> HttpResponseBase:
    return HttpResponseNotFound("Ce fichier n’existe pas.\n", "text/plain; charset=utf-8")


class _Files(ASGIHandler):
    """Static files, whose middleware is asynchronous only."""

    def load_middleware(self, is_async: bool = False) -> None:
        self._middleware_chain = SecurityMiddleware(ServeStaticMiddleware(_missing))


class Handler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._files = _Files()
        # Fewer than the pool's connections: further requests wait their turn, in order.
        self._threads = ThreadPoolExecutor(settings.REQUEST_THREADS, thread_name_prefix="request")

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        if scope["type"] != "http" or scope["path"].startswith(settings.STATIC_URL):
            await self._files(scope, receive, send)
            return
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        loop = asyncio.get_running_loop()
        with body:
            response = await loop.run_in_executor(self._threads, self._answer, scope, body)
        try:
            await self.send_response(response, send)
        finally:
            if response.streaming:
                await loop.run_in_executor(self._threads, response.close)

    def _answer(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        signals.request_started.send(sender=type(self), scope=scope)
        try:
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            if not response.streaming:
                response.close()
            return response
        finally:
            close_old_connections()  # This thread's connection goes back to the pool, whatever happened.
