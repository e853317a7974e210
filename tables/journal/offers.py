"""Which undos to offer a player, who cannot force what stands in the way as the MJ can."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from django.db.models import QuerySet, prefetch_related_objects

from tables.journal import dependents
from tables.models import Change, Entry, Seat
from tables.prepared import prepared


def refused(seat: Seat, entries: Sequence[Entry]) -> set[UUID]:
    """Among entries that this player has the right to undo, those whose undo the game would refuse.

    The number of queries does not depend on how many they are.
    """
    if not entries:
        return set()
    last_taps = {entry.pk: entry.pk for entry in entries}
    if any(entry.continues_id for entry in entries):
        for pk, previous in _taps(seat.pk, entries[0].phase):
            if pk in last_taps:
                last_taps[previous] = last_taps[pk]
    changes = _writes(list(last_taps))
    runs = defaultdict(list)
    for change in changes:
        runs[last_taps[change.entry_id]].append(change)
    rows = dependents.rows_of(changes)
    for model in {type(row) for row in rows.values()}:
        prefetch_related_objects([row for row in rows.values() if type(row) is model], *model.undo_reads)
    frozen = {
        last_taps[change.entry_id]
        for change in changes
        if rows[change.model, change.subject].undo_refusal(change.field)
    }
    return frozen | dependents.hindered(seat.table_id, runs, rows)


@prepared
def _taps(seat_id: UUID, phase: int) -> QuerySet[Entry, tuple[UUID, UUID]]:
    taps = Entry.objects.filter(author=seat_id, phase=phase, continues__isnull=False)
    return taps.order_by("-number").values_list("pk", "continues")


@prepared
def _writes(entry_ids: list[UUID]) -> QuerySet[Change]:
    return Change.objects.filter(entry__in=entry_ids).exclude(op=Change.Op.USE)
