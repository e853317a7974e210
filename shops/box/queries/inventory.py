"""The box as its page shows it: one entry a card, a page at a time."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.contrib.postgres.aggregates import ArrayAgg
from django.db.models import Count, Exists, Func, Max, Min, OuterRef, Q, QuerySet, Sum

from cards import operators
from cards.models import Card, Printing
from cards.queries import search
from cards.subsets import Subset
from rulebook import french
from shops.box.queries import locations
from shops.models import BoxCard
from tables.models import Seat, User

PAGE_SIZE = 40
LOTS_SHOWN = 4
_LOTS_OF_ONE_CARD = 1000
_BATCHES_SHOWN = 30


@dataclass(frozen=True)
class Lot:
    pk: UUID
    quantity: int
    place: str
    set_code: str


@dataclass(frozen=True)
class Entry:
    printing: Printing
    lots: list[Lot]
    other_lots: int  # Those not shown.
    owned: int
    promises: list[locations.Promise]

    @property
    def spare(self) -> int:
        return self.owned - sum(promise.quantity for promise in self.promises)

    @property
    def short(self) -> int:
        return max(0, -self.spare)


def matching(
    owner_id: UUID, *, text: str, place: str | None, among: Collection[UUID] | None
) -> QuerySet[Card]:
    """`among` may name cards that the box lacks."""
    lots = locations.cards_of(owner_id)
    cards = Card.objects.all() if among is None else Card.objects.filter(pk__in=list(among))
    if place is not None or among is None:
        stored = lots if place is None else lots.filter(place=place)
        cards = cards.filter(Exists(stored.filter(printing__card=OuterRef("pk"))))
    return cards.filter(operators.among_few(text)).order_by("folded", "pk")


def subsets(user: User, seat: Seat | None) -> Iterator[Subset]:
    lots = locations.cards_of(user.pk)
    if (not seat or seat.is_mj) and lots.exists():
        yield Subset("box", "Dans ma boîte", Q(pk__in=lots.values("printing__card")), is_real=True)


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


def entries(owner_id: UUID, card_ids: Sequence[UUID], *, place: str | None = None) -> list[Entry]:
    """A card alone shows all its lots. Among others it shows a few, those of this `place` first."""
    lots = locations.among(locations.cards_of(owner_id), card_ids)
    order: list[Any] = [] if place is None else [~Q(place=place)]
    most = _LOTS_OF_ONE_CARD if len(card_ids) == 1 else LOTS_SHOWN
    first = Func(
        ArrayAgg("id", order_by=(*order, "place", "created_at")), template=f"(%(expressions)s)[1:{most}]"
    )
    summed: Any = lots.values_list("printing__card").annotate(
        lots=Count("*"), total=Sum("quantity"), first=first
    )
    held = {card: rest for card, *rest in summed}
    shown = BoxCard.objects.filter(pk__in=[pk for *_, ids in held.values() for pk in ids])
    rows = {
        row[0]: row for row in shown.values_list("pk", "quantity", "place", "printing__set_code", "printing")
    }
    printings = Printing.objects.select_related("card").filter(
        pk__in=[rows[ids[0]][-1] for *_, ids in held.values()]
    )
    faces = {printing.card_id: printing for printing in printings}
    faces |= search.preferred_printings([card for card in card_ids if card not in held], "")
    promises = locations.promises(owner_id, card_ids)
    found = []
    for card in card_ids:
        count, owned, ids = held.get(card, (0, 0, []))
        listed = [Lot(*rows[pk][:4]) for pk in ids]
        found.append(Entry(faces[card], listed, count - len(ids), owned, promises[card]))
    return found


def places(owner_id: UUID) -> dict[str, int]:
    """How many cards each storage place holds."""
    rows: Any = locations.cards_of(owner_id).values_list("place").annotate(Sum("quantity"))
    return dict(sorted(rows, key=lambda row: french.fold(row[0])))


def places_of(owner_id: UUID, card_ids: Collection[UUID]) -> dict[UUID, list[tuple[str, int]]]:
    """Where each card is stored, and how many there; the fullest place first."""
    found: dict[UUID, list[tuple[str, int]]] = defaultdict(list)
    rows = locations.among(locations.cards_of(owner_id), card_ids).values_list("printing__card", "place")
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
