import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.http import require_safe

from arpenteur_site.offline import queries
from campaigns import access
from tables.models import Seat, Table, User


@require_safe
def plan(request: HttpRequest) -> JsonResponse:
    """The seats whose copies and drafts may stay in this browser, and what to keep for `?place=`."""
    seats = Seat.objects.held_by(request.user) if isinstance(request.user, User) else Seat.objects.none()
    held = {str(seat.pk): seat for seat in seats.filter(removed=False).select_related("table")}
    played = [pk for pk, seat in held.items() if not seat.is_mj and seat.table.kind == Table.Kind.CAMPAIGN]
    wanted = request.GET.get("place", "")
    found = queries.plan(access.member(request, held[wanted].table_id)) if wanted in played else None
    answer = {"held": list(held), "played": played, "plan": found}
    return JsonResponse(answer if request.user.is_authenticated else {**answer, "anonymous": True})


@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """A service worker only covers the folder that it is served from, so this one cannot be a static file."""
    site = {
        "files": queries.static_files(),
        "fallback": reverse("offline"),
        "absent": static("img/absent.svg"),
    }
    script = (
        f"const SITE = {json.dumps(site)};\nimportScripts({json.dumps(static('js/offline/worker.js'))});\n"
    )
    return HttpResponse(script, "text/javascript")


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    """Drawn without the request: it is kept for whoever holds the phone next."""
    return HttpResponse(render_to_string("site/offline.html", {"csrf_token": ""}))
