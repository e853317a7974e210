"""What the steps share: their frame, the way on, the way back, and the summary."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns.access import Viewer
from characters import figures
from scenarios.ending import access, drafts
from scenarios.ending.chronicle import growth
from scenarios.ending.interlude import revising, state
from scenarios.ending.interlude.actions import occupying
from scenarios.ending.interlude.forms import basket
from scenarios.ending.interlude.state import State, Step
from tables import gestures
from tables.models import Entry

_ANSWERS_SHOWN = 10


def _frame(viewer: Viewer, current: State) -> dict[str, Any]:
    locked = viewer.campaign.in_scenario
    open_to_viewer = current.character.is_active and (viewer.is_mj or not locked)
    return {"state": current, "who": current.character, "locked": locked, "open": open_to_viewer}


def render(viewer: Viewer, current: State, step: Step, context: dict[str, Any]) -> HttpResponse:
    shared = {
        "step": step,
        "pending": current.pending(step),
        "told": revising.told(current, viewer.seat)[step],
        "onward": current.url_after(step),
    }
    return viewer.render(f"ending/interlude/{step}.html", {**_frame(viewer, current), **shared, **context})


def submit(viewer: Viewer, current: State, step: Step, act: Callable[[], Entry | None]) -> HttpResponse:
    """Act once, and lead on. Occupations are chosen one at a time, until the months run out."""
    entry = drafts.replayed(viewer.actor) or act()
    now = state.of(current.character)
    again = step == Step.OCCUPATIONS and now.pending(step)
    go = now.url(step) if again else now.url_after(step)
    return gestures.done(viewer.request, entry, message=f"{step.label} : c’est noté." * bool(entry), go=go)


def summary(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    character = current.character
    told = revising.told(current, viewer.seat)
    decks = figures.deck_statuses([character], viewer.rules)[character.pk]
    context = {
        "step": None,
        "story": [(stage, told[stage.step]) for stage in current.stages],
        "debts": character.debts.filter(left__gt=0),
        "petitions": character.petitions.order_by("answered", "-created_at")[:_ANSWERS_SHOWN],
        "under_way": occupying.under_way().filter(character=character),
        "illegal": [status for status in decks if not status.legality.legal],
        "growth": growth.of(viewer, [character]),
    }
    return viewer.render("ending/interlude/summary.html", {**_frame(viewer, current), **context})


@require_POST
def revise(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    if request.POST.get("step") not in tuple(Step):
        raise Http404
    step = Step(request.POST["step"])
    undone = revising.reopen(viewer.actor, character=current.character, step=step)
    query = basket.refilled([entry.data for entry in undone]).urlencode()
    go = current.url(step) + (f"?{query}" if query else "")
    return gestures.done(request, message=f"{step.label} : les choix sont à refaire.", go=go)
