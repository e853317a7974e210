"""The private PostgreSQL. The first process that needs it starts it, and the last to leave stops it."""

import os
import shutil
import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

import psutil
import psycopg
from filelock import FileLock, Timeout

from arpenteur_site.launcher import binaries, folders
from arpenteur_site.launcher.errors import NO_ROOM, LaunchError
from arpenteur_site.launcher.programs import Programs

NAME = "arpenteur"
_ROOM_TO_START = 64 << 20
# After `kill -9`, the former server's children hold its shared memory for a moment.
_START_SECONDS = 20
_RECOVERY_SECONDS = 600
_LOCALES = ["C.UTF-8", "en_US.UTF-8", "C"]
_SETTINGS = ["listen_addresses=127.0.0.1", "unix_socket_directories=", "jit=off", "max_connections=200"]
_NOT_DURABLE = ["fsync=off", "synchronous_commit=off", "full_page_writes=off"]


class Cluster:
    def __init__(self, folder: Path, *, durable: bool = True) -> None:
        self.folder = folder
        self.data = folder / "postgres" / "data"
        self._durable = durable
        self._locks = folders.made(folder / "locks")
        self._guard = FileLock(self._locks / "postgres")
        self._password = folders.secret(folder / "postgres-password")
        self._port_file = folder / "postgres-port"

    @cached_property
    def programs(self) -> Programs:
        version = self.data / "PG_VERSION"
        found = binaries.find(int(version.read_text()) if version.exists() else None)
        return Programs(found, self.data.parent, self.folder / "postgres.log")

    def url(self, database: str = NAME) -> str:
        address = f"127.0.0.1:{self._port_file.read_text()}"
        return f"postgresql://{NAME}:{self._password}@{address}/{database}?sslmode=disable&gssencmode=disable"

    @contextmanager
    def running(self) -> Iterator["Cluster"]:
        presence = FileLock(self._locks / f"user-{os.getpid()}")
        try:
            with self._guard:
                alone = not self._has_users()
                presence.acquire()
                if not self.data.exists():
                    self._create()
                self._start(may_move=alone)
                self._create_database()
            yield self
        finally:
            with self._guard:
                presence.release()
                if not self._has_users() and self.postmaster():
                    self.programs.run("pg_ctl", "data", "stop", "--mode=fast", "--silent")

    def revive(self) -> None:
        """Start it again if it died, on the port that its users know."""
        with self._guard:
            self._start(may_move=False)

    def postmaster(self) -> psutil.Process | None:
        """The server's process. The number on file may be stale: reused since, or copied with the folder."""
        try:
            process = psutil.Process(int((self.data / "postmaster.pid").read_bytes().split()[0]))
            if process.status() == psutil.STATUS_ZOMBIE or not process.name().startswith("postgres"):
                return None
            try:
                return process if self.data.samefile(process.cwd()) else None
            except psutil.AccessDenied:
                # Root may not look into another account's process inside a container.
                same_owner = os.name == "nt" or process.uids().real == self.data.stat().st_uid
                return process if same_owner else None
        except (OSError, ValueError, IndexError, psutil.Error):
            return None

    def _has_users(self) -> bool:
        for path in self._locks.glob("user-*"):
            try:
                with FileLock(path, blocking=False):
                    pass
            except Timeout:
                return True
            path.unlink(missing_ok=True)
        return False

    def _create(self) -> None:
        home = folders.private(self.data.parent)
        folders.write_private(home / "password", self._password)
        self.programs.hand_over(home)
        self.programs.hand_over(home / "password")
        # initdb puts its own path in SQL, and on Windows an accent there is not UTF-8.
        options = ["-U", NAME, "--pwfile={home}/password", "--auth=scram-sha-256", "--encoding=SQL_ASCII"]
        options += ["--data-checksums"] if self._durable else ["--no-sync"]
        try:
            for locale in _LOCALES:
                # Built aside, so that an interrupted first run leaves no half-made cluster.
                shutil.rmtree(home / "draft", ignore_errors=True)
                if self.programs.run("initdb", "draft", f"--locale={locale}", "--no-instructions", *options):
                    (home / "draft").rename(self.data)
                    return
        finally:
            (home / "password").unlink()
        raise self._failure("La base de données n’a pas pu être créée")

    def _start(self, *, may_move: bool) -> None:
        deadline = time.monotonic() + _START_SECONDS
        while not self.postmaster():
            if time.monotonic() > deadline:
                raise self._failure("PostgreSQL ne démarre pas")
            if may_move:
                folders.write_private(self._port_file, str(_free_port()))
            (self.data / "postmaster.pid").unlink(missing_ok=True)
            self.programs.hand_over(self.data.parent)
            self.data.chmod(0o700)
            settings = [f"port={self._port_file.read_text()}", *_SETTINGS]
            settings += [] if self._durable else _NOT_DURABLE
            options = [f"--options=-c {setting}" for setting in settings]
            if not self.programs.run("pg_ctl", "data", "start", "-s", f"-t{_RECOVERY_SECONDS}", *options):
                time.sleep(0.5)

    def _create_database(self) -> None:
        # A server left by a killed launcher may still be starting, recovering or stopping.
        deadline = time.monotonic() + _START_SECONDS
        while time.monotonic() < deadline:
            with (
                suppress(psycopg.OperationalError),
                psycopg.connect(self.url("postgres"), autocommit=True, connect_timeout=5) as connection,
            ):
                if not connection.execute("SELECT 1 FROM pg_database WHERE datname = %s", [NAME]).fetchone():
                    connection.execute(f"CREATE DATABASE {NAME} ENCODING 'UTF8' TEMPLATE template0")
                return
            time.sleep(0.2)
            self.revive()
        raise self._failure("PostgreSQL ne répond pas")

    def _failure(self, what: str) -> LaunchError:
        if shutil.disk_usage(self.folder).free < _ROOM_TO_START:
            return LaunchError(NO_ROOM.format(self.folder))
        return LaunchError(f"{what} : la raison est dans {self.programs.log}.")


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])
