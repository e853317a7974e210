from typing import Any

from django import forms

from characters.models import Character
from rulebook import french
from scenarios.play.forms.fields import PartyForm
from scenarios.play.models import Participant


class SeatingForm(PartyForm):
    """A seat number for each of some characters. Equal numbers keep the order of the list."""

    def seat(self, characters: list[Character]) -> None:
        self.characters = characters
        numbers = [(number, str(number)) for number in range(1, len(characters) + 1)]
        for number, character in enumerate(characters, 1):
            self.fields[f"seat-{character.pk}"] = forms.TypedChoiceField(
                label=f"Place {french.of(character.name)}",
                choices=numbers,
                coerce=int,
                initial=number,
                required=False,
            )

    def in_order(self, characters: list[Character]) -> list[Character]:
        def rank(character: Character) -> tuple[int, int]:
            name = f"seat-{character.pk}"
            was = self.fields[name].initial
            chosen = self.cleaned_data.get(name) or was
            # Whoever asked for a seat gets it: its former holder shifts toward the seat left free.
            return chosen, (chosen > was) - (chosen < was)

        return sorted(characters, key=rank)


class StartForm(SeatingForm):
    restore = forms.BooleanField(label="Rendre les objets consommés du barda", initial=True, required=False)

    def build(self) -> None:
        last = Participant.objects.filter(scenario=self.campaign.table.chapter)
        places = dict(last.values_list("character", "position"))
        self.seat(sorted(self.characters, key=lambda row: places.get(row.pk, len(places))))

    def clean(self) -> dict[str, Any]:
        seated = self.in_order(self.cleaned_data.get("recipients", []))
        return {"seated": seated, "restore": self.cleaned_data.get("restore")}


class ReseatForm(SeatingForm):
    """Its recipients are those who missed part of the scenario."""

    def build(self) -> None:
        self.seated = {member.character: member.participant for member in self.party if member.participant}
        self.fields["recipients"].required = False
        self.seat(list(self.seated))

    def clean(self) -> dict[str, Any]:
        missed = self.cleaned_data.get("recipients", [])
        return {
            "seated": [self.seated[character] for character in self.in_order(self.characters)],
            "missed": [row for character, row in self.seated.items() if character in missed],
        }
