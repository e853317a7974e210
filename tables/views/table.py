from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from tables import access, gestures
from tables.journal.redo import redo
from tables.journal.undo import undo
from tables.live.stream import handover
from tables.models import Table


@require_safe
def stream(request: HttpRequest, table_id: UUID) -> HttpResponse:
    return handover(access.seat(request, table_id))


@require_POST
def undo_entry(request: HttpRequest, entry_id: UUID) -> HttpResponse:
    seat, entry = access.entry(request, entry_id)
    # A Voleur game has its own undo, which only its host may use.
    if entry.table.kind != Table.Kind.CAMPAIGN:
        raise Http404
    return gestures.done(
        request, (redo if entry.undoes_id else undo)(gestures.actor(request, seat), entry=entry)
    )


@require_safe
def picture(request: HttpRequest, picture_id: UUID) -> HttpResponse:
    headers = {"Cache-Control": "private, max-age=31536000, immutable"}
    return HttpResponse(bytes(access.picture(request, picture_id).data), "image/webp", headers=headers)
