"""What the steps share: their page, and the way on."""

from collections.abc import Callable
from typing import Any

from django.forms import Form
from django.http import HttpResponse

from campaigns.access import Viewer
from scenarios.ending.interlude.queries import revision, state
from scenarios.ending.interlude.queries.state import State, Step
from tables import gestures
from tables.models import Entry


def base_context(viewer: Viewer, current: State) -> dict[str, Any]:
    locked = viewer.campaign.in_scenario
    open_to_viewer = current.character.is_active and (viewer.is_mj or not locked)
    return {"state": current, "who": current.character, "locked": locked, "open": open_to_viewer}


def render(viewer: Viewer, current: State, step: Step, context: dict[str, Any]) -> HttpResponse:
    shared = {
        "step": step,
        "pending": current.pending(step),
        "told": revision.told(current, viewer.seat)[step],
        "onward": current.url_after(step),
    }
    return viewer.render(
        f"scenarios/ending/interlude/{step}.html", {**base_context(viewer, current), **shared, **context}
    )


def submit(
    viewer: Viewer, current: State, step: Step, act: Callable[..., Entry | None], form: Form, **on: object
) -> HttpResponse:
    """Act once, and lead on. Occupations are chosen one at a time, until the months run out."""
    on = on or {"character": current.character}
    entry = viewer.actor.replayed() or act(viewer.actor, **on, **gestures.cleaned(form))
    now = state.of(current.character)
    again = step == Step.OCCUPATIONS and now.pending(step)
    go = now.url(step) if again else now.url_after(step)
    return gestures.done(viewer.request, entry, message=f"{step.label} : c’est noté." * bool(entry), go=go)
