from typing import Any

from django import forms

from campaigns.forms.planes import PlaneField, Suggesting
from characters import forms as character_forms
from characters.models import Character, Condition
from characters.sheet.actions.values import COUNTERS
from rulebook.terms import Upgrade
from tables import readers
from tables.fields import GoldField, NumberField


class SheetForm(forms.Form):
    """A form about one character, shown in a panel."""

    def __init__(self, data: Any, character: Character, initial: Any = None) -> None:
        super().__init__(data, initial=initial, auto_id="sheet-%s")
        self.adapt(character)

    def adapt(self, character: Character) -> None:
        pass


class GiftForm(SheetForm):
    xp = NumberField(label="XP", min_value=-999, max_value=999, required=False)
    gold = GoldField(label="PO", min_value=-100_000_000, required=False)
    life = NumberField(label="PV", min_value=-999, max_value=999, required=False)
    reason = forms.CharField(label="Raison", max_length=200, required=False, help_text=readers.AS_GIFT)


class ValuesForm(SheetForm):
    """Each field carries the value that it showed, so that only those the MJ changed are written."""

    def adapt(self, character: Character) -> None:
        for name, (label, _) in COUNTERS.items():
            kind = GoldField if name == "gold" else NumberField
            self.fields[name] = kind(
                label=label,
                initial=getattr(character, name),
                min_value=int(name == "max_life"),
                max_value=100_000_000 if name == "gold" else 9999,
                show_hidden_initial=True,
            )
        for upgrade in Upgrade:
            bought = character.upgrades.get(upgrade, 0)
            self.fields[upgrade.value] = NumberField(
                label=upgrade.label, initial=bought, max_value=999, show_hidden_initial=True
            )


class ReputationForm(SheetForm):
    points = NumberField(label="Points de réputation", max_value=999)

    def adapt(self, character: Character) -> None:
        self.fields = {"plane": PlaneField(character.campaign), **self.fields}


class ConditionForm(SheetForm):
    name = forms.CharField(label="État", max_length=100, help_text=readers.AS_CHOSEN)
    effect = character_forms.long_text("Effet", required=False)
    visibility = forms.ChoiceField(
        label="Qui le voit",
        choices=Condition.Visibility.choices,
        initial=Condition.Visibility.PARTY,
        widget=forms.RadioSelect,
    )


class TitleForm(SheetForm):
    name = forms.CharField(label="Titre", max_length=100, help_text=readers.EVERYONE)
    skills = character_forms.long_text(
        "Compétences qu’il accorde", required=False, help_text="Une par ligne."
    )


class SkillForm(SheetForm):
    text = character_forms.long_text("Compétence")
    source = forms.CharField(label="D’où elle vient", max_length=100, required=False)

    def adapt(self, character: Character) -> None:
        self.fields["source"].widget = Suggesting([character.race, *character.classes])


class ContactForm(SheetForm):
    name = forms.CharField(label="Nom du contact", max_length=100, help_text=readers.AS_BELONGINGS)
    note = character_forms.long_text("Ce que tu en sais", required=False)

    def adapt(self, character: Character) -> None:
        self.fields["plane"] = PlaneField(character.campaign)
        self.order_fields(["name", "plane"])
