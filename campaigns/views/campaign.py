"""Ways into a campaign: founding it, opening it, joining it."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns import access, actions
from campaigns.forms import campaign as campaign_forms
from campaigns.models import Campaign
from tables import access as tables_access
from tables import gestures
from tables.errors import Refusal
from tables.joining.views import join as join_views
from tables.joining.views.claims import dead_link


@require_POST
def create(request: HttpRequest) -> HttpResponse:
    user = tables_access.user(request)
    if not user.is_mj:
        raise Refusal("Pour mener une campagne, demande une invitation de MJ à l’administrateur.")
    data = gestures.cleaned(campaign_forms.NameForm(request.POST))
    campaign = actions.found(mj=user, name=data["name"], campaign_id=gestures.new_id(request))
    return gestures.done(request, go=reverse("campaigns:settings", args=[campaign.pk]))


@require_safe
def home(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    route = "play:screen" if access.member(request, campaign_id).is_mj else "characters:mine"
    return HttpResponseRedirect(reverse(route, args=[campaign_id]))


@gestures.page_and_form
def join(request: HttpRequest, token: str) -> HttpResponse:
    campaign = Campaign.objects.select_related("mj").filter(table__invitation__token=token).first()
    if campaign is None:
        return dead_link(request)
    inside = reverse("campaigns:home", args=[campaign.pk])
    if request.method == "POST":
        return join_views.answer(request, campaign.table_id, go=inside)
    seat = join_views.held_seat(request, campaign.table_id)
    if seat and not seat.removed:
        return HttpResponseRedirect(inside)
    context = {"name": campaign.name, "pitch": campaign.pitch, "mj": campaign.mj.name}
    return render(
        request, "campaigns/join.html", {**context, **join_views.context(request, campaign.table_id)}
    )
