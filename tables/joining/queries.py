from uuid import UUID

from django.db.models import QuerySet

from tables.models import Seat


def claimable(table_id: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table_id, is_mj=False, removed=False)
