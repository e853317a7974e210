"""The box as its page shows it: one entry a card, a page at a time."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, Max, Min, OuterRef, Q, QuerySet, Sum

from cards import search
from cards.models import Card, Printing
from rulebook import french
from shops import addresses
from shops.box import whereabouts
from shops.models import BoxCard

PAGE_SIZE = 40
_BATCHES_SHOWN = 30


@dataclass(frozen=True)
class Entry:
    printing: Printing
    lots: list[tuple[BoxCard, str]]  # With the address of each.
    promises: list[whereabouts.Promise]

    @property
    def spare(self) -> int:
        return sum(lot.quantity for lot, _ in self.lots) - sum(promise.quantity for promise in self.promises)

    @property
    def short(self) -> int:
        return max(0, -self.spare)


def matching(
    owner_id: UUID, *, text: str, place: str | None, among: Collection[UUID] | None
) -> QuerySet[Card]:
    """`among` may name cards that the box lacks."""
    lots = whereabouts.cards_of(owner_id)
    cards = Card.objects.all() if among is None else Card.objects.filter(pk__in=list(among))
    if place is not None or among is None:
        stored = lots if place is None else lots.filter(place=place)
        cards = cards.filter(Exists(stored.filter(printing__card=OuterRef("pk"))))
    for word in french.fold(text).split()[:6]:
        cards = cards.filter(Q(folded__contains=word) | Q(name_en__icontains=word))
    return cards.order_by("folded", "pk")


@dataclass(frozen=True)
class Page:
    number: int
    card_ids: list[UUID]
    has_next: bool


def page(cards: QuerySet[Card], asked: str) -> Page:
    """The pages are not counted, which would take a walk through the whole box. Past the end is page 1."""
    number = max(1, int(asked)) if asked.isdecimal() and len(asked) <= 6 else 1
    start = (number - 1) * PAGE_SIZE
    found = list(cards.values_list("pk", flat=True)[start : start + PAGE_SIZE + 1])
    if number > 1 and not found:
        return page(cards, "1")
    return Page(number, found[:PAGE_SIZE], len(found) > PAGE_SIZE)


def entries(owner_id: UUID, card_ids: Sequence[UUID]) -> list[Entry]:
    url = addresses.of("shops:box_card")
    lots: dict[UUID, list[tuple[BoxCard, str]]] = defaultdict(list)
    rows = whereabouts.among(whereabouts.cards_of(owner_id), card_ids).select_related("printing__card")
    for lot in rows.order_by("place", "created_at"):
        lots[lot.printing.card_id].append((lot, url(lot.pk)))
    lacking = search.preferred_printings([card for card in card_ids if card not in lots], "")
    promises = whereabouts.promises(owner_id, card_ids)
    return [
        Entry(lacking[card] if card in lacking else lots[card][0][0].printing, lots[card], promises[card])
        for card in card_ids
    ]


def places(owner_id: UUID) -> dict[str, int]:
    """How many cards each storage place holds."""
    rows: Any = whereabouts.cards_of(owner_id).values_list("place").annotate(Sum("quantity"))
    return dict(sorted(rows, key=lambda row: french.fold(row[0])))


def places_of(owner_id: UUID, card_ids: Collection[UUID]) -> dict[UUID, list[tuple[str, int]]]:
    """Where each card is stored, and how many there; the fullest place first."""
    found: dict[UUID, list[tuple[str, int]]] = defaultdict(list)
    rows = whereabouts.among(whereabouts.cards_of(owner_id), card_ids).values_list("printing__card", "place")
    for card, place, quantity in rows.annotate(total=Sum("quantity")).order_by("-total", "place"):
        found[card].append((place, quantity))
    return found


def batches(owner_id: UUID, *, discarded: bool) -> list[Any]:
    """The latest additions, or what lies in the wastebasket."""
    lots = BoxCard.objects.filter(owner=owner_id, discarded=discarded).values("batch")
    summed = lots.annotate(
        cards=Sum("quantity"), lots=Count("*"), added=Max("created_at"), first=Min("printing__card__name")
    ).order_by("-added")
    return list(summed if discarded else summed[:_BATCHES_SHOWN])
