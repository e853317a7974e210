from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from campaigns import access as campaigns
from scenarios.prep import access
from scenarios.prep.actions import files
from scenarios.prep.queries import files as file_queries
from tables import archives, gestures


def export(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    _, scenario = access.scenario(request, scenario_id)
    return archives.download(files.FORMAT, file_queries.dump(scenario), f"scenario {scenario.title}")


@require_POST
def load(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.mj(request, campaign_id)
    new_id = gestures.new_id(request)
    with archives.uploaded(request, files.FORMAT) as body:
        entry = files.load(
            viewer.actor,
            campaign=viewer.campaign,
            body=body,
            scenario_id=new_id,
            reuse=request.POST.get("namesakes") != "apart",
        )
    return gestures.done(request, entry, go=reverse("prep:scenario", args=[new_id]))


@require_POST
def duplicate(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = access.scenario(request, scenario_id)
    new_id = gestures.new_id(request)
    entry = files.duplicate(viewer.actor, scenario=scenario, scenario_id=new_id)
    return gestures.done(request, entry, go=reverse("prep:scenario", args=[new_id]))
