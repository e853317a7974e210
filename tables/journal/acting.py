"""Running an action: lock the table, act once per gesture, re-read, record."""

import functools
import uuid
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from typing import Any, Concatenate, ParamSpec

from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet, Subquery

from tables import waiting
from tables.errors import Refusal
from tables.journal.recorder import Recorder
from tables.models import Entry, Seat, Table, Tracked
from tables.models.tracked import WHOLE
from tables.models.watching import watching
from tables.prepared import first, prepared

_P = ParamSpec("_P")

LONGEST_WAIT = 10  # Seconds, for a table's lock.
GONE = "Cet élément n’est plus là : quelqu’un vient de le retirer."


@dataclass(frozen=True)
class Actor:
    seat: Seat
    key: str = ""  # The gesture's key. Without one, every call is a new gesture.
    force: bool = False

    def replayed(self) -> Entry | None:
        """The entry of this gesture, if it has acted already: its form might no longer validate."""
        return Entry.objects.filter(author=self.seat, key=self.key).first() if self.key else None


def action(
    kind: str, *, final: bool = False
) -> Callable[[Callable[Concatenate[Recorder, _P], None]], Callable[Concatenate[Actor, _P], Entry | None]]:
    """Turn `def buy(rec, *, stock)` into `buy(actor, stock=...)`, which returns its entry.

    Tracked rows and seats among the arguments, even inside lists and dataclasses, are read again.
    """

    def decorate(
        body: Callable[Concatenate[Recorder, _P], None],
    ) -> Callable[Concatenate[Actor, _P], Entry | None]:
        @functools.wraps(body)
        def run(actor: Actor, /, *args: _P.args, **kwargs: _P.kwargs) -> Entry | None:
            def apply(rec: Recorder) -> None:
                rows = list(_rows([*args, *kwargs.values()]))
                _reread(rows)
                for row in rows:
                    if isinstance(row, Tracked):
                        rec.rely(row, *{WHOLE} & set(row.unwatched))
                # Voleur undoes its latest elimination alone, whatever has read it since.
                with watching(rec if rec.table.kind == Table.Kind.CAMPAIGN else None):
                    body(rec, *args, **kwargs)

            return perform(actor, kind, apply, final=final)

        return run

    return decorate


@prepared
def _locked_if_free(table_id: uuid.UUID) -> QuerySet[Table]:
    return Table.objects.select_for_update(no_key=True, skip_locked=True).filter(pk=table_id)


def _locked_in_turn(table_id: uuid.UUID) -> Table | None:
    table = Table.objects.filter(pk=table_id)
    if waiting.can_restart() and table.exists():
        raise waiting.Busy(table_id)
    connection.cursor().execute(f"SET LOCAL lock_timeout = '{LONGEST_WAIT}s'")
    return table.select_for_update(no_key=True).first()


@prepared
def _standing(table_id: uuid.UUID, seat_id: uuid.UUID, key: str) -> QuerySet[Seat, Any]:
    return (
        Seat.objects.filter(pk=seat_id)
        .annotate(
            replayed=Exists(Entry.objects.filter(author=OuterRef("pk"), key=key)),
            last=Subquery(Entry.objects.filter(table=table_id).order_by("-number").values("number")[:1]),
        )
        .values_list("removed", "is_mj", "replayed", "last")
    )


@prepared
def _fresh(model: type[Tracked | Seat], ids: list[uuid.UUID]) -> QuerySet[Any]:
    columns = [field.attname for field in model._meta.concrete_fields]
    rows: QuerySet[Any] = QuerySet(model).filter(pk__in=ids).order_by().values(*columns)
    return rows


def lock(table_id: uuid.UUID, *rows: Tracked) -> Table:
    """Take the table's lock until the current transaction ends, and read these rows again."""
    if not connection.in_atomic_block:
        raise RuntimeError("A lock outside a transaction would end at once.")
    table = first(_locked_if_free(table_id)) or _locked_in_turn(table_id)
    if table is None:
        raise Refusal("Cette table n’existe plus.")
    transaction.on_commit(waiting.has_written)
    _reread(rows)
    return table


def perform(
    actor: Actor, kind: str, apply: Callable[[Recorder], None], *, final: bool = False
) -> Entry | None:
    key = actor.key or uuid.uuid4().hex
    with transaction.atomic():
        table = lock(actor.seat.table_id)
        # A statement of its own, so that it sees what the previous holder of the lock committed.
        [(removed, is_mj, replayed, last)] = _standing(table.pk, actor.seat.pk, key)
        if replayed:
            return actor.replayed()
        if removed:
            raise Refusal("Tu ne fais plus partie de cette table.")
        if actor.seat.is_mj and not is_mj:
            raise Refusal("Tu n’es plus MJ à cette table.")
        entry = Entry(
            table=table,
            number=(last or 0) + 1,
            author=actor.seat,
            kind=kind,
            key=key,
            phase=table.phase,
            final=final,
        )
        rec = Recorder(table, entry, actor.force)
        apply(rec)
        return rec.commit()


def _rows(values: Iterable[object]) -> Iterator[Tracked | Seat]:
    for value in values:
        if isinstance(value, Tracked | Seat):
            yield value
        elif isinstance(value, list | tuple | set | Mapping):
            yield from _rows(value.items() if isinstance(value, Mapping) else value)
        elif is_dataclass(value) and not isinstance(value, type):
            yield from _rows(getattr(value, name) for name in value.__dataclass_fields__)


def _reread(stale: Iterable[Tracked | Seat]) -> None:
    by_model: dict[type[Tracked | Seat], list[Tracked | Seat]] = {}
    for row in stale:
        by_model.setdefault(type(row), []).append(row)
    for model, rows in by_model.items():
        fresh = {found["id"]: found for found in _fresh(model, [row.pk for row in rows])}
        for row in rows:
            if row.pk not in fresh or (isinstance(row, Tracked) and fresh[row.pk]["retired"] > row.retired):
                raise Refusal(GONE)
            for column, value in fresh[row.pk].items():
                setattr(row, column, value)
            _forget_tracked_relations(row)


def _forget_tracked_relations(row: Tracked | Seat) -> None:
    """Related game rows were read before the lock; catalogue rows and seats can stay."""
    cache = row._state.fields_cache
    for name in [name for name, related in cache.items() if related is None or isinstance(related, Tracked)]:
        del cache[name]
    row.__dict__.pop("_prefetched_objects_cache", None)
