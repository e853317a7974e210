from collections.abc import Callable, Iterable
from typing import Any

from django import forms
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.models import Campaign
from campaigns.queries import known_planes, plane_named


class Suggesting(forms.TextInput):
    """Free text, with a list to pick from."""

    def __init__(self, options: Iterable[str] | Callable[[], list[str]] = ()) -> None:
        super().__init__({"autocomplete": "off"})
        self.options = options if callable(options) else list(options)

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> SafeString:
        list_id = f"{(attrs or {}).get('id', name)}-options"
        field = super().render(name, value, {**(attrs or {}), "list": list_id}, renderer)
        offered = self.options() if callable(self.options) else self.options
        options = format_html_join("", '<option value="{}">', ([option] for option in offered))
        return format_html('{}<datalist id="{}">{}</datalist>', field, list_id, options)


class PlaneField(forms.CharField):
    def __init__(self, campaign: Campaign, label: str = "Plan", **kwargs: Any) -> None:
        self.campaign = campaign
        super().__init__(label=label, max_length=60, widget=Suggesting(known_planes(campaign)), **kwargs)

    def to_python(self, value: Any) -> str:
        return plane_named(self.campaign, super().to_python(value) or "")
