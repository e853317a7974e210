"""Garnir. The proposal lives in the page alone until the MJ accepts it."""

import secrets
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from cards.access import has_catalogue
from cards.picks import Pick
from shops import access
from shops.actions import stock
from shops.proposals import forms
from shops.proposals.queries import stock as stock_queries
from shops.proposals.queries.lines import Line
from shops.proposals.views import lines as line_views
from shops.queries import customer, wishlists
from tables import gestures
from tables.errors import Refusal


@gestures.page_and_form
def garnish(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    viewer, shop = access.shop_for_mj(request, shop_id)
    if request.method == "POST":
        lines = forms.read_lines(request.POST, viewer)
        picks = [Pick(line.printing, line.quantity) for line in lines if line.quantity]
        entry = stock.add_stock(viewer.actor, shop=shop, picks=picks)
        return gestures.done(request, entry, go=reverse("shops:shop", args=[shop.pk]))
    initial = {
        "plane": shop.plane,
        "sells": stock_queries.sold_by(shop),
        "speciality": shop.speciality,
        "seed": secrets.randbelow(1000),
    }
    form = forms.GarnishForm(viewer, initial=initial, plane=shop.plane, auto_id="garnish-%s")
    form.offer_sources(viewer.campaign.mj_id)
    context = {"shop": shop, "form": form, "wishlists": wishlists.of(stock_queries.customers(shop))}
    return viewer.render("shops/proposals/stock.html", {**context, "has_catalogue": has_catalogue()})


@require_safe
@line_views.faults_in_place
def proposal(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    """The whole proposal, drawn or with a substitute in; or for a `ligne`, another card or its lack."""
    viewer, shop = access.shop_for_mj(request, shop_id)
    if "total" in request.GET:
        value = sum(line.value(viewer.rules) for line in forms.read_lines(request.GET, viewer))
        return viewer.render("shops/proposals/stock_lines.html#total", {"value": value})
    form = forms.GarnishForm(viewer, request.GET, plane=shop.plane)
    if not form.is_valid():
        return viewer.render("shops/proposals/errors.html", {"form": form})
    terms = form.cleaned_data
    check = stock_queries.check(shop, terms["source"], terms["sells"], terms["speciality"])
    if "ligne" not in request.GET:
        terms["seed"] += "autre" in request.GET
        if "remplacer" in request.GET:
            lines = line_views.substituted(viewer, check)
        else:
            offers = enumerate(stock_queries.propose(shop, **terms), 1)
            lines = [Line(str(key), offer.printing, offer.line.quantity) for key, offer in offers]
        lines = check(lines)
        context = {
            "offers": stock_queries.shown(shop, lines),
            "terms": terms,
            "value": sum(line.value(viewer.rules) for line in lines),
            "has_catalogue": has_catalogue(),
        }
        return viewer.render("shops/proposals/stock_lines.html", context)
    redraw = forms.read_redraw(request.GET, viewer)
    if "compte" in request.GET:
        return line_views.recounted(viewer, redraw, check)
    if terms["budget"] is not None:
        terms["budget"] = max(0, terms["budget"] - sum(line.value(viewer.rules) for line in redraw.others))
    terms |= {"count": 1, "seed": redraw.seed(terms["seed"])}
    drawn = stock_queries.propose(shop, without=redraw.without, **terms)
    if not drawn:
        return line_views.nothing_else(viewer, redraw)
    line = Line(redraw.key, drawn[0].printing, drawn[0].line.quantity, rejected=redraw.rejected)
    [offer] = stock_queries.shown(shop, check([*redraw.others, line])[-1:])
    return viewer.render("shops/proposals/stock_line.html", {"offer": offer, "terms": terms})


@require_POST
def substitute(request: HttpRequest, stock_id: UUID) -> HttpResponse:
    """On the shelves: what the box has, for the copies of this line that it lacks."""
    viewer, line = access.stock_for_mj(request, stock_id)
    other = access.identifier(request.POST.get("substitute", ""))
    shelved = list(customer.in_order(line.shop.stock.all()))
    lack = stock_queries.lacking(line.shop, shelved, {line.printing_id: other}).get(line.pk)
    if not lack or not lack.substitute or lack.substitute.pk != other:
        raise Refusal("Ta boîte ou ce rayon ont changé : ce remplacement ne vaut plus.")
    pick = Pick(lack.substitute, lack.covered)
    return gestures.done(request, stock.substitute(viewer.actor, stock=line, pick=pick))
