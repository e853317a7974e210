"""What one character pays: a haggled price, or else the shelf price moved by their discount."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from rulebook import prices
from shops.models import Bargain, Discount, Shop
from tables.prepared import prepared

PRICING = ("@discount", "@discount.percent", "@bargain")  # The facets of a shop that `terms` reads.


@dataclass(frozen=True)
class Terms:
    haggled: dict[UUID, int]  # By line.
    percents: dict[UUID, int]  # By shop.

    def price(self, shop_id: UUID, line_id: UUID | None, shelf_price: int) -> int:
        discounted = prices.scaled(shelf_price, self.percents.get(shop_id, 0))
        return self.haggled.get(line_id, discounted) if line_id else discounted


@prepared
def shop_with_campaign(shop_id: UUID) -> QuerySet[Shop]:
    return Shop.everything.filter(pk=shop_id).select_related("campaign").order_by()


@prepared
def _terms(shop_ids: list[UUID], customer_id: UUID) -> QuerySet[Any, Any]:
    """A line's id with its price, or a shop's with its percentage."""
    bargains = Bargain.objects.filter(stock__shop__in=shop_ids, character=customer_id)
    discounts = Discount.objects.filter(shop__in=shop_ids, character=customer_id)
    return bargains.values_list("stock", "price").union(discounts.values_list("shop", "percent"), all=True)


def terms(shop_ids: list[UUID], customer_id: UUID | None) -> Terms:
    found = dict(_terms(shop_ids, customer_id)) if customer_id and shop_ids else {}
    percents = {pk: found.pop(pk) for pk in shop_ids if pk in found}
    return Terms(found, percents)
