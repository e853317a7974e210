#!/usr/bin/env python3
"""Start Arpenteur from a checkout: make `.venv`, install the pinned requirements, hand over.

Only the standard library is available here, and an older Python must get as far as the version check.
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    # Standard output belongs to the command that follows, which may be asked for JSON.
    output = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.call(command, stdin=subprocess.DEVNULL, stdout=output, stderr=output) == 0


def make_venv() -> None:
    command = [sys.executable, "-m", "venv", "--clear", str(VENV)]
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


def install(*files: str) -> None:
    """Install the last of these files, which includes the others, unless none has changed."""
    digest = hashlib.sha256(b"".join((ROOT / name).read_bytes() for name in files)).hexdigest()
    stamp = VENV / f"{files[-1]}.sha256"
    if stamp.exists() and stamp.read_text() == digest:
        return
    print("Installation des dépendances…", file=sys.stderr, flush=True)
    if not succeeds(*pip(), "install", "--quiet", "--disable-pip-version-check", "-r", ROOT / files[-1]):
        sys.exit("Les dépendances n’ont pas pu être installées\u00a0: cette étape demande Internet.")
    stamp.write_text(digest)


def main(arguments: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Arpenteur demande Python 3.11 ou plus récent, et celui-ci est {sys.version.split()[0]}.")
    if not PYTHON.exists():
        make_venv()
    install("requirements.txt")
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
    except KeyboardInterrupt:
        sys.exit(130)
