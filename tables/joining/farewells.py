"""Telling someone who has lost their seat what happened, in place of a 404 or a sign-in form."""

from collections.abc import Iterable
from uuid import UUID

from django.contrib.auth import SESSION_KEY
from django.db.models import Q
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone

from rulebook import french
from tables.models import Farewell, Seat, Table

HEADER = "X-Farewell"


def leave(user_ids: Iterable[UUID | None], table_id: UUID | None, reason: Farewell.Reason) -> None:
    Farewell.objects.filter(created_at__lt=timezone.now() - Farewell.LASTS).delete()
    Farewell.objects.bulk_create(
        Farewell(user_id=pk, table_id=table_id, reason=reason) for pk in user_ids if pk
    )


def page(request: HttpRequest, *, as_json: bool) -> HttpResponse | None:
    """For a request that was turned away. A row that no longer exists cannot say which table it was at."""
    if not (user_id := request.session.get(SESSION_KEY)):
        return None
    held = Seat.objects.held_by(user_id).filter(removed=False).values("table")
    farewells = Farewell.objects.filter(user_id=user_id).exclude(table_id__in=held).order_by("-created_at")
    if table_id := getattr(request, "table_id", None):
        exists = Table.objects.filter(pk=table_id).exists()
        found = (farewells.filter(Q(table_id=table_id) | Q(table_id=None)) if exists else farewells).first()
    else:
        found = farewells.first() if not held.exists() else farewells.filter(reason="deleted").first()
    if not found:
        return None
    text = french.typeset(found.get_reason_display())
    context = {"status": "", "symbol": "door", "title": "Tu n’as plus cette place", "text": text}
    response = JsonResponse({"refusal": text}) if as_json else render(request, "error.html", context)
    response.status_code, response[HEADER] = 404, found.reason
    return response
