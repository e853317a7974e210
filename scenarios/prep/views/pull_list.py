from collections import defaultdict
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from rulebook import french
from scenarios.prep import access
from scenarios.prep.queries import pull_list as pull_queries
from shops.box.queries import locations, shopping
from shops.box.views import shopping as shopping_views
from shops.models import Shop, Stock
from shops.queries import customer


@require_safe
def pull_list(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = access.scenario(request, scenario_id)
    lines = Stock.objects.filter(shop__in=scenario.shops.all()).exclude(quantity=0, unlimited=False)
    stock = list(customer.in_order(lines).select_related("shop"))
    missing = shopping.of(pull_queries.missing(scenario, stock), viewer.rules)
    has_box = locations.keeps_box(viewer.campaign.mj_id)
    if "forme" in request.GET:
        beyond = "en plus des cartes libres de ta boîte" if has_box else "terrains de base à part"
        scope = french.typeset(f"Ce que demande « {scenario.title or 'Sans titre'} », {beyond}.")
        return shopping_views.answer(request, missing, scope, viewer.render)
    # Price lists are laid before the players, so hidden stock stays off them.
    shown: dict[Shop, list[Stock]] = defaultdict(list)
    for line in stock:
        if not line.hidden:
            shown[line.shop].append(line)
    price_lists = [(customer.sign(shop), shown[shop]) for shop in sorted(shown, key=lambda shop: shop.name)]
    places = pull_queries.by_place(scenario, stock)
    total = sum(pull.quantity for _, pulls in places for pull in pulls)
    return viewer.render(
        "scenarios/prep/pull_list.html",
        {"scenario": scenario, "places": places, "total": total, "price_lists": price_lists}
        | {"missing": missing, "has_box": has_box},
    )
