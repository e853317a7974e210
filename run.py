#!/usr/bin/env python3
"""Start Arpenteur from a checkout: make `.venv`, install the pinned requirements, hand over.

Only the standard library is available here, and an older Python must get as far as the version check.
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

OLDEST_PYTHON = (3, 11)
NEWEST_PYTHON = (3, 14)
BORROWED = "3.13"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PHOTOS = "requirements-photos.txt"
MISSING = r"No matching distribution found for ([^\s;]+)"
# What pip or rattler may say, what it means, and whether it is worth trying again at each start.
CAUSES = (
    (
        r"No space left|Errno 28|WinError 112|os error 112",
        "Le disque est plein\u00a0: fais de la place.",
        True,
    ),
    (
        r"CERTIFICATE_VERIFY|SSLError|invalid peer certificate",
        "La connexion sécurisée échoue\u00a0: vérifie la date de l’ordinateur, l’antivirus et le réseau.",
        True,
    ),
    (r"WinError 32\b", "Un fichier est en cours d’utilisation\u00a0: arrête Arpenteur, puis relance.", True),
    (r"Permission denied|WinError 5\b|Read-only", "Ton compte ne peut pas écrire dans ce dossier.", True),
    (
        r"WinError 206|Long Path",
        "Le chemin de ce dossier est trop long\u00a0: rapproche-le de la racine.",
        True,
    ),
    (
        r"\b(40[1379]|429|5\d\d) (?:Client Error|Server Error|error responses)",
        "Le serveur de téléchargement, ou un proxy, répond par l’erreur {}\u00a0: réessaie plus tard.",
        True,
    ),
    (
        r"Max retries|Connection\w*Error|ProxyError|timed out|error sending request",
        "Cette étape demande Internet, qui ne répond pas.",
        True,
    ),
    (
        MISSING,
        "{} n’existe pas pour cet ordinateur et ce Python.",
        False,
    ),
    (r"ERROR: (.*)", "pip dit\u00a0: {}", True),
)


class Failed(Exception):
    def __init__(self, output: str) -> None:
        found = ((re.search(pattern, output), text, again) for pattern, text, again in CAUSES)
        known = ((text.format(*match.groups()), again) for match, text, again in found if match)
        self.reason, self.may_pass = next(known, (output.strip()[-300:], True))


def has_wheels(version: tuple[int, ...], system: str) -> bool:
    """Whether the pins have wheels for a Python. The tests hold this to the package index."""
    newest = (3, 13) if system == "macos-x86_64" else NEWEST_PYTHON
    return version <= newest and system not in ("win32", "win-arm64")


def is_fit() -> bool:
    is_usual = sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
    system = f"macos-{platform.machine()}" if sys.platform == "darwin" else sysconfig.get_platform()
    return is_usual and has_wheels(sys.version_info[:2], system)


def attempt(*command: str | Path) -> subprocess.CompletedProcess[str]:
    # Captured: standard output belongs to the command that follows, which may be asked for JSON.
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, errors="replace")


def succeeds(*command: str | Path) -> bool:
    try:
        return attempt(*command).returncode == 0
    except OSError:
        return False


def borrowed_python() -> Path:
    """rattler's wheel fits every Python to come, so the one at hand can fetch a tested one."""
    folder = ROOT / ".python"
    stamp = folder / "installed-at"  # Written last, by conda.py.
    if not stamp.exists() or stamp.read_bytes() != bytes(folder):
        print(
            f"Des dépendances manquent à ce Python\u00a0: téléchargement de Python {BORROWED}, dans .python…",
            file=sys.stderr,
            flush=True,
        )
        make_venv(sys.executable)
        pip_install(*re.findall(r"py-rattler==\S+", (ROOT / "requirements.txt").read_text("utf-8")))
        fetcher = ROOT / "arpenteur_site/launcher/conda.py"
        done = attempt(PYTHON, "-P", fetcher, folder, f"python {BORROWED}.*", "pip")
        if done.returncode:
            reason = Failed(done.stderr).reason
            sys.exit(
                f"Python {BORROWED} n’a pas pu être téléchargé, et tu peux l’installer toi-même. {reason}"
            )
    return folder / ("python.exe" if os.name == "nt" else "bin/python")


def has_fit_venv() -> bool:
    """Its own Python is asked, since that one may have been upgraded or removed since."""
    question = (
        "import os, runpy, sys, sysconfig; os.stat(sysconfig.get_path('purelib')); "
        "sys.exit(not runpy.run_path(sys.argv[1])['is_fit']())"
    )
    return succeeds(PYTHON, "-I", "-c", question, ROOT / "run.py")


def make_venv(python: str | Path) -> None:
    command = [python, "-m", "venv", "--clear", VENV]
    if succeeds(*command):
        return
    # Debian ships Python without ensurepip; the system's pip can fill the environment instead.
    done = attempt(*command, "--without-pip")
    if done.returncode:
        sys.exit(f"Impossible de créer {VENV}. {Failed(done.stderr).reason}")


def pip() -> list[str]:
    if succeeds(PYTHON, "-c", "import pip"):
        return [str(PYTHON), "-m", "pip"]
    if succeeds(sys.executable, "-c", "import pip"):
        return [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    PYTHON.unlink()  # So that the next run makes the environment again, with pip.
    sys.exit("Ce Python n’a pas pip\u00a0: installe le paquet python3-venv, puis relance.")


def pip_install(*arguments: str | Path) -> None:
    command = [*pip(), "install", "--disable-pip-version-check", "--no-input", "--retries=2"]
    done = attempt(*command, "--quiet", *arguments)
    if not done.returncode:
        return
    said = [line for line in done.stderr.splitlines() if "Retrying" not in line]
    missing = re.search(MISSING, done.stderr)
    if missing:
        # pip says so too when the index is out of reach, and tells the two apart only in its details.
        details = attempt(*command, "-vv", "--dry-run", "--no-deps", "--only-binary=:all:", missing[1])
        said += [line for line in details.stdout.splitlines() if "Could not fetch URL" in line]
        said += ["ConnectionError"] * (not details.returncode)  # It was, a moment ago.
    raise Failed("\n".join(said))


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
        sys.exit(
            f"Arpenteur demande Python 3.11 ou plus récent, et celui-ci est {platform.python_version()}. "
            "Installe le dernier depuis https://www.python.org/downloads/, puis relance."
        )
    if not has_fit_venv():
        make_venv(sys.executable if is_fit() else borrowed_python())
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
    except OSError as error:
        sys.exit(f"Les dépendances n’ont pas pu être installées. {Failed(str(error)).reason}")
    except KeyboardInterrupt:
        sys.exit(130)
