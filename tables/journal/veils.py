"""Taking words back out of the journal, when what they name becomes secret again."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from rulebook import french
from tables.audience import EVERYONE, Audience
from tables.journal.recorder import Recorder
from tables.models import Change, Line, Tracked, Veil


def restrict(
    rec: Recorder,
    row: Tracked,
    readers: Audience,
    words: Collection[str],
    *,
    about: UUID | None = None,
    kinds: Collection[str] = (),
) -> None:
    """Leave to `readers` the lines that named this row in these `words`, and its entries of these `kinds`."""
    former = list(Veil.objects.filter(subject=row.pk))
    rec.retire(*former)
    naming = Q(entry__kind__in=kinds)
    for each in filter(None, words):
        naming |= Q(text__contains=french.typeset(each))
    lines = Line.objects.filter(naming, entry__in=Change.objects.filter(subject=row.pk).values("entry"))
    if about:
        lines = lines.filter(Q(about=about) | Q(about=None))
    told = (
        [] if readers.public else lines.filter(Q(public=True) | ~Q(seats__contained_by=list(readers.seats)))
    )
    seats = sorted(readers.seats)
    if (
        rec.create_all([Veil(entry_id=x.entry_id, text=x.text, subject=row.pk, seats=seats) for x in told])
        or former
    ):
        rec.signal("journal", to=EVERYONE)
