"""`run.py` and the files to double-click. Whole installations are in test_packaging.py."""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import run
from tests.support.server import ROOT, free_port

# As `run.is_fit` names a system, then as uv does.
SYSTEMS = {
    "win-amd64": "x86_64-pc-windows-msvc",
    "macos-arm64": "aarch64-apple-darwin",
    "macos-x86_64": "x86_64-apple-darwin",
}


def resolved(pins, version, platform):
    """What these pins install there, from wheels alone."""
    options = ["--quiet", "--no-header", "--no-annotate", "--only-binary=:all:"]
    target = [f"--python-version={version}", f"--python-platform={platform}"]
    done = subprocess.run(
        [sys.executable, "-m", "uv", "pip", "compile", "-", *options, *target],
        input="\n".join(pins),
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": "14.0"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, f"Python {version}: {done.stderr}"
    return releases(done.stdout.splitlines())


def releases(lines):
    return {(canonicalize_name(pin.name), str(pin.specifier)) for pin in map(Requirement, lines)}


def pins(*files):
    lines = [line for name in files for line in (ROOT / name).read_text("utf-8").splitlines()]
    return [line for line in lines if line and not line.startswith("#")]


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_pin_has_a_wheel_and_everything_is_pinned(system):
    wanted = pins("requirements.txt", run.PHOTOS)
    versions = [
        f"3.{minor}" for minor in range(run.OLDEST_PYTHON[1], 20) if run.has_wheels((3, minor), system)
    ]
    assert run.BORROWED in versions
    ends = [versions[0], versions[-1]]
    with ThreadPoolExecutor() as threads:  # They wait for the index.
        for found in threads.map(lambda version: resolved(wanted, version, SYSTEMS[system]), ends):
            assert found <= releases(wanted)


@pytest.mark.slow
@pytest.mark.parametrize("platform", [*SYSTEMS.values(), "aarch64-pc-windows-msvc", "i686-pc-windows-msvc"])
def test_a_python_to_come_can_install_what_fetches_another(platform):
    rattler = [pin for pin in pins("requirements.txt") if pin.startswith("py-rattler")]
    assert resolved(rattler, "3.20", platform) == releases(rattler)


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ("ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device", "disque"),
        ("ERROR: Could not install packages due to an OSError: [WinError 5] Accès refusé", "écrire"),
        ("ERROR: Could not install packages due to an OSError: [WinError 32] Le processus", "utilisation"),
        ("HINT: This system does not have Windows Long Path support enabled.", "trop long"),
        (
            "Max retries exceeded with url: /simple/ (Caused by SSLError(SSLCertVerificationError(",
            "sécurisée",
        ),
        ("ReadTimeoutError: HTTPSConnectionPool(host='index.test', port=443): Read timed out.", "Internet"),
        ("ERROR: Cannot install Django==5.2.1 and Django==5.2.20", "pip dit.*Django==5.2.1"),
    ],
)
def test_a_failure_is_put_in_french(said, cause):
    assert re.search(cause, run.Failed(said).reason)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("status", "cause"),
    [(200, "introuvable==1.0 n’existe pas"), (403, "erreur 403"), (503, "erreur 503"), (None, "Internet")],
)
def test_pip_tells_a_missing_wheel_from_an_index_out_of_reach(monkeypatch, request, status, cause):
    class Index(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(status)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b'<!DOCTYPE html><a href="introuvable-1.0.tar.gz">introuvable-1.0.tar.gz</a>')

    port = free_port()
    if status:
        index = HTTPServer(("127.0.0.1", port), Index)
        Thread(target=index.serve_forever, daemon=True).start()
        request.addfinalizer(index.server_close)
        request.addfinalizer(index.shutdown)
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_INDEX_URL", f"http://127.0.0.1:{port}/")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    with pytest.raises(run.Failed) as failure:
        run.pip_install("--only-binary=:all:", "introuvable==1.0")
    assert cause in failure.value.reason
    assert failure.value.may_pass == (status != 200)


def test_an_environment_whose_python_is_gone_or_upgraded_is_made_again(monkeypatch, tmp_path):
    monkeypatch.setattr(run, "PYTHON", tmp_path / "bin/python")
    assert not run.has_fit_venv()
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path], check=True)
    assert run.has_fit_venv()
    next(tmp_path.glob("lib/python3.*")).rename(tmp_path / "lib/python3.0")
    assert not run.has_fit_venv()


def test_the_macos_file_starts_the_run_py_beside_it(tmp_path):
    folder = tmp_path / "jeu de rôle"
    folder.mkdir()
    (folder / "run.py").write_text("import sys; print(sys.argv[1:]); sys.exit(3)")
    command = shutil.copy(ROOT / "Arpenteur-macOS.command", folder)
    path = os.pathsep.join([os.path.dirname(sys.executable), os.defpath])  # noqa: PTH120
    done = subprocess.run([command, "a b"], cwd=tmp_path, env={"PATH": path}, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (3, "['a b']\n")


def test_the_windows_file_is_what_cmd_can_read():
    text = (ROOT / "Arpenteur-Windows.bat").read_bytes()
    assert text.isascii() and text.count(b"\n") == text.count(b"\r\n")
    assert set(re.findall(rb"goto (\w+)", text)) == set(re.findall(rb"(?m)^:(\w+)", text))
