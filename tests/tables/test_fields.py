import pytest
from django import forms
from django.forms import ValidationError

from tables import form_errors
from tables.fields import GoldField, NumberField


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        ("1 500", 1500),
        ("1\u202f500", 1500),
        ("+3", 3),
        ("−2", -2),
        ("150 PO", 150),
        ("1,50 €", 150),
        ("2.5€", 250),
        ("1€05", 105),
    ],
)
def test_numbers_are_read_as_people_type_them(typed, value):
    assert GoldField(min_value=-9).clean(typed) == value


@pytest.mark.parametrize("typed", ["", "trois", "1,5", "1.500", "-1", "9" * 40, "1e3", "٣"])
def test_anything_else_is_refused(typed):
    for field in (NumberField(), GoldField()):
        with pytest.raises(ValidationError):
            field.clean(typed)


def test_djangos_messages_are_reworded_and_ours_are_kept():
    class Form(forms.Form):
        large = NumberField()
        small = NumberField(min_value=2)
        letters = NumberField()
        text = forms.CharField(max_length=2)
        colour = forms.ChoiceField(choices=[("R", "Rouge")])

    found = form_errors.of(
        Form({"large": "1000001", "small": "1", "letters": "x", "text": "abc", "colour": "Z"})
    )
    assert {name: " ".join(text.split()) for name, [text] in found.items()} == {
        "large": "Ce nombre est trop grand : 1 000 000 au plus.",
        "small": "Écris un nombre d’au moins 2.",
        "letters": "Écris un nombre entier, par exemple 3 ou 1 500.",
        "text": "Ce texte est trop long : 2 caractères au plus.",
        "colour": "Ce choix n’est pas proposé, ou ne l’est plus.",
    }
