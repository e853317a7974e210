"""The journal as one seat reads it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Subquery, TextField, Value, When
from django.db.models.functions import JSONArray

from tables.journal import offers
from tables.journal.redo import is_in_time, may_redo
from tables.journal.undo import may_undo
from tables.models import Entry, Line, Seat
from tables.models.journal import REDO, UNDO
from tables.prepared import prepared

WITHDRAWN = "Une action a été annulée."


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
    redoable: bool


def recent(
    seat: Seat, *, limit: int = 30, before: UUID | None = None, about: UUID | None = None, kinds: str = ""
) -> list[Item]:
    """The latest entries with a line that this seat may read, holding those alone. `kinds` is a regex."""
    page = _entries(seat.table_id, seat.pk, seat.is_mj, limit, before, about, kinds)
    latest = next((entry for entry in page if entry.kind in (UNDO, REDO) and not before), None)
    allowed = [entry for entry in page if not entry.undone and may_undo(seat, entry, entry.current_phase)]
    undoable = {entry.pk for entry in allowed} - (set() if seat.is_mj else offers.refused(seat, allowed))
    redoable = latest is not None and may_redo(seat, latest) and (seat.is_mj or is_in_time(latest))
    return [
        Item(
            id=entry.pk,
            at=entry.at,
            author=entry.author_name,
            lines=_sentences(entry.told),
            is_undo=entry.undoes_id is not None,
            undone=entry.undone,
            undoable=entry.pk in undoable,
            redoable=redoable and entry is latest,
        )
        for entry in page
    ]


def sentences(seat: Seat, entry_id: UUID) -> tuple[Sentence, ...]:
    """What this seat may read of an entry."""
    return _sentences(_lines_of(entry_id, seat.pk, seat.is_mj))


def _sentences(lines: Sequence[tuple[str, bool]]) -> tuple[Sentence, ...]:
    return tuple(
        Sentence(text or WITHDRAWN, public) for at, (text, public) in enumerate(lines) if text or not at
    )


@prepared
def _entries(
    table_id: UUID,
    seat_id: UUID,
    is_mj: bool,
    limit: int,
    before: UUID | None,
    about: UUID | None,
    kinds: str,
) -> QuerySet[Any]:
    readable = Line.objects.told_to(Seat(pk=seat_id, is_mj=is_mj)).filter(entry=OuterRef("pk")).order_by()
    entries = Entry.objects.filter(table=table_id)
    if about:
        readable = readable.filter(about=about)
        entries = entries.filter(pk__in=Line.objects.filter(about=about).values("entry"))
    # Not `Exists`, which PostgreSQL may turn into a join over every line: this is asked entry by entry.
    entries = entries.filter(Subquery(readable.values(found=Value(True))[:1]))
    if kinds:
        entries = entries.filter(kind__regex=kinds)
    if before:
        entries = entries.filter(number__lt=entries.filter(pk=before).values("number"))
    return (
        # As a join, PostgreSQL would expect one row from this, and read the whole journal.
        entries.filter(~Exists(Entry.objects.filter(continues=OuterRef("pk"))))
        .annotate(
            author_name=F("author__name"),
            current_phase=F("table__phase"),
            told=ArraySubquery(_lines(OuterRef("pk"), seat_id, is_mj)),
            # A join: as a subquery, PostgreSQL may read the undos of every table.
            undone=Q(undone_by__isnull=False),
        )
        .defer("data", "signals")
        .order_by("-number")[:limit]
    )


@prepared
def _lines_of(entry_id: UUID, seat_id: UUID, is_mj: bool) -> QuerySet[Line, Any]:
    return _lines(entry_id, seat_id, is_mj)


def _lines(entry: Any, seat_id: UUID, is_mj: bool) -> QuerySet[Line, Any]:
    """Each one's words, and whether it is public. The words of another's undone action come empty."""
    readable = Line.objects.told_to(Seat(pk=seat_id, is_mj=is_mj)).filter(entry=entry)
    own = Q(entry__undoes__isnull=True) | Q(entry__undoes__author=seat_id)
    words = F("text") if is_mj else Case(When(own, "text"), default=Value(""), output_field=TextField())
    return readable.values_list(JSONArray(words, "public"), flat=True)
