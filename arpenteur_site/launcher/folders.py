"""The data folder, and the secrets kept in it."""

import os
import secrets
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs
from filelock import FileLock, Timeout

from arpenteur_site.launcher.errors import LaunchError

# PostgreSQL never runs as root, and the account that it runs under cannot enter root's home.
_ROOT_DEFAULT = Path("/var/lib/arpenteur")
SECRET_KEY = "secret-key"


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def data_dir() -> Path:
    if chosen := os.environ.get("ARPENTEUR_DATA_DIR"):
        return Path(chosen).expanduser().resolve()
    return _ROOT_DEFAULT if is_root() else platformdirs.user_data_path("arpenteur", appauthor=False)


def programs_dir() -> Path:
    return (_ROOT_DEFAULT if is_root() else data_dir()) / "programs"


def open_to_all(folder: Path) -> bool:
    """Whether any account may walk down to this folder."""
    return all(step.stat().st_mode & stat.S_IXOTH for step in (folder, *folder.parents))


def made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    except OSError:
        pass
    raise LaunchError(
        f"Impossible d’écrire dans {folder} : choisis un autre dossier avec ARPENTEUR_DATA_DIR."
    )


def write_private(path: Path, text: str) -> None:
    """Replace a file whole, readable by its owner alone."""
    draft = path.with_name(f"{path.name}.new")
    with open(draft, "w", encoding="utf-8", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def secret(path: Path) -> str:
    """The secret kept in this file, generated on first use."""
    with FileLock(made(path.parent / "locks") / path.name):
        if not path.exists():
            write_private(path, secrets.token_urlsafe(50))
    return path.read_text(encoding="utf-8").strip()


@contextmanager
def server_lock(refusal: str) -> Iterator[None]:
    """Held by the one server of a data folder. The system frees it however that process ends."""
    lock = FileLock(made(data_dir() / "locks") / "server")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise LaunchError(refusal) from None
    try:
        yield
    finally:
        lock.release()
