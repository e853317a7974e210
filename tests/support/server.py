"""The real application under uvicorn, on loopback, against the test database."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import httpx
from django.db import connection

ROOT = Path(__file__).resolve().parents[2]
_AT_WORK = """
SELECT EXISTS (SELECT FROM tables_job WHERE state = 'running') OR EXISTS (
    SELECT FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()
        AND backend_type = 'client backend' AND state <> 'idle'
)
"""


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def database_url():
    scheme, host, _, query, _ = urlsplit(os.environ["DATABASE_URL"])
    return f"{scheme}://{host}/{connection.settings_dict['NAME']}" + (f"?{query}" if query else "")


class Server:
    def __init__(self, **environment):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = environment
        self.process = None

    def start(self):
        self.process = subprocess.Popen(
            [
                sys.executable,
                "-m",
                "uvicorn",
                "arpenteur_site.asgi:application",
                "--host",
                "127.0.0.1",
                "--port",
                str(self.port),
                "--log-level",
                "warning",
            ],
            cwd=ROOT,
            env={
                **os.environ,
                "DJANGO_SETTINGS_MODULE": "tests.settings",
                "DATABASE_URL": database_url(),
                **self.environment,
            },
        )
        for _ in range(1200):
            assert self.process.poll() is None, "the server exited"
            try:
                httpx.get(f"{self.url}/healthz", trust_env=False, verify=False, timeout=30).raise_for_status()
            except httpx.HTTPError:
                time.sleep(0.05)
            else:
                return self
        raise AssertionError("the server did not start")

    def wait_until_idle(self):
        """Emptying the database under a request or a job that is still at work can deadlock."""
        deadline, quiet = time.monotonic() + 60, 0
        with connection.cursor() as cursor:
            while quiet < 3:
                cursor.execute(_AT_WORK)
                quiet = 0 if cursor.fetchone()[0] else quiet + 1
                assert time.monotonic() < deadline, "the server is still at work"
                time.sleep(0.05)

    def stop(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()
