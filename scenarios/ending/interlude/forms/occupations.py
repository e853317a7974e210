from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict

from characters.models import Condition
from rulebook import french, gap, occupations
from rulebook.occupations import Pursuit
from rulebook.terms import Characteristic, Zone
from scenarios.ending.forms import chips
from scenarios.ending.interlude.queries.state import State
from scenarios.ending.models import Occupation, Pastime
from scenarios.play.forms.fields import RowField
from tables.fields import NameField, NumberField

LONGEST = gap.months(gap.LONGEST)
_FIXED = (Pursuit.WORK, Pursuit.NEGOTIATE, Pursuit.RESEARCH, Pursuit.EXPLORE)
_QUESTIONS = {Pursuit.NEGOTIATE: "Les cartes que tu cherches", Pursuit.RESEARCH: "Ta question"}


@dataclass(frozen=True)
class Choice:
    """An occupation on offer. Its `key` is a Pursuit's value, or the id of one that the MJ added."""

    key: str
    pursuit: Pursuit
    name: str
    length: str
    result: str
    pastime: Pastime | None = None
    why_not: str = ""


class Means:
    """What one character's occupation forms draw on, each read once."""

    def __init__(self, state: State, *, is_mj: bool) -> None:
        self.state, self.character, self.is_mj = state, state.character, is_mj

    @cached_property
    def planes(self) -> list[tuple[str, str]]:
        known = self.character.reputations.filter(points__gte=occupations.LEAST_REPUTATION)
        return [(row.plane, f"{row.plane} · {row.points} → {row.points + 1}") for row in known]

    @cached_property
    def conditions(self) -> list[Condition]:
        rows = self.character.conditions.all()
        return list(rows if self.is_mj else rows.exclude(visibility=Condition.Visibility.MJ))

    def card_field(self, label: str) -> forms.TypedChoiceField:
        known = self._cards
        names = {copy.printing.card.name: pk for pk, copy in known.items()}
        return forms.TypedChoiceField(
            label=label,
            choices=[("", "Aucune"), *((pk, name) for name, pk in names.items())],
            coerce=known.get,
            empty_value=None,
            required=False,
            help_text="Elle retourne au MJ.",
            error_messages={"invalid_choice": "Cette carte n’est plus là."},
        )

    @cached_property
    def _cards(self) -> dict[str, Any]:
        owned = self.character.copies.filter(zone=Zone.RESERVE, lender=None, printing__card__is_basic=False)
        # Of several copies the last is offered: one that is in no deck, if there is one.
        rows = owned.select_related("printing__card").order_by("printing__card__folded", "-decks", "pk")
        return {str(copy.pk): copy for copy in rows}

    def choices(self) -> list[Choice]:
        found = []
        for pursuit, months in occupations.MONTHS.items():
            length = f"{months} + X mois" if pursuit == Pursuit.TRAIN else gap.in_months(months)
            unknown = pursuit == Pursuit.TEND and not self.planes
            why_not = "Il faut déjà avoir de la réputation quelque part." * unknown
            found.append(
                Choice(
                    pursuit.value, pursuit, pursuit.label, length, occupations.RESULTS[pursuit], None, why_not
                )
            )
        for row in self.character.campaign.pastimes.all():
            result = " ".join(filter(None, [f"{french.gold(row.gold)}." * bool(row.gold), row.result]))
            found.append(Choice(str(row.pk), Pursuit.OTHER, row.name, gap.in_months(row.months), result, row))
        return found


def _months_field(most: int, *, first: str = "") -> forms.TypedChoiceField:
    counts = [(str(n), gap.in_months(n)) for n in range(most, 0, -1)]
    return forms.TypedChoiceField(
        label="Temps consacré",
        choices=[("", first), *counts[1:]] if first else counts,
        coerce=int,
        empty_value=None,
        required=False,
        error_messages={"invalid_choice": "Il ne reste plus autant de mois."},
    )


class BeginForm(forms.Form):
    """It cleans to the arguments of `occupations.begin`."""

    def __init__(self, means: Means, choice: Choice, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id=f"{choice.key}-%s")
        self.choice, pursuit, free = choice, choice.pursuit, means.state.free_months
        self.fields.update(self._subject(means, pursuit))
        needed = choice.pastime.months if choice.pastime else occupations.months(pursuit, free)
        if pursuit == Pursuit.WORK:
            self.fields["months"] = field = _months_field(max(free, 1))
            field.choices = [
                (str(n), f"{gap.in_months(n)} · +{french.gold(n * occupations.WAGE)}")
                for n in range(free or 1, 0, -1)
            ]
        elif min(free, needed) > 1:
            self.fields["months"] = _months_field(min(free, needed), first="Autant que possible")
        if pursuit in occupations.MAY_TAKE_A_CARD:
            self.fields["card"] = means.card_field("Une carte, si le MJ en demande une")
        if means.is_mj and pursuit not in _FIXED:
            label = "Durée totale en mois, si tu en décides autrement"
            self.fields["needed"] = NumberField(label=label, min_value=1, max_value=LONGEST, required=False)

    @staticmethod
    def _subject(means: Means, pursuit: Pursuit) -> dict[str, forms.Field]:
        match pursuit:
            case Pursuit.NEGOTIATE | Pursuit.RESEARCH:
                lines = forms.Textarea({"rows": 3})
                return {"detail": forms.CharField(label=_QUESTIONS[pursuit], max_length=2000, widget=lines)}
            case Pursuit.PURIFY if means.conditions:
                first = str(means.conditions[0].pk)
                field = RowField(
                    means.conditions, blank="Aucun", label="État à lever", required=False, initial=first
                )
                return {"condition": field}
            case Pursuit.TEND:
                return {"subject": chips("Plan", means.planes, initial=means.planes and means.planes[0][0])}
            case Pursuit.TITLE:
                return {
                    "subject": NameField(label="Titre", max_length=100),
                    "detail": forms.CharField(
                        label="Ce qu’il permet (facultatif)", max_length=500, required=False
                    ),
                }
            case Pursuit.TRAIN:
                lengths = {
                    which: occupations.months(pursuit, getattr(means.character, which))
                    for which in Characteristic
                }
                labels = [
                    (which.value, f"{which.label} · {gap.in_months(n)}") for which, n in lengths.items()
                ]
                return {"subject": chips("Caractéristique", labels)}
        return {}

    def clean(self) -> dict[str, Any]:
        return {**self.cleaned_data, "pursuit": self.choice.pursuit, "pastime": self.choice.pastime}


class PursueForm(forms.Form):
    def __init__(self, means: Means, occupation: Occupation, data: QueryDict | None = None) -> None:
        super().__init__(data, auto_id=f"pursue-{occupation.pk}-%s")
        self.months_open = min(means.state.free_months, occupation.remaining)
        if self.months_open > 1:
            self.fields["months"] = _months_field(self.months_open)
        if occupation.card_asked:
            self.fields["card"] = means.card_field("La carte que demande le MJ")
