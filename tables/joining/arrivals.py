"""Whether another device has got through to this machine.

That is a fact about its firewall and not about the game, so it is a file's date, which no backup carries.
"""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone

from tables import network

_PRECISION = timedelta(minutes=1)


def latest() -> datetime | None:
    try:
        return datetime.fromtimestamp(_mark().stat().st_mtime, UTC)
    except OSError:
        return None


def note(request: HttpRequest) -> bool:
    """Call it on a page that a QR code leads to. True when `latest` has changed."""
    last = latest()
    if (last and timezone.now() - last < _PRECISION) or not _is_from_elsewhere(request):
        return False
    with suppress(OSError):  # A full disk must not keep a player out.
        _mark().touch()
        return True
    return False


def _is_from_elsewhere(request: HttpRequest) -> bool:
    if settings.PUBLIC_URL:  # On a hosted site, the administrator's own computer is elsewhere too.
        return any(word in request.headers.get("User-Agent", "") for word in ("Mobi", "Android"))
    sender = request.META.get("REMOTE_ADDR", "").removeprefix("::ffff:")
    with suppress(ValueError):
        return not ip_address(sender).is_loopback and sender not in network.local_addresses()
    return False


def _mark() -> Path:
    return Path(settings.DATA_DIR) / "last-phone"
