from django import forms

from cards.intake.fields import CardsField
from rulebook import french
from tables.fields import NumberField


def _place(hint: str = "") -> forms.CharField:
    widget = forms.TextInput({"list": "known-places", "autocomplete": "off"})
    return forms.CharField(
        label="Rangement", max_length=60, required=False, widget=widget, help_text=french.typeset(hint)
    )


class AddForm(forms.Form):
    cards = CardsField()
    place = _place(
        hint="« Classeur rouge », par exemple. Une colonne « Rangement » dans ton fichier l’emporte."
    )


class LotForm(forms.Form):
    quantity = NumberField(label="Exemplaires", min_value=1)
    place = _place()
    # As they were when the form was drawn.
    read_quantity = NumberField(widget=forms.HiddenInput)
    read_place = forms.CharField(required=False, widget=forms.HiddenInput)


class CardForm(forms.Form):
    carte = forms.UUIDField()


class BatchForm(forms.Form):
    batch = forms.UUIDField()


class BacklogForm(forms.Form):
    before = forms.DateTimeField()
