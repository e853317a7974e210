"""The link behind a table's QR code."""

from uuid import UUID

from django.db import transaction

from tables.audience import MJ_ONLY
from tables.joining.actions import seats
from tables.journal.acting import lock
from tables.live import signals
from tables.models import Invitation, SeatClaim


@transaction.atomic
def revoke(table_id: UUID) -> None:
    """Those already seated stay. Requests made through the link fall with it."""
    lock(table_id)
    Invitation.objects.filter(table=table_id).delete()
    seats.close_claims(SeatClaim.objects.filter(seat__table=table_id))
    signals.send(table_id, [seats.TOPIC], to=MJ_ONLY)


@transaction.atomic
def renew(table_id: UUID) -> Invitation:
    revoke(table_id)
    return Invitation.objects.create(table_id=table_id)
