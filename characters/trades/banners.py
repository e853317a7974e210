from django.db.models import Q
from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner
from characters.models import Answer, Trade


def banners(viewer: Viewer) -> list[Banner]:
    """The MJ answers for the characters that have no player."""
    mine = Q(recipient__seat=viewer.seat)
    if viewer.is_mj:
        mine |= Q(recipient__seat=None) | Q(recipient__seat__user=None) | Q(recipient__seat__removed=True)
    waiting = Trade.objects.filter(mine, recipient__campaign=viewer.campaign, answer=Answer.PENDING)
    return [
        Banner(
            f"{proposer} fait une offre à {recipient}" if viewer.is_mj else f"{proposer} te fait une offre",
            reverse("characters:trade", args=[pk]),
            "swap",
            panel=True,
        )
        for pk, proposer, recipient in waiting.values_list("pk", "proposer__name", "recipient__name")[:3]
    ]
