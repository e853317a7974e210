from uuid import UUID

from django.db.models import F
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from cards import access

_PRINTINGS_SHOWN = 40


@require_safe
def detail(request: HttpRequest, printing_id: UUID) -> HttpResponse:
    printing = access.readable_printing(request, printing_id)
    others = printing.card.printings.exclude(pk=printing.pk).exclude(set_code="")
    context = {
        "printing": printing,
        "card": printing.card,
        "mine": printing.card.owner_id == request.user.pk,
        "others": others.order_by("special", F("released").desc(nulls_last=True))[:_PRINTINGS_SHOWN],
        "other_count": others.count(),
    }
    return render(request, "cards/detail.html", context)
