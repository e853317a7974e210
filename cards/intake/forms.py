from typing import Any

from django import forms

from cards import costs, planes
from cards.actions import typed
from cards.filters import COLOURLESS, Filters
from rulebook.french import fold
from rulebook.terms import CardType, Colour, Rarity
from tables.fields import GoldField, NumberField

HIGHEST_MANA = 7  # The last choice of the filter stands for this much or more.


class TypedForm(forms.Form):
    """A card missing from the catalogue. Only its name is needed."""

    name = forms.CharField(
        max_length=typed.NAME_LENGTH,
        error_messages={
            "required": "Donne un nom à la carte.",
            "max_length": f"Le nom d’une carte tient en {typed.NAME_LENGTH} caractères.",
        },
    )
    mana_cost = forms.CharField(required=False, max_length=60)
    type_line = forms.CharField(required=False, max_length=150)
    text = forms.CharField(required=False, max_length=2000)
    power = forms.CharField(required=False, max_length=5)
    toughness = forms.CharField(required=False, max_length=5)
    rarity = forms.ChoiceField(required=False, choices=Rarity.choices())
    price = GoldField(required=False)
    plane = forms.CharField(required=False, max_length=60)

    def clean_name(self) -> str:
        if not fold(self.cleaned_data["name"]):
            raise forms.ValidationError("Le nom d’une carte contient au moins une lettre ou un chiffre.")
        return " ".join(self.cleaned_data["name"].split())

    def clean_mana_cost(self) -> str:
        try:
            return costs.normalise(self.cleaned_data["mana_cost"])
        except ValueError:
            raise forms.ValidationError(typed.BAD_COST) from None

    def details(self) -> dict[str, Any]:
        return {key: value for key, value in self.cleaned_data.items() if value not in ("", None)}


class SearchForm(forms.Form):
    COLOURS = (*Colour.choices(), (COLOURLESS, "Incolore"))

    q = forms.CharField(required=False, max_length=200)
    colour = forms.MultipleChoiceField(required=False, choices=COLOURS)
    type = forms.ChoiceField(required=False, choices=CardType.choices)
    mana = NumberField(required=False, max_value=HIGHEST_MANA)
    rarity = forms.ChoiceField(required=False, choices=Rarity.choices)
    plane = forms.CharField(required=False, max_length=60)
    set = forms.CharField(required=False, max_length=10)
    price_min = GoldField(required=False)
    price_max = GoldField(required=False)

    def filters(self) -> Filters:
        data = self.cleaned_data
        return Filters(
            colours="".join(data["colour"]),
            types=(data["type"],) if data["type"] else (),
            mana_min=data["mana"],
            mana_max=None if data["mana"] == HIGHEST_MANA else data["mana"],
            rarities=(data["rarity"],) if data["rarity"] else (),
            plane=planes.canonical(data["plane"]),
            set_code=data["set"].lower(),
            price_min=data["price_min"],
            price_max=data["price_max"],
        )
