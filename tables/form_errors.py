"""A form's errors in the app's voice. Django's own say « vous », and print numbers raw."""

from typing import NamedTuple

from django import forms
from django.utils.functional import Promise

from rulebook import french
from tables.fields import NumberField

_REWORDED = {
    "min_value": "Écris un nombre d’au moins {limit}.",
    "max_value": "Ce nombre est trop grand : {limit} au plus.",
    "min_length": "Ce texte est trop court : {limit} caractères au moins.",
    "max_length": "Ce texte est trop long : {limit} caractères au plus.",
    "invalid_choice": "Ce choix n’est pas proposé, ou ne l’est plus.",
    "invalid_pk_value": "Ce choix n’est pas proposé, ou ne l’est plus.",
    "invalid": "Cette valeur n’est pas valide.",
}


class Fault(NamedTuple):
    label: str
    text: str
    of_number: bool

    def __str__(self) -> str:
        """Away from its field, a badly typed number says which one it is."""
        return french.typeset(f"{self.label} : {self.text}" if self.of_number and self.label else self.text)


def listed(form: forms.BaseForm) -> list[Fault]:
    """For a form that is read by GET, and so is no gesture."""
    return [
        Fault(str(getattr(field, "label", "") or ""), text, isinstance(field, NumberField))
        for name, texts in of(form).items()
        for field in [form.fields.get(name)]
        for text in texts
    ]


def of(form: forms.BaseForm) -> dict[str, list[str]]:
    """By field name."""
    return {name: list(map(_worded, errors)) for name, errors in form.errors.as_data().items()}


def _worded(error: forms.ValidationError) -> str:
    # Django's messages wait to be translated; ours are plain strings.
    if not (isinstance(error.message, Promise) and error.code in _REWORDED):
        return error.messages[0]
    limit = (error.params or {}).get("limit_value")
    return _REWORDED[error.code].format(limit=french.number(limit) if isinstance(limit, int) else limit)
