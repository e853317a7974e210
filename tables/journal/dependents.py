"""The later entries that stand in the way of an undo.

One does if it wrote or read something that the undone entry wrote. Commuting counters are the exception:
there, it does only if it would have met a value that it could not have acted on.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q

from tables.errors import Refusal
from tables.models import Change, Entry, Tracked
from tables.models.tracked import TRACKED, WHOLE

LONGEST_CHAIN = 200
_AT_A_TIME = 10
Op = Change.Op
Rows = dict[tuple[str, UUID], Tracked]  # Keyed by model too: a campaign has its table's id.
# Release 1.0.0 marked every card of a réserve as a fight began, whether or not it was in a deck.
_MARKER = Q(op=Op.USE, field="decks")


def rows_of(changes: Sequence[Change]) -> Rows:
    found: Rows = {}
    for key in {change.model for change in changes}:
        subjects = {change.subject for change in changes if change.model == key}
        found.update({(key, row.pk): row for row in TRACKED[key].everything.filter(pk__in=subjects)})
    return found


def facets_of(changes: Sequence[Change], rows: Rows) -> dict[str, set[UUID]]:
    """By facet, the rows in which these changes alter it."""
    former: dict[UUID, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
    for change in changes:
        if change.op == Op.SET:
            former[change.subject][change.field] += [change.before, change.after]
    found = defaultdict(set)
    for change in changes:
        for parent, facet in rows[change.model, change.subject].facets(change.field, former[change.subject]):
            found[facet].add(UUID(str(parent)))
    return found


def with_runs(ids: Iterable[UUID]) -> set[UUID]:
    """These entries, and the other taps of their runs."""
    found = set(ids)
    edge = set(found)
    while edge:
        linked = Entry.objects.filter(Q(pk__in=edge) | Q(continues__in=edge), continues__isnull=False)
        edge = {pk for pair in linked.values_list("pk", "continues") for pk in pair if pk} - found
        found |= edge
    return found


def in_the_way(entries: Collection[Entry]) -> list[Entry]:
    """Every other entry that must be undone with these, latest first."""
    own = {entry.pk for entry in entries}
    chain, fresh = set(own), set(own)
    counters: dict[tuple[UUID, str], Counter] = {}

    def join(found: Iterable[UUID]) -> None:
        chain.update(found)
        if len(chain) - len(own) > LONGEST_CHAIN:
            raise Refusal("Trop d’actions en dépendent : corrige plutôt les valeurs à la main.")

    while fresh:
        seen, added = set(chain), []
        # What an earlier entry has asked covers a later one's asking.
        asked: set[tuple[object, UUID]] = set()
        for entry, changes, rows in _written_by(fresh):
            join(_clashing(entry, changes, rows, asked))
            added += [(rows[change.model, change.subject], change) for change in changes if commutes(change)]
        for row, change in added:
            key = (change.subject, change.field)
            if key not in counters or counters[key].first > change.pk:
                later = Change.objects.standing().filter(subject=key[0], field=key[1], pk__gte=change.pk)
                counters[key] = Counter(
                    row, change, list(later.values_list("entry", "op", "before", "after"))
                )
        for counter in counters.values():
            join(counter.upset_without(set(chain)))
        fresh = with_runs(chain - seen) - seen
        chain |= fresh
    return list(Entry.objects.filter(pk__in=chain - own).order_by("-number"))


def commutes(change: Change) -> bool:
    return change.op == Op.ADD and change.field in TRACKED[change.model].commuting


def _written_by(ids: Collection[UUID]) -> Iterator[tuple[Entry, list[Change], Rows]]:
    """Earliest first, and read a few at a time: the first often show that the chain is too long."""
    entries = list(Entry.objects.filter(pk__in=ids).order_by("number").only("table", "number"))
    for few in (entries[start : start + _AT_A_TIME] for start in range(0, len(entries), _AT_A_TIME)):
        changes = list(Change.objects.filter(entry__in=few).exclude(op=Op.USE))
        rows = rows_of(changes)
        for entry in few:
            if own := [change for change in changes if change.entry_id == entry.pk]:
                yield entry, own, rows


def _clashing(
    entry: Entry, own: Sequence[Change], rows: Rows, asked: set[tuple[object, UUID]]
) -> Iterable[UUID]:
    later = Entry.objects.standing().filter(table=entry.table_id, number__gt=entry.number)
    # Whatever happened in a chapter depends on its opening.
    if not any(change.model == "table" and change.field == "chapter" for change in own):
        if not (clash := reduce(or_, _clashes(own, rows, asked), Q())):
            return ()
        later = later.filter(Exists(Change.objects.filter(clash, entry=OuterRef("pk"), pk__gt=own[-1].pk)))
    return later.values_list("pk", flat=True)[: LONGEST_CHAIN + 1]


def conflicts(own: Sequence[Change], rows: Rows) -> dict[Q, set[UUID]]:
    """What a later change must be to depend on these, with the rows that it must be about."""
    wanted: dict[Q, set[UUID]] = defaultdict(set)
    kinds: dict[tuple[object, ...], Q] = {}
    for change in own:
        unlisted = change.op == Op.CREATE and (change.after or {}).get("decks") == []
        kind = (change.model, change.op, change.field, unlisted)
        if kind not in kinds:
            kinds[kind] = Q(model=change.model) & (~_MARKER if unlisted else _clash(change))
        wanted[kinds[kind]].add(change.subject)
    for facet, parents in facets_of(own, rows).items():
        wanted[Q(op=Op.USE, after__has_key=facet)] = parents
    return wanted


def _clashes(own: Sequence[Change], rows: Rows, asked: set[tuple[object, UUID]]) -> Iterator[Q]:
    for condition, subjects in conflicts(own, rows).items():
        if fresh := [subject for subject in subjects if (condition, subject) not in asked]:
            asked.update((condition, subject) for subject in fresh)
            yield condition & Q(subject__in=fresh)


def _clash(earlier: Change) -> Q:
    """The later changes to the same row that depend on this one."""
    if earlier.op == Op.CREATE or earlier.field == "retired":
        return Q()
    read = Q(op=Op.USE, after__has_any_keys=[earlier.field, WHOLE])
    read |= Q(op=Op.USE, field=earlier.field, after__isnull=True) | Q(field="retired")
    if commutes(earlier):
        return read | Q(op=Op.SET, field=earlier.field)
    return read | (Q(field=earlier.field) if TRACKED[earlier.model].independent_fields else ~Q(op=Op.USE))


class Counter:
    """One counter's standing history since a change."""

    def __init__(self, row: Tracked, since: Change, steps: Sequence[tuple[UUID, str, Any, Any]]) -> None:
        self.first, self.steps = since.pk, steps
        self.start = getattr(row, since.field) - sum(self._delta(*step[1:]) for step in self.steps)
        self.ceiling = row.ceilings().get(since.field)

    @staticmethod
    def _delta(op: str, before: Any, after: Any) -> int:
        return int(after if op == Op.ADD else after - before if op == Op.SET else 0)

    def upset_without(self, removed: set[UUID]) -> Iterator[UUID]:
        """The entries that could not have been, had these never been."""
        was = would_be = self.start
        for entry, op, before, after in self.steps:
            delta = self._delta(op, before, after)
            if entry not in removed and was != would_be and not self._holds(op, before, after, was, would_be):
                removed.add(entry)
                yield entry
            was += delta
            would_be += 0 if entry in removed else delta

    def _holds(self, op: str, before: Any, after: Any, was: int, would_be: int) -> bool:
        if op == Op.USE:
            return bool(after) and after[0] <= would_be and (after[1] is None or would_be <= after[1])
        if before is None and self.ceiling is not None:
            # Release 1.0.0 did not say whether a change was clamped: any that ended on a bound may have been.
            return bool(0 < was + after < self.ceiling and 0 <= would_be + after <= self.ceiling)
        return op == Op.ADD and would_be + after >= 0
