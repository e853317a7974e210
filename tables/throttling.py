"""Limits on guessing and flooding, counted in the database so that every process agrees.

A whole table often shares one address, so the tight limit is always on something narrower. An attempt
that it stops counts toward nothing else: one insistent person cannot use up the others' allowance.
"""

import hashlib
import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone

from rulebook import french
from tables import waiting
from tables.errors import Refusal
from tables.models import Throttle, User

WINDOW = timedelta(minutes=10)


class Throttled(Refusal):
    status = 429


@dataclass(frozen=True)
class Limit:
    subject: str
    most: int

    @property
    def key(self) -> str:
        return hashlib.sha256(self.subject.encode()).hexdigest()


def _address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


def passwords(request: HttpRequest, username: str) -> list[Limit]:
    """Counted against the current password, so that resetting a forgotten one ends the wait."""
    account = f"{username} {User.objects.filter(username=username).values_list('password').first()}"
    return [
        Limit(f"password {_address(request)} {account}", 8),
        Limit(f"password-of {account}", 80),
        Limit(f"password-from {_address(request)}", 200),
    ]


def codes(request: HttpRequest) -> list[Limit]:
    """For a short code sent by POST, where the CSRF cookie tells one browser from the next."""
    return [
        Limit(f"code {_address(request)} {request.META.get('CSRF_COOKIE', '')}", 10),
        Limit(f"code-from {_address(request)}", 150),
    ]


def dead_links(request: HttpRequest) -> list[Limit]:
    """Spent on misses alone: a link is too long to guess, so a good one always opens."""
    return [Limit(f"link {_address(request)}", 20)]


def arrivals(request: HttpRequest, table_id: object) -> list[Limit]:
    """Seats taken or asked for at one table."""
    return [
        Limit(f"arrival {table_id} {_address(request)} {request.META.get('CSRF_COOKIE', '')}", 10),
        Limit(f"arrival-from {table_id} {_address(request)}", 100),
    ]


def spend(limits: list[Limit]) -> None:
    """Count one attempt against every limit, or raise `Throttled` and count none."""
    now = timezone.now()
    Throttle.objects.filter(until__lte=now).delete()
    with transaction.atomic():
        for limit in limits:
            row, _ = Throttle.objects.select_for_update().get_or_create(
                key=limit.key, defaults={"until": now + WINDOW}
            )
            if row.count >= limit.most:
                minutes = max(1, math.ceil((row.until - now).total_seconds() / 60))
                raise Throttled(f"Trop d’essais : réessaie dans {french.count(minutes, 'minute')}.")
            row.count += 1
            row.save(update_fields=["count"])
    waiting.has_written()


@contextmanager
def guess(limits: list[Limit]) -> Iterator[None]:
    """Count the block only if it raises. It is paid for first, so parallel guesses cannot slip through.

    Use it outside any transaction, which would roll the count back.
    """
    spend(limits)
    yield
    for limit in limits:
        Throttle.objects.filter(key=limit.key, count__gt=0).update(count=F("count") - 1)
