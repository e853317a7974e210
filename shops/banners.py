from django.urls import reverse

from campaigns.access import Viewer
from campaigns.banners import Banner
from rulebook import french
from shops import access

_MOST_SHOPS = 3


def banners(viewer: Viewer) -> list[Banner]:
    return _barda_sales(viewer) if viewer.is_mj else _open_shops(viewer)


def _open_shops(viewer: Viewer) -> list[Banner]:
    shops = access.known_shops(viewer).filter(is_open=True).values_list("pk", "name", "customer")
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


def _barda_sales(viewer: Viewer) -> list[Banner]:
    sales = (
        access.pending_sales()
        .filter(shop__campaign=viewer.campaign)
        .values_list("pk", "seller__name", "copy__printing__card__name", "price")
    )
    return [
        Banner(
            f"{seller} veut vendre {card} (barda) pour {french.gold(price)}",
            reverse("shops:barda_sale", args=[pk]),
            "bag",
            panel=True,
            post="Accepter",
            post_url=reverse("shops:accept_sale", args=[pk]),
        )
        for pk, seller, card, price in sales
    ]
