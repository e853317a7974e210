from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner
from rulebook import french
from tables.models import SeatClaim

MOST_CLAIMS = 6


def banners(viewer: Viewer) -> list[Banner]:
    if not viewer.is_mj:
        return []
    claims = SeatClaim.objects.waiting().filter(seat__table=viewer.campaign.table_id).select_related("seat")
    return [
        Banner(
            french.typeset(f"Quelqu’un demande la place {french.of(claim.seat.name)} : code {claim.code}"),
            reverse("campaigns:claim", args=[claim.pk]),
            icon="door",
            panel=True,
            post="Accepter",
            post_url=reverse("campaigns:grant", args=[claim.pk]),
        )
        for claim in claims[:MOST_CLAIMS]
    ]
