from django import forms

from cards.intake.fields import CardsField
from scenarios.ending.interlude.forms.occupations import LONGEST
from tables import readers
from tables.fields import GoldField, NameField, NumberField

MOST_OFFERED = 200


class AnswerForm(forms.Form):
    text = forms.CharField(
        label="Ta réponse", max_length=5000, required=False, widget=forms.Textarea({"rows": 4})
    )
    cards = CardsField(required=False, max_cards=MOST_OFFERED)
    accepted = forms.BooleanField(required=False)


class PastimeForm(forms.Form):
    name = NameField(label="Nom", max_length=100)
    months = NumberField(label="Durée en mois", min_value=1, max_value=LONGEST, initial=1)
    gold = GoldField(label="PO gagnées (facultatif)", required=False, max_value=1_000_000)
    result = forms.CharField(
        label="Ce qu’elle apporte (facultatif)", max_length=500, required=False, help_text=readers.EVERYONE
    )

    def clean_gold(self) -> int:
        return int(self.cleaned_data["gold"] or 0)


class DemandForm(forms.Form):
    needed = NumberField(label="Durée totale en mois", min_value=1, max_value=LONGEST)
    card_asked = forms.BooleanField(label="Exiger une carte pour continuer", required=False)
