"""Replaying the journal to prove that the stored values are the sum of its entries."""

from collections.abc import Iterator
from functools import cache
from typing import Any
from uuid import UUID

from tables.journal import values
from tables.models import Change, Tracked
from tables.models.tracked import TRACKED

_States = dict[UUID, dict[str, Any]]


def differences() -> list[str]:
    """One French sentence per disagreement. Run it on a snapshot, or while nobody plays."""
    replayed: dict[str, _States] = {key: {} for key in TRACKED}
    found = list(_replay(replayed))
    return found + [said for key, model in TRACKED.items() for said in _compare(model, replayed[key])]


@cache
def _defaults(model: type[Tracked]) -> dict[str, Any]:
    names = (*model.journaled, "retired")
    return {name: values.encode(values.field_of(model, name).get_default()) for name in names}


def _replay(replayed: dict[str, _States]) -> Iterator[str]:
    changes = (
        Change.objects.filter(model__in=list(replayed))
        .exclude(op=Change.Op.USE)
        .order_by("entry__number", "id")
        .values_list("model", "subject", "op", "field", "before", "after")
    )
    for key, subject, op, name, before, after in changes.iterator():
        state = replayed[key].setdefault(subject, dict(_defaults(TRACKED[key])))
        if op == Change.Op.CREATE:
            state.update(after or {})
        elif op == Change.Op.ADD:
            state[name] += after
        else:
            if state[name] != before:
                yield f"{key} {subject} : {name} a changé hors du journal ({before!r})."
            state[name] = after


def _compare(model: type[Tracked], replayed: _States) -> Iterator[str]:
    defaults = _defaults(model)
    for pk, *columns in model.everything.order_by().values_list("pk", *defaults):
        state = replayed.pop(pk, defaults)
        for name, stored in zip(defaults, map(values.encode, columns), strict=True):
            if stored != state[name]:
                yield f"{_label(model, pk)} : {name} vaut {stored!r}, le journal donne {state[name]!r}."
    for subject in replayed:
        yield f"{model.journal_key} {subject} : dans le journal, mais absent de la base."


def _label(model: type[Tracked], pk: UUID) -> str:
    name = getattr(model.everything.get(pk=pk), "name", "")
    return f"{model.journal_key} {pk}" + (f" ({name})" if name else "")
