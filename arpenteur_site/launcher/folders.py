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
_IN_THE_STORE = "Packages/PythonSoftwareFoundation.*/LocalCache/Local/arpenteur"
SAFE_ON_WINDOWS = ".arpenteur"
SECRET_KEY = "secret-key"


def is_root() -> bool:
    return sys.platform != "win32" and os.geteuid() == 0


def data_dir() -> Path:
    if chosen := os.environ.get("ARPENTEUR_DATA_DIR"):
        return Path(chosen).expanduser().resolve()
    if is_root():
        return _ROOT_DEFAULT
    usual = platformdirs.user_data_path("arpenteur", appauthor=False)
    return on_windows(Path.home(), usual.parent) if sys.platform == "win32" else usual


def on_windows(home: Path, app_data: Path) -> Path:
    """Outside AppData, which the Microsoft Store's Python redirects, unless data is there already."""
    safe = home / SAFE_ON_WINDOWS
    if _last_used(safe):
        return safe
    # The Store's Python sees its own folder under the plain name too, so the real one comes first.
    former = [*sorted(app_data.glob(_IN_THE_STORE)), app_data / "arpenteur"]
    return max(filter(_last_used, former), key=_last_used, default=safe)


def goes_with_python(folder: Path) -> bool:
    """Whether Windows deletes this folder when Python is uninstalled."""
    return folder.match(_IN_THE_STORE)


def _last_used(folder: Path) -> float:
    marks = [folder / name for name in ("postgres-port", SECRET_KEY, "backups")]
    return max((mark.stat().st_mtime for mark in marks if mark.exists()), default=0)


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


def private(folder: Path) -> Path:
    """A folder closed to other accounts; on Windows, it has its parent's rights.

    There, `mkdir(mode=0o700)` in an elevated terminal leaves it to administrators, which shuts out both
    PostgreSQL and the user's next ordinary launch. `tempfile` makes its folders that way.
    """
    folder.mkdir(exist_ok=True)
    folder.chmod(0o700)
    return folder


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
