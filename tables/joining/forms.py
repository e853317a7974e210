from django import forms

from tables.fields import NameField


class JoinForm(forms.Form):
    name = NameField(label="Ton prénom", max_length=60, help_text="Le tien, pas celui de ton personnage.")
