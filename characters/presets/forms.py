from django import forms

from characters.presets import material

_UNKNOWN = dict.fromkeys(("required", "invalid_choice"), "Choisis l’un des personnages proposés.")


def _choices() -> list[tuple[str, str]]:
    return [(key, preset.name) for key, preset in material.presets().items()]


class AddForm(forms.Form):
    """With no `preset`, all that are missing."""

    preset = forms.ChoiceField(choices=_choices, required=False, error_messages=_UNKNOWN)

    def clean(self) -> dict[str, list[str]]:
        key = self.cleaned_data.get("preset")
        return {"keys": [key] if key else list(material.presets())}


class TakeForm(forms.Form):
    preset = forms.ChoiceField(choices=_choices, error_messages=_UNKNOWN)
