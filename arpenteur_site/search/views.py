from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from arpenteur_site.search.queries import everything, links
from campaigns import access


@require_safe
def search(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer, text = access.member(request, campaign_id), request.GET.get("q", "")[:200]
    return viewer.render("site/search.html", {"q": text, "results": everything.search(viewer, text)})


@require_safe
def names(request: HttpRequest, campaign_id: UUID) -> JsonResponse:
    return JsonResponse(
        {"names": links.completions(access.member(request, campaign_id), request.GET.get("q", ""))}
    )
