"""Fields shared by the forms of play. Each offers only rows of the viewer's campaign."""

import re
from collections.abc import Sequence
from typing import Any

from django import forms
from django.db import models
from django.http import QueryDict

from campaigns.models import Campaign
from scenarios.play.models import PlayedCard
from scenarios.play.queries import presence


class RowField(forms.TypedChoiceField):
    """One of some rows already fetched."""

    def __init__(self, rows: Sequence[models.Model], *, blank: str = "", naming: str = "name", **kwargs: Any):
        known = {str(row.pk): row for row in rows}
        choices = [("", blank)] * bool(blank) + [(pk, getattr(row, naming)) for pk, row in known.items()]
        super().__init__(choices=choices, coerce=known.get, empty_value=None, **kwargs)
        self.error_messages["invalid_choice"] = "Ce choix n’est plus possible : rouvre ce panneau."


class RowsField(forms.MultipleChoiceField):
    """Several characters, given back in the order in which they are offered."""

    widget = forms.CheckboxSelectMultiple
    default_error_messages = {
        "required": "Choisis au moins un personnage.",
        "invalid_choice": "Un de ces personnages n’est plus en jeu : rouvre ce panneau.",
    }

    def __init__(self, rows: Sequence[Any], **kwargs: Any) -> None:
        self.rows = rows
        super().__init__(choices=[(str(row.pk), row.name) for row in rows], **kwargs)

    def clean(self, value: Any) -> list[Any]:
        chosen = super().clean(value)
        return [row for row in self.rows if str(row.pk) in chosen]


class ResultsField(forms.CharField):
    """What real dice show, such as `4` or `4 12 7`."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, max_length=120, **kwargs)

    def clean(self, value: Any) -> list[int]:
        words = [word for word in re.split(r"[\s,;+/.]+", super().clean(value)) if word]
        if not all(re.fullmatch(r"[0-9]{1,4}", word) for word in words):
            raise forms.ValidationError("Écris ce que montrent les dés, par exemple 4, ou 4 12 7.")
        return [int(word) for word in words]


def played_field(campaign: Campaign) -> "forms.ModelChoiceField[PlayedCard]":
    """The played card whose effect a form applies."""
    return forms.ModelChoiceField(
        PlayedCard.objects.filter(campaign=campaign).select_related("printing__card", "character"),
        required=False,
        widget=forms.HiddenInput,
        error_messages={"invalid_choice": "Cette carte n’est plus en jeu."},
    )


class PartyForm(forms.Form):
    """A form aimed at some of the party, by default everyone who is here."""

    recipients_label = "Pour qui"
    focus = ""

    def __init__(self, campaign: Campaign, data: QueryDict | None = None, **initial: Any) -> None:
        super().__init__(data, initial=initial, auto_id=f"{type(self).__name__.lower()}-%s")
        self.campaign = campaign
        self.party = presence.members(campaign)
        self.characters = [member.character for member in self.party]
        self.here = presence.here(campaign, self.party)
        recipients = RowsField(
            self.characters, label=self.recipients_label, initial=[str(row.pk) for row in self.here]
        )
        self.fields = {"recipients": recipients, **self.fields}
        self.build()
        if self.focus:
            self.fields[self.focus].widget.attrs["autofocus"] = True

    def build(self) -> None:
        """Add the fields that depend on the campaign."""
