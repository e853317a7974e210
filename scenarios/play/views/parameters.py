from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import HttpRequest

from campaigns.models import Campaign
from scenarios.play.forms.fields import played_field
from scenarios.play.models import PlayedCard
from tables import gestures


def one_field(data: Mapping[str, Any], name: str, field: forms.Field) -> Any:
    form = forms.Form(data)
    form.fields[name] = field
    return gestures.cleaned(form)[name]


def played_card(request: HttpRequest, campaign: Campaign) -> PlayedCard | None:
    """The card whose effect the panel being opened will apply."""
    played: PlayedCard | None = one_field(request.GET, "carte", played_field(campaign))
    return played
