from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns import access as campaigns
from characters import access
from characters.actions import life as life_actions
from tables import gestures
from tables.fields import NumberField


class _LifeForm(forms.Form):
    delta = NumberField(min_value=-999, max_value=999)


def header(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    return viewer.render("characters/header.html", {"own": access.own_character(viewer), "with_page": False})


@require_POST
def life(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.for_owner(request, character_id)
    delta = gestures.cleaned(_LifeForm(request.POST))["delta"]
    return gestures.done(request, life_actions.change_life(viewer.actor, character=character, delta=delta))
