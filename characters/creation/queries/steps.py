"""The steps of the guided creation, and the page around each."""

from dataclasses import dataclass

from django.urls import reverse

from characters.models import Character


@dataclass(frozen=True)
class Step:
    number: int
    name: str  # Of its route and its template.
    label: str

    def url(self, character: Character) -> str:
        return reverse(f"characters:{self.name}", args=[character.pk])


STEPS = IDENTITY, ORIGINS, POINTS, SKILLS, TOKEN, STORY, SUMMARY = (
    Step(1, "identity", "Identité"),
    Step(2, "origins", "Origines"),
    Step(3, "points", "Points"),
    Step(4, "skills", "Compétences"),
    Step(5, "token", "Jeton"),
    Step(6, "story", "Histoire"),
    Step(7, "summary", "Récapitulatif"),
)


def current(character: Character) -> Step:
    return STEPS[min(character.steps_done, len(STEPS) - 1)]
