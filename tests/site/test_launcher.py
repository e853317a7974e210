"""The launcher's parts. Whole launches are in test_launching.py."""

import os
import socket
import stat
from types import SimpleNamespace

import ifaddr
import pytest
from PIL import Image, ImageOps
from rich.console import Console
from rich.text import Text

from arpenteur_site.launcher import binaries, folders, installation, options, server, welcome
from arpenteur_site.launcher.cluster import Cluster
from arpenteur_site.launcher.errors import LaunchError
from tables.network import local_addresses
from tests.support.server import free_port


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("ARPENTEUR_DATA_DIR", str(tmp_path / "données"))
    return tmp_path / "données"


@pytest.fixture
def interfaces(monkeypatch):
    adapters = {
        "lo": ["127.0.0.1", ("::1", 0, 0)],
        "docker0": ["172.17.0.1"],
        "vboxnet0": ["192.168.56.1"],
        "eth0": ["169.254.3.4", "10.1.2.3"],
        "wlan0": ["192.168.1.20"],
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip) for ip in ips])
        for name, ips in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def test_the_home_network_comes_before_bridges(interfaces):
    assert local_addresses() == ["192.168.1.20", "10.1.2.3", "192.168.56.1", "172.17.0.1"]


def test_the_welcome_shows_the_phones_address_as_a_qr_code(interfaces, capsys):
    welcome.announce("0.0.0.0", 8000, "/bienvenue/abc/", browser=False)
    shown = capsys.readouterr().out
    assert "téléphones\u00a0: http://192.168.1.20:8000/" in shown
    assert "█" in shown
    assert "http://127.0.0.1:8000/bienvenue/abc/" in shown


def on_screen(output, ink, paper):
    """The QR code's lines, as a terminal with this theme draws them."""
    lines = [line for line in Text.from_ansi(output).split() if "█" in line.plain or "▀" in line.plain]
    picture, console = Image.new("RGB", (len(lines[0]) * 8, len(lines) * 16)), Console()
    for row, line in enumerate(lines):
        for column, sign in enumerate(line.plain):
            style = line.get_style_at_offset(console, column)
            front = tuple(style.color.get_truecolor()) if style.color else ink
            back = tuple(style.bgcolor.get_truecolor()) if style.bgcolor else paper
            for half, filled in enumerate(("█▀", "█▄")):
                x, y = column * 8, row * 16 + half * 8
                picture.paste(front if sign in filled else back, (x, y, x + 8, y + 8))
    return ImageOps.expand(picture, 40, paper).convert("L")


@pytest.mark.parametrize("terminal", ["xterm", "xterm-256color"])
@pytest.mark.parametrize(("ink", "paper"), [("black", "white"), ("silver", "black")])
def test_the_terminals_qr_code_scans_in_any_theme(interfaces, capsys, monkeypatch, terminal, ink, paper):
    cv2, numpy = pytest.importorskip("cv2"), pytest.importorskip("numpy")
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", terminal)
    welcome.announce("0.0.0.0", 8000, None, browser=False)
    picture = on_screen(capsys.readouterr().out, ink, paper)
    assert cv2.QRCodeDetector().detectAndDecode(numpy.array(picture))[0] == "http://192.168.1.20:8000/"
    margin, corner = picture.getpixel((44, 44)), picture.getpixel((68, 68))
    assert margin > 190 and corner < 10  # Many cameras cannot read a negative.


@pytest.mark.parametrize(
    ("system", "words"),
    [("win32", ["Si Windows demande", "réseau public"]), ("darwin", ["Coupe-feu"]), ("linux", ["pare-feu"])],
)
def test_the_welcome_explains_this_systems_firewall(interfaces, capsys, monkeypatch, system, words):
    monkeypatch.setattr(welcome, "sys", SimpleNamespace(platform=system))
    welcome.explain_firewall()
    welcome.announce("0.0.0.0", 8000, None, browser=False)
    shown = capsys.readouterr().out
    assert all(word in shown for word in words)
    assert ("Windows" in shown) == (system == "win32")


