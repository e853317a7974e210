"""Seats, settings and the deal."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.views.decorators.http import require_POST

from tables import gestures
from tables.joining.actions import seats
from tables.models import Seat, SeatClaim
from voleur import access, forms
from voleur.actions import lobby


@require_POST
def add_seat(request: HttpRequest, game_id: UUID) -> HttpResponse:
    viewer = access.host(request, game_id)
    lobby.add_seat(viewer.actor, game=viewer.game, **gestures.cleaned(forms.SeatForm(request.POST)))
    return gestures.done(request)


@require_POST
def move_seat(request: HttpRequest, game_id: UUID, by: int) -> HttpResponse:
    viewer = access.host(request, game_id)
    seat = get_object_or_404(Seat, table=game_id, pk=forms.chosen(request.POST))
    lobby.move(viewer.actor, game=viewer.game, seat=seat, by=by)
    return gestures.done(request)


@require_POST
def seat_presence(request: HttpRequest, game_id: UUID, present: bool) -> HttpResponse:
    viewer = access.host(request, game_id)
    seat = get_object_or_404(Seat, table=game_id, pk=forms.chosen(request.POST))
    return gestures.done(request, lobby.set_presence(viewer.actor, seat=seat, present=present))


@require_POST
def configure(request: HttpRequest, game_id: UUID) -> HttpResponse:
    viewer = access.host(request, game_id)
    data = gestures.cleaned(forms.SettingsForm(request.POST))
    return gestures.done(request, lobby.configure(viewer.actor, game=viewer.game, **data))


@require_POST
def deal(request: HttpRequest, game_id: UUID) -> HttpResponse:
    viewer = access.host(request, game_id)
    if "life" in request.POST:  # The lobby's: a value that it refused must not be dealt as the former one.
        gestures.cleaned(forms.SettingsForm(request.POST))
    return gestures.done(request, lobby.deal(viewer.actor, game=viewer.game))


@require_POST
def gather(request: HttpRequest, game_id: UUID) -> HttpResponse:
    viewer = access.host(request, game_id)
    return gestures.done(request, lobby.gather(viewer.actor, game=viewer.game))


@require_POST
def answer_claim(request: HttpRequest, game_id: UUID, granted: bool) -> HttpResponse:
    viewer = access.member(request, game_id)
    claim = get_object_or_404(SeatClaim, seat__table=game_id, pk=forms.chosen(request.POST))
    if not access.may_grant(viewer.game, viewer.seat, claim.seat):
        raise Http404
    if granted:
        lobby.hand_over(viewer.actor, game=viewer.game, claim=claim)
    else:
        seats.close_claims(SeatClaim.objects.filter(pk=claim.pk))
    return gestures.done(request, message="La place a changé d’appareil." if granted else "Demande refusée.")


@require_POST
def delete(request: HttpRequest, game_id: UUID) -> HttpResponse:
    access.host(request, game_id)
    seats.delete_table(game_id)
    return gestures.done(request, message="La partie est supprimée.", go=reverse("voleur:home"))
