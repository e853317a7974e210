"""The shops that the MJ's screen offers."""

from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from scenarios.prep.models import Scenario
from shops.models import Shop
from tables.prepared import prepared


@prepared
def at_hand(
    campaign_id: UUID, scenario_id: UUID | None, here: list[UUID], around: list[UUID]
) -> QuerySet[Shop, Any]:
    """Those that are open, the scenario's, and those in or just around the places where the party is."""
    wanted = Q(is_open=True) | Q(place__in=around)
    for path in ("place", "place__merged_into", "place__parent", "place__parent__parent"):
        wanted |= Q(**{f"{path}__in": here})
    if scenario_id:
        wanted |= Q(pk__in=Scenario(pk=scenario_id).shops.values("pk"))
    return Shop.objects.filter(wanted, campaign=campaign_id, customer=None).values(
        "pk", "name", "is_open", "town"
    )
