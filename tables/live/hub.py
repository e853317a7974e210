"""Hands the database's signals to this process's open streams."""

import asyncio
import json
import logging
import threading
from dataclasses import dataclass, field

import psycopg
from django.db import connections

from tables.live.signals import CHANNEL

logger = logging.getLogger(__name__)

RETRY_SECONDS = 0.25
PROBE_SECONDS = 10
LISTENER_NAME = "arpenteur-live"


@dataclass(eq=False)
class Subscriber:
    table: str
    seat: str
    is_mj: bool
    topics: set[str] = field(default_factory=set)
    closed: bool = False
    woken: asyncio.Event = field(default_factory=asyncio.Event)

    def close(self) -> None:
        self.closed = True
        self.woken.set()


class Hub:
    """Lives in the event loop, apart from `_listen`.

    That one has a thread and a synchronous connection: async psycopg refuses Windows' default loop.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._tables: dict[str, set[Subscriber]] = {}
        self._stopped = threading.Event()
        self.listening = asyncio.Event()
        threading.Thread(target=self._listen, name="live-listener", daemon=True).start()

    def join(self, subscriber: Subscriber) -> None:
        self._tables.setdefault(subscriber.table, set()).add(subscriber)
        if self._stopped.is_set():
            subscriber.close()

    def leave(self, subscriber: Subscriber) -> None:
        self._tables[subscriber.table].discard(subscriber)
        if not self._tables[subscriber.table]:
            del self._tables[subscriber.table]

    def stop(self) -> None:
        self._stopped.set()
        self._loop.call_soon_threadsafe(self._drop_streams)

    def _drop_streams(self) -> None:
        # Signals may be missed from here on. A browser that reconnects fetches everything again.
        self.listening.clear()
        for subscribers in self._tables.values():
            for subscriber in subscribers:
                subscriber.close()

    def _deliver(self, payload: str) -> None:
        message = json.loads(payload)
        for subscriber in self._tables.get(message["table"], ()):
            if "close" in message:
                if message["close"] in ("", subscriber.seat):
                    subscriber.close()
            elif message["public"] or subscriber.is_mj or subscriber.seat in message["seats"]:
                subscriber.topics.update(message["topics"])
                subscriber.woken.set()

    def _listen(self) -> None:
        parameters = {**connections["default"].get_connection_params(), "connect_timeout": 5}
        parameters["application_name"] = LISTENER_NAME
        while not self._stopped.is_set() and not self._loop.is_closed():
            try:
                with psycopg.connect(**parameters, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    # After a database restart, requests would meet the pool's dead connections one by one.
                    connections["default"].pool.check()  # type: ignore[attr-defined]
                    self._loop.call_soon_threadsafe(self.listening.set)
                    while not self._stopped.is_set():
                        for notification in connection.notifies(timeout=PROBE_SECONDS):
                            self._loop.call_soon_threadsafe(self._deliver, notification.payload)
                        connection.execute("SELECT 1")
            except psycopg.Error as error:
                if self._stopped.is_set():
                    return
                if self.listening.is_set():
                    logger.warning("Connexion à la base perdue, nouvelle tentative : %s", error)
                self._loop.call_soon_threadsafe(self._drop_streams)
                self._stopped.wait(RETRY_SECONDS)
