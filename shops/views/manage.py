"""The MJ's side of one shop."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns.access import Viewer
from campaigns.views.gestures import one_action
from cards import intake
from cards.lists import writers
from cards.lists.lines import HIDDEN
from cards.picks import Pick
from characters import access as characters
from characters.queries import wishes
from shops import access, forms
from shops.actions import buying, shops
from shops.actions import stock as stock_actions
from shops.models import Shop
from shops.proposals.queries import stock as stock_queries
from shops.queries import customer, mj, wishlists
from tables import gestures, prose
from tables.audience import MJ_ONLY


def page(viewer: Viewer, shop: Shop) -> HttpResponse:
    party = stock_queries.customers(shop)
    listed = wishes.of(party)
    rows = mj.rows(shop, listed)
    shelved = [row.line.printing.card for row in rows if row.line.quantity or row.line.unlimited]
    return viewer.render(
        "shops/manage.html",
        {
            "shop": shop,
            "sign": customer.sign(shop),
            "rows": rows,
            "cards": sum(row.line.quantity for row in rows),
            "value": sum(row.line.quantity * row.line.price for row in rows),
            "foreign": sum(row.foreign for row in rows),
            "estimated": sum(row.line.estimated for row in rows),
            "short": sum(bool(row.shortfall) for row in rows),
            "depleted": any(row.line.quantity < row.line.usual for row in rows),
            "party": party,
            "wishlists": wishlists.beside(shop, listed, shelved),
            "scenarios": shop.scenarios.values("pk", "title"),
            "address": forms.AddressForm(viewer.campaign, town=shop.town, keeper=shop.keeper),
            "discounts": mj.discounts(shop),
            "scale": forms.ScaleForm(viewer, auto_id="scale-%s"),
        },
    )


@gestures.page_and_form
def settings(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    viewer, shop = access.shop_for_mj(request, shop_id)
    current = {name: getattr(shop, name) for name in forms.SettingsForm.base_fields}
    if request.method != "POST":
        form = forms.SettingsForm(viewer, initial=current, plane=shop.plane, auto_id="shop-%s")
        return viewer.render("shops/settings.html", {"shop": shop, "form": form})
    shops.describe(shop, **gestures.cleaned(forms.SettingsForm(viewer, request.POST, plane=shop.plane)))
    return gestures.done(request, message="Boutique enregistrée.")


@require_POST
def write(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    _, shop = access.shop_for_mj(request, shop_id)
    shown = shop.is_open and request.POST.get("field") != "notes"
    answer = prose.save(
        request,
        shop,
        ["town", "keeper", "description", "notes"],
        table_id=shop.campaign_id,
        topics=shop.topics(),
        to=shop.audience if shown else MJ_ONLY,
    )
    if request.POST["field"] in ("town", "keeper"):
        shop.refresh_from_db()
        shops.settle(shop, town=shop.town, keeper=shop.keeper)
    return answer


@require_POST
def address(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    viewer, shop = access.shop_for_mj(request, shop_id)
    shops.settle(shop, **gestures.cleaned(forms.AddressForm(viewer.campaign, request.POST)))
    return gestures.done(request)


@require_POST
def add_stock(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    viewer, shop = access.shop_for_mj(request, shop_id)
    data = gestures.cleaned(forms.StockForm(request.POST))
    picks = intake.resolve(data["cards"], intake.scope_at(viewer.seat))
    return gestures.done(
        request, stock_actions.add_stock(viewer.actor, shop=shop, picks=picks, hidden=data["hidden"])
    )


@require_safe
def export(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    _, shop = access.shop_for_mj(request, shop_id)
    lines = customer.in_order(shop.stock.exclude(quantity=0, unlimited=False))
    picks = [
        Pick(
            line.printing,
            line.quantity or 1,
            extra={"price": str(line.price), **(HIDDEN if line.hidden else {})},
        )
        for line in lines
    ]
    return writers.download(picks, request.GET.get("format", "txt"), shop.name)


@require_safe
def line(request: HttpRequest, stock_id: UUID) -> HttpResponse:
    viewer, stock = access.stock_for_mj(request, stock_id)
    return viewer.render(
        "shops/line.html",
        {
            "line": stock,
            "bargains": mj.own_prices(stock).items(),
            "party": characters.party(viewer),
            "haggle": forms.HaggleForm(viewer, auto_id="haggle-%s"),
        },
    )


keep_estimates = one_action(access.shop_for_mj, stock_actions.keep_estimates, "shop")
restock = one_action(access.shop_for_mj, stock_actions.restock, "shop")
remove = one_action(access.stock_for_mj, stock_actions.remove, "stock")
adjust = one_action(access.stock_for_mj, stock_actions.adjust, "stock", forms.AdjustForm)
scale = one_action(
    access.shop_for_mj, stock_actions.scale, "shop", lambda viewer, _, data: forms.ScaleForm(viewer, data)
)
haggle = one_action(
    access.stock_for_mj, stock_actions.haggle, "stock", lambda viewer, _, data: forms.HaggleForm(viewer, data)
)
steal = one_action(
    access.stock_for_mj, buying.steal, "stock", lambda viewer, _, data: forms.TheftForm(viewer, data)
)
