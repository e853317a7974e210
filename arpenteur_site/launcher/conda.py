"""Fetching a program from conda-forge. `run.py` runs this file alone, with nothing installed but rattler."""

import asyncio
import shutil
import sys
import tempfile
from pathlib import Path

CHANNEL = "conda-forge"


class Unfetched(Exception):
    """With the first line of the reason."""


def fetch(specs: list[str], prefix: Path) -> None:
    shutil.rmtree(prefix, ignore_errors=True)
    try:
        with tempfile.TemporaryDirectory(dir=prefix.parent, ignore_cleanup_errors=True) as cache:
            asyncio.run(_fetch(specs, prefix, Path(cache)))
    except Exception as error:  # rattler's errors share no base class.
        raise Unfetched(str(error).strip().partition("\n")[0]) from error


async def _fetch(specs: list[str], prefix: Path, cache: Path) -> None:
    import rattler  # Large, and needed once in an installation's life.

    records = await rattler.solve(
        [CHANNEL],
        specs,
        gateway=rattler.Gateway(cache_dir=cache / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(
        records, prefix, cache_dir=cache / "packages", execute_link_scripts=False, show_progress=False
    )


if __name__ == "__main__":
    try:
        fetch(sys.argv[2:], Path(sys.argv[1]))
    except Unfetched as reason:
        sys.exit(str(reason))
