from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner
from characters.models import Answer, Recount


def banners(viewer: Viewer) -> list[Banner]:
    if not viewer.is_mj:
        return []
    waiting = Recount.objects.filter(character__campaign=viewer.campaign, answer=Answer.PENDING)
    return [
        Banner(f"{name} a recompté sa pile", reverse("characters:recount", args=[pk]), "cards", panel=True)
        for pk, name in waiting.values_list("pk", "character__name")
    ]
