"""What the page behind a QR code does, for any kind of table. Its view has checked the link or code."""

import secrets
from typing import Any
from uuid import UUID

from django import forms
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from tables import gestures, throttling
from tables.accounts import sessions
from tables.audience import EVERYONE
from tables.errors import Refusal
from tables.joining.actions import guests, seats
from tables.joining.forms import JoinForm
from tables.journal.acting import lock
from tables.live import signals
from tables.models import Seat, SeatClaim, User


class _ClaimForm(forms.Form):
    seat = forms.UUIDField(error_messages={"invalid": "Choisis une place dans la liste."})


def _claimable(table_id: UUID) -> QuerySet[Seat]:
    return Seat.objects.filter(table=table_id, is_mj=False, removed=False)


def held_seat(request: HttpRequest, table_id: UUID) -> Seat | None:
    """This browser's seat there, even a removed one."""
    if not isinstance(request.user, User):
        return None
    return Seat.objects.filter(table=table_id, user=request.user).first()


def context(request: HttpRequest, table_id: UUID) -> dict[str, Any]:
    """For templates/tables/joining/door.html, shown to someone with no seat or a removed one."""
    form = JoinForm(initial={"name": getattr(request.user, "name", "")})
    form.fields["name"].widget.attrs.update(autofocus=True, autocomplete="given-name")
    return {
        "join_form": None if held_seat(request, table_id) else form,
        "seats": _claimable(table_id).values("id", "name"),
    }


def answer(request: HttpRequest, table_id: UUID, *, go: str) -> HttpResponse:
    """Handle either of the door's two forms. The door's own page must send a seated person on."""
    if "seat" in request.POST:
        claim = ask(request, table_id, gestures.cleaned(_ClaimForm(request.POST))["seat"])
        return gestures.done(request, go=reverse("tables:claim", args=[claim.pk]))
    seat = enter(request, table_id, gestures.cleaned(JoinForm(request.POST))["name"])
    return gestures.done(request, message=f"Bienvenue, {seat.name} !", go=go)


def enter(request: HttpRequest, table_id: UUID, name: str) -> Seat:
    """Seat this browser under that name, signing it in as a guest if need be."""
    throttling.spend(throttling.arrivals(request, table_id))
    with transaction.atomic():
        user = guests.person(request, name)
        seat = seats.sit(table_id, user=user, name=name)
    _sign_in(request, user)
    return seat


def ask(request: HttpRequest, table_id: UUID, seat_id: UUID) -> SeatClaim:
    """Ask for an existing seat. One person has one request at a time at a table."""
    throttling.spend(throttling.arrivals(request, table_id))
    with transaction.atomic():
        lock(table_id)
        seat = _claimable(table_id).filter(pk=seat_id).first()
        if seat is None:
            raise Refusal("Cette place n’est plus proposée : recharge la page.")
        user = guests.person(request, seat.name)
        if user.seats.filter(table=table_id, removed=False).exists():
            raise Refusal("Tu as déjà une place à cette table.")
        waiting = SeatClaim.objects.waiting().filter(seat__table=table_id)
        claim = waiting.filter(user=user, seat=seat).first()
        if claim is None:
            SeatClaim.objects.filter(user=user, seat__table=table_id).delete()
            free = sorted(set(range(100, 1000)) - set(waiting.values_list("code", flat=True)))
            if not free:
                raise Refusal("Trop de demandes attendent déjà : réessaie plus tard.")
            claim = seat.claims.create(user=user, code=secrets.choice(free), door=request.path)
            signals.send(table_id, [seats.TOPIC], to=EVERYONE)
    _sign_in(request, user)
    return claim


def _sign_in(request: HttpRequest, user: User) -> None:
    if not request.user.is_authenticated:
        sessions.open_for(request, user)
