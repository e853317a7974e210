"""Figures for the catalogue's targets. Each function works on the database that Django is set up with."""

import gzip
import json
import random
import statistics
import time
from pathlib import Path

import psutil
from django.db import connection

from cards import search
from cards.access import Scope
from cards.importing import loading
from cards.importing.progress import Step
from cards.models import CardName
from cards.search import Filters

IMPORT_RATIO_TARGET = 6
IMPORT_MEMORY_TARGET_MB = 300
SEARCH_P95_TARGET_MS = 30
_FILTERS = [Filters(colours="R", types=("creature",)), Filters(plane="Ravnica", rarities=("common",))]


def parse_seconds(path: Path) -> tuple[float, float]:
    """Wall and CPU time for the standard library to unzip and parse a JSON Lines file."""
    wall, cpu = time.perf_counter(), time.process_time()
    with gzip.open(path) as file:
        for line in file:
            json.loads(line)
    return time.perf_counter() - wall, time.process_time() - cpu


def import_figures(path: Path) -> dict[str, float]:
    """Import a gzipped JSON Lines file. CPU time includes PostgreSQL's when it runs on this machine."""
    before = parse_seconds(path)
    memory = []

    def sample(step: Step, percent: int | None) -> None:
        memory.append(psutil.Process().memory_info().rss)

    wall, cpu, database = time.perf_counter(), time.process_time(), _database_cpu()
    summary = loading.load(path, sample)
    wall, cpu, database = time.perf_counter() - wall, time.process_time() - cpu, _database_cpu() - database
    parse_wall, parse_cpu = map(statistics.mean, zip(before, parse_seconds(path), strict=True))
    return {
        "cards": summary.cards,
        "printings": summary.printings,
        "seconds": wall,
        "parse_seconds": parse_wall,
        "ratio": wall / parse_wall,
        "python_cpu_seconds": cpu,
        "database_cpu_seconds": database,
        "cpu_ratio": (cpu + database) / parse_cpu,
        "peak_memory_mb": max(memory) / 2**20,
    }


def search_figures(names: int = 100, seed: int = 1) -> dict[str, float]:
    """Type random names letter by letter, then with two letters swapped, then under filters."""
    rng = random.Random(seed)
    known = list(CardName.objects.order_by("folded", "card").values_list("folded", "card"))
    sample = rng.sample(known, min(names, len(known)))
    times: list[float] = []

    def timed(text: str, filters: Filters | None = None) -> list[object]:
        start = time.perf_counter()
        found = search.search(Scope(), text, filters)
        times.append(1000 * (time.perf_counter() - start))
        return [printing.card_id for printing in found]

    cpu, forgiven = time.process_time() + _database_cpu(), 0
    for name, card_id in sample:
        for length in (1, 2, 3, 5, 8, len(name)):
            timed(name[:length])
        at = rng.randrange(max(1, len(name) - 1))
        forgiven += card_id in timed(name[:at] + name[at : at + 2][::-1] + name[at + 2 :])[:3]
        timed(name[:4], rng.choice(_FILTERS))
    return {
        "searches": len(times),
        "median_ms": statistics.median(times),
        "p95_ms": statistics.quantiles(times, n=20)[-1],
        "mean_cpu_ms": 1000 * (time.process_time() + _database_cpu() - cpu) / len(times),
        "typos_in_top_three": forgiven / len(sample),
    }


def _database_cpu() -> float:
    """NaN when this connection's server process is not on this machine."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_backend_pid()")
        (pid,) = cursor.fetchone()
    try:
        backend = psutil.Process(pid)
        return float(sum(backend.cpu_times()[:2])) if "postgres" in backend.name() else float("nan")
    except psutil.Error:
        return float("nan")
