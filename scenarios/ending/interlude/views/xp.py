"""Harvest, upkeep and XP. Each page previews the values that its address holds."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from rulebook.classes import CLASSES
from scenarios.ending import access
from scenarios.ending.interlude.actions import xp
from scenarios.ending.interlude.forms.xp import BasketForm
from scenarios.ending.interlude.queries.state import Step
from scenarios.ending.interlude.queries.xp_preview import Preview
from scenarios.ending.interlude.views import frame
from tables.gestures import cleaned


def experience(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form = BasketForm(current, request.GET, lenient=True)
    return frame.render(
        viewer, current, Step.EXPERIENCE, {"form": form, "counter": Preview(form), "classes": CLASSES}
    )


@require_POST
def spend(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form, who = BasketForm(current, request.POST), current.character
    return frame.submit(
        viewer, current, Step.EXPERIENCE, lambda: xp.spend(viewer.actor, character=who, **cleaned(form))
    )
