"""Server-Sent Events outside Django, where a stream would pin a thread and a database connection.

An ordinary view authorises the request and answers with `handover`; this ASGI layer sees the header,
lets Django finish, and keeps the connection.
"""

import asyncio
import contextlib
import signal
import threading
from collections.abc import Awaitable, Callable, Mapping
from types import FrameType
from typing import Any

from django.http import HttpResponse

from tables.live.hub import Hub, Subscriber
from tables.models import Seat

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[dict[str, Any], Receive, Send], Awaitable[None]]

HEADER = "X-Arpenteur-Stream"
HEARTBEAT_SECONDS = 10
# Streams are authorised again this often, which bounds one that outlived its session.
LIFE_SECONDS = 900
_HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),
]


def handover(seat: Seat) -> HttpResponse:
    return HttpResponse(headers={HEADER: f"{seat.table_id} {seat.pk} {int(seat.is_mj)}"})


class Streaming:
    def __init__(self, application: Application) -> None:
        self._application = application
        self._hub: Hub | None = None

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._lifespan(receive, send)
            return
        ticket = b""

        async def intercept(message: Message) -> None:
            nonlocal ticket
            if message["type"] == "http.response.start":
                ticket = dict(message["headers"]).get(HEADER.encode(), b"")
            if not ticket:
                await send(message)

        await self._application(scope, receive, intercept)
        if ticket:
            table, seat, is_mj = ticket.decode().split()
            await self._stream(Subscriber(table, seat, is_mj == "1"), receive, send)

    def _started_hub(self) -> Hub:
        self._hub = self._hub or Hub()
        return self._hub

    async def _lifespan(self, receive: Receive, send: Send) -> None:
        await receive()
        hub = self._started_hub()
        _stop_on_exit_signals(hub)
        await send({"type": "lifespan.startup.complete"})
        await receive()
        hub.stop()
        await send({"type": "lifespan.shutdown.complete"})

    async def _stream(self, subscriber: Subscriber, receive: Receive, send: Send) -> None:
        async def emit(text: str, more: bool = True) -> None:
            await send({"type": "http.response.body", "body": text.encode(), "more_body": more})

        async def watch_disconnect() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            subscriber.close()

        hub = self._started_hub()
        hub.join(subscriber)
        watcher = asyncio.create_task(watch_disconnect())
        try:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            if await _wait(hub.listening, 2):
                await emit("event: ready\ndata:\n\n")
                end = asyncio.get_running_loop().time() + LIFE_SECONDS
                while not subscriber.closed and asyncio.get_running_loop().time() < end:
                    await _wait(subscriber.woken, HEARTBEAT_SECONDS)
                    subscriber.woken.clear()
                    topics, subscriber.topics = subscriber.topics, set()
                    # With no topic, this is the heartbeat.
                    await emit(f"data: {' '.join(sorted(topics))}\n\n")
            await emit("", more=False)
        finally:
            watcher.cancel()
            hub.leave(subscriber)


async def _wait(event: asyncio.Event, seconds: float) -> bool:
    with contextlib.suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
    return event.is_set()


def _stop_on_exit_signals(hub: Hub) -> None:
    """uvicorn waits for open responses before it announces shutdown, so streams must end earlier."""
    if threading.current_thread() is not threading.main_thread():
        return
    for number in (signal.SIGINT, signal.SIGTERM):
        previous = signal.getsignal(number)
        if callable(previous):

            def handle(received: int, frame: FrameType | None, previous: Any = previous) -> None:
                hub.stop()
                previous(received, frame)

            signal.signal(number, handle)
