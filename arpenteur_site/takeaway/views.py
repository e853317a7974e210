from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from arpenteur_site.takeaway import writing
from characters import access
from scenarios.ending import banners
from tables import archives, waiting
from tables.jobs.snapshot import snapshot
from tables.models import Job


@require_safe
def take_away(request: HttpRequest, character_id: UUID) -> HttpResponse:
    """The same file for the player and for the MJ who fetches it for them."""
    viewer, character = access.for_owner(request, character_id)
    if character.is_draft:
        raise Http404
    waiting.long_work(Job.Kind.EXPORT, character.name)
    now = timezone.localtime()
    with snapshot():
        character.refresh_from_db()
        reader = viewer.as_player(character.seat_id)
        character.seat_id, character.campaign = reader.seat.pk, reader.campaign
        page = writing.page(reader, character, now)
    banners.note_taken_away(viewer)
    headers = archives.attachment(f"fiche {character.name} {now:%Y %m %d}", ".html")
    return HttpResponse(page, headers={**headers, "Content-Type": "text/html; charset=utf-8"})
