from collections.abc import Iterable
from typing import Any

from django import forms
from django.http import QueryDict

from cards import costs, planes
from cards.actions import typed
from cards.filters import COLOURLESS, Filters
from cards.models import Edition, Printing
from cards.subsets import Subset
from rulebook.french import fold, typeset
from rulebook.terms import CardType, Colour, Rarity
from tables.fields import GoldField, NumberField

_RARITIES = [choice for choice in Rarity.choices() if choice[0] != Rarity.BASIC]


def _chips(label: str, choices: list[tuple[str, str]], hint: str = "") -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=label, choices=choices, required=False, help_text=hint, widget=forms.CheckboxSelectMultiple
    )


def _line(label: str, length: int, example: str = "", **attrs: str) -> forms.CharField:
    widget = forms.TextInput({"placeholder": example, "autocomplete": "off", **attrs})
    return forms.CharField(label=label, max_length=length, required=False, widget=widget)


class BrowseForm(forms.Form):
    q = _line("Nom, en français ou en anglais", 200, "Éclair, t:gobelin, MMQ 90…", type="search")
    parmi = forms.ChoiceField(label="Parmi", required=False)
    couleur = _chips("Couleur", [*Colour.choices(), (COLOURLESS, "Incolore")])
    type = forms.ChoiceField(label="Type", choices=[("", "Tous"), *CardType.choices()], required=False)
    rarete = forms.ChoiceField(label="Rareté", choices=[("", "Toutes"), *Rarity.choices()], required=False)
    plan = forms.ChoiceField(label="Plan", required=False)
    edition = forms.ChoiceField(label="Édition", required=False)
    mana_min = NumberField(label="Mana, au moins", required=False)
    mana_max = NumberField(label="Mana, au plus", required=False)
    prix_min = GoldField(label="PO, au moins", required=False)
    prix_max = GoldField(label="PO, au plus", required=False)
    vue = forms.ChoiceField(
        label="Affichage",
        choices=[("", "Cartes"), ("liste", "Liste")],
        required=False,
        widget=forms.RadioSelect,
    )
    page = NumberField(min_value=1, max_value=10_000, required=False)

    def __init__(self, data: QueryDict, own_planes: Iterable[str], subsets: Iterable[Subset]) -> None:
        super().__init__(data)
        self._subsets = {subset.key: subset for subset in subsets}
        self._offer("parmi", [("", "Toutes"), *((key, one.label) for key, one in self._subsets.items())])
        known = sorted({*planes.KNOWN, *own_planes} - {""}, key=fold)
        self._offer("plan", [("", "Tous"), *((plane, plane) for plane in known)])
        self._offer(
            "edition", [("", "Toutes"), *Edition.objects.order_by("name").values_list("code", "name")]
        )
        # A filter that cannot be read is reported and left out; the others still apply.
        self.is_valid()

    def _offer(self, name: str, choices: list[tuple[str, str]]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.choices = choices

    def filters(self) -> Filters:
        return self._chosen().among(self._subsets.get(self.cleaned_data.get("parmi", "")))

    def _chosen(self) -> Filters:
        given = self.cleaned_data.get
        return Filters(
            colours="".join(given("couleur", ())),
            types=(kind,) if (kind := given("type")) else (),
            rarities=(rarity,) if (rarity := given("rarete")) else (),
            plane=given("plan", ""),
            set_code=given("edition", ""),
            mana_min=given("mana_min"),
            mana_max=given("mana_max"),
            price_min=given("prix_min"),
            price_max=given("prix_max"),
        )


class TypedCardForm(forms.Form):
    name = forms.CharField(
        label="Nom", max_length=typed.NAME_LENGTH, widget=forms.TextInput({"autocomplete": "off"})
    )
    mana_cost = _line("Coût", 80, "1R", autocapitalize="characters")
    type_line = _line("Type", 150, typeset("Créature : gobelin et guerrier"))
    power = _line("Force", 5)
    toughness = _line("Endurance", 5)
    text = forms.CharField(label="Texte", max_length=3000, required=False, widget=forms.Textarea({"rows": 3}))
    rarity = forms.ChoiceField(label="Rareté", choices=_RARITIES)
    price = GoldField(label="Cote en PO", required=False)
    plane = _line("Plan", 80, list="known-planes")
    name_en = _line("Nom anglais", typed.NAME_LENGTH)
    colours = _chips("Autres couleurs", Colour.choices(), "Celles du coût comptent déjà.")

    @classmethod
    def of(cls, printing: Printing) -> "TypedCardForm":
        card = printing.card
        initial: dict[str, Any] = {
            name: getattr(printing if hasattr(printing, name) else card, name) for name in cls.base_fields
        }
        initial["colours"] = [c for c in card.colours if c not in costs.colours(card.mana_cost)]
        return cls(initial=initial, auto_id="edit-%s")

    def clean_colours(self) -> str:
        return "".join(self.cleaned_data["colours"])

    def clean_text(self) -> str:
        return "\n".join(self.cleaned_data["text"].splitlines())


class UploadForm(forms.Form):
    file = forms.FileField(
        label="Fichier de Scryfall",
        help_text="JSON Lines ou tableau JSON, gzippé ou non.",
        error_messages={"required": "Choisis un fichier."},
    )
