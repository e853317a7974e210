from typing import Any
from uuid import UUID

from django.db.models import Count, QuerySet
from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner, Heading
from characters.access import own_character
from characters.models import Copy
from rulebook import french
from shops import access
from shops.box.queries import handover
from shops.models import BardaSale
from tables.prepared import prepared

_MOST_SHOPS = 3


def banners(viewer: Viewer) -> list[Banner]:
    return _barda_sales(viewer) if viewer.is_mj else _open_shops(viewer)


def _open_shops(viewer: Viewer) -> list[Banner]:
    shops = access.known_shops(viewer).filter(is_open=True).values_list("pk", "name", "customer")
    if shops and (own := own_character(viewer)) and own.in_fight:
        return []
    if len(shops) > _MOST_SHOPS:
        text = f"{len(shops)} boutiques sont ouvertes"
        return [Banner(text, reverse("shops:list", args=[viewer.campaign.pk]), "shop")]
    return [
        Banner(
            french.typeset(f"{'Une offre pour toi' if customer else 'Boutique ouverte'} : {name}"),
            reverse("shops:shop", args=[pk]),
            "shop",
        )
        for pk, name, customer in shops
    ]


@prepared
def _sales(campaign_id: UUID) -> QuerySet[BardaSale, Any]:
    sales = access.pending_sales().filter(shop__campaign=campaign_id)
    return sales.values_list("pk", "seller__name", "copy__printing__card__name", "price")


def _barda_sales(viewer: Viewer) -> list[Banner]:
    return [
        Banner(
            f"{seller} veut vendre {card} (barda) pour {french.gold(price)}",
            reverse("shops:barda_sale", args=[pk]),
            "bag",
            panel=True,
            post="Accepter",
            post_url=reverse("shops:accept_sale", args=[pk]),
            urgent=True,
        )
        for pk, seller, card, price in _sales(viewer.campaign.pk)
    ]


@prepared
def _to_move(campaign_id: UUID) -> QuerySet[Copy, Any]:
    moves = handover.pending(campaign_id).order_by()
    return moves.values_list("retired", "holder__retired").annotate(cards=Count("pk"))


def to_hand_over(viewer: Viewer) -> list[Banner]:
    counts = {"remettre": 0, "reprendre": 0}
    for gone, holder_gone, cards in _to_move(viewer.campaign.pk):
        counts["reprendre" if gone or holder_gone else "remettre"] += cards
    text = ", ".join(f"{french.count(cards, 'carte')} à {verb}" for verb, cards in counts.items() if cards)
    url = reverse("shops:handover", args=[viewer.campaign.pk])
    detail = "Les vraies cartes qui doivent changer de mains."
    return [Banner(text, url, "swap", heading=Heading.GIVE, detail=detail)] if text else []
