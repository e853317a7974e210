"""PostgreSQL's programs: those installed on the machine, or else conda-forge's build."""

import glob
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock

from arpenteur_site.launcher import conda, folders
from arpenteur_site.launcher.errors import LaunchError

OLDEST = 15
FETCHED = 17
_USUAL_PLACES = [
    "/usr/lib/postgresql/*/bin",
    "/usr/pgsql-*/bin",
    "/opt/homebrew/opt/postgresql*/bin",
    "/usr/local/opt/postgresql*/bin",
    "/Applications/Postgres.app/Contents/Versions/*/bin",
    "C:/Program Files/PostgreSQL/*/bin",
]


def find(major: int | None = None) -> Path:
    """The folder of `initdb` and `pg_ctl`. An existing cluster names the major version that it needs."""
    chosen = os.environ.get("ARPENTEUR_POSTGRES_BIN")
    if chosen == conda.CHANNEL:
        return _fetched(major or FETCHED)
    versions = {folder: _major(folder) for folder in ([Path(chosen)] if chosen else _installed())}
    fitting = [folder for folder, found in versions.items() if found >= OLDEST and major in (None, found)]
    if fitting:
        return max(fitting, key=versions.__getitem__)
    if chosen:
        wanted = major or f"{OLDEST} ou plus récent"
        raise LaunchError(
            f"ARPENTEUR_POSTGRES_BIN : {chosen} ne contient pas PostgreSQL {wanted} avec pg_trgm."
        )
    return _fetched(major or FETCHED)


def _installed() -> list[Path]:
    found = [Path(folder) for pattern in _USUAL_PLACES for folder in glob.glob(pattern)]  # noqa: PTH207
    if on_path := shutil.which("pg_ctl"):
        found.append(Path(on_path).resolve().parent)
    if folders.is_root():
        found = [folder for folder in found if folders.open_to_all(folder)]
    return list(dict.fromkeys(found))


def _major(folder: Path) -> int:
    """Zero unless this is a whole server: some systems package the clients, or pg_trgm, separately."""
    modules = ("lib*/pg_trgm.*", "lib*/p*sql*/pg_trgm.*")
    if not any(any(folder.resolve().parent.glob(pattern)) for pattern in modules):
        return 0
    try:
        answer = subprocess.run([folder / "postgres", "--version"], capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError):
        return 0
    version = re.search(rb"\) (\d+)", answer)
    return int(version[1]) if version else 0


def _fetched(major: int) -> Path:
    prefix = folders.made(folders.programs_dir()) / f"postgresql-{major}"
    with FileLock(prefix.with_suffix(".lock")):
        if not conda.is_fetched(prefix):
            print(f"Téléchargement de PostgreSQL {major}…", file=sys.stderr, flush=True)
            try:
                conda.fetch([f"postgresql {major}.*"], prefix)
            except conda.Unfetched as error:
                raise LaunchError(
                    f"PostgreSQL {major} n’a pas pu être téléchargé ({error}) : "
                    "réessaie plus tard, installe-le toi-même, ou indique un serveur dans DATABASE_URL."
                ) from error
    return prefix / ("Library/bin" if os.name == "nt" else "bin")
