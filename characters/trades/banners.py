from uuid import UUID

from django.db.models import Q, QuerySet
from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner
from characters.models import Answer, Trade
from tables.prepared import prepared

_MOST_OFFERS = 3


@prepared
def _offers(campaign_id: UUID, seat_id: UUID, is_mj: bool) -> QuerySet[Trade, tuple[UUID, str, str]]:
    """The MJ answers for the characters that have no player."""
    mine = Q(recipient__seat=seat_id)
    if is_mj:
        mine |= Q(recipient__seat=None) | Q(recipient__seat__user=None) | Q(recipient__seat__removed=True)
    waiting = Trade.objects.filter(mine, recipient__campaign=campaign_id, answer=Answer.PENDING)
    return waiting.values_list("pk", "proposer__name", "recipient__name")


def banners(viewer: Viewer) -> list[Banner]:
    offers = _offers(viewer.campaign.pk, viewer.seat.pk, viewer.is_mj)
    return [
        Banner(
            f"{proposer} fait une offre à {recipient}" if viewer.is_mj else f"{proposer} te fait une offre",
            reverse("characters:trade", args=[pk]),
            "swap",
            panel=True,
        )
        for pk, proposer, recipient in (offers if viewer.is_mj else offers[:_MOST_OFFERS])
    ]
