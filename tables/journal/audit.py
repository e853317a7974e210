"""Replaying the journal to prove that the stored values are the sum of its entries."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from tables.journal import values
from tables.models import Change, Tracked
from tables.models.tracked import TRACKED


def differences() -> list[str]:
    """One French sentence per disagreement. Run it on a snapshot, or while nobody plays."""
    return [difference for model in TRACKED.values() for difference in _compare(model)]


def _compare(model: type[Tracked]) -> Iterator[str]:
    names = (*model.journaled, "retired")
    defaults = {name: values.encode(values.field_of(model, name).get_default()) for name in names}
    replayed: dict[UUID, dict[str, Any]] = {}
    changes = (
        Change.objects.filter(model=model.journal_key)
        .exclude(op=Change.Op.USE)
        .order_by("entry__number", "id")
        .values_list("subject", "op", "field", "before", "after")
    )
    for subject, op, name, before, after in changes.iterator():
        state = replayed.setdefault(subject, dict(defaults))
        if op == Change.Op.CREATE:
            state.update(after or {})
        elif op == Change.Op.ADD:
            state[name] += after
        else:
            if state[name] != before:
                yield f"{model.journal_key} {subject} : {name} a changé hors du journal ({before!r})."
            state[name] = after
    for row in model.everything.iterator():
        state = replayed.pop(row.pk, defaults)
        label = f"{model.journal_key} {row.pk}" + (f" ({name})" if (name := getattr(row, "name", "")) else "")
        for name in names:
            if (stored := values.read(row, name)) != state[name]:
                yield f"{label} : {name} vaut {stored!r}, le journal donne {state[name]!r}."
    for subject in replayed:
        yield f"{model.journal_key} {subject} : dans le journal, mais absent de la base."
