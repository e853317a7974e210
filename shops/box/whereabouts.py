"""Where an MJ's real cards are, worked out from the campaigns. Any printing of a card does for another."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar
from uuid import UUID

from django.db.models import Count, Model, Q, QuerySet, Sum

from cards import basics
from characters.models import Copy
from rulebook import french
from shops.models import BoxCard, Stock

_Row = TypeVar("_Row", bound=Model)
CardIds = Collection[UUID] | None  # None for every card.


@dataclass(frozen=True)
class Promise:
    """Copies that are out of the box, or will have to be."""

    card_id: UUID
    quantity: int
    where: str
    campaign: str

    @property
    def label(self) -> str:
        return french.typeset(self.where)


Provider = Callable[[UUID, CardIds], Iterable[Promise]]
_providers: list[Provider] = []


def provider(function: Provider) -> Provider:
    """Register a source of promises, called with the MJ's id. Packages above this one add their own."""
    _providers.append(function)
    return function


def among(rows: QuerySet[_Row], card_ids: CardIds) -> QuerySet[_Row]:
    return rows if card_ids is None else rows.filter(printing__card__in=card_ids)


@provider
def _lent(owner_id: UUID, card_ids: CardIds) -> Iterable[Promise]:
    copies = Copy.objects.filter(
        holder__campaign__mj=owner_id, holder__retired=False, holder__campaign__retired=False
    )
    rows = among(copies, card_ids).values_list("printing__card", "holder__name", "holder__campaign__name")
    for card, holder, campaign, quantity in rows.annotate(total=Count("*")):
        yield Promise(card, quantity, f"chez {holder}", campaign)


@provider
def _shelved(owner_id: UUID, card_ids: CardIds) -> Iterable[Promise]:
    lines = Stock.objects.filter(
        Q(shop__customer=None) | Q(shop__is_open=True),
        Q(shop__campaign__mj=owner_id, shop__retired=False, shop__campaign__retired=False, quantity__gt=0),
    )
    rows = among(lines, card_ids).values_list("printing__card", "shop__name", "shop__campaign__name")
    for card, shop, campaign, quantity in rows.annotate(total=Sum("quantity")):
        yield Promise(card, quantity, f"en rayon à « {shop} »", campaign)


def cards_of(owner_id: UUID) -> QuerySet[BoxCard]:
    return BoxCard.objects.filter(owner=owner_id, discarded=False)


def promises(owner_id: UUID, card_ids: CardIds = None) -> dict[UUID, list[Promise]]:
    found: dict[UUID, list[Promise]] = defaultdict(list)
    for source in _providers:
        for promise in source(owner_id, card_ids):
            found[promise.card_id].append(promise)
    return found


def promised(owner_id: UUID, card_ids: CardIds = None) -> Counter[UUID]:
    found = promises(owner_id, card_ids)
    return Counter({card: sum(promise.quantity for promise in found[card]) for card in found})


def owned(owner_id: UUID, card_ids: CardIds = None) -> Counter[UUID]:
    rows: Any = among(cards_of(owner_id), card_ids).values_list("printing__card").annotate(Sum("quantity"))
    return Counter(dict(rows))


def shortages(owner_id: UUID, card_ids: CardIds = None) -> Counter[UUID]:
    """Copies promised beyond those owned. An empty box lacks nothing, nor does an unlisted basic land."""
    if not cards_of(owner_id).exists():
        return Counter()
    wanted = promised(owner_id, card_ids)
    held = owned(owner_id, wanted)
    for land in basics.CARD_IDS.values():
        if not held[land]:
            del wanted[land]
    return wanted - held
