from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from scenarios.ending import access
from scenarios.ending.interlude.actions import upkeep as upkeep_actions
from scenarios.ending.interlude.forms.upkeep import UpkeepForm
from scenarios.ending.interlude.queries.state import Step
from scenarios.ending.interlude.views import frame


def upkeep(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form = UpkeepForm(current, request.GET, lenient=True, is_mj=viewer.is_mj)
    return frame.render(viewer, current, Step.UPKEEP, {"form": form})


@require_POST
def settle(request: HttpRequest, character_id: UUID) -> HttpResponse:
    viewer, current = access.interlude(request, character_id)
    form = UpkeepForm(current, request.POST, is_mj=viewer.is_mj)
    return frame.submit(viewer, current, Step.UPKEEP, upkeep_actions.settle, form)
