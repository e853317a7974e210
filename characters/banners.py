from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner
from characters.models import Character


def banners(viewer: Viewer) -> list[Banner]:
    if not viewer.is_mj:
        return []
    waiting = viewer.campaign.characters.filter(status=Character.Status.SUBMITTED)
    return [
        Banner(f"{name} attend ton accord", reverse("characters:sheet", args=[pk]), icon="person")
        for pk, name in waiting.values_list("pk", "name")
    ]
