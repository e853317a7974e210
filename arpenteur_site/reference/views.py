from typing import Any
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arpenteur_site.reference import book, search
from campaigns import access
from campaigns.models import Campaign
from rulebook.house import DEFAULT, HouseRules
from tables.models import Seat, User

LONGEST_QUERY = 200


@require_safe
def public(request: HttpRequest) -> HttpResponse:
    template, context = _page(request, DEFAULT)
    seats = Seat.objects.held_by(request.user) if isinstance(request.user, User) else Seat.objects.none()
    own = Campaign.objects.filter(table__seats__in=seats.filter(removed=False)).exclude(house_rules={})
    return render(request, template, {**context, "differing": own.values("pk", "name")})


@require_safe
def in_campaign(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = access.member(request, campaign_id)
    return viewer.render(*_page(request, viewer.rules))


def _page(request: HttpRequest, rules: HouseRules) -> tuple[str, dict[str, Any]]:
    articles = book.articles(rules)
    if anchor := request.GET.get("article"):
        if anchor not in articles:
            raise Http404
        article = articles[anchor]
        return "reference/article.html", {"article": article, "body": article.linked(request.path)}

    query = request.GET.get("q", "").strip()[:LONGEST_QUERY]
    kind = next((kind for kind in book.Aside if kind == request.GET.get("voir")), None)
    context = {"query": query, "kind": kind, "kinds": book.Aside.choices(), "chapters": book.chapters(rules)}
    if not (kind or search.terms(query)):
        return "reference/book.html", context
    found = search.find(search.only(articles.values(), kind) if kind else articles.values(), query)
    results = [(article, article.linked(request.path)) for article in found]
    return "reference/results.html", {**context, "results": results}
