"""Reading each photo of a folder with `read_list`, as a user would: a new process each time."""

import random
import statistics
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import psutil
from django.conf import settings

from benchmarks.figure import Figure
from cards.models import Card, CardName, Printing
from tables import pictures

SECONDS_TARGET = 8
MEMORY_TARGET_MB = 1000


def among(folder: Path) -> list[Path]:
    return [
        path for path in sorted(folder.iterdir()) if path.is_file() and pictures.is_picture(path.read_bytes())
    ]


def invent_catalogue() -> None:
    """As many names as the real one. None is on the photos, so every title gets its second look."""
    rng = random.Random(1)
    syllables = [consonant + vowel for consonant in "bcdfglmnprstv" for vowel in "aeiou"]
    names = {" ".join("".join(rng.choices(syllables, k=3)) for _ in range(2)) for _ in range(45_000)}
    cards = Card.objects.bulk_create(Card(name=name, folded=name) for name in sorted(names))
    Printing.objects.bulk_create(Printing(card=card) for card in cards)
    CardName.objects.bulk_create(CardName(card=card, folded=card.folded) for card in cards)


def figures(folder: Path) -> list[Figure]:
    seconds, memory = zip(*map(_read, among(folder)), strict=True)
    detail = f"{len(seconds)} photos, from {min(seconds):.1f} to {max(seconds):.1f} s"
    return [
        Figure("photo_seconds", round(statistics.median(seconds), 1), SECONDS_TARGET, detail),
        Figure("photo_memory_mb", round(max(memory) / 1e6), MEMORY_TARGET_MB),
    ]


def _read(path: Path) -> tuple[float, int]:
    start, peak = time.perf_counter(), 0
    command = [sys.executable, "-m", "arpenteur_site", "read_list", str(path.resolve()), "--json"]
    with psutil.Popen(
        command, cwd=settings.ASSETS_DIR, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    ) as reader:
        while reader.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, reader.memory_info().rss)
            time.sleep(0.02)
        if reader.returncode:
            raise RuntimeError(f"{path.name}: {reader.stderr.read().decode()}")
    return time.perf_counter() - start, peak
