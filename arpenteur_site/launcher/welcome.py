"""What the terminal shows once the server is ready."""

import os
import sys
import webbrowser
from ipaddress import ip_address
from threading import Thread

import segno
from django.conf import settings

from arpenteur_site.launcher import folders
from rulebook import french
from tables.network import local_addresses


def announce(host: str, port: int, setup_path: str | None, *, browser: bool) -> None:
    here, phones = addresses(host, port)
    _say(f"\nArpenteur est prêt : {here}/")
    if phones:
        _say(f"Pour les téléphones : {phones[0]}/\n")
        segno.make(f"{phones[0]}/", micro=False).terminal(compact=True, border=2)
        for other in phones[1:]:
            _say(f"Autre adresse possible : {other}/")
    else:
        _say("Seul cet ordinateur y a accès : pour les téléphones, il faut un réseau et --host 0.0.0.0.")
    if setup_path:
        _say(f"\nCrée le premier compte de MJ avec ce lien, qui ne sert qu’une fois :\n{here}{setup_path}")
    _say(f"\nTes données : {folders.data_dir()}\nCtrl-C pour arrêter.")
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


def _has_screen() -> bool:
    # Without one, `webbrowser` would take over the terminal with a text browser.
    return sys.platform != "linux" or any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY"))


def _say(text: str) -> None:
    print(french.typeset(text), flush=True)
