from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner
from characters.models import Character
from tables.prepared import prepared


@prepared
def _submitted(campaign_id: UUID) -> QuerySet[Character, tuple[UUID, str]]:
    waiting = Character.objects.filter(campaign=campaign_id, status=Character.Status.SUBMITTED)
    return waiting.values_list("pk", "name")


def banners(viewer: Viewer) -> list[Banner]:
    if not viewer.is_mj:
        return []
    return [
        Banner(f"{name} attend ton accord", reverse("characters:sheet", args=[pk]), "person")
        for pk, name in _submitted(viewer.campaign.pk)
    ]
