"""Whole launches, each on its own private PostgreSQL."""

import re
import shutil
import signal
from contextlib import ExitStack

import httpx
import psutil
import psycopg
import pytest

from arpenteur_site.backups.rotation import Kind
from arpenteur_site.launcher.cluster import Cluster
from tests.support.launcher import eventually, is_gone
from tests.support.market import Visitor, open_market
from tests.support.server import ROOT

pytestmark = pytest.mark.slow


def test_a_first_launch(install):
    site = install().start()
    [link] = re.findall(r"http://\S+/bienvenue/\S+", site.output())
    page = httpx.get(link, trust_env=False, timeout=60)
    assert page.status_code == 200
    stylesheet = re.search(r"/static/css/core/all\.\w{12}\.css", page.text)[0]
    styles = httpx.get(site.url + stylesheet, trust_env=False)
    assert "immutable" in styles.headers["Cache-Control"]
    assert "@import" not in styles.text and ".owned-rows" in styles.text
    assert re.search(r"\.\./\.\./vendor/alegreya/[\w-]+\.\w{12}\.woff2", styles.text)

    settings = "'jit', 'fsync', 'listen_addresses', 'server_encoding'"
    found = site.query(f"SELECT setting FROM pg_settings WHERE name IN ({settings}) ORDER BY name")
    assert found == [("on",), ("off",), ("127.0.0.1",), ("UTF8",)]
    with pytest.raises(psycopg.OperationalError, match="password"):
        psycopg.connect(Cluster(site.folder).url(), password="another")

    assert "tourne déjà" in site.refusal(*site.options)
    assert "n’existe pas" in site.refusal("inconnue")
    assert site.refusal("reset_password", "personne").startswith("Aucun compte")
    assert "aucun écart" in site.run("check_journal")
    assert site.is_ready()

    site.process.send_signal(signal.SIGHUP)
    assert site.process.wait(60) == 0
    assert site.postmaster() is None


def test_development_mode_follows_the_sources(install, tmp_path):
    copy = shutil.copytree(ROOT, tmp_path / "sources", ignore=shutil.ignore_patterns(".*", "tests", "docs"))
    site = install(PYTHONPATH=str(copy)).start("--dev")

    def page(path):
        return httpx.get(site.url + path, trust_env=False, timeout=60).text

    assert "DEBUG = True" in page("/nulle-part/")
    for name, path in [
        ("static/css/core/tokens.css", "/static/css/core/tokens.css"),
        ("templates/base.html", "/regles/"),
    ]:
        assert "retouché" not in page(path)
        (copy / name).write_text((copy / name).read_text() + "retouché")
        eventually(lambda path=path: site.is_ready() and "retouché" in page(path))
    with (copy / "arpenteur_site/settings.py").open("a") as settings:
        settings.write("X_FRAME_OPTIONS = 'RELOADED'")
    eventually(
        lambda: httpx.get(site.url, trust_env=False, timeout=60).headers["X-Frame-Options"] == "RELOADED"
    )
    assert site.interrupt() == 0
    assert site.postmaster() is None


@pytest.mark.parametrize("workers", ["1", "2"])
def test_ctrl_c_closes_open_streams_and_leaves_nothing_running(install, workers):
    site = install()
    market = site.call(open_market, 1)
    assert site.postmaster() is None
    site.start("--workers", workers)
    eventually(lambda: list(site.folder.glob(f"backups/{Kind.DAILY}-*.zip")))
    processes = [site.postmaster(), *psutil.Process(site.process.pid).children(recursive=True)]
    with Visitor(site.url, market["mj"]) as mj, ExitStack() as stack:
        streams = [stack.enter_context(mj.listening(market["stream"])) for _ in range(5)]
        assert site.interrupt() == 0
        for lines in streams:
            list(lines)  # Raises if the stream was cut rather than ended.
    eventually(lambda: all(map(is_gone, processes)))
    assert site.output().endswith("Ctrl-C pour arrêter.\nArpenteur est arrêté.\n")
