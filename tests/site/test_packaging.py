"""The three ways to install. Each needs the package index."""

import json
import re
import shutil
import subprocess
import sys

import httpx
import pytest

import run
from arpenteur_site.launcher import conda
from tests.support.installed import uses_every_library
from tests.support.server import ROOT

pytestmark = pytest.mark.slow


def sh(*command, cwd):
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return result.stdout


@pytest.fixture
def checkout(tmp_path):
    """The working tree, uncommitted changes included, as a repository of its own."""
    folder = tmp_path / "jeu de rôle"
    ignored = shutil.ignore_patterns(
        ".git", ".venv", ".python", "__pycache__", ".*_cache", ".hypothesis", "dist"
    )
    shutil.copytree(ROOT, folder, ignore=ignored)
    sh("git", "init", "-q", cwd=folder)
    sh("git", "add", ".", cwd=folder)
    author = ["-c", "user.name=test", "-c", "user.email=test@arpenteur.test", "-c", "commit.gpgsign=false"]
    sh("git", *author, "commit", "-qm", "Test", cwd=folder)
    return folder


def plays_the_demo(site):
    demo = json.loads(site.run("demo", "--json"))
    player = next(account for account in demo["accounts"] if account["role"] == "player")
    site.start()
    with httpx.Client(base_url=site.url, trust_env=False, timeout=60, follow_redirects=True) as browser:
        browser.get(demo["login"])
        form = {key: player[key] for key in ("username", "password")}
        browser.post(demo["login"], data={**form, "csrfmiddlewaretoken": browser.cookies["csrftoken"]})
        sheet = browser.get(player["sheet"]).raise_for_status()
        assert sheet.url.path == player["sheet"]
        linked = set(re.findall(r'"(/static/[^"#]+)', sheet.text))
        assets = [browser.get(path).raise_for_status() for path in linked]
        fonts = [
            asset.url.join(font) for asset in assets for font in re.findall(r'"([^"]+\.woff2)"', asset.text)
        ]
        assert fonts
        assert all(browser.get(font).content.startswith(b"wOF2") for font in fonts)
    assert site.interrupt() == 0


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_runs_the_demo_outside_the_checkout(install, checkout, tmp_path, source):
    pip = [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    if source == "wheel":
        sh(*pip, "wheel", "--no-deps", "--wheel-dir", "dist", checkout, cwd=tmp_path)
        [requirement] = tmp_path.glob("dist/arpenteur-*.whl")
    else:
        requirement = f"git+{checkout.as_uri()}"
    sh(sys.executable, "-m", "venv", "--without-pip", "venv", cwd=tmp_path)
    sh(*pip, "--python", tmp_path / "venv/bin/python", "install", "--no-compile", requirement, cwd=tmp_path)
    shutil.rmtree(checkout)
    plays_the_demo(install(command=[tmp_path / "venv/bin/arpenteur"]))


@pytest.mark.parametrize(("version", "used"), [("3.11", "3.11"), ("3.15", run.BORROWED)])
def test_run_py_installs_everything_once_then_needs_no_index(install, checkout, tmp_path, version, used):
    python = sys.executable
    if not sys.version.startswith(f"{version}."):
        sh(sys.executable, "-P", conda.__file__, tmp_path / "python", f"python {version}.*", cwd=tmp_path)
        python = tmp_path / "python/bin/python"
    site = install(command=[python, checkout / "run.py"])
    plays_the_demo(site)
    assert not list(checkout.glob(".venv/lib/*/site-packages/pytest"))
    assert site.call(uses_every_library) == [used, True, ["matched", "matched"]]

    site.environment["PIP_NO_INDEX"] = "1"
    assert site.attempt("check_journal").stderr == ""
    manage = install(command=[checkout / ".venv/bin/python", checkout / "manage.py"])
    assert "[X] 0001_initial" in manage.run("showmigrations", "tables")

    with (checkout / "requirements.txt").open("a") as requirements:
        requirements.write("Django==5.2.1\n")
    assert "n’ont pas pu être installées" in site.attempt("check_journal").stderr
