from collections.abc import Iterator, Mapping
from typing import Any
from uuid import UUID

from django.contrib.postgres.fields import ArrayField
from django.db import models

from campaigns.models import Campaign
from cards.models import Printing
from characters.models import Character, Copy
from rulebook.wares import ShopKind
from tables import words
from tables.audience import EVERYONE, Audience, only
from tables.models import Tracked
from world.models import WorldEntry


class Shop(Tracked):
    """Holds the MJ's notes, so a player's template gets a `customer.Sign` instead."""

    journal_key = "shop"
    journaled = ("is_open", "visited")
    independent_fields = True

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="shops")
    name = models.CharField(max_length=100)
    kind = models.CharField(max_length=12, choices=ShopKind.choices(), default=ShopKind.FREE.value)
    speciality = models.CharField(max_length=100, default="")  # Narrows its wares: "foudre", "chien".
    town = models.CharField(max_length=100, default="")
    plane = models.CharField(max_length=60, default="")
    keeper = models.CharField(max_length=100, default="")
    # The entries that `town` and `keeper` name.
    place = models.ForeignKey(WorldEntry, models.SET_NULL, null=True, related_name="shops")
    keeper_entry = models.ForeignKey(WorldEntry, models.SET_NULL, null=True, related_name="shops_kept")
    former_keys = ArrayField(models.TextField(), default=list)  # Its former names, folded, for links.
    description = models.TextField(default="")
    notes = models.TextField(default="")
    words = words.column(A=("name",), B=("town", "keeper", "speciality", "description"), D=("notes",))
    buys = ArrayField(models.TextField(), default=list)  # The Ware values that it buys back.
    # An offer made to one character, whom alone it serves, and only between scenarios.
    customer = models.ForeignKey(Character, models.CASCADE, null=True, related_name="private_shops")

    is_open = models.BooleanField(default=False)
    visited = models.BooleanField(default=False)

    class Meta:
        ordering = ["name"]

    @property
    def audience(self) -> Audience:
        return only(self.customer.seat_id) if self.customer else EVERYONE

    def topics(self) -> list[str]:
        return ["shops", f"shop:{self.pk}"]


class Stock(Tracked):
    """One line of a shop's shelves."""

    journal_key = "stock"
    journaled = ("quantity", "price", "estimated", "hidden", "unlimited", "barda", "wild", "usual", "seen")
    commuting = ("quantity",)
    independent_fields = True

    shop = models.ForeignKey(Shop, models.CASCADE, related_name="stock")
    printing = models.ForeignKey(Printing, models.PROTECT, related_name="+")
    quantity = models.PositiveIntegerField(default=0)
    usual = models.PositiveIntegerField(default=0)  # What restocking brings the quantity back to.
    unlimited = models.BooleanField(default=False)
    price = models.PositiveIntegerField(default=0)
    estimated = models.BooleanField(default=False)
    hidden = models.BooleanField(default=False)
    barda = models.BooleanField(default=False)  # May be bought straight into the barda.
    wild = models.BooleanField(default=False)  # A creature that has not been tamed.
    # On display when the shop last closed: of a closed shop, players remember these lines only.
    seen = models.BooleanField(default=False)

    def topics(self) -> list[str]:
        return ["stock", f"shop:{self.shop_id}"]


class Bargain(Tracked):
    """The price that one character has haggled."""

    journal_key = "bargain"
    journaled = ("price",)

    stock = models.ForeignKey(Stock, models.CASCADE, related_name="bargains")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    price = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["stock", "character"], condition=models.Q(retired=False), name="one_bargain_each"
            )
        ]

    def facets(self, name: str, former: Mapping[str, list[Any]]) -> Iterator[tuple[UUID | str, str]]:
        yield self.stock.shop_id, "@bargain"


class Discount(Tracked):
    """The share by which one character's prices differ, on every line that they have not haggled."""

    journal_key = "discount"
    journaled = ("percent",)

    shop = models.ForeignKey(Shop, models.CASCADE, related_name="discounts")
    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    percent = models.IntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["shop", "character"], condition=models.Q(retired=False), name="one_discount_each"
            )
        ]


class Theft(Tracked):
    """A stolen copy that everyone but the thief still sees on the shelf. Retired once it is missed."""

    journal_key = "theft"

    stock = models.ForeignKey(Stock, models.CASCADE, related_name="thefts")
    thief = models.ForeignKey(Character, models.CASCADE, related_name="+")

    def facets(self, name: str, former: Mapping[str, list[Any]]) -> Iterator[tuple[UUID | str, str]]:
        yield from super().facets(name, former)
        yield self.stock.shop_id, "@theft"


class BardaSale(Tracked):
    """A player's wish to sell a barda item. Retired once the MJ has answered."""

    journal_key = "barda_sale"

    shop = models.ForeignKey(Shop, models.CASCADE, related_name="barda_sales")
    seller = models.ForeignKey(Character, models.CASCADE, related_name="+")
    copy = models.ForeignKey(Copy, models.CASCADE, related_name="+")
    price = models.PositiveBigIntegerField()

    class Meta:
        ordering = ["created_at"]

    def topics(self) -> list[str]:
        return [f"shop:{self.shop_id}"]
