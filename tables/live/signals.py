"""Sending signals. They name topics, never content, and leave when the transaction commits."""

import json
from collections.abc import Iterable
from uuid import UUID

from tables.audience import Audience
from tables.prepared.running import execute

CHANNEL = "arpenteur"
EVERY_TOPIC = "*"
# Joins every signal but those of these frequent actions, which spares each screen its banners.
# A row's own topics may still name it: a KO character's do.
NEWS = "news"
TAPS = ("characters.life", "shops.buy")
# NOTIFY takes 8,000 bytes: these two bounds keep a message under that.
_MOST_TOPICS = 60
_MOST_SEATS = 80


def send(table_id: UUID, topics: Iterable[str], *, to: Audience, news: bool = True) -> None:
    names = sorted({*topics, NEWS} if news else set(topics))
    if len(names) > _MOST_TOPICS:
        names = [EVERY_TOPIC]
    seats = [] if to.public else sorted(map(str, to.seats))
    for start in range(0, len(seats) or 1, _MOST_SEATS):
        chunk = seats[start : start + _MOST_SEATS]
        _notify({"table": str(table_id), "topics": names, "public": to.public, "seats": chunk})


def cut_off(table_id: UUID, seat_id: UUID | None = None) -> None:
    """End the open streams of a seat, or of the whole table. Each must be authorised again."""
    _notify({"table": str(table_id), "close": str(seat_id or "")})


def _notify(message: dict[str, object]) -> None:
    execute("SELECT pg_notify($1, $2)", [CHANNEL, json.dumps(message)])
