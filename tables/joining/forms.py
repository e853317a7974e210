from django import forms

from tables.fields import NameField


class JoinForm(forms.Form):
    name = NameField(label="Ton prénom", max_length=60, help_text="Le tien, pas celui de ton personnage.")


class ClaimForm(forms.Form):
    seat = forms.UUIDField(error_messages={"invalid": "Choisis une place dans la liste."})
