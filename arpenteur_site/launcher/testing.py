"""The `test` command."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from arpenteur_site.launcher import installation
from arpenteur_site.launcher.errors import LaunchError

CHECKOUT = Path(__file__).resolve().parents[2]


def run(arguments: list[str]) -> int:
    if not (CHECKOUT / "tests" / "conftest.py").exists():
        raise LaunchError("Les tests se lancent depuis les sources, avec « python3 run.py test ».")
    with installation.thrown_away(durable=False):
        environment = {**os.environ, "DJANGO_SETTINGS_MODULE": "tests.settings"}
        # A later `-n 0` among the arguments wins, and gives a single process.
        in_parallel = ["-n", "auto", "--maxprocesses", "4", "--dist", "worksteal"]
        command = [sys.executable, "-m", "pytest", *in_parallel, *arguments]
        with subprocess.Popen(command, cwd=CHECKOUT, env=environment) as tests:
            try:
                return tests.wait()
            except KeyboardInterrupt:
                # Ctrl-C reaches pytest too, which needs the database to tidy up.
                with suppress(subprocess.TimeoutExpired):
                    tests.wait(5)
                tests.kill()
                raise
