from typing import Any

from django import forms
from django.http import QueryDict

from campaigns.access import Viewer
from campaigns.models import Campaign
from cards import planes
from cards.intake.fields import CardsField
from characters import access as characters
from characters.models import Character
from rulebook.french import typeset
from rulebook.wares import ShopKind, Ware
from shops.actions.stock import HIGHEST_PRICE, MOST_COPIES
from tables import readers
from tables.fields import GoldField, NamedChoiceField, NumberField
from world.forms import EntryNameField
from world.models import WorldEntry


class CharacterField(NamedChoiceField):
    """One of the party, once `PartyForm` has told it which."""

    def __init__(self, **kwargs: Any) -> None:
        messages = {
            "required": "Choisis un personnage.",
            "invalid_choice": "Ce personnage n’est plus en jeu.",
        }
        super().__init__(Character.objects.none(), error_messages=messages, **kwargs)


class PartyForm(forms.Form):
    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            if isinstance(field, CharacterField):
                field.queryset = characters.party(viewer)


class PlaneForm(forms.Form):
    plane = forms.ChoiceField(label="Plan", required=False)

    def __init__(self, viewer: Viewer, *args: Any, plane: str = "", **kwargs: Any) -> None:
        """`plane` is offered even if the campaign no longer lists it."""
        super().__init__(*args, **kwargs)
        names = dict.fromkeys(filter(None, [*viewer.campaign.planes, *planes.KNOWN, plane]))
        choices = [("", "Aucun"), *((name, name) for name in names)]
        self.fields["plane"] = forms.ChoiceField(label="Plan", required=False, choices=choices)


class _SignForm(PlaneForm):
    kind = forms.ChoiceField(label="Genre", choices=ShopKind.choices(), widget=forms.RadioSelect)
    name = forms.CharField(label="Enseigne", max_length=100)
    speciality = forms.CharField(
        label="Spécialité",
        max_length=100,
        required=False,
        help_text=typeset("Restreint ce qu’elle propose et rachète : « foudre », « chien, loup »…"),
    )


class AddressForm(forms.Form):
    def __init__(self, campaign: Campaign, data: QueryDict | None = None, **initial: str) -> None:
        super().__init__(data, initial=initial, auto_id="address-%s")
        shared: dict[str, Any] = {"max_length": 100, "required": False, "help_text": readers.CUSTOMERS}
        self.fields["town"] = EntryNameField(campaign, WorldEntry.Kind.PLACE, label="Ville", **shared)
        self.fields["keeper"] = EntryNameField(campaign, WorldEntry.Kind.NPC, label="Tenue par", **shared)


class NewShopForm(_SignForm):
    name = forms.CharField(
        label="Enseigne",
        max_length=100,
        required=False,
        help_text="Sans enseigne, elle prend le nom de son genre.",
    )
    garnish = forms.BooleanField(label="La garnir pour moi", required=False)
    is_open = forms.BooleanField(label="L’ouvrir tout de suite", required=False)

    def __init__(self, viewer: Viewer, *args: Any, **kwargs: Any) -> None:
        super().__init__(viewer, *args, **kwargs)
        self.fields.update(AddressForm(viewer.campaign).fields)


class SettingsForm(_SignForm):
    buys = forms.MultipleChoiceField(
        label="Ce qu’elle rachète",
        choices=Ware.choices(),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=typeset("Et toute carte qu’elle a déjà en rayon. Rien de coché : elle ne rachète rien."),
    )


class ToggleForm(forms.Form):
    open = forms.TypedChoiceField(choices=[("1", "1"), ("0", "0")], coerce=lambda value: value == "1")


class StockForm(forms.Form):
    cards = CardsField()
    hidden = forms.BooleanField(label="En stock caché", required=False)


class AdjustForm(forms.Form):
    """Each control sends only its own field."""

    more = NumberField(min_value=-MOST_COPIES, max_value=MOST_COPIES, required=False)
    price = GoldField(max_value=HIGHEST_PRICE, required=False)
    hidden = forms.NullBooleanField()
    unlimited = forms.NullBooleanField()
    barda = forms.NullBooleanField()
    wild = forms.NullBooleanField()

    def clean_more(self) -> int:
        return self.cleaned_data["more"] or 0

    def clean_price(self) -> int | None:
        price: int | None = self.cleaned_data["price"]
        if price is None and "price" in self.data:
            raise forms.ValidationError("Écris un prix, même 0.")
        return price


class _PercentField(NumberField):
    default_error_messages = {"invalid": "Écris un pourcentage entier, par exemple −20 ou +50."}

    def to_python(self, value: Any) -> int | None:
        return super().to_python(value and value.strip().removesuffix("%"))


class ScaleForm(PartyForm):
    percent = _PercentField(
        label=typeset("Variation en %"),
        min_value=-99,
        max_value=1000,
        help_text="−20 pour une remise, +100 pour doubler.",
    )
    character = CharacterField(label="Pour", required=False, empty_label="Tout le monde")


class HaggleForm(PartyForm):
    character = CharacterField(label="Client", widget=forms.RadioSelect)
    price = GoldField(
        label="Prix marchandé",
        max_value=HIGHEST_PRICE,
        required=False,
        help_text=typeset("Vide : le prix du rayon."),
    )


class TheftForm(PartyForm):
    character = CharacterField()


class BuyForm(forms.Form):
    quantity = NumberField(label="Quantité", min_value=1, max_value=99, initial=1, required=False)
    shown_price = NumberField(max_value=HIGHEST_PRICE, required=False)
    barda = forms.BooleanField(required=False)

    def clean_quantity(self) -> int:
        return self.cleaned_data["quantity"] or 1


class PaymentForm(forms.Form):
    payment = GoldField(label="Autre somme", required=False, help_text=typeset("Vide : la somme prévue."))


class SellForm(PaymentForm):
    shown_payment = NumberField(max_value=HIGHEST_PRICE * 100, required=False)
