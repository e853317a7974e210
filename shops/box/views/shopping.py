"""What is missing, in the `forme` asked for: a list to read, a file for a card shop, or stand-ins."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from cards.access import author
from shops.box.queries import locations
from shops.box.queries import shopping as shopping_queries


@require_safe
def shopping(request: HttpRequest) -> HttpResponse:
    missing = shopping_queries.of(locations.shortages(author(request).pk))
    scope = "Ce que tes campagnes demandent, en plus de ta boîte."
    return answer(request, missing, scope, partial(render, request))


def answer(
    request: HttpRequest,
    missing: shopping_queries.Shopping,
    scope: str,
    page: Callable[[str, dict[str, Any]], HttpResponse],
) -> HttpResponse:
    form = request.GET.get("forme", "liste")
    if form == "liste":
        return page("shops/box/shopping.html", {"shopping": missing, "scope": scope})
    if form == "texte":
        response = HttpResponse(missing.as_text(), content_type="text/plain; charset=utf-8")
        response["Content-Disposition"] = content_disposition_header(True, "Liste d’achats.txt") or ""
        return response
    if form != "cartons":
        raise Http404
    batches = [str(number) for number in range(1, missing.batches + 1)]
    batch = request.GET["lot"] if request.GET.get("lot") in batches else "1"
    sheets = missing.sheets(int(batch))
    context = {"shopping": missing, "sheets": sheets, "batch": batch, "batches": batches}
    context["nameless"] = any(not card.types for sheet in sheets for card in sheet)
    return render(request, "shops/box/stand_ins.html", context)
