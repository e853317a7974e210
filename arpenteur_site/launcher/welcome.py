"""What the terminal shows once the server is ready."""

import io
import os
import sys
import webbrowser
from ipaddress import ip_address
from pathlib import Path
from threading import Thread

import segno
from django.conf import settings
from rich.console import Console
from rich.text import Text

from arpenteur_site.launcher import folders
from rulebook import french
from tables.network import FIREWALLS, local_addresses


def explain_firewall() -> None:
    if firewall := FIREWALLS.get(sys.platform):
        _say(firewall.question)


def announce(host: str, port: int, setup_path: str | None, *, browser: bool) -> None:
    here, phones = addresses(host, port)
    _say(f"\nArpenteur est prêt : {here}/")
    if phones:
        _say(f"Pour les téléphones : {phones[0]}/\n")
        _draw(f"{phones[0]}/")
        for other in phones[1:]:
            _say(f"Autre adresse possible : {other}/")
        if not settings.PUBLIC_URL:
            _say("Les téléphones doivent être sur le même Wi-Fi, et le pare-feu doit les laisser entrer.")
            if firewall := FIREWALLS.get(sys.platform):
                _say("\n".join(f"- {remedy}" for remedy in firewall.remedies))
    else:
        _say("Seul cet ordinateur y a accès : pour les téléphones, il faut un réseau et --host 0.0.0.0.")
    if setup_path:
        _say(f"\nCrée le premier compte de MJ avec ce lien, qui ne sert qu’une fois :\n{here}{setup_path}")
    _say(f"\nTes données : {folders.data_dir()}")
    if folders.goes_with_python(folders.data_dir()):
        _say(
            "Attention : Windows effacera ce dossier si tu désinstalles Python. Arrête Arpenteur, "
            f"puis déplace-le et renomme-le en {Path.home() / folders.SAFE_ON_WINDOWS}"
        )
    _say("Ctrl-C pour arrêter.")
    if browser and _has_screen():
        Thread(target=webbrowser.open, args=[here + (setup_path or "/")], daemon=True).start()


def addresses(host: str, port: int) -> tuple[str, list[str]]:
    """The address for this machine, and those for phones."""
    if settings.PUBLIC_URL:
        return settings.PUBLIC_URL, [settings.PUBLIC_URL]
    if ip_address(host).is_unspecified:
        return f"http://127.0.0.1:{port}", [f"http://{address}:{port}" for address in local_addresses()]
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    return url, [] if ip_address(host).is_loopback else [url]


def _draw(url: str) -> None:
    """Its blocks are the light modules: in a light theme's own colours, the code would be a negative."""
    drawn = io.StringIO()
    segno.make(url, micro=False).terminal(drawn, compact=True, border=3)
    # These two lie outside the sixteen colours that a theme chooses.
    code = Text(drawn.getvalue(), "color(231) on color(16)", end="")
    code.highlight_regex("█+", "on color(231)")  # Or spaced lines would show as stripes.
    Console(no_color=False).print(code, soft_wrap=True)


def _has_screen() -> bool:
    # Without one, `webbrowser` would take over the terminal with a text browser.
    return sys.platform != "linux" or any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY"))


def _say(text: str) -> None:
    print(french.typeset(text), flush=True)
