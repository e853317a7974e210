"""Where an MJ's real cards are, worked out from the campaigns. Any printing of a card does for another."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, TypeVar
from uuid import UUID

from django.core.exceptions import EmptyResultSet
from django.db import connection
from django.db.models import Aggregate, Count, Model, Q, QuerySet, Sum

from cards import basics
from cards.models import Printing
from characters.models import Copy
from rulebook import french
from shops.models import BoxCard, Stock

_Row = TypeVar("_Row", bound=Model)
CardIds = Collection[UUID] | None  # None for every card.


@dataclass(frozen=True)
class Promise:
    """Copies that are out of the box, or will have to be."""

    quantity: int
    where: str
    campaign: str

    @property
    def label(self) -> str:
        return french.typeset(self.where)


@dataclass(frozen=True)
class Outlet:
    """One way for an MJ's cards to leave the box: rows that have a `printing`."""

    rows: QuerySet[Any]
    quantity: Aggregate
    wording: str  # With a slot for the field `name`.
    name: str
    campaign: str


Provider = Callable[[UUID], Outlet]
_providers: list[Provider] = []


def provider(function: Provider) -> Provider:
    """Register a source of promises, called with the MJ's id. Packages above this one add their own."""
    _providers.append(function)
    return function


def among(rows: QuerySet[_Row], card_ids: CardIds) -> QuerySet[_Row]:
    return rows if card_ids is None else rows.filter(printing__card__in=card_ids)


@provider
def _lent(owner_id: UUID) -> Outlet:
    copies = Copy.objects.filter(
        holder__campaign__mj=owner_id, holder__retired=False, holder__campaign__retired=False
    )
    return Outlet(copies, Count("*"), "chez {}", "holder__name", "holder__campaign__name")


@provider
def _shelved(owner_id: UUID) -> Outlet:
    lines = Stock.objects.filter(
        Q(shop__customer=None) | Q(shop__is_open=True),
        Q(shop__campaign__mj=owner_id, shop__retired=False, shop__campaign__retired=False, quantity__gt=0),
    )
    return Outlet(lines, Sum("quantity"), "en rayon à « {} »", "shop__name", "shop__campaign__name")


def cards_of(owner_id: UUID) -> QuerySet[BoxCard]:
    return BoxCard.objects.filter(owner=owner_id, discarded=False)


def keeps_box(owner_id: UUID) -> bool:
    return cards_of(owner_id).exists()


def promises(owner_id: UUID, card_ids: CardIds) -> dict[UUID, list[Promise]]:
    found: dict[UUID, list[Promise]] = defaultdict(list)
    for outlet in (source(owner_id) for source in _providers):
        rows = among(outlet.rows, card_ids).values_list("printing__card", outlet.name, outlet.campaign)
        for card, name, campaign, quantity in rows.annotate(total=outlet.quantity).order_by(outlet.name):
            found[card].append(Promise(quantity, outlet.wording.format(name), campaign))
    return found


def promised(owner_id: UUID, card_ids: CardIds = None) -> Counter[UUID]:
    found: Counter[UUID] = Counter()
    for outlet in (source(owner_id) for source in _providers):
        found.update(_by_card(among(outlet.rows, card_ids), outlet.quantity))
    return found


def owned(owner_id: UUID, card_ids: CardIds = None) -> Counter[UUID]:
    return Counter(_by_card(among(cards_of(owner_id), card_ids), Sum("quantity")))


def spare(owner_id: UUID) -> dict[UUID, int | None]:
    """The cards at hand, and how many are promised nowhere: None for a basic land that the box leaves out."""
    held = owned(owner_id)
    plenty = [land for land in basics.CARD_IDS.values() if not held[land]]
    return {**(held - promised(owner_id)), **dict.fromkeys(plenty)}


def _by_card(rows: QuerySet[Any], quantity: Aggregate) -> dict[UUID, int]:
    """Summed by printing first, so that the catalogue is joined once a printing and not once a row."""
    summed = rows.order_by().values_list("printing").annotate(total=quantity)
    try:
        inner, parameters = summed.query.sql_with_params()
    except EmptyResultSet:
        return {}
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT p.card_id, SUM(s.total)::bigint FROM ({inner}) s (printing, total) "
            f"JOIN {Printing._meta.db_table} p ON p.id = s.printing GROUP BY 1",
            parameters,
        )
        return dict(cursor.fetchall())


def shortages(owner_id: UUID, card_ids: CardIds = None) -> Counter[UUID]:
    """Copies promised beyond those owned. An empty box lacks nothing, nor does an unlisted basic land."""
    if not keeps_box(owner_id):
        return Counter()
    wanted = promised(owner_id, card_ids)
    held = owned(owner_id, card_ids)
    for land in basics.CARD_IDS.values():
        if not held[land]:
            del wanted[land]
    return wanted - held
