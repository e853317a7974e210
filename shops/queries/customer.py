"""Shops as a customer sees them: no notes, no hidden stock, and no sign of another's theft."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.urls import reverse

from campaigns.access import Viewer
from cards import faces, operators
from cards.faces import Face
from characters.collection.queries.stacks import LISTED
from characters.models import Character, Copy
from rulebook import decks, french, prices
from rulebook.terms import Zone
from rulebook.wares import ShopKind, Ware
from shops import access
from shops.models import Shop, Stock, Theft
from shops.queries import pricing
from shops.queries import quotes as quote_queries
from tables.prepared import prepared

MOST_FOUND = 60
ICONS: dict[str, str] = {
    ShopKind.APOTHECARY: "heart",
    ShopKind.ARMOURY: "shield",
    ShopKind.SCHOOL: "spark",
    ShopKind.DOJO: "sword",
    ShopKind.AVIARY: "compass",
    ShopKind.BARRACKS: "flag",
    ShopKind.FREE: "shop",
}


@dataclass(frozen=True)
class Sign:
    """What anyone who walks in learns of a shop."""

    pk: UUID
    name: str
    icon: str
    trade: str
    place: str
    keeper: str
    description: str
    buys: str
    is_open: bool


def sign(shop: Shop) -> Sign:
    trade = "Offre privée" if shop.customer_id else ShopKind(shop.kind).label
    if trade == shop.name:
        trade = "Boutique"
    bought = [ware.label.lower() for ware in Ware if ware in shop.buys]
    buys = "de tout" if len(bought) == len(Ware) else ", ".join(bought)
    return Sign(
        pk=shop.pk,
        name=shop.name,
        icon=ICONS[shop.kind],
        trade=" · ".join(filter(None, [trade, shop.speciality])),
        place=", ".join(filter(None, [shop.town, shop.plane])),
        keeper=shop.keeper,
        description=shop.description,
        buys=f"{buys} ({shop.speciality})" if buys and shop.speciality else buys,
        is_open=shop.is_open,
    )


class Article(NamedTuple):
    """One line of the shelves, for one customer."""

    pk: UUID
    shop_id: UUID
    face: Face
    quantity: int | None  # None when it never runs out.
    price: int
    shelf_price: int
    estimated: bool
    barda: bool
    wild: bool
    hidden: bool
    fits: bool
    gold: int | None  # The customer's, if there is one.

    @property
    def sold_out(self) -> bool:
        return self.quantity == 0

    @property
    def lacking(self) -> int:
        return 0 if self.gold is None else max(0, self.price - self.gold)

    @property
    def barda_price(self) -> int:
        return prices.purchase(self.price, barda=True)

    @property
    def barda_lacking(self) -> int:
        return max(0, self.barda_price - (self.gold or 0))


def named(lines: QuerySet[Stock], text: str) -> QuerySet[Stock]:
    return lines.filter(operators.among_few(text, "printing__"))


def in_order(lines: QuerySet[Stock]) -> QuerySet[Stock]:
    return lines.select_related("printing__card").order_by("printing__card__folded", "created_at")


def _listed(lines: QuerySet[Stock]) -> QuerySet[Stock, Any]:
    terms = ("pk", "shop", "unlimited", "quantity", "price", "estimated", "barda", "wild", "hidden")
    return in_order(lines).values_list(*terms, *faces.columns("printing"))


@prepared
def _on_display(shop_id: UUID) -> QuerySet[Stock, Any]:
    return _listed(access.on_display(shop_id))


@prepared
def _stolen_by_others(shop_ids: list[UUID], seat_id: UUID) -> QuerySet[Theft, Any]:
    thefts = Theft.objects.filter(stock__shop__in=shop_ids).exclude(thief__seat=seat_id)
    return thefts.values_list("stock", flat=True)


def _articles(viewer: Viewer, lines: Sequence[Any], customer: Character | None) -> list[Article]:
    shops = list({line[1] for line in lines})
    terms = pricing.terms(shops, customer.pk if customer else None)
    unnoticed = Counter(() if viewer.is_mj else _stolen_by_others(shops, viewer.seat.pk))
    return [
        Article(
            pk=pk,
            shop_id=shop_id,
            face=face,
            quantity=None if unlimited else quantity + unnoticed.get(pk, 0),
            price=terms.price(shop_id, pk, price),
            shelf_price=price,
            estimated=estimated and pk not in terms.haggled,
            barda=barda,
            wild=wild,
            hidden=hidden,
            fits=not customer or decks.fits_colours(face.colours, customer.colours, face.is_land),
            gold=customer.gold if customer else None,
        )
        for pk, shop_id, unlimited, quantity, price, estimated, barda, wild, hidden, *card in lines
        for face in [faces.from_columns(card)]
    ]


def article(viewer: Viewer, line: Stock, customer: Character | None) -> Article:
    return _articles(viewer, list(_listed(Stock.everything.filter(pk=line.pk))), customer)[0]


def display(
    viewer: Viewer, shop: Shop, customer: Character | None, *, text: str = "", only: Sequence[str] = ()
) -> list[Article]:
    if access.is_open_to_all(shop) and not viewer.is_mj and not text:
        lines = _on_display(shop.pk)
    else:
        lines = list(_listed(named(access.known_stock(viewer).filter(shop=shop), text)))
    return [
        # A row is drawn once for its values, which must not all change with each coin spent.
        each if each.lacking else each._replace(gold=None)
        for each in _articles(viewer, lines, customer)
        if (each.fits or "couleurs" not in only) and not (each.lacking and "moyens" in only)
    ]


def search(viewer: Viewer, customer: Character | None, text: str) -> list[tuple[Sign, list[Article]]]:
    """Where a card was seen, shop by shop."""
    if not french.fold(text):
        return []
    found = _articles(viewer, list(_listed(named(access.known_stock(viewer), text))[:MOST_FOUND]), customer)
    visited = Shop.objects.filter(pk__in={each.shop_id for each in found})
    shops = sorted(visited, key=lambda shop: (not shop.is_open, french.fold(shop.name)))
    return [(sign(shop), [each for each in found if each.shop_id == shop.pk]) for shop in shops]


@dataclass(frozen=True)
class Sellable:
    """Identical copies, quoted on the one whose sale costs the seller least."""

    quote: quote_queries.Quote
    url: str
    held: int
    spare: int  # In no deck.


def sellable(shop: Shop, character: Character, *, text: str = "") -> tuple[list[Sellable], list[Sellable]]:
    """The cards that the shop takes, then those it does not."""
    copies = (
        character.copies.exclude(zone=Zone.PLANES)
        .filter(operators.among_few(text, "printing__"))
        .select_related("printing__card")
        .order_by("printing__card__folded", "created_at", "pk")
    )
    listed = set(copies.filter(LISTED).values_list("pk", flat=True))
    groups: dict[object, list[quote_queries.Quote]] = {}
    for quote in quote_queries.quotes(shop, copies):
        groups.setdefault((quote.copy.printing_id, quote.barda, quote.payment, quote.objection), []).append(
            quote
        )
    rows = []
    for quotes in groups.values():
        best = min(quotes, key=lambda quote: (quote.copy.pk in listed, *_usefulness(quote.copy)))
        spare = sum(quote.copy.pk not in listed for quote in quotes)
        rows.append(Sellable(best, reverse("shops:sell", args=[shop.pk, best.copy.pk]), len(quotes), spare))
    return [row for row in rows if not row.quote.objection], [row for row in rows if row.quote.objection]


def _usefulness(copy: Copy) -> tuple[int, bool]:
    return len(copy.decks), bool(copy.characteristic)
