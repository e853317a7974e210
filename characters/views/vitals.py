from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns import access as campaigns
from characters import access, vitals
from tables import gestures
from tables.fields import NumberField


class _LifeForm(forms.Form):
    delta = NumberField(min_value=-999, max_value=999)


def header(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    return viewer.render("characters/vitals.html", {"own": access.own_character(viewer), "with_page": False})


@require_POST
def life(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, character = access.run(request, character_id)
    delta = gestures.cleaned(_LifeForm(request.POST))["delta"]
    return gestures.done(request, vitals.change_life(viewer.actor, character=character, delta=delta))
