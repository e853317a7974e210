from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner
from characters.models import Answer, Trade
from tables.prepared import prepared

_MOST_OFFERS = 3


@prepared
def _offers(campaign_id: UUID, seat_id: UUID, is_mj: bool) -> QuerySet[Trade, tuple[UUID, str, str, bool]]:
    """The MJ answers for the characters that have no player."""
    mine = Q(recipient__seat=seat_id)
    if is_mj:
        mine |= Q(recipient__seat=None) | Q(recipient__seat__user=None) | Q(recipient__seat__removed=True)
    waiting = Trade.objects.filter(mine, recipient__campaign=campaign_id, answer=Answer.PENDING)
    recall = Q(offered=[], offered_gold=0, asked=F("returned")) & ~Q(asked=[])
    return waiting.annotate(recall=recall).values_list("pk", "proposer__name", "recipient__name", "recall")


def banners(viewer: Viewer) -> list[Banner]:
    offers = _offers(viewer.campaign.pk, viewer.seat.pk, viewer.is_mj)
    return [
        Banner(
            f"{proposer} {what} à {recipient}" if viewer.is_mj else f"{proposer} te {what}",
            reverse("characters:trade", args=[pk]),
            "swap",
            panel=True,
        )
        for pk, proposer, recipient, recall in (offers if viewer.is_mj else offers[:_MOST_OFFERS])
        for what in ["réclame son prêt" if recall else "fait une offre"]
    ]
