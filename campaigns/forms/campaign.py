from typing import Any

from django import forms

from campaigns.models import Campaign
from tables.fields import ConfirmationField, NameField


class NameForm(forms.Form):
    name = NameField(label="Nom de la campagne", max_length=100)


class PlaneForm(forms.Form):
    plane = NameField(label="Nouveau plan", max_length=60)


def deletion_form(campaign: Campaign, data: Any = None) -> forms.Form:
    form = forms.Form(data)
    form.fields["confirmation"] = ConfirmationField(campaign.name)
    return form
