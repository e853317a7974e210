"""Garnir. The proposal lives in the page alone until the MJ accepts it."""

import secrets
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from cards.access import has_catalogue
from cards.picks import Pick
from shops import access
from shops.actions import stock
from shops.proposals import forms
from shops.proposals.queries import pool
from shops.proposals.queries import stock as stock_queries
from tables import gestures


@require_http_methods(["GET", "HEAD", "POST"])
def garnish(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    viewer, shop = access.shop_for_mj(request, shop_id)
    if request.method == "POST":
        lines = forms.read_lines(request.POST, viewer)
        picks = [Pick(line.printing, line.quantity) for line in lines if line.quantity]
        entry = stock.add_stock(viewer.actor, shop=shop, picks=picks)
        return gestures.done(request, entry, go=reverse("shops:shop", args=[shop.pk]))
    initial = {
        "source": pool.default_source(viewer.campaign.mj_id),
        "plane": shop.plane,
        "sells": stock_queries.sold_by(shop),
        "speciality": shop.speciality,
        "seed": secrets.randbelow(1000),
    }
    form = forms.GarnishForm(viewer, initial=initial, plane=shop.plane, auto_id="garnish-%s")
    return viewer.render(
        "shops/proposals/stock.html", {"shop": shop, "form": form, "has_catalogue": has_catalogue()}
    )


@require_safe
def proposal(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    """The whole proposal; or with `ligne`, another card for that line."""
    viewer, shop = access.shop_for_mj(request, shop_id)
    form = forms.GarnishForm(viewer, request.GET, plane=shop.plane)
    if not form.is_valid():
        return viewer.render("shops/proposals/errors.html", {"form": form})
    terms = form.cleaned_data
    if "ligne" not in request.GET:
        terms["seed"] += "autre" in request.GET
        offers = stock_queries.propose(shop, **terms)
        context = {"offers": offers, "terms": terms, "value": sum(offer.line.value for offer in offers)}
        return viewer.render(
            "shops/proposals/stock_lines.html", {**context, "has_catalogue": has_catalogue()}
        )
    redraw = forms.read_redraw(request.GET, viewer)
    if terms["budget"] is not None:
        terms["budget"] = max(0, terms["budget"] - sum(line.value(viewer.rules) for line in redraw.others))
    terms |= {"count": 1, "seed": redraw.seed(terms["seed"])}
    offers = stock_queries.propose(shop, without=redraw.without, **terms)
    if not offers:
        return forms.nothing_else(viewer, redraw)
    context = {"offer": offers[0], "key": redraw.key, "rejected": redraw.rejected}
    return viewer.render("shops/proposals/stock_line.html", context)
