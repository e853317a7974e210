"""The steps of the guided creation, and the page around each."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaigns.access import Viewer
from characters.models import Character
from tables import gestures
from tables.journal import Recorder
from tables.models import Entry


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


def check_open(rec: Recorder, character: Character) -> None:
    rec.require(rec.seat.is_mj or character.is_draft, "Ta fiche est acceptée : demande ce changement au MJ.")


def complete(rec: Recorder, character: Character, step: Step) -> bool:
    """Tells whether that moved the creation on."""
    return (
        character.is_draft
        and step.number > character.steps_done
        and rec.set(character, steps_done=step.number)
    )


def page(viewer: Viewer, character: Character, step: Step, context: dict[str, Any]) -> HttpResponse:
    once_accepted = STEPS[:-1] if viewer.is_mj else (STORY,)
    offered: tuple[Step, ...] = STEPS if character.is_draft else once_accepted
    if step not in offered:
        return redirect("characters:sheet", character.pk)
    links = [(other, other.url(character)) for other in offered]
    shared = {"character": character, "step": step, "links": links, "total": len(STEPS)}
    return viewer.render(f"characters/creation/{step.name}.html", {**shared, **context})


def done(viewer: Viewer, character: Character, step: Step, entry: Entry | None) -> HttpResponse:
    """On to the next step, or back to the sheet after an edit."""
    if character.is_draft:
        return gestures.done(viewer.request, go=STEPS[step.number].url(character))
    return gestures.done(viewer.request, entry, go=reverse("characters:sheet", args=[character.pk]))
