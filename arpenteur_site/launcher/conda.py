"""Fetching a program from conda-forge. `run.py` runs this file alone, with nothing installed but rattler."""

import asyncio
import shutil
import sys
from pathlib import Path

CHANNEL = "conda-forge"
_STAMP = "installed-at"


class Unfetched(Exception):
    """With the reason, on one line."""


def is_fetched(prefix: Path) -> bool:
    """A build has its own location written in it, so a folder that was moved does not count."""
    return (prefix / _STAMP).exists() and (prefix / _STAMP).read_bytes() == bytes(prefix)


def fetch(specs: list[str], prefix: Path) -> None:
    # Not `tempfile`'s: the installed files are links to these, and would keep its rights (`folders.private`).
    cache = prefix.with_name(f"{prefix.name}-download")
    for folder in (prefix, cache):
        shutil.rmtree(folder, ignore_errors=True)
    try:
        asyncio.run(_fetch(specs, prefix, cache))
        (prefix / _STAMP).write_bytes(bytes(prefix))
    except Exception as error:  # rattler's errors share no base class.
        raise Unfetched(" ".join(str(error).split())[:600]) from error
    finally:
        shutil.rmtree(cache, ignore_errors=True)


async def _fetch(specs: list[str], prefix: Path, cache: Path) -> None:
    import rattler  # Large, and needed once in an installation's life.

    # Every Windows runs x64 programs, whichever kind of Python asks for them.
    platform = rattler.Subdir("win-64") if sys.platform == "win32" else rattler.Subdir.current()
    records = await rattler.solve(
        [CHANNEL],
        specs,
        gateway=rattler.Gateway(cache_dir=cache / "index"),
        platforms=[platform, "noarch"],
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records,
        prefix,
        cache_dir=cache / "packages",
        platform=platform,
        execute_link_scripts=False,
        show_progress=False,
    )


if __name__ == "__main__":
    try:
        fetch(sys.argv[2:], Path(sys.argv[1]))
    except Unfetched as reason:
        sys.exit(str(reason))
