from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from tables import access, gestures, throttling
from tables.live.stream import handover
from tables.models import Seat, SeatClaim


def dead_link(request: HttpRequest) -> HttpResponse:
    """The answer to a link that was used up, revoked or never made."""
    throttling.spend(throttling.dead_links(request))
    if gestures.key(request):
        return JsonResponse({"refusal": "Ce lien n’est plus valable. Demandes-en un nouveau."}, status=404)
    return render(request, "tables/joining/dead_link.html", status=404)


def _own_claim(request: HttpRequest, claim_id: UUID) -> SeatClaim:
    return get_object_or_404(access.user(request).claims.select_related("seat"), pk=claim_id)


@require_safe
def claim(request: HttpRequest, claim_id: UUID) -> HttpResponse:
    found = _own_claim(request, claim_id)
    if found.state == SeatClaim.State.GRANTED:
        return HttpResponseRedirect(found.door)
    waiting = SeatClaim.objects.waiting().filter(pk=claim_id).exists()
    return render(request, "tables/joining/claim.html", {"claim": found, "waiting": waiting})


@require_safe
def claim_stream(request: HttpRequest, claim_id: UUID) -> HttpResponse:
    channel = _own_claim(request, claim_id).pk
    return handover(Seat(id=channel, table_id=channel))
