"""Form fields that several screens of a character share."""

from typing import Any

from django import forms

from campaigns.models import Campaign
from tables.fields import NamedChoiceField
from tables.models import Seat


class SeatField(NamedChoiceField):
    """One of the campaign's players, or None for the MJ."""

    def __init__(self, campaign: Campaign) -> None:
        players = Seat.objects.filter(table=campaign.pk, is_mj=False, removed=False)
        empty = "Le MJ (joueur sans téléphone)"
        super().__init__(players, label="Qui tient la fiche", required=False, empty_label=empty)


def long_text(label: str, longest: int = 1000, rows: int = 3, **kwargs: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=longest, widget=forms.Textarea({"rows": rows}), **kwargs)


def split(text: str) -> list[str]:
    """The distinct items of a list typed with commas."""
    return list(dict.fromkeys(filter(None, map(str.strip, text.replace(";", ",").split(",")))))
