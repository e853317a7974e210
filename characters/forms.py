"""Form fields that several screens of a character share."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.models import Campaign
from cards import planes
from rulebook import french
from tables.models import Seat


class Suggesting(forms.TextInput):
    """Free text, with a list to pick from."""

    def __init__(self, options: Iterable[str] = ()) -> None:
        super().__init__({"autocomplete": "off"})
        self.options = list(options)

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        list_id = f"{(attrs or {}).get('id', name)}-options"
        field = super().render(name, value, {**(attrs or {}), "list": list_id}, renderer)
        options = format_html_join("", '<option value="{}">', ([option] for option in self.options))
        return format_html('{}<datalist id="{}">{}</datalist>', field, list_id, options)


def known_planes(campaign: Campaign, *others: str) -> list[str]:
    return sorted({*planes.KNOWN, *campaign.planes, *others} - {""}, key=french.fold)


def plane_named(campaign: Campaign, typed: str) -> str:
    """As the cards and the campaign spell it, so that knowledge adds up and shops find their cards."""
    typed = planes.canonical(typed)
    return next((name for name in known_planes(campaign) if french.fold(name) == french.fold(typed)), typed)


class PlaneField(forms.CharField):
    def __init__(self, campaign: Campaign, label: str = "Plan", **kwargs: Any) -> None:
        self.campaign = campaign
        super().__init__(label=label, max_length=60, widget=Suggesting(known_planes(campaign)), **kwargs)

    def to_python(self, value: Any) -> str:
        return plane_named(self.campaign, super().to_python(value) or "")


class SeatField(forms.ModelChoiceField):  # type: ignore[type-arg]
    """One of the campaign's players, or None for the MJ."""

    def __init__(self, campaign: Campaign) -> None:
        players = Seat.objects.filter(table=campaign.pk, is_mj=False, removed=False)
        empty = "Le MJ (joueur sans téléphone)"
        super().__init__(players, label="Qui tient la fiche", required=False, empty_label=empty)

    def label_from_instance(self, obj: Seat) -> str:
        return obj.name


def long_text(label: str, longest: int = 1000, rows: int = 3, **kwargs: Any) -> forms.CharField:
    return forms.CharField(label=label, max_length=longest, widget=forms.Textarea({"rows": rows}), **kwargs)


def split(text: str) -> list[str]:
    """The distinct items of a list typed with commas."""
    return list(dict.fromkeys(filter(None, map(str.strip, text.replace(";", ",").split(",")))))
