from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from campaigns import access as campaigns
from characters.models import Character
from scenarios.ending import access
from scenarios.ending.chronicle.queries import chapters, growth
from tables import prose
from tables.audience import EVERYONE


def timeline(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    known = viewer.campaign.characters.exclude(
        status__in=[Character.Status.DRAFT, Character.Status.SUBMITTED]
    )
    context = {"chapters": chapters.chapters(viewer), "growth": growth.of(viewer, list(known))}
    return viewer.render("scenarios/ending/chronicle/timeline.html", context)


def chapter(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = access.finished(request, scenario_id)
    finished = [row for row in chapters.chapters(viewer) if row.finished_at or row.pk == scenario.pk]
    index = [row.pk for row in finished].index(scenario.pk)
    context = {
        "chapter": finished[index],
        "previous": finished[index - 1] if index else None,
        "next": next(iter(finished[index + 1 :]), None),
        "quests": chapters.quests(viewer, scenario.pk),
        "episodes": chapters.episodes(viewer, scenario.pk),
        "sections": chapters.sections(viewer, scenario.pk),
    }
    return viewer.render("scenarios/ending/chronicle/chapter.html", context)


@require_POST
def tell(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    _, scenario = campaigns.only_mj(*access.finished(request, scenario_id))
    return prose.save(
        request, scenario, ["telling"], table_id=scenario.campaign_id, topics=["scenario"], to=EVERYONE
    )
