"""Changes to the box. They are no game state, so they stay outside the journal."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID, uuid4

from django.db import connection, transaction

from cards.picks import Pick
from shops.models import BoxCard
from tables.errors import Invalid
from tables.models import User

# After so many new rows, the planner needs fresh statistics.
_LARGE = 2000


@transaction.atomic
def add(owner: User, picks: Sequence[Pick], *, place: str, batch: UUID) -> None:
    """A list's own storage column wins over `place`."""
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    if owner.box.filter(batch=batch).exists():
        return
    lots = [
        BoxCard(
            owner_id=owner.pk,
            printing_id=pick.printing.pk,
            quantity=pick.quantity,
            place=pick.extra.get("place") or place,
            batch=batch,
        )
        for pick in picks
    ]
    BoxCard.objects.bulk_create(lots, batch_size=2000)
    if len(lots) >= _LARGE:
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {BoxCard._meta.db_table}")


@transaction.atomic
def change(lot: BoxCard, *, wanted: dict[str, Any], read: dict[str, Any]) -> None:
    """Write the fields that were edited, unless another screen has changed them since they were `read`."""
    rows = BoxCard.objects.filter(pk=lot.pk)
    current = rows.select_for_update(no_key=True).values(*wanted).get()
    edited = {name: value for name, value in wanted.items() if value not in (read[name], current[name])}
    conflicts = {
        name: [f"Entre-temps, un autre écran a écrit « {current[name]} ». Rouvre la fiche pour le remplacer."]
        for name in edited
        if current[name] != read[name]
    }
    if conflicts:
        raise Invalid(conflicts)
    rows.update(**edited)


def discard(lot: BoxCard) -> None:
    """In a batch of its own, so that it comes back alone."""
    BoxCard.objects.filter(pk=lot.pk, discarded=False).update(discarded=True, batch=uuid4())


def set_discarded(owner: User, batch: UUID, discarded: bool) -> None:
    owner.box.filter(batch=batch).update(discarded=discarded)
