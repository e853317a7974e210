"""Naming a second MJ, and handing the campaign over."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns import access, actions
from campaigns.forms import mjs as forms
from tables import gestures
from tables.joining.actions import mjs


@gestures.page_and_form
def name_second(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.first_mj(request, campaign_id)
    if request.method != "POST":
        return viewer.render("campaigns/settings/second.html", {"form": forms.second_form(viewer.campaign)})
    data = gestures.cleaned(forms.second_form(viewer.campaign, request.POST))
    return gestures.done(request, mjs.name_second(viewer.actor, **data))


@require_POST
def dismiss_second(request: HttpRequest, seat_id: UUID) -> HttpResponse:
    viewer, seat = access.second_seat(request, seat_id)
    go = reverse("campaigns:home", args=[seat.table_id]) if seat == viewer.seat else ""
    return gestures.done(request, mjs.dismiss_second(viewer.actor, seat=seat), go=go)


@gestures.page_and_form
def hand_over(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.first_mj(request, campaign_id)
    campaign = viewer.campaign
    if request.method != "POST":
        return viewer.render("campaigns/settings/handover.html", {"form": forms.handover_form(campaign)})
    seat = gestures.cleaned(forms.handover_form(campaign, request.POST))["seat"]
    return gestures.done(request, actions.hand_over(viewer.actor, campaign=campaign, seat=seat))
