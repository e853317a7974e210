from collections.abc import Collection, Iterator
from pathlib import Path

from benchmarks import catalogue, crowd, data, pages, phones, wire
from benchmarks.figure import Figure

CROWD_WORKERS = 2


def run(parts: Collection[str], catalogue_file: Path | None) -> Iterator[Figure]:
    if parts:
        yield from _served(parts)
    if catalogue_file:
        yield from _catalogue(catalogue_file)


def _served(parts: Collection[str]) -> Iterator[Figure]:
    builder = data.Builder()
    usual = builder.sitting(cards=150, entries=5_000, box=5_000)
    tenfold = builder.sitting(cards=1_500, entries=50_000, box=50_000) if "pages" in parts else usual
    sittings = [builder.sitting() for _ in range(crowd.TABLES)] if "tables" in parts else []
    data.analyse()
    with wire.serving() as server:
        if "pages" in parts:
            yield from pages.figures(server, usual, tenfold)
        if "phones" in parts:
            yield from phones.figures(server, usual)
    if sittings:
        with wire.serving(CROWD_WORKERS) as server:
            yield from crowd.figures(server, sittings)


def _catalogue(path: Path) -> Iterator[Figure]:
    loaded = catalogue.import_figures(path)
    detail = f"{loaded['seconds']:.1f} s / {loaded['parse_seconds']:.1f} s"
    yield Figure("import_over_parse", round(loaded["ratio"], 2), catalogue.IMPORT_RATIO_TARGET, detail)
    yield Figure("import_memory_mb", round(loaded["peak_memory_mb"]), catalogue.IMPORT_MEMORY_TARGET_MB)
    found = catalogue.search_figures()
    detail = f"médiane {found['median_ms']:.1f} ms, {found['searches']} recherches"
    yield Figure("search_p95_ms", round(found["p95_ms"], 1), catalogue.SEARCH_P95_TARGET_MS, detail)
