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


def experience(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form = BasketForm(current, request.GET, lenient=True)
    context = {"form": form, "preview": Preview(form), "classes": CLASSES}
    return frame.render(viewer, current, Step.EXPERIENCE, context)


@require_POST
def spend(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    return frame.submit(viewer, current, Step.EXPERIENCE, xp.spend, BasketForm(current, request.POST))
