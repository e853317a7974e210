from collections import defaultdict
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from scenarios.prep import access
from scenarios.prep.queries.pull_list import by_place
from shops.models import Shop, Stock
from shops.queries import customer


@require_safe
def pull_list(request: HttpRequest, scenario_id: UUID) -> HttpResponse:
    viewer, scenario = access.scenario(request, scenario_id)
    lines = Stock.objects.filter(shop__in=scenario.shops.all()).exclude(quantity=0, unlimited=False)
    stock = list(customer.in_order(lines).select_related("shop"))
    # Price lists are laid before the players, so hidden stock stays off them.
    shown: dict[Shop, list[Stock]] = defaultdict(list)
    for line in stock:
        if not line.hidden:
            shown[line.shop].append(line)
    price_lists = [(customer.sign(shop), shown[shop]) for shop in sorted(shown, key=lambda shop: shop.name)]
    places = by_place(scenario, stock)
    total = sum(pull.quantity for _, pulls in places for pull in pulls)
    return viewer.render(
        "scenarios/prep/pull_list.html",
        {"scenario": scenario, "places": places, "total": total, "price_lists": price_lists},
    )
