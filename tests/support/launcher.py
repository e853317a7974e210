"""The real `arpenteur` command, on a data folder of its own."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import psutil
import psycopg
import pytest
from psycopg import sql

from arpenteur_site.launcher.cluster import Cluster
from tests.support.server import ROOT, free_port

PATIENCE = 180
_NOT_INHERITED = (
    "DJANGO_ALLOW_ASYNC_UNSAFE",
    "DATABASE_URL",
    "DJANGO_SETTINGS_MODULE",
    "ARPENTEUR_SECRET_KEY",
    "PYTHONPATH",
    "PYTHONDONTWRITEBYTECODE",
)


def eventually(check):
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Installation:
    def __init__(self, folder, command=None, **environment):
        self.folder = folder
        self.command = command or [sys.executable, "-m", "arpenteur_site"]
        self.environment = {
            **{name: value for name, value in os.environ.items() if name not in _NOT_INHERITED},
            **({} if command else {"PYTHONPATH": str(ROOT)}),
            "ARPENTEUR_DATA_DIR": str(folder),
            **environment,
        }
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.options = ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        self.log = folder.parent / f"{folder.name}.log"
        self.process = None

    def attempt(self, *arguments, answer="", **environment):
        return subprocess.run(
            [*self.command, *map(str, arguments)],
            cwd=self.folder.parent,
            env={**self.environment, **environment},
            input=answer,
            capture_output=True,
            encoding="utf-8",
            timeout=PATIENCE * 2,
        )

    def run(self, *arguments, **options):
        result = self.attempt(*arguments, **options)
        assert result.returncode == 0, result.stderr
        return result.stdout

    def refusal(self, *arguments, **options):
        """The one sentence with which a command is turned down."""
        result = self.attempt(*arguments, **options)
        assert result.returncode == 1
        [sentence] = result.stderr.splitlines()
        return sentence

    def call(self, function, *arguments):
        """Call a function of the tests' on this installation's database, and return its JSON result."""
        code = (
            f"import json; from {function.__module__} import {function.__name__} as function; "
            f"print(json.dumps(function(*{arguments!r})))"
        )
        return json.loads(self.run("shell", "--no-imports", "-c", code))

    def start(self, *arguments):
        with self.log.open("w") as log:
            self.process = subprocess.Popen(
                [*self.command, *self.options, *arguments],
                cwd=self.folder.parent,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                # The tests may themselves run under `nohup`, which the launcher would honour.
                preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL),
            )
        eventually(self.is_ready)
        return self

    def is_ready(self):
        assert self.process.poll() is None, self.output()
        with suppress(httpx.HTTPError):
            return httpx.get(f"{self.url}/healthz", trust_env=False, timeout=30).status_code == 200

    def output(self):
        return self.log.read_text("utf-8")

    def interrupt(self):
        """Ctrl-C, which a terminal sends to the whole process group."""
        os.killpg(self.process.pid, signal.SIGINT)
        return self.process.wait(PATIENCE)

    def postmaster(self):
        return Cluster(self.folder).postmaster()

    def query(self, statement):
        """Ask the private cluster, which must be running."""
        with psycopg.connect(Cluster(self.folder).url()) as connection:
            return connection.execute(statement).fetchall()

    def tables(self):
        """Every row of every table, as PostgreSQL prints it, and where each sequence stands."""
        with Cluster(self.folder).running():
            names = self.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
            rows = sql.SQL("SELECT t::text FROM {} t ORDER BY 1")
            return {
                **{name: self.query(rows.format(sql.Identifier(name))) for (name,) in names},
                "sequences": self.query("SELECT sequencename, last_value FROM pg_sequences ORDER BY 1"),
            }

    def close(self):
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
        if (self.folder / "postgres").exists() and (postmaster := self.postmaster()):
            postmaster.send_signal(signal.SIGQUIT)
            eventually(lambda: is_gone(postmaster))


@pytest.fixture
def install(tmp_path):
    """Makes installations in folders with spaces and accents, and leaves none of them running."""
    made = []

    def make(name="mes données d’été", command=None, **environment):
        made.append(Installation(tmp_path / name, command, **environment))
        return made[-1]

    yield make
    for installation in made:
        installation.close()