def test_phones_are_given_no_address_that_they_cannot_reach(interfaces, settings):
    assert welcome.addresses("127.0.0.1", 80) == ("http://127.0.0.1:80", [])
    settings.PUBLIC_URL = "https://club.test"
    assert welcome.addresses("127.0.0.1", 80) == ("https://club.test", ["https://club.test"])


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--port", "huit"], "--port attend un nombre"),
        (["--port", "70000"], "entre 0 et 65535"),
        (["--workers", "0"], "--workers attend"),
        (["--port"], "pas de valeur"),
        (["--porte", "1"], "inconnue"),
    ],
)
def test_bad_options_are_refused_in_french(arguments, reason):
    with pytest.raises(LaunchError, match=reason):
        options.parse(arguments)


def test_development_mode_stays_on_this_machine(monkeypatch):
    assert options.parse(["--dev"]).host == "127.0.0.1"
    create = socket.create_server
    with monkeypatch.context() as patch, pytest.raises(LaunchError, match="reste sur cet ordinateur"):
        patch.setattr(socket, "create_server", lambda *_, **__: create(("127.0.0.1", 0)))
        patch.setattr(socket.socket, "getsockname", lambda _: ("0.0.0.0", 8000))
        server.serve(**vars(options.parse(["--dev", "--host", "0.0.0.0"])))
    monkeypatch.setenv("ARPENTEUR_URL", "https://club.test")
    with pytest.raises(LaunchError, match="reste sur cet ordinateur"):
        server.serve(**vars(options.parse(["--dev", "--port", "0"])))


def test_a_busy_port_is_refused_before_any_database_is_made(data):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(LaunchError, match="déjà pris"):
        server.serve(host="127.0.0.1", port=taken.getsockname()[1], workers=1, browser=False)
    assert not (data / "postgres").exists()


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("postgresql://moi:motdepasse@127.0.0.1:{port}/base", "injoignable"),
        ("sqlite:///motdepasse.db", "doit avoir la forme"),
        ("motdepasse", "doit avoir la forme"),
        ("postgresql://moi:motdepasse@127.0.0.1:port/base", "doit avoir la forme"),
    ],
)
def test_a_bad_database_address_gets_one_sentence_without_its_password(monkeypatch, url, reason):
    monkeypatch.setenv("DATABASE_URL", url.format(port=free_port()))
    with pytest.raises(LaunchError, match=reason) as refusal, installation.opened():
        pass
    assert "motdepasse" not in str(refusal.value)
    assert "\n" not in str(refusal.value)


def test_a_secret_is_made_once_and_kept_private(data):
    path = data / "secret-key"
    assert folders.secret(path) == folders.secret(path) != folders.secret(data / "other")
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_a_data_folder_that_cannot_be_made_is_named(data):
    data.write_text("un fichier")
    with pytest.raises(LaunchError, match="données"):
        folders.secret(data / "secret-key")


def test_an_existing_cluster_gets_binaries_of_its_own_version(monkeypatch, data, tmp_path):
    versions = {tmp_path / "14": 14, tmp_path / "15": 15, tmp_path / "18": 18}
    monkeypatch.delenv("ARPENTEUR_POSTGRES_BIN", raising=False)
    monkeypatch.setattr(binaries, "_installed", lambda: list(versions))
    monkeypatch.setattr(binaries, "_major", versions.get)
    monkeypatch.setattr(binaries, "_fetched", lambda major: tmp_path / f"fetched-{major}")
    assert Cluster(data).programs.binaries.name == "18"
    (data / "postgres/data").mkdir(parents=True)
    for version, expected in [("15\n", "15"), ("16\n", "fetched-16")]:
        (data / "postgres/data/PG_VERSION").write_text(version)
        assert Cluster(data).programs.binaries.name == expected


def test_a_reused_process_number_is_not_taken_for_postgresql(data):
    (data / "postgres/data").mkdir(parents=True)
    (data / "postgres/data/postmaster.pid").write_text(f"{os.getpid()}\n")
    assert Cluster(data).postmaster() is None
