"""Many tables at once. Each screen refetches the regions that a browser would, for the signals it gets."""

import asyncio
import html
import random
import re
import time
from dataclasses import dataclass, field

from django.urls import reverse

from benchmarks import pages
from benchmarks.data import Sitting
from benchmarks.figure import Figure, p95, ratio
from benchmarks.wire import Connection, Server

TABLES = 100
PERIOD_SECONDS = 5
ROUNDS = 8
ALONE_ROUNDS = 60
RATIO_TARGET = 5
MEMORY_TARGET_MB = 400
_REGION = re.compile(r' id="([^"]*)"[^>]* data-live="([^"]*)"(?: data-src="([^"]*)")?')
_FAILURES = (OSError, asyncio.IncompleteReadError)


@dataclass
class Script:
    """What one table does, worked out beforehand so that no query runs while measuring."""

    stream: str
    screens: list[pages.Call]
    actions: list[tuple[pages.Call, dict[str, object] | None]]
    acted_at: list[float] = field(default_factory=list)


def script(sitting: Sitting) -> Script:
    """The MJ's play screen, three sheets, the shop and the Table tab; two PV changes, then a purchase."""
    calls = pages.calls(sitting)
    sheets = [reverse("characters:sheet", args=[character.pk]) for character in sitting.characters]
    paths = [
        sheets[0],
        calls["shop"].path,
        sheets[2],
        sheets[3],
        reverse("play:table", args=[sitting.campaign.pk]),
    ]
    screens = [calls["play_screen"], *map(pages.Call, sitting.players, paths)]
    actions = [(calls[name], data) for name in ("life", "purchase") for data in calls[name].posts]
    return Script(reverse("tables:stream", args=[sitting.campaign.pk]), screens, actions)


def _concerns(own: set[str], topics: set[str]) -> bool:
    return "*" in own | topics or any(set(each.split("+")) <= topics for each in own)


class Room:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.delays: list[float] = []
        self.errors = 0
        self.fetching = 0
        self.megabytes = 0.0

    async def play(self, scripts: list[Script], rounds: int, period: float) -> None:
        watchers = []
        for table in scripts:
            table.acted_at.clear()
            for screen in table.screens:
                ready = asyncio.Event()
                watchers.append(asyncio.create_task(self._watch(table, screen, ready)))
                await asyncio.wait_for(ready.wait(), 60)
        starts = random.Random(1)
        await asyncio.gather(
            *(self._act(table, rounds, period, starts.uniform(0, period)) for table in scripts)
        )
        self.megabytes = self.server.megabytes()
        await asyncio.sleep(0.5)
        while self.fetching:
            await asyncio.sleep(0.5)
        self.errors += sum(watcher.done() for watcher in watchers)
        for watcher in watchers:
            watcher.cancel()
        await asyncio.gather(*watchers, return_exceptions=True)

    async def _act(self, table: Script, rounds: int, period: float, delay: float) -> None:
        first = time.perf_counter() + delay
        for number in range(rounds):
            due = first + number * period
            await asyncio.sleep(due - time.perf_counter())
            call, data = table.actions[number % len(table.actions)]
            table.acted_at.append(due)  # When it was due: a late server must not slow the load.
            try:
                await Connection(self.server.port, call.session).request(call.path, data, close=True)
            except _FAILURES:
                self.errors += 1

    async def _watch(self, table: Script, screen: pages.Call, ready: asyncio.Event) -> None:
        page = await Connection(self.server.port, screen.session).request(screen.path, close=True)
        found = _REGION.findall(page.text)
        if len(found) != page.text.count(" data-live="):
            raise RuntimeError(f"{screen.path} has a region that this client would not refetch.")
        regions: dict[str, dict[str, set[str]]] = {}  # Address → id → topics.
        for name, own, source in found:
            regions.setdefault(html.unescape(source) or screen.path, {})[name] = set(own.split())
        clients = {path: Connection(self.server.port, screen.session) for path in [*regions, table.stream]}
        try:
            async for topics in clients[table.stream].signals(table.stream):
                ready.set()
                stale = {
                    path: ids
                    for path, held in regions.items()
                    if (ids := " ".join(name for name, own in held.items() if _concerns(own, topics)))
                }
                if topics and stale and table.acted_at:
                    await self._refetch(clients, stale, table.acted_at[-1])
        finally:
            for client in clients.values():
                client.close()

    async def _refetch(self, clients: dict[str, Connection], stale: dict[str, str], acted_at: float) -> None:
        self.fetching += 1
        try:
            await asyncio.gather(*(clients[path].request(path, regions=ids) for path, ids in stale.items()))
            self.delays.append(time.perf_counter() - acted_at)
        except _FAILURES:
            self.errors += 1
        finally:
            self.fetching -= 1


def figures(server: Server, sittings: list[Sitting]) -> list[Figure]:
    scripts = [script(sitting) for sitting in sittings]
    alone, crowd = Room(server), Room(server)
    asyncio.run(alone.play(scripts[:1], ALONE_ROUNDS, 0.25))
    asyncio.run(crowd.play(scripts, ROUNDS, PERIOD_SECONDS))
    return [
        ratio("hundred_tables_p95_over_one", p95(crowd.delays), p95(alone.delays), RATIO_TARGET),
        Figure("hundred_tables_errors", crowd.errors, 0, f"{len(crowd.delays)} écrans rafraîchis"),
        Figure(
            "hundred_tables_memory_mb",
            round(crowd.megabytes),
            MEMORY_TARGET_MB,
            f"une table : {alone.megabytes:.0f} Mo",
        ),
    ]
