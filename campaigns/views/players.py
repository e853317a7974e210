"""The Joueurs tab: the link, the seats, and requests for them."""

from uuid import UUID

from django.forms import BooleanField
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns import access
from campaigns.views.gestures import one_action
from tables import access as tables_access
from tables import gestures
from tables.joining import addresses
from tables.joining.actions import invitations, seats
from tables.models import Invitation, SeatClaim


@require_safe
def players(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.mj(request, campaign_id)
    seats = list(viewer.campaign.table.seats.all())
    invitation = Invitation.objects.filter(table=campaign_id).first()
    share = invitation and addresses.share(request, reverse("campaigns:join", args=[invitation.token]))
    context = {
        "share": share,
        "seated": [seat for seat in seats if not (seat.removed or seat.is_mj)],
        "mjs": sorted((seat for seat in seats if seat.is_mj), key=lambda seat: seat.is_second),
        "removed": [seat for seat in seats if seat.removed],
    }
    return viewer.render("campaigns/settings/players.html", context)


@require_POST
def renew_link(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    invitations.renew(access.mj(request, campaign_id).campaign.table_id)
    return gestures.done(request, message="Voici le nouveau lien : c’est le seul qui fonctionne.")


@require_POST
def revoke_link(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    invitations.revoke(access.mj(request, campaign_id).campaign.table_id)
    return gestures.done(request, message="Lien révoqué. Les joueurs déjà assis gardent leur place.")


@require_POST
def view_as(request: HttpRequest, seat_id: UUID) -> HttpResponse:
    _, seat = access.player_seat(request, seat_id)
    views = request.session.get(tables_access.VIEW_AS, {})
    request.session[tables_access.VIEW_AS] = {**views, str(seat.table_id): str(seat.pk)}
    return gestures.done(request, go=reverse("campaigns:home", args=[seat.table_id]))


@require_POST
def view_as_mj(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    tables_access.own_seat(request, campaign_id)
    if request.session.get(tables_access.VIEW_AS, {}).pop(str(campaign_id), None):
        request.session.modified = True
    return gestures.done(request, go=reverse("campaigns:home", args=[campaign_id]))


@require_safe
def claim(request: HttpRequest, claim_id: UUID) -> HttpResponse:
    viewer, found = access.claim(request, claim_id)
    if not SeatClaim.objects.waiting().filter(pk=found.pk).exists():
        return HttpResponseRedirect(reverse("campaigns:settings", args=[viewer.campaign.pk]))
    return viewer.render("campaigns/claim.html", {"claim": found})


@require_POST
def refuse(request: HttpRequest, claim_id: UUID) -> HttpResponse:
    _, found = access.claim(request, claim_id)
    seats.close_claims(SeatClaim.objects.filter(pk=found.pk))
    return gestures.done(request, message="Demande refusée.")


remove = one_action(access.player_seat, seats.remove, "seat")
bring_back = one_action(access.player_seat, seats.bring_back, "seat")
grant = one_action(access.claim, seats.grant, "claim", replaced=BooleanField(required=False))
