from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns import access as campaigns
from campaigns.views.gestures import one_action
from scenarios.play.actions import world
from scenarios.play.forms.world import AudienceForm, ImproviseForm
from scenarios.play.queries import presence
from scenarios.play.views.parameters import one_field
from scenarios.prep import access as prep
from tables import gestures
from world import access
from world.models import EntryCard


@require_safe
def panel(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    there = {"recipients": request.GET.getlist("pour")} if "pour" in request.GET else {}
    context = {
        "form": ImproviseForm(viewer.campaign, None, **there),
        "scenario": presence.under_way(viewer.campaign),
    }
    return viewer.render("scenarios/play/improvise.html", context)


@require_POST
def jot(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    _, scenario = prep.scenario(request, scenario_id)
    world.jot(scenario, one_field(request.POST, "note", forms.CharField(max_length=2000)))
    return gestures.done(request, message="C’est dans les notes du scénario.")


@require_POST
def play_card(request: HttpRequest, entry_card_id: UUID) -> HttpResponse:
    card = campaigns.fetch(request, EntryCard.objects.all(), entry_card_id)
    viewer, _ = access.for_mj(request, card.entry_id)
    return gestures.done(request, world.play_card(viewer.actor, card=card))


improvise = one_action(
    campaigns.for_mj, world.improvise, "campaign", lambda _, row, data: ImproviseForm(row, data)
)
reveal = one_action(
    access.for_mj, world.reveal, "entry", lambda viewer, _, data: AudienceForm(viewer.campaign, data)
)
hide = one_action(access.for_mj, world.hide, "entry")
