from dataclasses import dataclass

from django.urls import reverse

from campaigns.access import Viewer
from rulebook import french
from tables.models import SeatClaim


@dataclass(frozen=True)
class Banner:
    """Something that needs this person now, shown on every page of the campaign."""

    text: str
    url: str
    icon: str = "spark"
    panel: bool = False  # Open the link in the panel.
    post: str = ""  # With this label, a button beside the link posts to `post_url` in one tap.
    post_url: str = ""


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
