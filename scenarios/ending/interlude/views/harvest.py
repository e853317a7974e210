from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scenarios.ending import access
from scenarios.ending.interlude.actions import harvest as harvest_actions
from scenarios.ending.interlude.forms.harvest import HarvestForm
from scenarios.ending.interlude.queries.state import Step
from scenarios.ending.interlude.views import frame


def harvest(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form = HarvestForm(current, request.GET, lenient=True)
    return frame.render(viewer, current, Step.HARVEST, {"form": form})


@require_POST
def reap(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form = HarvestForm(current, request.POST)
    return frame.submit(viewer, current, Step.HARVEST, harvest_actions.harvest, form)
