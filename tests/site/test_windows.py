"""What differs on Windows, as far as another system can show it."""

import asyncio
import os
import re
import select
import selectors
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import httpx
import psycopg
import pytest
import uvicorn

from arpenteur_site.launcher import conda, folders, installation, loop, server, welcome
from arpenteur_site.launcher.cluster import Cluster
from arpenteur_site.launcher.programs import Programs
from tests.site.test_layout import SOURCES
from tests.support.server import ROOT

STORE = "Packages/PythonSoftwareFoundation.Python.3.13_qbz5n2kfra8p0/LocalCache/Local/arpenteur"


def apart(function, *arguments):
    """In a thread of its own: after a journey, Playwright's event loop runs in this one."""
    with ThreadPoolExecutor() as threads:
        return threads.submit(function, *arguments).result()


def used(folder, when):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "postgres-port").touch()
    os.utime(folder / "postgres-port", (when, when))
    return folder


def test_new_data_stays_out_of_app_data_and_existing_data_is_found(tmp_path):
    app_data = tmp_path / "AppData/Local"

    def found():
        return folders.on_windows(tmp_path, app_data)

    (app_data / "arpenteur/locks").mkdir(parents=True)
    assert found() == tmp_path / ".arpenteur"
    assert used(app_data / "arpenteur", 100) == found()
    assert not folders.goes_with_python(found())
    assert used(app_data / STORE, 100) == found()
    assert folders.goes_with_python(found())
    assert used(app_data / "arpenteur", 200) == found()
    assert used(tmp_path / ".arpenteur", 50) == found()


def test_data_that_would_go_with_python_is_pointed_out(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("ARPENTEUR_DATA_DIR", str(tmp_path / STORE))
    welcome.announce("127.0.0.1", 8000, None, browser=False)
    assert "Windows effacera ce dossier" in capsys.readouterr().out


@pytest.fixture
def modes(monkeypatch):
    asked, mkdir = [], os.mkdir
    monkeypatch.setattr(os, "mkdir", lambda path, mode=0o777: (asked.append(mode), mkdir(path, mode)))
    return asked


def test_a_download_makes_no_folder_that_windows_would_keep_for_administrators(tmp_path, monkeypatch, modes):
    async def fetch(specs, prefix, cache):
        cache.mkdir(exist_ok=True)
        prefix.mkdir()

    monkeypatch.setattr(conda, "_fetch", fetch)
    apart(conda.fetch, [], tmp_path / "programme")
    assert set(modes) == {0o777}
    assert [path.name for path in tmp_path.iterdir()] == ["programme"]
    assert conda.is_fetched(tmp_path / "programme")
    assert not conda.is_fetched((tmp_path / "programme").rename(tmp_path / "ailleurs"))


@pytest.mark.slow
def test_a_cluster_is_made_from_a_folder_whose_name_is_not_utf8(monkeypatch, modes):
    run = Programs.run

    def from_an_accented_folder(self, program, cluster, *arguments):
        if program == "initdb":
            share = subprocess.check_output([self.binaries / "pg_config", "--sharedir"], text=True).strip()
            link = self.home / os.fsdecode("Hélène".encode("latin-1"))
            link.unlink(missing_ok=True)
            link.symlink_to(share)
            arguments += ("-L", f"{{home}}/{link.name}")
        return run(self, program, cluster, *arguments)

    monkeypatch.setattr(Programs, "run", from_an_accented_folder)
    monkeypatch.setattr(os, "environ", dict(os.environ))
    with installation.thrown_away(durable=False):
        folder = Path(os.environ["ARPENTEUR_DATA_DIR"])
        with psycopg.connect(Cluster(folder).url()) as connection:
            found = connection.execute("SELECT getdatabaseencoding(), length('Hélène')").fetchone()
        assert found == ("UTF8", 6)
        assert folder.stat().st_mode & 0o777 == 0o700
    assert not folder.exists()
    assert set(modes) == {0o777}


def test_no_query_leaves_case_to_the_locale():
    """Under the C locale, these know nothing of É. `knowledge.py` spells its accents out."""
    blind = re.compile(r"__i(contains|exact|startswith|endswith|regex)\b|\b(Lower|Upper)\(|\bILIKE\b")
    found = {file.as_posix() for file in SOURCES if blind.search((ROOT / file).read_text("utf-8"))}
    assert found <= {"characters/queries/knowledge.py"}


async def hello(scope, receive, send):
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": b"Bonjour"})


def test_windows_gets_the_selector_loop(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    made = uvicorn.Config(hello, loop=server.event_loop(), log_config=None).get_loop_factory()()
    assert isinstance(made, asyncio.SelectorEventLoop)
    made.close()


@pytest.fixture
def windows_select(monkeypatch):
    def limited(_, readers, writers, errors, timeout):
        if max(len(readers), len(writers)) > 512:
            raise ValueError("too many file descriptors in select()")
        return select.select(readers, writers, errors, timeout)

    monkeypatch.setattr(selectors.SelectSelector, "_select", limited)


def serve_a_crowd(new_loop):
    """520 idle connections, then a request. The server's ends are counted, and the clients' are not."""

    async def scene(listener, stack):
        site = uvicorn.Server(uvicorn.Config(hello, lifespan="off", ws="none", log_config=None))
        serving = asyncio.create_task(site.serve([listener]))
        address = listener.getsockname()
        while not site.started:
            await asyncio.sleep(0.01)
        for _ in range(520):
            # Linux's select stops at descriptor 1023, so the clients' go above.
            with socket.create_connection(address) as client:
                stack.callback(os.close, fcntl.fcntl(client, fcntl.F_DUPFD, 1024))
        answer = await asyncio.to_thread(httpx.get, f"http://127.0.0.1:{address[1]}", trust_env=False)
        ends = [each.transport.get_extra_info("socket") for each in site.server_state.connections]
        delayless = {bool(end.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)) for end in ends}
        site.should_exit = True
        await serving
        return answer.text, len(ends) >= 520, delayless

    fcntl, resource = pytest.importorskip("fcntl"), pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(limits[0], 2048), limits[1]))
    with server._listen("127.0.0.1", 0) as listener, ExitStack() as stack:
        return stack.enter_context(asyncio.Runner(loop_factory=new_loop)).run(scene(listener, stack))


def test_that_loop_serves_more_sockets_than_select_takes_and_without_delay(windows_select):
    assert apart(serve_a_crowd, loop.new) == ("Bonjour", True, {True})
