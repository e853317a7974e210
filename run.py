#!/usr/bin/env python3
"""Start Arpenteur from a checkout: make `.venv`, install the pinned requirements, hand over.

Only the standard library is available here, and an older Python must get as far as the version check.
"""

from __future__ import annotations

import hashlib
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON = (3, 14)  # Every pin has wheels up to this one. A later Python borrows conda-forge's.
BORROWED = "3.13"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PHOTOS = "requirements-photos.txt"
# What pip may say, what it means, and whether it is worth trying again at each start.
CAUSES = (
    (r"No space left|Errno 28|WinError 112", "Le disque est plein\u00a0: fais de la place.", True),
    (r"CERTIFICATE_VERIFY|SSLError", "Un antivirus ou le réseau intercepte la connexion sécurisée.", True),
    (r"Permission denied|WinError 5\b|Read-only", "Ton compte ne peut pas écrire dans ce dossier.", True),
    (
        r"WinError 206|Long Path",
        "Le chemin de ce dossier est trop long\u00a0: rapproche-le de la racine.",
        True,
    ),
    (
        r"Retrying|ConnectionError|ProxyError|timed out",
        "Cette étape demande Internet, qui ne répond pas.",
        True,
    ),
    (r"No matching distribution found for (\S+)", "{} n’existe pas pour cet ordinateur et ce Python.", False),
    (r"ERROR: (.*)", "pip dit\u00a0: {}", True),
)


class Failed(Exception):
    def __init__(self, output: str) -> None:
        found = ((re.search(pattern, output), text, again) for pattern, text, again in CAUSES)
        known = ((text.format(*match.groups()), again) for match, text, again in found if match)
        self.reason, self.may_pass = next(known, (output.strip()[-300:], True))


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    # Standard output belongs to the command that follows, which may be asked for JSON.
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0
    except FileNotFoundError:
        return False


def borrowed_python() -> Path:
    """rattler's wheel fits every Python to come, so the one at hand can fetch a tested one."""
    folder = ROOT / ".python"
    python = folder / ("python.exe" if os.name == "nt" else "bin/python")
    if not succeeds(python, "-m", "pip", "--version", quiet=True):
        print(
            f"Ce Python est trop récent\u00a0: téléchargement de Python {BORROWED}…",
            file=sys.stderr,
            flush=True,
        )
        make_venv(sys.executable)
        pip_install(*re.findall(r"py-rattler==\S+", (ROOT / "requirements.txt").read_text("utf-8")))
        if not succeeds(
            PYTHON, "-P", ROOT / "arpenteur_site/launcher/conda.py", folder, f"python {BORROWED}.*", "pip"
        ):
            sys.exit(
                f"Python {BORROWED} n’a pas pu être téléchargé\u00a0: réessaie, ou installe-le toi-même."
            )
    return python


def has_fit_venv() -> bool:
    settings = VENV / "pyvenv.cfg"
    version = PYTHON.exists() and re.search(r"version\w* = (\d+)\.(\d+)", settings.read_text("utf-8"))
    return bool(version and (int(version[1]), int(version[2])) <= NEWEST_PYTHON)


def make_venv(python: str | Path) -> None:
    command = [python, "-m", "venv", "--clear", str(VENV)]
    # Debian ships Python without ensurepip; the system's pip can fill the environment instead.
    if not succeeds(*command, quiet=True) and not succeeds(*command, "--without-pip", quiet=True):
        sys.exit(f"Impossible de créer {VENV}\u00a0: vérifie que tu peux écrire dans ce dossier.")


def pip() -> list[str]:
    if succeeds(PYTHON, "-c", "import pip", quiet=True):
        return [str(PYTHON), "-m", "pip"]
    if succeeds(sys.executable, "-c", "import pip", quiet=True):
        return [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    PYTHON.unlink()  # So that the next run makes the environment again, with pip.
    sys.exit("Ce Python n’a pas pip\u00a0: installe le paquet python3-venv, puis relance.")


def pip_install(*arguments: str | Path) -> None:
    command = [*pip(), "install", "--quiet", "--disable-pip-version-check", "--retries=2", *arguments]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise Failed(done.stderr)


def install(*files: str) -> None:
    """Install the last of these files, which includes the others, unless none has changed."""
    digest = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in files)).hexdigest()
    stamp = VENV / f"{files[-1]}.sha256"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installation des dépendances ({files[-1]})…", file=sys.stderr, flush=True)
    # Without a wheel, pip would try to compile, and its failure would hide the cause.
    wheels_only = ["--only-binary=:all:"] * (len(files) == 1)
    try:
        pip_install(*wheels_only, "-r", ROOT / files[-1])
    except Failed as failure:
        if files[-1] != PHOTOS:
            raise
        print(f"Arpenteur marchera sans la lecture des photos. {failure.reason}", file=sys.stderr)
        (VENV / "photos-missing.txt").write_text(failure.reason, "utf-8")
        if failure.may_pass:
            return
    stamp.write_text(digest)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Arpenteur demande Python 3.11 ou plus récent, et celui-ci est {sys.version.split()[0]}.")
    if not has_fit_venv():
        make_venv(sys.executable if sys.version_info[:2] <= NEWEST_PYTHON else borrowed_python())
    install("requirements.txt")
    install(PHOTOS)
    if arguments[:1] in (["test"], ["bench"]) or "--dev" in arguments:
        install("requirements.txt", "requirements-dev.txt")
    # The working directory stays the user's, since commands take relative file names.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    command = [str(PYTHON), "-P", "-m", "arpenteur_site", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no exec, and sends Ctrl-C to both processes.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except Failed as failure:
        sys.exit(f"Les dépendances n’ont pas pu être installées. {failure.reason}")
    except KeyboardInterrupt:
        sys.exit(130)
