from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns import access as campaigns
from characters.presets import actions, forms
from tables import gestures
from tables.errors import Refusal


@require_POST
def add(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    keys = gestures.cleaned(forms.AddForm(request.POST))["keys"]
    entry = actions.add(viewer.actor, campaign=viewer.campaign, keys=keys)
    return gestures.done(
        request, entry, message="" if entry else "Déjà dans la campagne : rien n’est ajouté."
    )


@require_POST
def take(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    key = gestures.cleaned(forms.TakeForm(request.POST))["preset"]
    if viewer.is_mj:
        raise Refusal("Le MJ ajoute ces personnages depuis l’onglet Groupe.")
    entry = actions.take(viewer.actor, campaign=viewer.campaign, key=key, seat=viewer.seat)
    return gestures.done(request, entry, go=reverse("characters:mine", args=[campaign_id]))
