"""Damage dealt before a fight, kept until that fight starts."""

from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from campaigns.models import Campaign
from scenarios.play.models import Moment, Wound
from scenarios.prep.models import Item
from tables.prepared import prepared


def _waiting(moment: Moment) -> QuerySet[Wound]:
    return Wound.objects.filter(**moment.fields(), consumed=False)


def for_fight(campaign: Campaign, item: Item | None) -> QuerySet[Wound]:
    return _waiting(Moment.of(campaign)).filter(Q(item=None) | Q(item=item))


def pending(campaign: Campaign, item: Item | None = None) -> int:
    """What the enemy of this prepared fight, or of an improvised one, would start without."""
    return sum(for_fight(campaign, item).values_list("amount", flat=True))


@prepared
def _amounts(moment: Moment) -> QuerySet[Wound, Any]:
    return _waiting(moment).values_list("item_id", "amount")


def by_fight(campaign: Campaign) -> dict[UUID | None, int]:
    """Pending damage by prepared fight; under None, that of whichever comes next."""
    totals: dict[UUID | None, int] = {}
    for item_id, amount in _amounts(Moment.of(campaign)):
        totals[item_id] = totals.get(item_id, 0) + amount
    return totals
