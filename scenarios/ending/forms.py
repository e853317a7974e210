"""Forms previewed as they are filled in: the page reloads with their values in its address."""

from collections.abc import Sequence
from typing import Any

from django import forms
from django.http import QueryDict


def chips(label: str, choices: Sequence[tuple[str, str]], **kwargs: Any) -> forms.ChoiceField:
    errors = {"required": "Choisis une réponse.", "invalid_choice": "Ce choix n’est plus possible."}
    return forms.ChoiceField(
        label=label, choices=choices, widget=forms.RadioSelect, error_messages=errors, **kwargs
    )


class DraftForm(forms.Form):
    def bind(self, data: QueryDict, *, lenient: bool = False) -> None:
        """Call it once the fields exist. With no data the form holds its defaults, ready to preview.

        A `lenient` form also falls back on them for a choice that is missing or no longer offered.
        """
        filled = data.copy()
        for name, field in self.fields.items():
            offered = {str(value) for value, _ in getattr(field, "choices", ())}
            many = isinstance(field, forms.MultipleChoiceField)
            stale = data.get(name) not in offered if offered else name not in data
            if lenient and many and data:
                filled.setlist(name, [value for value in data.getlist(name) if value in offered])
            elif not data or (lenient and stale):
                initial = self.get_initial_for_field(field, name)
                filled.setlist(name, initial or [] if many else ["" if initial is None else str(initial)])
        self.data, self.is_bound = filled, True
