from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, QuerySet
from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner, Heading
from characters.access import IN_PLAY
from characters.collection.queries.cards import last_entry
from characters.models import Answer, Character, Copy, Recount
from rulebook import french
from tables.prepared import prepared


def banners(viewer: Viewer) -> list[Banner]:
    if not viewer.is_mj:
        return []
    return [*map(_pile, _recounts(viewer.campaign.pk)), *_starters(viewer)]


@prepared
def _recounts(campaign_id: UUID) -> QuerySet[Recount]:
    waiting = Recount.objects.filter(
        character__campaign=campaign_id, character__retired=False, answer=Answer.PENDING
    )
    return waiting.select_related("character")


def _pile(recount: Recount) -> Banner:
    """New cards are accepted in one tap; a card that leaves the sheet deserves a look."""
    name, url = recount.character.name, reverse("characters:recount", args=[recount.pk])
    if recount.missing:
        return Banner(f"{name} a recompté sa pile", url, "cards", panel=True)
    cards = french.count(sum(recount.surplus.values()) + len(recount.joining), "carte")
    accept = reverse("characters:accept_recount", args=[recount.pk])
    return Banner(f"{name} entre {cards}", url, "cards", panel=True, post="Accepter", post_url=accept)


@prepared
def _empty_handed(campaign_id: UUID) -> QuerySet[Character, tuple[UUID, str]]:
    """Those with no card, and who have sent no pile of their own."""
    return Character.objects.filter(
        ~Exists(Copy.objects.filter(holder=OuterRef("pk"))),
        ~Exists(Recount.objects.filter(character=OuterRef("pk"), answer=Answer.PENDING)),
        campaign=campaign_id,
        status=Character.Status.ACTIVE,
    ).values_list("pk", "name")


def _starters(viewer: Viewer) -> list[Banner]:
    return [
        Banner(
            f"{name} n’a pas de deck de départ",
            reverse("characters:cards", args=[pk]),
            "cards",
            heading=Heading.GIVE,
        )
        for pk, name in _empty_handed(viewer.campaign.pk)
    ]


@prepared
def _unreviewed(campaign_id: UUID) -> QuerySet[Character, Any]:
    holders = Character.objects.filter(
        campaign=campaign_id, status__in=IN_PLAY, copies__reviewed=False, copies__retired=False
    )
    return holders.annotate(cards=Count("copies")).order_by("created_at").values_list("pk", "name", "cards")


def to_review(viewer: Viewer) -> list[Banner]:
    holders = _unreviewed(viewer.campaign.pk)
    now = last_entry(viewer.campaign) if holders else 0
    return [
        Banner(
            f"{french.count(cards, 'carte')} {french.of(name or 'Sans nom')} à revoir",
            f"{reverse('characters:tags', args=[pk])}?revoir={now}",
            "eye",
            heading=Heading.LATER,
        )
        for pk, name, cards in holders
    ]
