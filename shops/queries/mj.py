"""Shops as the MJ sees them, with what deserves a second look."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Count, F, Q, Sum

from campaigns.access import Viewer
from characters.queries import wishes as wish_queries
from rulebook import french, prices
from shops.models import Bargain, Shop, Stock, Theft
from shops.proposals.queries import stock as stock_queries
from shops.proposals.queries.shortfalls import Shortfall
from shops.queries import customer


@dataclass(frozen=True)
class Overview:
    sign: customer.Sign
    cards: int
    estimated: int
    foreign: int


def overviews(viewer: Viewer) -> list[Overview]:
    """Offers that have been withdrawn are left out."""
    stocked = Q(stock__retired=False)
    elsewhere = Q(stock__printing__plane__gt="", plane__gt="", stock__printing__card__is_basic=False) & (
        Q(stock__printing__plane__lt=F("plane")) | Q(stock__printing__plane__gt=F("plane"))
    )
    shops = viewer.campaign.shops.filter(Q(customer=None) | Q(is_open=True)).annotate(
        cards=Sum("stock__quantity", filter=stocked, default=0),
        estimated=Count("stock", filter=stocked & Q(stock__estimated=True)),
        foreign=Count("stock", filter=stocked & elsewhere),
    )
    return [
        Overview(customer.sign(shop), shop.cards, shop.estimated, shop.foreign)
        for shop in sorted(shops, key=lambda shop: french.fold(shop.name))
    ]


@dataclass(frozen=True)
class Row:
    line: Stock
    foreign: bool
    shortfall: Shortfall | None
    seekers: wish_queries.Seekers
    remarks: list[str]


def rows(shop: Shop, wishlists: Sequence[tuple[str, list[str]]] = ()) -> list[Row]:
    lines = list(customer.in_order(shop.stock.all()))
    remarks: dict[UUID, list[str]] = defaultdict(list)
    for stock, name, price in Bargain.objects.filter(stock__shop=shop).values_list(
        "stock", "character__name", "price"
    ):
        remarks[stock].append(f"{french.gold(price)} pour {name}")
    for stock, name in Theft.objects.filter(stock__shop=shop).values_list("stock", "thief__name"):
        remarks[stock].append(f"Vol {french.of(name)}, pas encore découvert")
    short = stock_queries.lacking(shop, lines)
    return [
        Row(
            line,
            is_foreign(shop, line),
            short.get(line.pk),
            wish_queries.seekers(wishlists, line.printing.card),
            remarks[line.pk],
        )
        for line in lines
    ]


def own_prices(line: Stock) -> dict[str, int]:
    """By name, what those with a discount or a haggled price pay."""
    percents = line.shop.discounts.values_list("character__name", "percent")
    discounted = {name: prices.scaled(line.price, percent) for name, percent in percents}
    return discounted | dict(line.bargains.values_list("character__name", "price"))


def discounts(shop: Shop) -> list[str]:
    rows = shop.discounts.values_list("character__name", "percent")
    return [french.typeset(f"{name} : {french.signed(percent)} %") for name, percent in rows]


def is_foreign(shop: Shop, line: Stock) -> bool:
    """Basic lands are the same on every plan."""
    return (
        bool(shop.plane) and line.printing.plane not in ("", shop.plane) and not line.printing.card.is_basic
    )
