"""Which undos to offer a player, who cannot force what stands in the way as the MJ can.

It asks what `dependents` asks, for a whole page of entries: their later changes are read once, and the
conditions are tried here, since compiling them as SQL costs more than the rest of the page.
"""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet, Subquery

from tables.journal import dependents
from tables.models import Change, Entry, Seat, Tracked
from tables.models.tracked import TRACKED
from tables.prepared import prepared

_LOOKUPS: dict[str, Callable[[Any, Any], bool]] = {
    "": lambda value, wanted: value == wanted,
    "isnull": lambda value, wanted: (value is None) == wanted,
    "has_key": lambda value, key: isinstance(value, list | dict) and key in value,
    "has_any_keys": lambda value, keys: isinstance(value, list | dict) and any(key in value for key in keys),
}


def refused(seat: Seat, entries: Sequence[Entry]) -> set[UUID]:
    """Among entries that this player has the right to undo, those whose undo the game would refuse."""
    runs = _runs(seat, entries) if entries else {}
    if not runs:
        return set()
    changes = [change for run in runs.values() for change in run]
    rows = _rows(changes)
    conflicts = {pk: dependents.conflicts(run, rows) for pk, run in runs.items()}
    subjects = {subject for found in conflicts.values() for each in found.values() for subject in each}
    later = defaultdict(list)
    for change in _standing_since(changes[0].entry_id, list(subjects)):
        later[change.subject].append(change)

    @functools.cache
    def meeting(condition: Q, subject: UUID) -> list[Change]:
        alike = defaultdict(list)  # A counter's taps are many, and of a few sorts.
        for change in later[subject]:
            alike[change.model, change.op, change.field, str(change.after)].append(change)
        return [change for sort in alike.values() if _meets(sort[0], condition) for change in sort]

    def is_relied_on(run: list[Change], conditions: dict[Q, set[UUID]]) -> bool:
        own = {change.entry_id for change in run}
        return any(
            change.pk > run[0].pk and change.entry_id not in own
            for condition, ids in conditions.items()
            for subject in ids
            for change in meeting(condition, subject)
        )

    return {
        pk
        for pk, run in runs.items()
        if any(rows[change.model, change.subject].undo_refusal(change.field) for change in run)
        or _upsets_a_counter(run, rows, later)
        or is_relied_on(run, conflicts[pk])
    }


def _runs(seat: Seat, entries: Sequence[Entry]) -> dict[UUID, list[Change]]:
    """What each entry wrote, with the earlier taps of its run. The earliest comes first."""
    last_taps = {entry.pk: entry.pk for entry in entries}
    if any(entry.continues_id for entry in entries):
        for pk, previous in _taps(seat.pk, entries[0].pk):
            if pk in last_taps:
                last_taps[previous] = last_taps[pk]
    runs = defaultdict(list)
    for change in _writes(list(last_taps)):
        runs[last_taps[change.entry_id]].append(change)
    return runs


def _rows(changes: Sequence[Change]) -> dependents.Rows:
    subjects = defaultdict(set)
    for change in changes:
        subjects[change.model].add(change.subject)
    return {(key, row.pk): row for key, ids in subjects.items() for row in _with_ids(TRACKED[key], list(ids))}


def _upsets_a_counter(run: list[Change], rows: dependents.Rows, later: Mapping[UUID, list[Change]]) -> bool:
    firsts = {(each.subject, each.field): each for each in reversed(run) if dependents.commutes(each)}
    for first in firsts.values():
        since = (each for each in later[first.subject] if each.field == first.field and each.pk >= first.pk)
        steps = [(each.entry_id, each.op, each.before, each.after) for each in since]
        counter = dependents.Counter(rows[first.model, first.subject], first, steps)
        if any(counter.upset_without({each.entry_id for each in run})):
            return True
    return False


def _meets(change: Change, condition: Any) -> bool:
    if isinstance(condition, Q):
        answers: Iterable[bool] = (_meets(change, child) for child in condition.children)
        return (all(answers) if condition.connector == Q.AND else any(answers)) != condition.negated
    name, _, lookup = condition[0].partition("__")
    return _LOOKUPS[lookup](getattr(change, name), condition[1])


@prepared
def _taps(seat_id: UUID, entry_id: UUID) -> QuerySet[Entry, Any]:
    """This seat's, in that entry's phase, each with the one before it."""
    phase = Subquery(Entry.objects.filter(pk=entry_id).values("phase"))
    taps = Entry.objects.filter(author=seat_id, phase=phase, continues__isnull=False)
    return taps.order_by("-number").values_list("pk", "continues")


@prepared
def _writes(entry_ids: list[UUID]) -> QuerySet[Change, Any]:
    return _light(Change.objects.filter(entry__in=entry_ids).exclude(op=Change.Op.USE))


@prepared
def _with_ids(model: type[Tracked], ids: list[UUID]) -> QuerySet[Any]:
    rows = model.everything.filter(pk__in=ids).order_by()
    return rows.select_related(*model.undo_reads) if model.undo_reads else rows


@prepared
def _standing_since(entry_id: UUID, subjects: list[UUID]) -> QuerySet[Change, Any]:
    first = Subquery(Change.objects.filter(entry=entry_id).values("pk")[:1])
    return _light(Change.objects.standing().filter(subject__in=subjects, pk__gte=first))


def _light(changes: QuerySet[Change]) -> QuerySet[Change, Any]:
    """Named tuples read as changes do, and an evening's hundreds are much quicker to build."""
    return changes.values_list(
        "pk", "entry_id", "op", "model", "subject", "field", "before", "after", named=True
    )
