"""The address that a phone can reach, and its QR code."""

import ipaddress
import sys
from dataclasses import dataclass
from datetime import datetime

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.utils.safestring import SafeString, mark_safe

from tables import network
from tables.joining import arrivals


def is_local(request: HttpRequest) -> bool:
    """Whether the browser named this machine in a way that means nothing to another."""
    host, _ = split_domain_port(request.get_host())
    try:
        address = ipaddress.ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def origins(request: HttpRequest) -> list[str]:
    """At least one `scheme://host:port`, the likeliest first."""
    _, port = split_domain_port(request.get_host())
    addresses = network.local_addresses() if is_local(request) and not settings.LOOPBACK_ONLY else []
    hosts = [f"{address}:{port}" if port else address for address in addresses] or [request.get_host()]
    return [f"{request.scheme}://{host}" for host in hosts]


def qr_code(url: str) -> SafeString:
    """An inline SVG, dark on white in both themes: many cameras cannot read the reverse."""
    code = segno.make(url, error="m", micro=False)
    return mark_safe(code.svg_inline(omitsize=True, dark="#172038", light="#fff", border=3, svgclass="qr"))


@dataclass(frozen=True)
class Share:
    """For templates/tables/joining/share.html."""

    url: str
    qr: SafeString
    others: list[str]  # The machine's other origins, should the phones be on another network.
    unreachable: bool

    @property
    def loopback_only(self) -> bool:
        return bool(settings.LOOPBACK_ONLY)

    @property
    def is_hosted(self) -> bool:
        return bool(settings.PUBLIC_URL)

    @property
    def firewall(self) -> network.Firewall | None:
        return network.FIREWALLS.get(sys.platform)

    @property
    def last_phone(self) -> datetime | None:
        return arrivals.latest()


def share(request: HttpRequest, path: str) -> Share:
    """That path as phones must open it. `?adresse=` chooses among the machine's own origins."""
    found = origins(request)
    origin = next((one for one in found if one == request.GET.get("adresse")), found[0])
    unreachable = is_local(request) and origin == f"{request.scheme}://{request.get_host()}"
    return Share(origin + path, qr_code(origin + path), [one for one in found if one != origin], unreachable)
