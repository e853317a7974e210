from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner
from characters.models import Answer, Recount
from rulebook import french


def banners(viewer: Viewer) -> list[Banner]:
    if not viewer.is_mj:
        return []
    waiting = Recount.objects.filter(character__campaign=viewer.campaign, answer=Answer.PENDING)
    return [_banner(recount) for recount in waiting.select_related("character")]


def _banner(recount: Recount) -> Banner:
    """New cards are accepted in one tap; a card that leaves the sheet deserves a look."""
    name, url = recount.character.name, reverse("characters:recount", args=[recount.pk])
    if recount.missing:
        return Banner(f"{name} a recompté sa pile", url, "cards", panel=True)
    cards = french.count(sum(recount.surplus.values()) + len(recount.joining), "carte")
    accept = reverse("characters:accept_recount", args=[recount.pk])
    return Banner(f"{name} entre {cards}", url, "cards", panel=True, post="Accepter", post_url=accept)
