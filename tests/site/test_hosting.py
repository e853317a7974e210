"""A club's server: settings, the reverse proxy, and several servers on one database."""

import os
import re
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest

from arpenteur_site.launcher.cluster import Cluster
from tests.support.launcher import eventually
from tests.support.market import Visitor, hears, open_market
from tests.support.programs import program
from tests.support.server import ROOT, free_port

TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]


def test_every_environment_variable_is_documented():
    sources = list((ROOT / "arpenteur_site").rglob("*.py"))
    used = {name for path in sources for name in re.findall(r'"(ARPENTEUR_\w+)"', path.read_text("utf-8"))}
    used |= set(re.findall(r"ARPENTEUR_\w+", (ROOT / "deploy/Caddyfile").read_text("utf-8")))
    documented = set(
        re.findall(r"^\| `(ARPENTEUR_\w+)`", (ROOT / "docs/hosting.md").read_text("utf-8"), re.M)
    )
    assert used == documented


@pytest.mark.slow
def test_the_deployment_check_is_clean_behind_https_and_only_there(install):
    site = install(DATABASE_URL=os.environ["DATABASE_URL"])
    check = ["check", "--deploy", "--fail-level", "WARNING"]
    assert "no issues (0 silenced)" in site.run(*check, ARPENTEUR_URL="https://club.test")
    assert site.attempt(*check).returncode == 1
    assert "doit avoir la forme" in site.refusal(*check, ARPENTEUR_URL="club.test/jeu")


@pytest.mark.slow
def test_two_servers_on_one_database_migrate_once_and_share_live_updates(install):
    owner = install("base")
    with Cluster(owner.folder).running() as cluster:
        shared = {"DATABASE_URL": cluster.url(), "ARPENTEUR_SECRET_KEY": "the same on both"}
        servers = [install("premier", **shared), install("second", **shared)]
        with ThreadPoolExecutor() as pool:
            list(pool.map(lambda server: server.start(), servers))
        market = servers[0].call(open_market, 1)
        [player] = market["players"]
        for here, there in (servers, servers[::-1]):
            with (
                Visitor(here.url, market["mj"]) as mj,
                Visitor(there.url, player["session"]) as buyer,
                mj.listening(market["stream"]) as lines,
            ):
                assert buyer.gesture(market["buy"]).status_code == 200
                assert hears(lines, player["character"])
        servers[0].run("backup", "copie.zip")
        servers[0].interrupt()
        assert "utilise cette base" in servers[0].refusal("restore", "copie.zip", "--yes")
        servers[1].interrupt()


def nginx_settings(folder, *, site_port, http_port, https_port):
    """deploy/nginx.conf with only its ports, name and certificate changed."""
    example = (ROOT / "deploy/nginx.conf").read_text("utf-8")
    for written, ours in {
        "127.0.0.1:8000": f"127.0.0.1:{site_port}",
        "listen 80": f"listen 127.0.0.1:{http_port}",
        "listen 443": f"listen 127.0.0.1:{https_port}",
        "/etc/letsencrypt/live/arpenteur.example.org": str(folder),
        "arpenteur.example.org": "127.0.0.1",
    }.items():
        assert written in example
        example = example.replace(written, ours)
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in TEMPORARY)
    main = f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
    (folder / "nginx.conf").write_text(f"{main} http {{ access_log off; {paths}\n{example} }}")
    return folder / "nginx.conf"


@pytest.fixture
def proxied(install, tmp_path):
    nginx = program("nginx", "/usr/sbin/nginx")
    ports = {"http_port": free_port(), "https_port": free_port()}
    site = install(ARPENTEUR_URL=f"https://127.0.0.1:{ports['https_port']}")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
    subprocess.run(["openssl", *request.split(), *files], cwd=tmp_path, check=True, capture_output=True)
    settings = nginx_settings(tmp_path, site_port=site.port, **ports)
    with subprocess.Popen([nginx, "-e", "stderr", "-c", settings]) as process:
        yield site, ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        process.terminate()


@pytest.mark.slow
def test_the_example_proxy_carries_https_gestures_and_live_updates(proxied):
    site, trust = proxied
    url = site.environment["ARPENTEUR_URL"]
    market = site.call(open_market, 1)
    [player] = market["players"]
    site.start()
    assert f"{url}/bienvenue/" in site.output()
    assert httpx.get(f"{site.url}/connexion/", trust_env=False).headers["Location"] == f"{url}/connexion/"

    def sign_in_page():
        with suppress(httpx.ConnectError):
            return httpx.get(f"{url}/connexion/", verify=trust, trust_env=False, timeout=60)

    page = eventually(sign_in_page)
    assert page.status_code == 200
    assert "Secure" in page.headers["Set-Cookie"]
    assert "max-age" in page.headers["Strict-Transport-Security"]
    with (
        Visitor(url, market["mj"], verify=trust) as mj,
        Visitor(url, player["session"], verify=trust) as buyer,
        mj.listening(market["stream"]) as lines,
    ):
        assert buyer.gesture(market["buy"], Origin="https://ailleurs.test").status_code == 403
        assert buyer.gesture(market["buy"], Origin=url).status_code == 200
        assert hears(lines, player["character"])


@pytest.mark.slow
def test_caddy_gets_its_own_certificate_and_carries_gestures_and_live_updates(caddy):
    market = open_market(1)
    [player] = market["players"]
    assert f"{caddy.url}/bienvenue/" in caddy.site.output()
    plain = httpx.get(f"http://127.0.0.1:{caddy.http_port}/connexion/", trust_env=False)
    assert re.fullmatch(r"https://127.0.0.1(:\d+)?/connexion/", plain.headers["Location"])
    with (
        Visitor(caddy.url, market["mj"], verify=caddy.trust()) as mj,
        Visitor(caddy.url, player["session"], verify=caddy.trust()) as buyer,
        mj.listening(market["stream"]) as lines,
    ):
        assert "max-age" in buyer.get("/").headers["Strict-Transport-Security"]
        assert buyer.gesture(market["buy"], Origin="https://ailleurs.test").status_code == 403
        assert buyer.gesture(market["buy"], Origin=caddy.url).status_code == 200
        assert hears(lines, player["character"])
