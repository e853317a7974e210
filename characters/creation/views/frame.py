from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaigns.access import Viewer
from characters.creation.queries.steps import STEPS, STORY, Step
from characters.models import Character
from tables import gestures
from tables.models import Entry


def page(viewer: Viewer, character: Character, step: Step, context: dict[str, Any]) -> HttpResponse:
    once_accepted = STEPS[:-1] if viewer.is_mj else (STORY,)
    offered: tuple[Step, ...] = STEPS if character.is_draft else once_accepted
    if step not in offered:
        return redirect("characters:sheet", character.pk)
    links = [(other, other.url(character)) for other in offered]
    shared = {"character": character, "step": step, "links": links, "total": len(STEPS)}
    return viewer.render(f"characters/creation/{step.name}.html", {**shared, **context})


def done(
    viewer: Viewer, character: Character, step: Step, entry: Entry | None, message: str = ""
) -> HttpResponse:
    """On to the next step, or back to the sheet after an edit."""
    if character.is_draft:
        return gestures.done(viewer.request, message=message, go=STEPS[step.number].url(character))
    return gestures.done(
        viewer.request, entry, message=message, go=reverse("characters:sheet", args=[character.pk])
    )
