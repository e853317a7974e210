from typing import Any

from django import forms

from campaigns.forms.planes import PlaneField
from campaigns.models import Campaign
from characters import forms as character_forms
from characters.models import Subject
from rulebook import french


class SubjectForm(forms.Form):
    name = forms.CharField(label="Sujet", max_length=60)
    broad = forms.TypedChoiceField(
        label="Étendue",
        choices=[("False", "Étroit (expert à 7 cartes)"), ("True", "Large (expert à 21)")],
        coerce=lambda value: value == "True",
        initial="False",
        widget=forms.RadioSelect,
    )
    words = character_forms.long_text(
        "Mots à chercher",
        required=False,
        rows=2,
        help_text="Des débuts de mots ou des noms de cartes, séparés par des virgules : poison, venin, toxi. "
        "Ils sont cherchés dans le nom, le type et le texte.",
    )

    def __init__(self, data: Any, campaign: Campaign, subject: Subject | None) -> None:
        initial = {**vars(subject), "words": ", ".join(subject.words)} if subject else None
        super().__init__(data, initial=initial, auto_id="subject-%s")
        self.fields["plane"] = PlaneField(campaign, "Seulement les cartes du plan", required=False)

    def clean_words(self) -> list[str]:
        words = [word for word in character_forms.split(self.cleaned_data["words"]) if french.fold(word)]
        if not words and not self.data.get("plane", "").strip():
            raise forms.ValidationError("Écris au moins un mot, ou choisis un plan.")
        return words
