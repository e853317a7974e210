"""The journal as one seat reads it."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Exists, F, OuterRef

from tables.journal.undo import may_undo
from tables.models import Entry, Line, Seat


@dataclass(frozen=True)
class Item:
    id: UUID
    at: datetime
    author: str
    lines: list[Line]
    is_undo: bool
    undone: bool
    undoable: bool


def recent(
    seat: Seat, *, limit: int = 30, before: UUID | None = None, about: UUID | None = None
) -> list[Item]:
    """The latest entries with a line that this seat may read, holding those lines only."""
    readable = Line.objects.seen_by(seat)
    wanted = readable.filter(about=about) if about else readable
    entries = Entry.objects.filter(Exists(wanted.filter(entry=OuterRef("pk"))), table=seat.table_id)
    if before:
        entries = entries.filter(number__lt=entries.filter(pk=before).values("number"))
    page: list[Any] = list(
        entries.annotate(
            author_name=F("author__name"),
            current_phase=F("table__phase"),
            undone=Exists(Entry.objects.filter(undoes=OuterRef("pk"))),
        )
        .defer("data", "signals")
        .order_by("-number")[:limit]
    )
    lines: dict[UUID, list[Line]] = {}
    for line in readable.filter(entry__in=[entry.pk for entry in page]):
        lines.setdefault(line.entry_id, []).append(line)
    return [
        Item(
            id=entry.pk,
            at=entry.at,
            author=entry.author_name,
            lines=lines[entry.pk],
            is_undo=entry.undoes_id is not None,
            undone=entry.undone,
            undoable=not entry.undone and may_undo(seat, entry, entry.current_phase),
        )
        for entry in page
    ]
