"""A campaign's shops: the list, and founding or discarding one."""

from functools import partial
from uuid import UUID

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from campaigns import access as campaigns
from campaigns.queries import plane_named
from campaigns.views.gestures import one_action
from rulebook import french
from rulebook.wares import ShopKind
from shops import access
from shops.actions import shops
from shops.forms import NewShopForm, ToggleForm
from shops.models import Shop
from shops.proposals.queries import shortfalls, stock
from shops.queries import customer, mj
from tables import gestures


@require_safe
def shop_list(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    viewer = campaigns.member(request, campaign_id)
    text = request.GET.get("q", "")[:100]
    search = {"text": text, "found": customer.search(viewer, access.customer(viewer), text)}
    if not viewer.is_mj:
        signs = [customer.sign(shop) for shop in access.known_shops(viewer).order_by("-is_open", "name")]
        return viewer.render("shops/customer_list.html", {"signs": signs, **search})
    discarded = Shop.everything.filter(campaign=viewer.campaign, retired=True, customer=None)
    return viewer.render("shops/list.html", {"shops": mj.overviews(viewer), "discarded": discarded, **search})


@gestures.page_and_form
def new(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    """`?scenario=` adds the shop to that scenario; `?ouvrir=1` improvises it in the one under way."""
    viewer = campaigns.mj(request, campaign_id)
    improvised = request.GET.get("ouvrir") == "1"
    scenarios = viewer.campaign.scenarios
    scenario = scenarios.filter(state__in=["running", "paused"]).first() if improvised else None
    if named := request.GET.get("scenario"):
        scenario = scenarios.filter(pk=access.identifier(named)).first()
        if not scenario:
            raise Http404
    plane = plane_named(viewer.campaign, scenario.plane) if scenario else ""
    if request.method != "POST":
        initial = {"kind": ShopKind.APOTHECARY, "plane": plane, "garnish": improvised, "is_open": improvised}
        form = NewShopForm(viewer, initial=initial, plane=plane, auto_id="shop-%s")
        return viewer.render("shops/new.html", {"form": form, "improvised": improvised})
    fields = gestures.cleaned(NewShopForm(viewer, request.POST, plane=plane))
    fields["name"] = fields["name"] or ShopKind(fields["kind"]).label
    shop_id = gestures.new_id(request)
    draft = Shop(
        campaign=viewer.campaign, kind=fields["kind"], speciality=fields["speciality"], plane=fields["plane"]
    )
    picks = stock.at_once(draft, seed=shop_id.int) if fields.pop("garnish") else []
    missing = shortfalls.missing(viewer.campaign.mj_id, picks).total()
    with transaction.atomic():
        entry = shops.create(viewer.actor, campaign=viewer.campaign, picks=picks, id=shop_id, **fields)
        if scenario:
            scenario.shops.add(Shop.everything.get(pk=shop_id))
    stay = improvised and bool(picks)
    lack = f"« {fields['name']} » est garnie, mais il manque {french.count(missing, 'carte')} à ta boîte."
    go = "" if stay else reverse("shops:shop", args=[shop_id])
    return gestures.done(request, entry, message=lack if missing else "", go=go)


@require_POST
def toggle(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    viewer, shop = access.shop_for_mj(request, shop_id)
    is_open = gestures.cleaned(ToggleForm(request.POST))["open"]
    return gestures.done(request, shops.toggle(viewer.actor, shop=shop, is_open=is_open))


@require_POST
def discard(request: HttpRequest, shop_id: UUID) -> HttpResponse:
    viewer, shop = access.shop_for_mj(request, shop_id, retired=True)
    entry = shops.discard(viewer.actor, shop=shop)
    return gestures.done(request, entry, go=reverse("shops:list", args=[shop.campaign_id]))


restore = one_action(partial(access.shop_for_mj, retired=True), shops.restore, "shop")
