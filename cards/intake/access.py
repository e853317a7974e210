from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest

from cards.access import Scope, author, scope_for_mj
from cards.models import Card
from tables import access
from tables.models import Seat

Shown = Callable[[Seat], Any]
_sources: list[Shown] = []


def register_shown(source: Shown) -> Shown:
    """Add a source of the cards that a seat has been shown: card ids, or a `values("…card")` queryset."""
    _sources.append(source)
    return source


def scope_at(seat: Seat) -> Scope:
    """Typed-in cards belong to the table's first MJ; at a table without one, to whoever types them."""
    leading = Seat.objects.filter(table=seat.table_id, is_mj=True, is_second=False, removed=False)
    mj = seat if seat.is_first_mj else leading.first()
    seen = Q(pk__in=[])
    for source in _sources:
        seen |= Q(pk__in=source(seat))
    shown = Card.objects.filter(seen, typed_in=True).values("pk")
    return Scope((mj or seat).user_id, all_typed=seat.is_mj or mj is None, shown=shown)


def seat_at(request: HttpRequest, table_id: UUID | None) -> Seat | None:
    """None for an MJ outside any table."""
    if table_id:
        return access.seat(request, table_id)
    author(request)
    return None


def asked_by(request: HttpRequest, table_id: UUID | None) -> Scope:
    return scope_at(access.seat(request, table_id)) if table_id else scope_for_mj(author(request))
