"""The journal as one seat reads it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from tables.journal.undo import may_undo
from tables.models import Entry, Line, Seat
from tables.prepared import prepared


class Sentence(NamedTuple):
    text: str
    public: bool


@dataclass(frozen=True)
class Item:
    id: UUID
    at: datetime
    author: str
    lines: tuple[Sentence, ...]
    is_undo: bool
    undone: bool
    undoable: bool


def recent(
    seat: Seat, *, limit: int = 30, before: UUID | None = None, about: UUID | None = None
) -> list[Item]:
    """The latest entries with a line that this seat may read, holding those lines only."""
    page = _entries(seat.table_id, seat.pk, seat.is_mj, limit, before, about)
    lines = sentences(seat, [entry.pk for entry in page])
    return [
        Item(
            id=entry.pk,
            at=entry.at,
            author=entry.author_name,
            lines=tuple(lines[entry.pk]),
            is_undo=entry.undoes_id is not None,
            undone=entry.undone,
            undoable=not entry.undone and may_undo(seat, entry, entry.current_phase),
        )
        for entry in page
    ]


def sentences(seat: Seat, entry_ids: list[UUID]) -> dict[UUID, list[Sentence]]:
    """What this seat may read of each entry."""
    found: dict[UUID, list[Sentence]] = {pk: [] for pk in entry_ids}
    for entry_id, text, public in _lines(entry_ids, seat.pk, seat.is_mj):
        found[entry_id].append(Sentence(text, public))
    return found


@prepared
def _entries(
    table_id: UUID, seat_id: UUID, is_mj: bool, limit: int, before: UUID | None, about: UUID | None
) -> QuerySet[Any]:
    readable = Line.objects.seen_by(Seat(pk=seat_id, is_mj=is_mj))
    wanted = readable.filter(about=about) if about else readable
    entries = Entry.objects.filter(Exists(wanted.filter(entry=OuterRef("pk"))), table=table_id)
    if before:
        entries = entries.filter(number__lt=entries.filter(pk=before).values("number"))
    return (
        entries.annotate(
            author_name=F("author__name"),
            current_phase=F("table__phase"),
            # A join: as a subquery, PostgreSQL may read the undos of every table.
            undone=Q(undone_by__isnull=False),
        )
        .defer("data", "signals")
        .order_by("-number")[:limit]
    )


@prepared
def _lines(entry_ids: list[UUID], seat_id: UUID, is_mj: bool) -> QuerySet[Line, Any]:
    readable = Line.objects.seen_by(Seat(pk=seat_id, is_mj=is_mj))
    return readable.filter(entry__in=entry_ids).values_list("entry", "text", "public")
