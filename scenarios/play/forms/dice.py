from typing import Any

from django import forms

from rulebook import french
from rulebook.dice import MOST_DICE, MOST_FACES, Dice, parse
from rulebook.terms import Characteristic
from rulebook.trials import Difficulty
from scenarios.play.forms.fields import PartyForm, ResultsField
from scenarios.play.models import Trial
from scenarios.prep.models import Item
from tables import readers
from tables.fields import NumberField

_DIFFICULTIES = [(each.value, f"{each.dice or ''} {each.label}".strip()) for each in Difficulty]


class TrialForm(PartyForm):
    recipients_label = "Qui lance"
    characteristic = forms.ChoiceField(
        label="Caractéristique",
        choices=Characteristic.choices(),
        widget=forms.RadioSelect,
        error_messages={"required": "Choisis une caractéristique."},
    )
    difficulty = forms.TypedChoiceField(
        label="Difficulté", choices=_DIFFICULTIES, coerce=Difficulty, initial="d6", widget=forms.RadioSelect
    )
    threshold = NumberField(
        label="Seuil", max_value=999, required=False, help_text="Qui l’atteint réussit sans lancer."
    )
    label = forms.CharField(
        label="Ce qui est tenté", max_length=120, required=False, help_text=readers.AS_CHOSEN
    )
    visibility = forms.ChoiceField(
        label="Qui voit le résultat",
        choices=Trial.Visibility.choices,
        initial="party",
        widget=forms.RadioSelect,
    )

    def build(self) -> None:
        self.fields["recipients"].initial = [str(row.pk) for row in self.here if row.life]
        self.fields["item"] = forms.ModelChoiceField(
            Item.objects.filter(scenario__campaign=self.campaign, kind=Item.Kind.TEST),
            required=False,
            widget=forms.HiddenInput,
        )
        for character in self.characters:
            self.fields[f"die-{character.pk}"] = forms.ChoiceField(
                label=f"Dé {french.of(character.name)}",
                choices=[("", "Le même"), *_DIFFICULTIES],
                required=False,
            )

    def own_dice(self) -> list[forms.BoundField]:
        return [self[f"die-{character.pk}"] for character in self.characters]

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        chosen = {row.pk: data.pop(f"die-{row.pk}", "") for row in self.characters}
        data["own_dice"] = {pk: Difficulty(die) for pk, die in chosen.items() if die}
        data["characters"] = data.pop("recipients", [])
        used = {data["own_dice"].get(row.pk, data.get("difficulty")) for row in data["characters"]}
        if Difficulty.NO_ROLL in used and data.get("threshold", 0) is None:
            self.add_error("threshold", "Un test sans dé demande un seuil.")
        return data


class AnswerForm(forms.Form):
    typed = ResultsField()


class RollForm(forms.Form):
    dice = forms.CharField(
        label="Dés",
        max_length=20,
        widget=forms.TextInput({"placeholder": "2D6+1", "autofocus": True}),
        error_messages={"required": "Écris les dés à lancer, par exemple 2D6+1."},
    )
    typed = ResultsField(label="Résultat de dés réels (facultatif)")
    reason = forms.CharField(
        label="Pour quoi (facultatif)", max_length=100, required=False, help_text=readers.UNLESS_SECRET
    )
    secret = forms.BooleanField(label="Jet secret", required=False)

    def clean_dice(self) -> Dice:
        parsed = parse(self.cleaned_data["dice"])
        if parsed is None:
            raise forms.ValidationError(
                f"Écris par exemple D20 ou 2D6+1, avec {MOST_DICE} dés au plus, "
                f"de 2 à {french.number(MOST_FACES)} faces."
            )
        return parsed
