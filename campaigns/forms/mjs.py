from typing import Any

from django import forms

from campaigns.models import Campaign
from tables.fields import ConfirmationField, NamedChoiceField


class _SeatField(NamedChoiceField):
    def __init__(self, campaign: Campaign, label: str, **among: bool) -> None:
        seats = campaign.table.seats.filter(removed=False, **among).exclude(is_mj=True, is_second=False)
        errors = {"required": "Choisis quelqu’un.", "invalid_choice": "Ce choix n’est plus possible."}
        super().__init__(seats, label=label, empty_label="Choisir…", error_messages=errors)


def second_form(campaign: Campaign, data: Any = None) -> forms.Form:
    form = forms.Form(data, auto_id="second-%s")
    form.fields["seat"] = _SeatField(campaign, "Second MJ", is_mj=False)
    return form


def handover_form(campaign: Campaign, data: Any = None) -> forms.Form:
    form = forms.Form(data, auto_id="heir-%s")
    form.fields["seat"] = _SeatField(campaign, "Nouveau MJ")
    form.fields["confirmation"] = ConfirmationField(campaign.name)
    return form
