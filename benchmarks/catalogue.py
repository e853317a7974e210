"""Importing the catalogue, then searching it through the real server."""

import asyncio
import gzip
import json
import random
import statistics
import time
from pathlib import Path
from urllib.parse import urlencode

import psutil
from django.urls import reverse

from benchmarks.figure import Figure, p95, ratio
from benchmarks.urls import FLOOR
from benchmarks.wire import Connection, Server
from cards.importing import loading
from cards.importing.progress import Step
from cards.models import CardName

IMPORT_RATIO_TARGET = 6
IMPORT_MEMORY_TARGET_MB = 300
SEARCH_P95_TARGET_MS = 30
SEARCH_FLOOR_TARGET = 5
NAMES = 100
_FILTERS = [{"colour": "R", "type": "creature"}, {"plane": "Ravnica", "rarity": "common"}]


def _parse_seconds(path: Path) -> float:
    """For the standard library to unzip and parse a JSON Lines file."""
    start = time.perf_counter()
    with gzip.open(path) as file:
        for line in file:
            json.loads(line)
    return time.perf_counter() - start


def import_figures(path: Path) -> list[Figure]:
    before = _parse_seconds(path)
    memory = []

    def sample(step: Step, percent: int | None) -> None:
        memory.append(psutil.Process().memory_info().rss)

    start = time.perf_counter()
    loading.load(path, sample)
    seconds = time.perf_counter() - start
    parse = (before + _parse_seconds(path)) / 2
    detail = f"{seconds:.1f} s / {parse:.1f} s"
    return [
        Figure("import_over_parse", round(seconds / parse, 2), IMPORT_RATIO_TARGET, detail),
        Figure("import_memory_mb", round(max(memory) / 1e6), IMPORT_MEMORY_TARGET_MB),
    ]


def _searches() -> list[dict[str, str]]:
    """Random names typed letter by letter, then with two letters swapped, then under filters."""
    rng = random.Random(1)
    catalogue = CardName.objects.filter(card__typed_in=False)  # The other parts type cards in.
    known = list(catalogue.order_by("folded", "card").values_list("folded", flat=True))
    searches = []
    for name in rng.sample(known, min(NAMES, len(known))):
        searches += [{"q": name[:length]} for length in (1, 2, 3, 5, 8, len(name))]
        at = rng.randrange(max(1, len(name) - 1))
        searches.append({"q": name[:at] + name[at : at + 2][::-1] + name[at + 2 :]})
        searches.append({"q": name[:4], **rng.choice(_FILTERS)})
    return searches


async def _milliseconds(client: Connection, paths: list[str]) -> list[float]:
    times = []
    for path in paths:
        start = time.perf_counter()
        await client.request(path)
        times.append(1000 * (time.perf_counter() - start))
    client.close()
    return times


def search_figures(server: Server, session: str) -> list[Figure]:
    paths = [f"{reverse('cards:intake_search')}?{urlencode(terms)}" for terms in _searches()]
    paired = [each for path in paths for each in (path, FLOOR)]
    taken = asyncio.run(_milliseconds(Connection(server.port, session), paired))
    times, floor = taken[::2], statistics.median(taken[1::2])
    detail = f"médiane {statistics.median(times):.1f} ms, {len(times)} recherches"
    return [
        Figure("search_p95_ms", round(p95(times), 1), SEARCH_P95_TARGET_MS, detail),
        ratio("search_p95_over_floor", p95(times) / 1000, floor / 1000, SEARCH_FLOOR_TARGET),
    ]
