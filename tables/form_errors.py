"""A form's errors in the app's voice. Django's own say « vous », and print numbers raw."""

from django import forms
from django.utils.functional import Promise

from rulebook import french

_REWORDED = {
    "min_value": "Écris un nombre d’au moins {limit}.",
    "max_value": "Ce nombre est trop grand : {limit} au plus.",
    "min_length": "Ce texte est trop court : {limit} caractères au moins.",
    "max_length": "Ce texte est trop long : {limit} caractères au plus.",
    "invalid_choice": "Ce choix n’est pas proposé, ou ne l’est plus.",
    "invalid_pk_value": "Ce choix n’est pas proposé, ou ne l’est plus.",
    "invalid": "Cette valeur n’est pas valide.",
}


def of(form: forms.BaseForm) -> dict[str, list[str]]:
    """By field name."""
    return {name: list(map(_worded, errors)) for name, errors in form.errors.as_data().items()}


def _worded(error: forms.ValidationError) -> str:
    # Django's messages wait to be translated; ours are plain strings.
    if not (isinstance(error.message, Promise) and error.code in _REWORDED):
        return error.messages[0]
    limit = (error.params or {}).get("limit_value")
    return _REWORDED[error.code].format(limit=french.number(limit) if isinstance(limit, int) else limit)
