"""The summary of an interlude, and the way back to one of its steps."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from characters.queries import figures
from scenarios.ending import access
from scenarios.ending.chronicle.queries import growth
from scenarios.ending.interlude.actions import revision
from scenarios.ending.interlude.forms import xp
from scenarios.ending.interlude.queries import occupations
from scenarios.ending.interlude.queries import revision as revision_queries
from scenarios.ending.interlude.queries.state import Step
from scenarios.ending.interlude.views import frame
from tables import gestures

_ANSWERS_SHOWN = 10


def summary(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    character = current.character
    told = revision_queries.told(current, viewer.seat)
    decks = figures.deck_statuses([character], viewer.rules)[character.pk]
    context = {
        "step": None,
        "story": [(stage, told[stage.step]) for stage in current.stages],
        "debts": character.debts.filter(left__gt=0),
        "petitions": character.petitions.order_by("answered", "-created_at")[:_ANSWERS_SHOWN],
        "under_way": occupations.under_way().filter(character=character),
        "illegal": [status for status in decks if not status.legality.legal],
        "growth": growth.of(viewer, [character]),
    }
    return viewer.render(
        "scenarios/ending/interlude/summary.html", {**frame.base_context(viewer, current), **context}
    )


@require_POST
def revise(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    if request.POST.get("step") not in tuple(Step):
        raise Http404
    step = Step(request.POST["step"])
    undone = revision.reopen(viewer.actor, character=current.character, step=step)
    query = xp.refilled([entry.data for entry in undone]).urlencode()
    go = current.url(step) + (f"?{query}" if query else "")
    return gestures.done(request, message=f"{step.label} : les choix sont à refaire.", go=go)
