from functools import partial
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns import access as campaigns
from campaigns.views.gestures import one_action
from scenarios.prep import access
from scenarios.prep.adversaries import forms
from scenarios.prep.adversaries.actions import enemies, library
from scenarios.prep.adversaries.queries import reading
from scenarios.prep.adversaries.views.enemies import kept_aside
from scenarios.prep.models import Adversary, Item
from tables import gestures


@require_safe
def index(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    context = {
        "shelved": reading.library(viewer.campaign),
        "discarded": Adversary.everything.filter(campaign=viewer.campaign, retired=True),
        "form": forms.NewAdversaryForm(viewer.campaign),
    }
    return viewer.render("scenarios/prep/adversaries/library.html", context)


@require_POST
def create(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    data = gestures.cleaned(forms.NewAdversaryForm(viewer.campaign, request.POST))
    made = library.create(campaign=viewer.campaign, adversary_id=gestures.new_id(request), **data)
    return gestures.done(request, go=reverse("prep:enemy", args=[made.pk]))


def _fight(request: HttpRequest, item_id: UUID) -> Item:
    _, found = access.enemy(request, item_id)
    if not isinstance(found, Item):
        raise Http404
    return found


@require_POST
def shelve(request: HttpRequest, item_id: UUID) -> HttpResponse:
    made = enemies.shelve(_fight(request, item_id), gestures.new_id(request))
    return gestures.done(request, message=f"« {made.title} » est dans ta bibliothèque d’adversaires.")


@require_POST
def reuse(request: HttpRequest, item_id: UUID) -> HttpResponse:
    fight = _fight(request, item_id)
    adversary = gestures.cleaned(forms.ReuseForm(fight, request.POST))["adversary"]
    former = enemies.reuse(fight, adversary)
    return gestures.done(request, message=f"Ce combat reprend « {adversary.title} ».{kept_aside(former)}")


@require_POST
def discard(request: HttpRequest, adversary_id: UUID) -> HttpResponse:
    viewer, adversary = access.adversary(request, adversary_id, retired=True)
    entry = library.discard(viewer.actor, adversary=adversary)
    return gestures.done(request, entry, go=reverse("prep:adversaries", args=[viewer.campaign.pk]))


recover = one_action(partial(access.adversary, retired=True), library.recover, "adversary")
