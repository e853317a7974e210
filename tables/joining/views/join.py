"""What the page behind a QR code does, for any kind of table. Its view has checked the link or code."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tables import gestures, throttling
from tables.accounts import sessions
from tables.audience import MJ_ONLY
from tables.joining import arrivals
from tables.joining.actions import guests, seats
from tables.joining.forms import ClaimForm, JoinForm
from tables.joining.queries import claimable
from tables.live import signals
from tables.models import Seat, User


def held_seat(request: HttpRequest, table_id: UUID) -> Seat | None:
    """This browser's seat there, even a removed one."""
    if not isinstance(request.user, User):
        return None
    return Seat.objects.held_by(request.user).filter(table=table_id).first()


def context(request: HttpRequest, table_id: UUID) -> dict[str, Any]:
    """For templates/tables/joining/join.html, shown to someone with no seat or a removed one."""
    if arrivals.note(request):
        signals.send(table_id, ["seats"], to=MJ_ONLY, news=False)
    form = JoinForm(initial={"name": getattr(request.user, "name", "")})
    form.fields["name"].widget.attrs.update(autofocus=True, autocomplete="given-name")
    return {
        "join_form": None if held_seat(request, table_id) else form,
        "seats": claimable(table_id).values("id", "name"),
    }


def answer(request: HttpRequest, table_id: UUID, *, go: str) -> HttpResponse:
    """Handle either of the page's two forms. The page itself must send a seated person on."""
    asks = "seat" in request.POST
    data = gestures.cleaned((ClaimForm if asks else JoinForm)(request.POST))
    throttling.spend(throttling.arrivals(request, table_id))
    message = ""
    with transaction.atomic():
        if asks:
            seat = seats.hold_claimable(table_id, data["seat"])
            user = guests.person(request, seat.name)
            go = reverse("tables:claim", args=[seats.ask(seat, user=user, door=request.path).pk])
        else:
            user = guests.person(request, data["name"])
            message = f"Bienvenue, {seats.sit(table_id, user=user, name=data['name']).name} !"
    if not request.user.is_authenticated:
        sessions.open_for(request, user)
    return gestures.done(request, message=message, go=go)
