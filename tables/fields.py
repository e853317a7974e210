"""Form fields that read numbers and names as people type them."""

import re
from typing import Any

from django import forms
from django.db.models import Model, QuerySet

from rulebook import french

_SPACES = re.compile(r"\s+")
_UNIT = re.compile(r"(po|pv|xp)$", re.IGNORECASE)
_EUROS = re.compile(r"(\d{1,7})(?:[.,](\d{1,2}))?(?:€|euros?)|(\d{1,7})€(\d{2})", re.IGNORECASE)
_DASHES = str.maketrans("−–—", "---")


class NumberField(forms.IntegerField):
    """A whole number such as `1 500`, `+3` or `−2`. Bounded, at 0 and a million unless told otherwise."""

    widget = forms.TextInput
    default_error_messages = {"invalid": "Écris un nombre entier, par exemple 3 ou 1 500."}

    def __init__(self, *, min_value: int = 0, max_value: int = 1_000_000, **kwargs: Any) -> None:
        super().__init__(min_value=min_value, max_value=max_value, **kwargs)

    def widget_attrs(self, widget: forms.Widget) -> dict[str, Any]:
        # A phone's numeric pad has no minus sign.
        negative = isinstance(self.min_value, int) and self.min_value < 0
        return {"inputmode": "text" if negative else "numeric", "autocomplete": "off", "class": "number"}

    def to_python(self, value: Any) -> int | None:
        text = _UNIT.sub("", _SPACES.sub("", "" if value is None else str(value))).translate(_DASHES)
        if text and not re.fullmatch(r"[+-]?[0-9]{1,18}", text):
            raise forms.ValidationError(self.error_messages["invalid"], code="invalid")
        return int(text) if text else None


class GoldField(NumberField):
    """An amount in PO, or in euros at one PO a cent: `1,50 €` is 150."""

    default_error_messages = {"invalid": "Écris un montant en PO (150) ou en euros (1,50 €)."}

    def __init__(self, *, max_value: int = 100_000_000, **kwargs: Any) -> None:
        super().__init__(max_value=max_value, **kwargs)

    def to_python(self, value: Any) -> int | None:
        if euros := _EUROS.fullmatch(_SPACES.sub("", str(value))):
            return int(euros[1] or euros[3]) * 100 + int((euros[2] or euros[4] or "").ljust(2, "0"))
        return super().to_python(value)


class NameField(forms.CharField):
    """One line with at least a letter or a digit, rid of invisible characters and doubled spaces."""

    default_error_messages = {
        "required": "Écris un nom.",
        "max_length": "Ce nom est trop long : %(limit_value)d caractères au plus.",
    }

    def to_python(self, value: Any) -> str:
        spaced = _SPACES.sub(" ", super().to_python(value) or "")
        name = " ".join("".join(filter(str.isprintable, spaced)).split())
        if name and not french.fold(name):
            raise forms.ValidationError("Un nom contient au moins une lettre ou un chiffre.")
        return name


class ConfirmationField(forms.CharField):
    """A name to type again before something is deleted for good. Case and accents do not matter."""

    def __init__(self, expected: str) -> None:
        super().__init__(label=french.typeset(f"Pour confirmer, écris « {expected} »"), required=False)
        self.expected = expected
        self.widget.attrs["autocomplete"] = "off"

    def validate(self, value: str) -> None:
        if not value or french.fold(value) != french.fold(self.expected):
            raise forms.ValidationError(f"Écris « {self.expected} » pour confirmer.")


class NamedChoiceField(forms.ModelChoiceField):  # type: ignore[type-arg]
    """One row of a queryset, each shown by its field `naming`."""

    def __init__(self, rows: QuerySet[Any], *, naming: str = "name", **kwargs: Any) -> None:
        self.naming = naming
        super().__init__(rows, **kwargs)

    def label_from_instance(self, obj: Model) -> str:
        return str(getattr(obj, self.naming))
