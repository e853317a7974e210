from collections.abc import Collection, Iterator
from pathlib import Path

from benchmarks import catalogue, crowd, data, pages, phones, photos, waits, wire
from benchmarks.figure import Figure

CROWD_WORKERS = 2


def run(
    parts: Collection[str], catalogue_file: Path | None, scenarios: int, photo_folder: Path | None
) -> Iterator[Figure]:
    if set(parts) - {"campaign"}:
        yield from _served(parts)
    if "campaign" in parts:
        with wire.serving() as server:
            yield from waits.Waits(server, data.Builder()).figures(scenarios)
    if catalogue_file:
        yield from _catalogue(catalogue_file)
    if photo_folder:
        if not catalogue_file:
            photos.invent_catalogue()
        yield from photos.figures(photo_folder)


def _served(parts: Collection[str]) -> Iterator[Figure]:
    builder = data.Builder()
    usual = builder.sitting(cards=150, entries=5_000, box=5_000)
    tenfold = (
        builder.sitting(cards=1_500, entries=50_000, box=50_000, world=2_000) if "pages" in parts else usual
    )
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
    data.analyse()  # Or autovacuum works through what the other parts left, while this one is timed.
    yield from catalogue.import_figures(path)
    session = data.mj_session()
    with wire.serving() as server:
        yield from catalogue.search_figures(server, session)
