"""The typed-in cards that a player has seen in someone's hands, and so may find by searching."""

from typing import Any

from django.db.models import Func, Q

from campaigns.models import Campaign
from characters.models import Character, Copy, Trade
from rulebook.terms import Zone
from tables.models import Seat


def in_hands(seat: Seat) -> Any:
    campaign = Campaign.objects.filter(table=seat.table_id).first()
    public = Q(secret=False, retired=False) & ~Q(
        holder__status__in=(Character.Status.DRAFT, Character.Status.SUBMITTED)
    )
    if not (campaign and campaign.rules.open_sheets):
        public &= Q(zone=Zone.BARDA)
    own = Character.objects.filter(seat=seat)
    offered = Trade.objects.filter(recipient__in=own).annotate(copy=Func("offered", function="unnest"))
    seen = Q(holder__in=own) | Q(lender__in=own) | Q(pk__in=offered.order_by().values("copy")) | public
    return Copy.everything.filter(seen, holder__campaign__table=seat.table_id).values("printing__card")
