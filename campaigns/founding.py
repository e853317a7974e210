import uuid

from django.db import transaction

from campaigns.models import Campaign
from tables.models import Invitation, Seat, Table, User


@transaction.atomic
def found(*, mj: User, name: str, campaign_id: uuid.UUID | None = None) -> Campaign:
    """A campaign with its table, the MJ's seat and a link. The same id twice gives the same campaign."""
    table, created = Table.objects.get_or_create(pk=campaign_id or uuid.uuid4(), kind=Table.Kind.CAMPAIGN)
    if not created:
        return table.campaign
    Seat.objects.create(table=table, user=mj, name=mj.name, is_mj=True)
    Invitation.objects.create(table=table)
    return Campaign.objects.create(id=table.pk, table=table, mj=mj, name=name)
