from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from campaigns import access as campaigns
from campaigns.access import Viewer
from campaigns.models import Campaign
from characters import access as characters
from characters.models import Character, Copy
from rulebook.terms import Zone
from shops.models import BardaSale, BoxCard, Shop, Stock
from tables import access as tables
from tables.models import Tracked, User
from tables.prepared import first_or_404, prepared


def known_shops(viewer: Viewer) -> QuerySet[Shop]:
    """For a player: those that are or were open, and the offers now made to their character."""
    shops = viewer.campaign.shops.all()
    if viewer.is_mj:
        return shops
    known = Q(customer=None) & (Q(is_open=True) | Q(visited=True))
    if not viewer.campaign.in_scenario:
        known |= Q(customer__seat=viewer.seat, is_open=True)
    return shops.filter(known)


def known_stock(viewer: Viewer) -> QuerySet[Stock]:
    """For a player: what is on display, and what was when each shop last closed."""
    lines = Stock.objects.filter(shop__in=known_shops(viewer))
    return lines if viewer.is_mj else lines.filter(Q(shop__is_open=True) | Q(seen=True), hidden=False)


def is_open_to_all(shop: Shop) -> bool:
    return shop.is_open and not shop.customer_id


def on_display(shop_id: UUID) -> QuerySet[Stock]:
    """`known_stock`, for a shop that is open to all."""
    return Stock.objects.filter(shop=shop_id, hidden=False)


def shop(request: HttpRequest, shop_id: UUID) -> tuple[Viewer, Shop]:
    found = campaigns.fetch(request, Shop, shop_id)
    viewer = campaigns.member(request, found.campaign_id)
    if not (viewer.is_mj or is_open_to_all(found) or known_shops(viewer).filter(pk=shop_id).exists()):
        raise Http404
    found.campaign = viewer.campaign
    return viewer, found


def shop_for_mj(request: HttpRequest, shop_id: UUID, *, retired: bool = False) -> tuple[Viewer, Shop]:
    """A shop for the MJ alone."""
    found = campaigns.fetch(request, (Shop.everything if retired else Shop.objects).all(), shop_id)
    viewer = campaigns.mj(request, found.campaign_id)
    found.campaign = viewer.campaign
    return viewer, found


def _check_standing(viewer: Viewer, row: Tracked) -> None:
    """A gesture sent again still finds the row that it retired, and so gets its first answer."""
    if row.retired and not viewer.actor.replayed():
        raise Http404


@prepared
def _line(stock_id: UUID) -> QuerySet[Stock]:
    lines = Stock.everything.filter(pk=stock_id, shop__retired=False)
    return lines.select_related("shop", "printing__card").order_by()


def stock(request: HttpRequest, stock_id: UUID) -> tuple[Viewer, Stock]:
    tables.user(request)
    line = first_or_404(_line(stock_id))
    viewer = campaigns.member(request, line.shop.campaign_id)
    _check_standing(viewer, line)
    shown = is_open_to_all(line.shop) and not (line.hidden or line.retired)
    if not (viewer.is_mj or shown or known_stock(viewer).filter(pk=stock_id).exists()):
        raise Http404
    return viewer, line


def stock_for_mj(request: HttpRequest, stock_id: UUID) -> tuple[Viewer, Stock]:
    return campaigns.only_mj(*stock(request, stock_id))


def sale(request: HttpRequest, shop_id: UUID, copy_id: UUID) -> tuple[Viewer, Shop, Copy]:
    """A card and a shop, for the card's holder or the MJ."""
    viewer, found = shop(request, shop_id)
    copies = Copy.everything.filter(holder__campaign=viewer.campaign)
    copy = get_object_or_404(copies.select_related("holder", "printing__card"), pk=copy_id)
    if not characters.runs(viewer, copy.holder):
        raise Http404
    _check_standing(viewer, copy)
    return viewer, found, copy


def pending_sales() -> QuerySet[BardaSale]:
    """Those whose item is still in the seller's barda."""
    return BardaSale.objects.filter(copy__retired=False, copy__holder=F("seller"), copy__zone=Zone.BARDA)


def barda_sale(request: HttpRequest, barda_sale_id: UUID) -> tuple[Viewer, BardaSale]:
    """A pending sale for its seller or the MJ."""
    found = campaigns.fetch(
        request, BardaSale.everything.select_related("copy__printing__card"), barda_sale_id
    )
    viewer, found.seller = characters.for_owner(request, found.seller_id)
    _check_standing(viewer, found)
    return viewer, found


def customer(viewer: Viewer, named: str = "") -> Character | None:
    """The customer: a player's own character, or the one that the MJ names."""
    if not viewer.is_mj:
        return characters.own_character(viewer)
    return get_object_or_404(characters.party(viewer), pk=identifier(named)) if named else None


def identifier(text: str) -> UUID:
    try:
        return UUID(text)
    except ValueError:
        raise Http404 from None


def box_campaigns(owner: User) -> list[UUID]:
    """The campaigns that draw from this MJ's box."""
    return list(Campaign.objects.filter(mj=owner, retired=False).values_list("pk", flat=True))


def box_card(request: HttpRequest, box_card_id: UUID) -> BoxCard:
    cards = BoxCard.objects.filter(owner=tables.user(request)).select_related("printing__card")
    return get_object_or_404(cards, pk=box_card_id)
