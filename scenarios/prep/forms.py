from typing import Any

from django import forms
from django.http import Http404, QueryDict

from campaigns.forms.planes import PlaneField
from campaigns.models import Campaign
from cards.intake.fields import CardsField
from rulebook.terms import Characteristic
from scenarios.prep import kinds
from scenarios.prep.models import Item, ItemCard, Scenario
from tables.fields import GoldField, NamedChoiceField, NumberField
from world.forms import EntryNameField

DICE = {
    "d4": "Facile (D4)",
    "d6": "Moyen (D6)",
    "d8": "Complexe (D8)",
    "d10": "D10",
    "d12": "Ardu (D12)",
    "d20": "Très improbable (D20)",
    "3d20": "Impossible (3 D20)",
}


def _stages(scenario: Scenario, label: str) -> NamedChoiceField:
    stages = scenario.items.filter(kind__in=kinds.STAGES)
    return NamedChoiceField(stages, naming="title", label=label, required=False, empty_label="N’importe où")


class ScenarioForm(forms.Form):
    title = forms.CharField(label="Titre", max_length=120)

    def __init__(self, campaign: Campaign, data: QueryDict | None = None) -> None:
        super().__init__(data)
        self.fields["plane"] = PlaneField(campaign, required=False)


class NewItemForm(forms.Form):
    kind = forms.ChoiceField(choices=Item.Kind.choices)
    title = forms.CharField(max_length=120)

    def __init__(self, scenario: Scenario, data: QueryDict) -> None:
        super().__init__(data)
        self.fields["scene"] = _stages(scenario, "")


class SettingsForm(forms.Form):
    """Every setting that an item can have. An imported file goes through it too."""

    is_main = forms.BooleanField(label="C’est la quête principale", required=False)
    reward_gold = GoldField(label="Récompense en PO")
    reward_title = forms.CharField(label="Titre décerné", max_length=100, required=False)
    reward_xp = forms.BooleanField(label="Rapporte 1 XP", required=False)
    characteristic = forms.ChoiceField(
        label="Caractéristique", choices=[("", "À choisir"), *Characteristic.choices()], required=False
    )
    die = forms.ChoiceField(label="Difficulté", choices=DICE)
    threshold = NumberField(label="Réussi sans lancer dès", max_value=99, required=False)
    enemy_life = NumberField(label="PV de l’ennemi", min_value=1, max_value=9999)
    enemy_starts = forms.BooleanField(label="L’ennemi commence", required=False)
    to_the_death = forms.BooleanField(label="Combat à mort", required=False)
    enemy_planeswalker = forms.BooleanField(label="L’ennemi est un arpenteur", required=False)
    flight_allowed = forms.BooleanField(label="La fuite est permise", required=False)


def settings_form(item: Item, data: QueryDict | None = None) -> forms.Form:
    """The settings of this kind of item; or, for `data`, the one setting that it names."""
    names = kinds.SHAPES[item.kind].settings
    if data is not None:
        if data.get("field") not in names:
            raise Http404
        names = (str(data["field"]),)
    initial: dict[str, Any] = {name: getattr(item, name) for name in SettingsForm.base_fields}
    initial |= {"scene": item.scene_id, "entry": item.entry and item.entry.whole.name}
    form = SettingsForm(data, initial=initial, auto_id="item-%s")
    fields = {**form.fields, "scene": _stages(item.scenario, "Scène ou lieu")}
    fields["entry"] = EntryNameField(
        item.scenario.campaign,
        *kinds.ENTRY_KINDS.get(item.kind, []),
        label="Contre qui (PNJ ou faction)" if item.kind == Item.Kind.FIGHT else "Où elle se passe",
        required=False,
    )
    form.fields = {name: fields[name] for name in names}
    return form


class CardSettingForm(forms.Form):
    card = forms.UUIDField()
    quantity = NumberField(max_value=999, required=False)
    turns = NumberField(max_value=99, required=False)


class SwitchForm(forms.Form):
    subject = forms.UUIDField()
    on = forms.BooleanField(required=False)


class CardsForm(forms.Form):
    cards = CardsField()
    role = forms.ChoiceField(choices=ItemCard.Role.choices)
