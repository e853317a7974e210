import re
from uuid import UUID

from django import forms
from django.http import QueryDict

from rulebook import french
from rulebook.voleur import hunt
from tables.errors import Invalid
from tables.fields import NameField, NumberField

_MOST_LIFE = 9999


def _life_field(label: str, *, least: int) -> NumberField:
    text = f"Écris un nombre de PV entre {french.number(least)} et {french.number(_MOST_LIFE)}."
    errors = dict.fromkeys(("required", "invalid", "min_value", "max_value"), text)
    return NumberField(label=label, min_value=least, max_value=_MOST_LIFE, error_messages=errors)


class CodeForm(forms.Form):
    code = forms.CharField(
        label="Code de la partie",
        max_length=40,
        error_messages={
            "required": "Écris le code affiché sur l’écran de l’hôte.",
            "max_length": "C’est trop long : un code compte cinq lettres.",
        },
        widget=forms.TextInput(
            {
                "class": "voleur-code",
                "autocapitalize": "characters",
                "autocomplete": "off",
                "spellcheck": "false",
            }
        ),
    )

    def clean_code(self) -> str:
        return re.sub(r"[\W_]", "", self.cleaned_data["code"]).upper()


class SeatForm(forms.Form):
    name = NameField(label="Joueur sans téléphone", max_length=60)


class SettingsForm(forms.Form):
    life = _life_field("PV de départ", least=1)
    host_plays = forms.BooleanField(label="Je joue aussi", required=False)


class LifeForm(forms.Form):
    by = _life_field("PV gagnés", least=-_MOST_LIFE)


class ShowForm(forms.Form):
    """An Identité to show, or else whom to prove oneself to: one player, or all."""

    identity = NumberField(required=False, max_value=999)
    to = NumberField(required=False, max_value=999)
    to_all = forms.BooleanField(required=False)

    def clean(self) -> None:
        data = self.cleaned_data
        if [data.get("identity") is not None, data.get("to") is not None, data["to_all"]].count(True) != 1:
            raise forms.ValidationError("Choisis ce que tu montres, et à qui.")


def chosen(data: QueryDict) -> UUID:
    """The row whose button was tapped."""
    try:
        return UUID(data.get("id", ""))
    except ValueError:
        raise Invalid({"": ["Recharge la page, puis réessaie."]}) from None


def deaths(data: QueryDict) -> hunt.Deaths:
    """Each `death` value is "victim:killer", or "victim:" when nobody killed them."""
    found: dict[int, int | None] = {}
    for value in filter(None, data.getlist("death")):
        pair = re.fullmatch(r"([0-9]{1,3}):([0-9]{1,3})?", value)
        if pair is None or int(pair[1]) in found:
            raise Invalid({"": ["Choisis, pour chaque victime, qui l’a éliminée."]})
        found[int(pair[1])] = int(pair[2]) if pair[2] else None
    return found
