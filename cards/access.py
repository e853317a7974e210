"""Which cards a person may find. The catalogue is everyone's; a typed-in card is its MJ's."""

from collections.abc import Collection
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from cards.models import Camera, Card, Edition, Printing, Shot
from cards.queries import holders
from tables import access
from tables.models import Seat, User


@dataclass(frozen=True)
class Scope:
    """The catalogue, with all of one MJ's typed-in cards or only those that were `shown`."""

    owner_id: UUID | None = None
    all_typed: bool = False
    # Card ids. A `values("…card")` queryset stays a subquery.
    shown: Collection[UUID] | QuerySet = ()  # type: ignore[type-arg]

    def condition(self, path: str = "") -> Q:
        """The scope as a filter on cards, or on what reaches them by a `path` such as "card__"."""
        allowed = Q(**{f"{path}typed_in": False}) | Q(**{f"{path}id__in": self.shown})
        if self.all_typed and self.owner_id:
            allowed |= Q(**{f"{path}owner": self.owner_id})
        return allowed

    def cards(self) -> QuerySet[Card]:
        return Card.objects.filter(self.condition())

    def printings(self) -> QuerySet[Printing]:
        return Printing.objects.filter(self.condition("card__")).select_related("card")


def scope_for_mj(user: User) -> Scope:
    return Scope(user.pk, all_typed=True)


def printing(scope: Scope, printing_id: UUID) -> Printing:
    return get_object_or_404(scope.printings(), pk=printing_id)


def readable_printing(request: HttpRequest, printing_id: UUID) -> Printing:
    """A typed-in card opens at its owner's tables and those that hold it. Only those shown it have its id."""
    user = access.user(request)
    found = get_object_or_404(Printing.objects.select_related("card"), pk=printing_id)
    owner_id = found.card.owner_id
    if not found.card.typed_in or owner_id == user.pk:
        return found
    seats = Seat.objects.filter(removed=False)
    tables = list(seats.held_by(user).values_list("table", flat=True))
    if owner_id and seats.filter(user=owner_id, table__in=tables).exists():
        return found
    if holders.held_at(tables).filter(pk=found.card_id).exists():
        return found
    raise Http404


def may_type_in(user: User) -> bool:
    return (
        user.is_mj or user.is_admin or Seat.objects.held_by(user).filter(is_mj=True, removed=False).exists()
    )


def author(request: HttpRequest) -> User:
    user = access.user(request)
    if not may_type_in(user):
        raise Http404
    return user


def own_printing(request: HttpRequest, printing_id: UUID) -> Printing:
    mine = Printing.objects.filter(card__typed_in=True, card__owner=access.user(request))
    return get_object_or_404(mine.select_related("card"), pk=printing_id)


def has_catalogue() -> bool:
    return Edition.objects.exists()


def own_camera(request: HttpRequest, camera_id: UUID) -> Camera:
    return get_object_or_404(Camera, pk=camera_id, owner=access.user(request))


def own_shot(request: HttpRequest, shot_id: UUID) -> Shot:
    return get_object_or_404(Shot.objects.defer("upload"), pk=shot_id, camera__owner=access.user(request))


def lent_camera(token: str) -> Camera | None:
    """Whoever holds the link may send photos to that form, and sees nothing of it."""
    return Camera.objects.filter(token=token, lent_until__gt=timezone.now()).first()
